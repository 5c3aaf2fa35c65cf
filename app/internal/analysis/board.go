// Package analysis is the analysis board: a game with its variations and comments, the engine's opinion of the
// position shown, and the editor that sets a position up.
package analysis

import (
	"doublecorner/app/internal/game"
	"doublecorner/app/internal/play"
	"doublecorner/engine/pdn"
	"doublecorner/engine/rules"
)

// Keeper adds a game that was changed on the board to the library, or replaces the one of that id.
type Keeper func(id game.ID, record pdn.Game)

// Board is a game to step through and annotate. Every change is saved before the method that made it returns.
type Board struct {
	saver  play.Saver[State]
	keeper Keeper
	advice

	state  State
	tags   []pdn.Tag
	root   *node
	cursor *node
	// table takes the taps. It holds the moves up to the cursor.
	table *play.Table
}

// New returns the board as it was last left, or with a new game. The engine waits for [Board.Attend].
func New(analyst Analyst, keeper Keeper, saver play.Saver[State]) *Board {
	b := &Board{saver: saver, keeper: keeper, advice: advice{analyst: analyst}}
	b.set(State{}, pdn.Game{Start: rules.Start()})
	b.Reload()
	return b
}

// Open puts a game on the board, at its start. Changes go to the library under the id, or under a new one if it is empty.
func (b *Board) Open(id game.ID, record pdn.Game) {
	b.Reload()
	b.set(State{ID: id, PDN: record.String(), EngineOff: b.state.EngineOff, Near: game.CheckersSide(record.Start.Turn())}, record)
	b.saver.Save(b.state)
}

func (b *Board) set(state State, record pdn.Game) {
	b.state, b.tags, b.root = state, record.Tags, plant(record)
	b.show(b.root.find(state.Place))
}

// Game is the whole game, with its variations.
func (b *Board) Game() pdn.Game {
	return pdn.Game{Tags: b.tags, Start: b.root.position, Line: pdn.Line{Comment: b.root.comment, Plies: b.root.main().line().Plies}}
}

// ID is the game's in the library, and empty while it is not there.
func (b *Board) ID() game.ID { return b.state.ID }

// Keep gives the game to the library, though nothing in it has changed.
func (b *Board) Keep() { b.save(true) }

// Position is the position shown.
func (b *Board) Position() rules.Position { return b.cursor.position }

// Tap picks up or lands a piece. A move that the game does not have becomes a variation.
func (b *Board) Tap(square game.Square) { b.handle(b.table.Tap, square) }

// Drop lets go of a dragged piece.
func (b *Board) Drop(square game.Square) { b.handle(b.table.Drop, square) }

func (b *Board) handle(touch func(game.Square), square game.Square) {
	before := len(b.table.View().Played)
	touch(square)
	if played := b.table.View().Played; len(played) > before {
		b.follow(played[before].Notation)
	}
}

// Play makes a move from a list.
func (b *Board) Play(move game.Notation) {
	b.handle(func(game.Square) { b.table.Play(move) }, 0)
}

// follow brings the cursor after a move that the table has taken.
func (b *Board) follow(notation game.Notation) {
	move, err := b.cursor.position.ParseMove(string(notation))
	if err != nil {
		panic(err) // the table plays by the same rules
	}
	next, known := b.cursor.after(move)
	if !known {
		next = b.cursor.add(move)
	}
	if !known && b.root.nesting() > maxNesting {
		b.cursor.children = b.cursor.children[:next.rank()]
		b.show(b.cursor)
		return
	}
	b.arrive(next)
	b.save(!known)
}

// Forward steps along the line.
func (b *Board) Forward() {
	switch next := b.cursor.main(); {
	case next == nil:
	case b.table.View().Ending.Over():
		b.goTo(next)
	default:
		b.table.Play(game.Notation(next.move.String()))
		b.arrive(next)
		b.save(false)
	}
}

// Back steps back one move.
func (b *Board) Back() {
	if b.cursor.parent != nil {
		b.goTo(b.cursor.parent)
	}
}

// First goes to the start of the game.
func (b *Board) First() { b.goTo(b.root) }

// Last goes to the end of the line.
func (b *Board) Last() {
	end := b.cursor
	for end.main() != nil {
		end = end.main()
	}
	b.goTo(end)
}

// Switch goes to another of the moves that could have been played last: the next for +1, the one before for -1.
func (b *Board) Switch(by int) {
	if parent := b.cursor.parent; parent != nil {
		count := len(parent.children)
		b.goTo(parent.children[(b.cursor.rank()+by+count)%count])
	}
}

// Seek goes to the first place on the main line where a position stands, if there is one.
func (b *Board) Seek(position rules.Position) {
	for n := b.root; n != nil; n = n.main() {
		if n.position == position {
			b.goTo(n)
			return
		}
	}
}

// Face puts a side at the near edge.
func (b *Board) Face(side game.Side) {
	b.state.Near = side
	b.save(false)
}

func (b *Board) goTo(n *node) {
	b.show(n)
	b.save(false)
}

// show sets the table out at a node.
func (b *Board) show(n *node) {
	var moves []rules.Move
	for _, step := range n.path() {
		moves = append(moves, step.move)
	}
	b.table = play.Replaying(game.CheckersRecord(b.root.position, moves))
	b.arrive(n)
}

func (b *Board) arrive(n *node) {
	b.cursor = n
	b.forget()
	b.consult()
}

// save remembers the board and, if the game has changed, gives it to the library. A change to a game that another tab
// has changed unnoticed is dropped.
func (b *Board) save(changed bool) {
	if b.Reload() {
		return
	}
	if changed {
		if b.state.ID == "" {
			b.state.ID = game.NewID()
		}
		record := b.Game()
		b.state.PDN = record.String()
		b.keeper(b.state.ID, record)
	}
	b.state.Place = b.cursor.place()
	b.saver.Save(b.state)
}
