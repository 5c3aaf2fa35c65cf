package coach

import (
	"fmt"
	"slices"

	"doublecorner/engine/internal/appraise"
	"doublecorner/engine/internal/board"
	"doublecorner/engine/internal/endgame"
	"doublecorner/engine/internal/tactic"
	"doublecorner/engine/rules"
)

const (
	// confirmNodes is the search that makes sure that a piece won was worth winning.
	confirmNodes = 20_000
	// simplePlies is the longest line that is a simple reason, unless every reply in it is compulsory.
	simplePlies = 7
)

// A reason is a sentence, and the line from the position before the move that bears it out.
type reason struct {
	sentence string
	line     []board.Move
	// vague is set if the sentence names no reason.
	vague bool
}

// explain gives the plainest reason that is true.
func (v verdict) explain() reason {
	for _, try := range []func() (reason, bool){v.ranOutOfMoves, v.allowedShot, v.missedShot, v.spoiltEnding, v.allowedTrap, v.missedTrap, v.openedBackRow} {
		if why, found := try(); found {
			return why
		}
	}
	better := readable(v.root.Position, v.Best.Moves)
	why := v.because(better, "is weaker than the engine's choice, for no simple reason: %s", spell(better))
	why.vague = true
	return why
}

func (v verdict) because(line []board.Move, format string, args ...any) reason {
	return reason{sentence: rules.Move(v.move).String() + " " + fmt.Sprintf(format, args...) + ".", line: line}
}

func (v verdict) mover() rules.Side { return rules.Side(v.root.Position.Turn()) }

func (v verdict) ranOutOfMoves() (reason, bool) {
	drawn := len(appraise.After(v.root, v.move).Earlier) >= board.DrawPlies
	return v.because(v.then(nil), "ends the game in a draw by the 40-move rule"), drawn
}

// inTime reports whether a line can be played before the 40-move rule ends the game.
func (v verdict) inTime(moves []board.Move) bool {
	root := v.root
	for _, m := range moves {
		if len(root.Earlier) >= board.DrawPlies {
			return false
		}
		root = appraise.After(root, m)
	}
	return true
}

func (v verdict) allowedShot() (reason, bool) {
	shot, found := v.allowed(tactic.Shots())
	if !found {
		return reason{}, false
	}
	return v.walksInto(shot), true
}

func (v verdict) walksInto(shot tactic.Line) reason {
	line := v.then(shot.Moves)
	switch gave, _ := shot.Trade(); {
	case gave == 0:
		return v.because(line, "leaves %s to be taken, by %s", booty(shot), spell(shot.Moves))
	case shot.InAndOut():
		return v.because(line, "allows an in-and-out shot, %s: %s", odds(shot), spell(shot.Moves))
	}
	return v.because(line, "allows a shot, %s: %s", odds(shot), spell(shot.Moves))
}

func (v verdict) missedShot() (reason, bool) {
	shot, found := v.missed(tactic.Shots())
	if !found {
		return reason{}, false
	}
	if gave, _ := shot.Trade(); gave == 0 {
		return v.because(shot.Moves, "is the wrong jump, since %s wins %s", spell(shot.Moves), booty(shot)), true
	}
	return v.because(shot.Moves, "misses a shot, %s: %s", odds(shot), spell(shot.Moves)), true
}

func (v verdict) allowedTrap() (reason, bool) {
	trap, found := v.allowed(tactic.Traps())
	switch gave, _ := trap.Trade(); {
	case !found || !simple(trap):
		return reason{}, false
	case trap.Breeches():
		return v.because(v.then(trap.Moves), "allows the breeches, a king between two pieces: %s", spell(trap.Moves)), true
	case gave > 0:
		return v.because(v.then(trap.Moves), "loses a piece by force: %s", inescapable(trap)), true
	}
	return v.because(v.then(trap.Moves), "leaves a piece to be trapped: %s", inescapable(trap)), true
}

func (v verdict) missedTrap() (reason, bool) {
	trap, found := v.missed(tactic.Traps())
	if !found || !simple(trap) {
		return reason{}, false
	}
	return v.because(trap.Moves, "misses the chance to win a piece: %s", inescapable(trap)), true
}

// simple reports whether a trap is short, and is no shot that was already found not to matter.
func simple(trap tactic.Line) bool { return len(trap.Moves) <= simplePlies && !trap.Forcing() }

