package analysis

import (
	"encoding/json"
	"errors"

	"doublecorner/app/internal/archive"
	"doublecorner/app/internal/game"
	"doublecorner/app/internal/movetree"
	"doublecorner/app/internal/play"
	"doublecorner/engine/pdn"
	"doublecorner/engine/rules"
)

// State is the game on the board. It is saved when that changes.
type State struct {
	// ID is the game's in the library, and empty while it is not there.
	ID     game.ID      `json:"id,omitempty"`
	Lineup *play.Lineup `json:"lineup,omitempty"`
	PDN    string       `json:"pdn"`
	Cursor Cursor       `json:"cursor"`
}

// Cursor is how the game is being looked at. It is also saved by itself, so that a step costs the same in any game.
type Cursor struct {
	// Game is the digest of the PDN that the cursor is in.
	Game archive.Digest `json:"game"`
	// Node counts the positions before the one shown, in the order of [movetree.Tree.All].
	Node int `json:"node,omitempty"`
	// Browsed are moves from there that are only being looked at.
	Browsed   []game.Notation `json:"browsed,omitempty"`
	Near      game.Side       `json:"near,omitempty"`
	EngineOff bool            `json:"engineOff,omitempty"`
}

// UnmarshalFormat1 reads a state whose cursor was, for each move on the way to it, which of the moves there it was.
func (s *State) UnmarshalFormat1(data []byte) error {
	var old struct {
		State
		Cursor
		Place []int `json:"place"`
	}
	if err := json.Unmarshal(data, &old); err != nil {
		return err
	}
	record, err := parse(old.PDN)
	if err != nil {
		return err
	}
	*s = State{ID: archive.WithoutCopySuffix(old.ID), Cursor: old.Cursor}
	if s.ID != old.ID {
		s.Lineup = play.LineupOfFormat1(record.Tag("Black"), record.Tag("White"), record.Tag("Event"))
	}
	tree := movetree.New(record)
	n := tree.Root
	for _, rank := range old.Place {
		if rank < 0 || rank >= len(n.Children) {
			break
		}
		n = n.Children[rank]
	}
	s.PDN, s.Cursor.Node = s.Lineup.Unlabel(record).String(), newIndex(tree).numbers[n]
	return nil
}

func parse(text string) (pdn.Game, error) {
	if text == "" {
		return pdn.Game{Start: rules.Start()}, nil
	}
	return pdn.Parse(text)
}

var errSides = errors.New("a game has only two sides")

// Reload catches up with what was saved, and reports whether another tab had changed it.
func (b *Board) Reload() (changed bool) {
	b.games.Load(func(saved State) error {
		record, err := parse(saved.PDN)
		if err != nil {
			return err
		}
		if saved.Cursor.Near > game.Second {
			return errSides
		}
		b.set(saved, record)
		changed = true
		return nil
	})
	return b.reloadCursor() || changed
}

// reloadCursor looks at the game too only if the cursor has changed, since a tab that changes one saves both.
func (b *Board) reloadCursor() (changed bool) {
	var cursor Cursor
	b.cursors.Load(func(saved Cursor) error {
		if saved.Near > game.Second {
			return errSides
		}
		cursor, changed = saved, true
		return nil
	})
	if !changed {
		return false
	}
	b.Reload()
	if cursor.Game == b.state.Cursor.Game {
		b.place(cursor)
	}
	return true
}

func (b *Board) set(state State, record pdn.Game) {
	b.state, b.tree, b.browsed = state, movetree.New(record), nil
	b.state.Cursor.Game, b.index = archive.DigestOf(state.PDN), newIndex(b.tree)
	b.place(b.state.Cursor)
}

// place shows the position of a saved cursor.
func (b *Board) place(cursor Cursor) {
	b.state.Cursor = cursor
	b.dropBrowsed()
	n := b.index.nodes[max(0, min(cursor.Node, len(b.index.nodes)-1))]
	for _, notation := range cursor.Browsed {
		move, err := n.Position.ParseMove(string(notation))
		if err != nil {
			break
		}
		n = b.browse(n, move)
	}
	b.show(n)
}

func (b *Board) noteCursor() {
	from := b.current
	for from.Tentative {
		from = from.Parent
	}
	b.state.Cursor.Node, b.state.Cursor.Browsed = b.index.numbers[from], game.Notations(b.current.MovesFrom(from))
}

// saveCursor remembers what is shown, unless another tab has moved on unnoticed.
func (b *Board) saveCursor() {
	if !b.reloadCursor() {
		b.noteCursor()
		b.cursors.Save(b.state.Cursor)
	}
}

func (b *Board) saveGame(text string) {
	b.state.PDN, b.state.Cursor.Game = text, archive.DigestOf(text)
	b.noteCursor()
	b.games.Save(b.state)
	b.cursors.Save(b.state.Cursor)
}
