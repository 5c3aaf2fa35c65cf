package analysis

import (
	"doublecorner/app/internal/game"
	"doublecorner/app/internal/play"
	"doublecorner/engine/pdn"
)

// Library keeps the games that are changed on the board.
type Library interface {
	// KeepNotes returns the game's ID, which is new if the edit has none.
	KeepNotes(Edit) game.ID
	// Latest answers later, if at all, with the text that a game now has.
	Latest(id game.ID, answer func(text string))
}

// Edit is a change to a game, whose texts are PDN.
type Edit struct {
	ID            game.ID
	Lineup        *play.Lineup
	Before, After string
	// IsRecord is set if Before is someone's game that is not yet in the library, rather than a bare position.
	IsRecord bool
}

// ID is the game's in the library, and empty while it is not there.
func (b *Board) ID() game.ID { return b.state.ID }

// Keep gives the game to the library, though nothing in it has changed.
func (b *Board) Keep() { b.edit(func() {}) }

// edit makes a change to the game, of which the moves that led to the position shown become a part.
// It is made even if another tab has changed the game unnoticed, since the library merges the two.
func (b *Board) edit(change func()) {
	isRecord := b.state.ID == "" && len(b.tree.Tags)+len(b.index.nodes) > 1
	for n := b.current; n.Tentative; n = n.Parent {
		n.Tentative = false
	}
	b.dropBrowsed()
	change()
	b.index = newIndex(b.tree)
	text := b.tree.Game().String()
	b.state.ID = b.library.KeepNotes(Edit{b.state.ID, b.state.Lineup, b.state.PDN, text, isRecord})
	b.saveGame(text)
	if b.original {
		b.original = false
		b.Refresh()
	}
}

// Refresh takes up whatever the library has learnt of the game from play, a backup or another tab.
func (b *Board) Refresh() {
	id, asked := b.state.ID, b.state.PDN
	if id == "" || b.original {
		return
	}
	b.library.Latest(id, func(text string) {
		switch {
		case b.state.ID != id || b.original || b.state.PDN == text:
		case b.state.PDN != asked:
			b.Refresh()
		default:
			b.replace(text)
		}
	})
}

// replace puts another text of the game on the board, at the same position.
func (b *Board) replace(text string) {
	record, err := pdn.Parse(text)
	if err != nil || record.Start != b.tree.Root.Position {
		return
	}
	// A text that is only laid out otherwise leaves the reader on the same page.
	if record.String() != b.state.PDN {
		moves := b.current.MovesFrom(b.tree.Root)
		b.set(b.state, record)
		b.browseLine(b.tree.Root, moves)
	}
	b.saveGame(text)
}