// allowed is what the opponent wins by force after the move, if the move takes less, the best move loses less,
// and the loss matters.
func (v verdict) allowed(reaches []tactic.Reach) (tactic.Line, bool) {
	line, found := tactic.Find(v.root.Position.Play(v.move), reaches)
	if !found || !v.inTime(v.then(line.Moves)) || v.net(v.move, line) >= min(v.secured(v.Best.Moves[0], reaches), 0) {
		return line, false
	}
	end := v.appraiser.Best(appraise.RootAt(line.End(), 0), confirmNodes).Score
	if line.End().Turn() != v.root.Position.Turn() {
		end = -end
	}
	return line, v.Best.Chance()-appraise.ChanceOf(end) >= min(v.Cost(), appraise.Slight)
}

// net is the pieces that the mover is up after a move and the opponent's line.
func (verdict) net(m board.Move, reply tactic.Line) tactic.Pieces {
	return tactic.Pieces(m.Captured().Count()) - reply.Gain()
}

// secured is the pieces that the mover is up after a move, when the opponent does his worst.
func (v verdict) secured(m board.Move, reaches []tactic.Reach) tactic.Pieces {
	reply, _ := tactic.Find(v.root.Position.Play(m), reaches)
	return v.net(m, reply)
}

// missed is what the mover could have won by force, by a move as good as the best, if the move played wins less.
func (v verdict) missed(reaches []tactic.Reach) (tactic.Line, bool) {
	p := v.root.Position
	line, found := tactic.Find(p, reaches, v.Best.Moves[0])
	if !found {
		line, found = tactic.Find(p, reaches)
		found = found && v.Best.Chance()-v.appraiser.With(v.root, line.Moves[0], glanceNodes).Chance() < appraise.Slight/2
	}
	played, _ := tactic.Find(p, reaches, v.move)
	return line, found && v.inTime(line.Moves) && line.Moves[0] != v.move && line.Gain() > played.Gain()
}

// losesPieceAtOnce reports whether the opponent's compulsory jump wins a piece.
func (v verdict) losesPieceAtOnce() bool {
	return v.secured(v.move, tactic.Shots()[:1]) < min(v.secured(v.Best.Moves[0], tactic.Shots()[:1]), 0)
}

// spoiltEnding is a change in the exact result.
func (v verdict) spoiltEnding() (reason, bool) {
	tables, next := v.appraiser.Endgames, appraise.After(v.root, v.move)
	if v.root.Position.Count() > tables.Pieces() {
		return reason{}, false
	}
	line, outlook := readable(v.root.Position, v.Played.Moves), tables.Verdict(next.Position)
	switch before, after := tables.Verdict(v.root.Position).At(len(v.root.Earlier)), -outlook.At(len(next.Earlier)); {
	case after >= before:
		return reason{}, false
	case before == endgame.Draw:
		return v.because(line, "turns a drawn ending into a lost one: with best play %v now wins", v.mover().Opponent()), true
	case after == endgame.Loss:
		return v.because(line, "turns a won ending into a lost one: with best play %v now wins", v.mover().Opponent()), true
	case outlook.Value() == endgame.Loss:
		return v.because(line, "lets a won ending go: the win now takes too long for the 40-move rule"), true
	}
	return v.because(line, "lets a won ending go: with best play it is now a draw"), true
}

// openedBackRow is a man's move off his own back row, after which an enemy man is crowned by way of the squares that
// he guarded, and no sooner in the better line.
func (v verdict) openedBackRow() (reason, bool) {
	p, home := v.root.Position, v.move.From()
	if home&(board.BlackBackRow|board.RedBackRow)&^p.Kings() == 0 {
		return reason{}, false
	}
	at := firstCrown(p, v.Played.Moves)
	if at < 0 || at > simplePlies || firstCrown(p, v.Best.Moves[:min(at+3, len(v.Best.Moves))]) >= 0 {
		return reason{}, false
	}
	line := v.Played.Moves[:at+1]
	through := line[at].To() == home || line[at].From()&home.Neighbours() != 0
	return v.because(line, "opens the back row, and %v gets a king: %s", v.mover().Opponent(), spell(line[1:])), through
}

// firstCrown is the index of the first move in a line that makes a king for the side that replies, or -1.
func firstCrown(p board.Position, moves []board.Move) int {
	for i, m := range moves {
		if i%2 == 1 && tactic.Crowns(p, m) {
			return i
		}
		p = p.Play(m)
	}
	return -1
}

// then is the move, followed by others.
func (v verdict) then(moves []board.Move) []board.Move {
	return slices.Concat([]board.Move{v.move}, moves)
}

// readable is the start of a line, and does not stop in the middle of an exchange if the line goes on.
func readable(p board.Position, moves []board.Move) []board.Move {
	const plies = 5
	for i, m := range moves {
		if i >= plies && p.Jumpers() == 0 {
			return moves[:i]
		}
		p = p.Play(m)
	}
	return moves
}
