package board

// A jump removes the coin it passes, so the coins that remain keep their order. This file holds what follows from that.

// Facing reports whether the line is two armies that face each other: every coin has every enemy ahead of it.
// Play keeps it so until one side has no coins.
func (b Board) Facing() bool { return !b.Placing && b.Mine != 0 && b.Mine < b.Theirs.First() }

// Room is the number of steps that the coins in s can take before they are packed behind the square limit.
func (s Set) Room(limit Set) int {
	coins := s.Count()
	steps := coins*limit.Index() - coins*(coins+1)/2
	for ; s != 0; s = s.Rest() {
		steps -= s.Index()
	}
	return steps
}

// Waiting is the number of steps that the coins in s can take while the front one stays where it is.
func (s Set) Waiting() int { return s.Room(s.Last() << 1) }

// Race returns the steps left to each side, if no coin can ever be taken again: either the sides have passed each
// other, or two armies are locked together, with a coin or the end of the line behind each front coin.
func (b Board) Race() (mine, theirs int, ok bool) {
	front, length := b.Mine.Last(), int(b.Length)
	switch {
	case b.Placing:
	case b.Theirs < b.Mine.First():
		return b.Mine.Room(b.End()), b.Theirs.Mirror(length).Room(b.End()), true
	case b.Theirs.First() == front<<1 && b.Empty()&(front>>1|front<<2) == 0:
		return b.Mine.Waiting(), b.Theirs.Mirror(length).Waiting(), true
	}
	return 0, 0, false
}

// Reduced is a board with the same winner and length of best play, which many other boards share.
func (b Board) Reduced() Board {
	switch {
	case b.Facing():
		return b.trimmed()
	case b.Placing || b.Mine == 0 || b.Theirs == 0:
		return b
	}
	if b.Mine > b.Theirs {
		b = b.parked()
	}
	if b.Theirs.First() < b.Mine.First() {
		b = b.Turned().parked().Turned()
	}
	return b
}

// trimmed keeps one empty square behind each of two facing armies. A coin that lands there has ended the game.
func (b Board) trimmed() Board {
	unused := max(b.Mine.Index()-1, 0)
	b.Mine >>= unused
	b.Theirs >>= unused
	b.Length = uint8(min(int(b.Length)-unused, b.Theirs.Span()+1))
	return b
}

// parked rearranges the coins that have passed every enemy, which are only a supply of spare steps. The foremost
// go to the end of the line and are cut off with their squares; the rest hold the same supply, as far back as can be.
// The square just behind the last enemy must be empty, since a coin there guards against a jump.
func (b Board) parked() Board {
	landing := b.Theirs.Last() << 1
	passed := b.Mine &^ (landing - 1)
	if passed&landing != 0 {
		return b
	}
	steps := passed.Room(b.End())
	holes := int(b.Length) - landing.Span() - passed.Count()
	b.Mine &^= passed
	b.Length -= uint8(passed.Count())
	for square := landing << 1; steps > 0; square <<= 1 {
		b.Mine |= square << max(holes-steps, 0)
		b.Length++
		steps -= holes
	}
	return b
}

// Quiet reports whether two armies face each other across a gap, with compulsory jumps. Every exchange of coins from
// such a board ends in another, or ends the game.
func (b Board) Quiet() bool { return !b.Optional && b.Facing() && b.Mine<<1&b.Theirs == 0 }

// decisiveArmy is the size from which the larger army always wins. Three can lose to two at the end of the line.
const decisiveArmy = 4

// Lead is the number of coins that the side to move is ahead by, if that decides the game, and otherwise 0. On a quiet
// board the leader steps into contact only when packed tight, so no exchange costs it more than it takes.
func (b Board) Lead() int {
	mine, theirs := b.Mine.Count(), b.Theirs.Count()
	if !b.Quiet() || max(mine, theirs) < decisiveArmy {
		return 0
	}
	return mine - theirs
}
