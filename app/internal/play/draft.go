package play

import (
	"strings"

	"doublecorner/app/internal/game"
)

// Draft is a line that is being set up, by typing, by tapping coins onto it, or from a preset.
type Draft struct {
	// Text is the line as it was typed, or as it is best written.
	Text          string
	Negotiated    bool
	OptionalJumps bool
	// picture is the last line that could be drawn. It need not be playable.
	picture string
}

// The characters of a picture, in the order in which a tap goes through them.
const (
	empty = '_'
	dime  = 'D'
	penny = 'P'
)

// NewDraft starts from a setup.
func NewDraft(setup game.Setup) *Draft {
	d := &Draft{Negotiated: setup.Negotiated, OptionalJumps: setup.OptionalJumps}
	d.draw(setup.Start)
	return d
}

// Presets lists the lines that are offered ready made.
func Presets() []string {
	var presets []string
	for n := range strings.FieldsSeq("1 2 3 4 5 6 7 8 10 12 16 23") {
		presets = append(presets, n+"-1-"+n)
	}
	return presets
}

// Setup is the line as it stands. The error says why it cannot be played.
func (d *Draft) Setup() (game.Setup, error) {
	setup := game.Setup{Kind: game.Line, Start: d.Text}
	if d.Negotiated {
		setup = game.Negotiated(len(d.picture))
	}
	setup.OptionalJumps = d.OptionalJumps
	setup, _, err := setup.Checked()
	return setup, err
}

// Type reads a line in any of its notations. One that cannot be read leaves the coins as they were.
func (d *Draft) Type(text string) {
	d.Text = text
	if setup, err := d.Setup(); err == nil {
		d.picture = setup.Start
	}
}

// Tap turns an empty square into a dime, a dime into a penny, and a penny into an empty square.
func (d *Draft) Tap(square game.Square) {
	if d.Negotiated || int(square) > len(d.picture) { // a tap can come before a shorter line is drawn
		return
	}
	picture := []byte(d.picture)
	picture[square-1] = map[byte]byte{empty: dime, dime: penny, penny: empty}[picture[square-1]]
	d.draw(string(picture))
}

// Resize adds or drops squares at the right-hand end.
func (d *Draft) Resize(squares int) {
	squares = min(max(squares, 1), game.MaxLine)
	d.draw((d.picture + strings.Repeat(string(empty), squares))[:squares])
}

// Spellings writes the line that is drawn in each notation.
func (d *Draft) Spellings() game.Spellings { return game.Spell(d.picture) }

// Board draws the line. The negotiated variant starts with no coins.
func (d *Draft) Board() Board {
	if d.Negotiated {
		return Board{Kind: game.Line, Size: len(d.picture)}
	}
	return Board{Kind: game.Line, Size: len(d.picture), Pieces: Coins(d.picture)}
}

// Coins lists the coins in a picture of a line.
func Coins(picture string) []game.Piece {
	var coins []game.Piece
	for i, coin := range []byte(picture) {
		switch coin {
		case dime:
			coins = append(coins, game.Piece{Square: game.Square(i + 1), Side: game.First})
		case penny:
			coins = append(coins, game.Piece{Square: game.Square(i + 1), Side: game.Second})
		}
	}
	return coins
}

func (d *Draft) draw(picture string) {
	d.picture = picture
	d.Text = game.Name(picture)
}
