package learn

import (
	"doublecorner/app/internal/game"
	"doublecorner/app/internal/play"
)

// Trial is the claims under one rule for jumps, and the one board on which the reader is trying a claim against Hard.
type Trial struct {
	*play.Table
	Claims []Claim
	// Claim is the index of the claim that has the board, and Line the one of its lines that is on it.
	Claim int
	Line  string

	like    game.Setup
	thinker play.Thinker
}

// NewTrial sets out the first line of the first claim.
func NewTrial(optionalJumps bool, thinker play.Thinker) *Trial {
	like := game.Setup{Kind: game.Line, OptionalJumps: optionalJumps}
	t := &Trial{Claims: claims(like), like: like, thinker: thinker}
	t.Try(0, t.Claims[0].Lines[0])
	return t
}

// Try takes the board to a claim, and sets out one of its lines with the reader playing dimes.
func (t *Trial) Try(claim int, line string) {
	setup := t.like
	setup.Start = line
	t.Table, t.Claim, t.Line = play.Scratch(setup, play.Hard, t.thinker), claim, line
}

// Picture draws the first line of a claim.
func (c Claim) Picture() play.Board { return onLine(c.Lines[0]).Board() }
