// Package analysis is the analysis board: a game with its variations and comments, the engine's opinion of the
// position shown, and the editor that sets a position up.
package analysis

import (
	"doublecorner/app/internal/game"
	"doublecorner/app/internal/movetree"
	"doublecorner/app/internal/play"
	"doublecorner/engine/pdn"
	"doublecorner/engine/rules"
)

// maxNesting is the deepest variation that a game file may have, and so the deepest that the board lets anyone make.
const maxNesting = 64

// Board is a game to step through and annotate. Every change is saved before the method that made it returns, and a
// step costs the same however large the game is.
type Board struct {
	games   play.Saver[State]
	cursors play.Saver[Cursor]
	library Library
	advice

	state State
	tree  *movetree.Tree
	index index
	// original is set while the board shows a record without the notes that the library has on it.
	original bool
	// current is the position shown, and browsed the first move of the line that is only being looked at, if any.
	current, browsed *movetree.Node
	// table takes the taps. It holds the last few moves.
	table *play.Table
	// slid is set if the last move was made at a stroke, so that its hops have yet to be shown.
	slid bool
	// page is the stretch of the text that is shown, unless it is negative and the text follows the position.
	page int
}

// New returns the board as it was last left, or with a new game. The engine waits for [Board.Attend].
func New(analyst Analyst, library Library, games play.Saver[State], cursors play.Saver[Cursor]) *Board {
	b := &Board{games: games, cursors: cursors, library: library, advice: advice{analyst: analyst}}
	start := pdn.Game{Start: rules.Start()}
	b.set(State{PDN: start.String()}, start)
	b.Reload()
	return b
}

// Source is a game to put on the board.
type Source struct {
	// ID is empty for a game that is not in the library.
	ID     game.ID
	Lineup *play.Lineup
	Game   pdn.Game
	// Original keeps the library's notes off the board until the game is changed.
	Original bool
}

// Open puts a game on the board, at its start.
func (b *Board) Open(source Source) {
	b.Reload()
	cursor := Cursor{EngineOff: b.state.Cursor.EngineOff, Near: game.CheckersSide(source.Game.Start.Turn())}
	b.original = source.Original
	b.set(State{ID: source.ID, Lineup: source.Lineup, Cursor: cursor}, source.Game)
	b.saveGame(source.Game.String())
}

// Game is the whole game, with its variations and its players' names.
func (b *Board) Game() pdn.Game { return b.state.Lineup.Label(b.tree.Game()) }

// Position is the position shown.
func (b *Board) Position() rules.Position { return b.current.Position }

// Tap picks up or lands a piece. A move that the game does not have becomes a variation.
func (b *Board) Tap(square game.Square) { b.touch(b.table.Tap, square) }

// Drop lets go of a dragged piece.
func (b *Board) Drop(square game.Square) { b.touch(b.table.Drop, square) }

func (b *Board) touch(touch func(game.Square), square game.Square) {
	before := len(b.table.View().Played)
	b.slid = false
	touch(square)
	if played := b.table.View().Played; len(played) > before {
		b.Play(played[before].Notation)
		b.slid = false
	}
}

// Play makes a move, if it is legal. One that the game does not have is added to it.
func (b *Board) Play(notation game.Notation) {
	move, err := b.current.Position.ParseMove(string(notation))
	if err != nil {
		return
	}
	if known := b.current.Child(move); known != nil {
		b.slide(known)
		return
	}
	b.edit(func() {
		next := b.current.Add(move)
		if b.tree.Nesting() > maxNesting {
			next.Remove()
			next = b.current
		}
		b.current = next
	})
	b.show(b.current)
	b.slid = true
}

// Forward steps along the line.
func (b *Board) Forward() {
	if next := b.current.Next(); next != nil {
		b.slide(next)
	}
}

// Back steps back one move.
func (b *Board) Back() {
	if b.current.Parent != nil {
		b.goTo(b.current.Parent)
	}
}

// First goes to the start of the game.
func (b *Board) First() { b.goTo(b.tree.Root) }

// Last goes to the end of the line.
func (b *Board) Last() {
	end := b.current
	for end.Next() != nil {
		end = end.Next()
	}
	b.goTo(end)
}

// Switch goes to another of the moves that could have been played last: the next for +1, the one before for -1.
func (b *Board) Switch(by int) {
	if parent := b.current.Parent; parent != nil {
		count := len(parent.Children)
		b.goTo(parent.Children[(b.current.Rank()+by+count)%count])
	}
}

// Face puts a side at the near edge.
func (b *Board) Face(side game.Side) {
	b.state.Cursor.Near, b.slid = side, false
	b.saveCursor()
}

func (b *Board) slide(next *movetree.Node) {
	b.goTo(next)
	b.slid = b.current == next
}

func (b *Board) goTo(n *movetree.Node) {
	b.show(n)
	b.saveCursor()
}

// show sets the table out at a node, with the last move and those that count towards a draw.
func (b *Board) show(n *movetree.Node) {
	from := n
	for quiet := b.index.quietPlies(n); from.Parent != nil && n.Ply-from.Ply < max(quiet, 1); {
		from = from.Parent
	}
	b.table = play.Replaying(game.CheckersRecord(from.Position, n.MovesFrom(from)))
	b.current, b.slid, b.page = n, false, -1
	b.forget()
	b.consult()
}
