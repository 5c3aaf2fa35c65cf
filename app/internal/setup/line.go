package setup

import (
	"strings"

	"doublecorner/app/internal/board"
	"doublecorner/app/internal/game"
	"doublecorner/app/internal/text"
	"doublecorner/engine/line"
)

// Line is a line that is being set up, by typing, by tapping coins onto it, or from a preset.
type Line struct {
	// Text is the line as it was typed, or as it is best written.
	Text          string
	Negotiated    bool
	OptionalJumps bool
	// picture is the last line that could be drawn. It need not be playable.
	picture string
}

// NewLine starts from a setup.
func NewLine(setup game.Setup) *Line {
	l := &Line{Negotiated: setup.Negotiated, OptionalJumps: setup.OptionalJumps}
	l.draw(setup.Start)
	return l
}

// presets lists the lines that are offered ready made.
func presets() []string {
	var lines []string
	for n := range strings.FieldsSeq("1 2 3 4 5 6 7 8 10 12 16 23") {
		lines = append(lines, n+"-1-"+n)
	}
	return lines
}

// Setup is the line as it stands. The error says why it cannot be played.
func (l *Line) Setup() (game.Setup, error) {
	setup := game.Line.From(l.Text)
	if l.Negotiated {
		setup = game.Negotiated(len(l.picture))
	}
	setup.OptionalJumps = l.OptionalJumps
	setup, _, err := setup.Checked()
	if err == nil && game.MustReplay(game.Record{Setup: setup}).Ending().Over() {
		err = text.Error("dimes have no first move")
	}
	return setup, err
}

// Type reads a line in any of its notations. One that cannot be read leaves the coins as they were.
func (l *Line) Type(typed string) {
	l.Text = typed
	if picture, err := line.Picture(typed); err == nil && picture != "" {
		l.picture = picture
	}
}

// Tap turns an empty square into a dime, a dime into a penny, and a penny into an empty square. Beyond the dimes of a
// line that has no other penny it goes the other way round, since a penny is what that line needs.
func (l *Line) Tap(square game.Square) {
	if l.Negotiated || int(square) > len(l.picture) { // a tap can come before a shorter line is drawn
		return
	}
	before, tapped, after := l.picture[:square-1], l.picture[square-1], l.picture[square:]
	cycle := string([]rune{game.Empty, game.Dime, game.Penny, game.Empty})
	if strings.ContainsRune(before, game.Dime) && !strings.ContainsRune(before, game.Penny) && game.CoinsIn(after) == nil {
		cycle = string([]rune{game.Empty, game.Penny, game.Dime, game.Empty})
	}
	l.draw(before + string(cycle[strings.IndexByte(cycle, tapped)+1]) + after)
}

// Resize adds or drops squares at the right-hand end.
func (l *Line) Resize(squares int) {
	squares = min(max(squares, 1), game.MaxLine)
	l.draw((l.picture + strings.Repeat(string(game.Empty), squares))[:squares])
}

// Spellings writes the line that is drawn in each notation.
func (l *Line) Spellings() game.Spellings { return game.Spell(l.picture) }

// Board draws the line. The negotiated variant starts with no coins.
func (l *Line) Board() board.State {
	if l.Negotiated {
		return board.State{Kind: game.Line, Size: len(l.picture)}
	}
	return board.State{Kind: game.Line, Size: len(l.picture), Pieces: game.CoinsIn(l.picture)}
}

func (l *Line) draw(picture string) {
	l.picture = picture
	l.Text = game.Name(picture)
}
