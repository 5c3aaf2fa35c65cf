package notes

import (
	"encoding/json"

	"doublecorner/app/internal/archive/gameset"
	"doublecorner/app/internal/game"
	"doublecorner/app/internal/gameinfo"
	"doublecorner/app/internal/movetree"
	"doublecorner/engine/draughts"
	"doublecorner/engine/draughts/pdn"
)

// State is the game on the board. It is saved when that changes.
type State struct {
	// ID is the game's in the library, and empty while it is not there.
	ID     game.ID          `json:"id,omitempty"`
	Lineup *gameinfo.Lineup `json:"lineup,omitempty"`
	PDN    string           `json:"pdn"`
	Cursor Cursor           `json:"cursor"`
}

// Cursor is how the game is being looked at. It is also saved by itself, so that a step costs the same in any game.
type Cursor struct {
	// Game is the digest of the PDN that the cursor is in.
	Game gameset.Digest `json:"game"`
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
	*s = State{ID: gameset.WithoutCopySuffix(old.ID), Cursor: old.Cursor}
	if s.ID != old.ID {
		s.Lineup = gameinfo.LineupOf(record)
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
		return pdn.Game{Start: draughts.American.Start()}, nil
	}
	return pdn.Parse(text)
}

// Reload catches up with what was saved, and reports whether another tab had changed it.
func (e *Editor) Reload() (changed bool) {
	e.games.Load(func(stored State) error {
		record, err := parse(stored.PDN)
		if err != nil {
			return err
		}
		if err := stored.Cursor.Near.Validate(); err != nil {
			return err
		}
		if !stored.sameGame(e.state) {
			e.putAway()
		}
		e.set(stored, record)
		changed = true
		return nil
	})
	return e.reloadCursor() || changed
}

// reloadCursor looks at the game too only if the cursor has changed, since a tab that changes one saves both.
func (e *Editor) reloadCursor() (changed bool) {
	var cursor Cursor
	e.cursors.Load(func(stored Cursor) error {
		if err := stored.Near.Validate(); err != nil {
			return err
		}
		cursor, changed = stored, true
		return nil
	})
	if !changed {
		return false
	}
	e.Reload()
	if cursor.Game == e.state.Cursor.Game {
		e.place(cursor)
	}
	return true
}

func (e *Editor) set(state State, record pdn.Game) {
	e.state, e.tree, e.browsed = state, movetree.New(record), nil
	e.state.Cursor.Game, e.index = gameset.DigestOf(state.PDN), newIndex(e.tree)
	e.place(e.state.Cursor)
}

// place shows the position of a saved cursor.
func (e *Editor) place(cursor Cursor) {
	e.state.Cursor = cursor
	e.dropBrowsed()
	n := e.index.nodes[max(0, min(cursor.Node, len(e.index.nodes)-1))]
	for _, notation := range cursor.Browsed {
		move, err := n.Position.ParseMove(string(notation))
		if err != nil {
			break
		}
		n = e.browse(n, move)
	}
	e.show(n)
}

func (e *Editor) noteCursor() {
	from := e.current
	for from.Tentative {
		from = from.Parent
	}
	e.state.Cursor.Node, e.state.Cursor.Browsed = e.index.numbers[from], game.Notations(e.current.MovesFrom(from))
}

// saveCursor remembers what is shown, unless another tab has moved on unnoticed.
func (e *Editor) saveCursor() {
	if !e.reloadCursor() {
		e.noteCursor()
		e.cursors.Save(e.state.Cursor)
	}
}

func (e *Editor) saveGame(text string) {
	e.state.PDN, e.state.Cursor.Game = text, gameset.DigestOf(text)
	e.noteCursor()
	e.games.Save(e.state)
	e.cursors.Save(e.state.Cursor)
}
