package notes

import (
	"doublecorner/app/internal/board"
	"doublecorner/app/internal/game"
	"doublecorner/app/internal/movetree"
	"doublecorner/app/internal/status"
)

// Preview steps through a line that starts at the editor's position. It changes and saves nothing until the line is
// played or kept, and holds only until the editor shows another position.
type Preview struct {
	viewer
	editor *Editor
	// start is a copy of the editor's node, so that the line knows the moves before it and is no part of the game.
	start *movetree.Node
	words []Word
}

// NewPreview opens a line, as far as it is legal, with some of its moves already made.
func NewPreview(e *Editor, line []game.Notation, made int) *Preview {
	start := *e.current
	start.Children = nil
	p := &Preview{viewer: viewer{Shown: func() {}, tree: e.tree, index: e.index}, editor: e, start: &start}
	end, shown := p.start, p.start
	for i, notation := range line {
		move, err := end.Position.ParseMove(string(notation))
		if err != nil {
			break
		}
		end = end.Add(move)
		if i < made {
			shown = end
		}
	}
	p.words = printLine(p.start.Next())
	p.show(shown)
	p.animate = shown.Parent == p.start
	return p
}

// First goes to the position before the line.
func (p *Preview) First() { p.show(p.start) }

// Back steps back one move of the line.
func (p *Preview) Back() {
	if p.current != p.start {
		p.show(p.current.Parent)
	}
}

// Forward steps along the line.
func (p *Preview) Forward() {
	if next := p.current.Next(); next != nil {
		p.show(next)
		p.animate = true
	}
}

// Last goes to the end of the line.
func (p *Preview) Last() { p.show(lastOf(p.start)) }

// GoTo shows the position after a move of the line.
func (p *Preview) GoTo(word Word) {
	if word.node != nil {
		p.show(word.node)
	}
}

// Play adds the line to the game as far as the position shown, and goes there.
func (p *Preview) Play() { p.editor.addLine(p.current.MovesFrom(p.start)) }

// Keep adds the whole line to the game, and goes to the position shown.
func (p *Preview) Keep() {
	e := p.editor
	e.addLine(lastOf(p.start).MovesFrom(p.start))
	shown := e.current
	for shown.Ply > p.current.Ply {
		shown = shown.Parent
	}
	e.goTo(shown)
}

// Tap picks up or lands a piece. A move that leaves the line is played, after those that led to it.
func (p *Preview) Tap(square game.Square) { p.playTapped(p.selection.Tap(square)) }

// Drop lets go of a dragged piece.
func (p *Preview) Drop(square game.Square) { p.playTapped(p.selection.Drop(square)) }

func (p *Preview) playTapped(tapped game.Move, complete bool) {
	p.animate = false
	move, err := p.current.Position.ParseMove(string(tapped.Notation))
	switch {
	case !complete || err != nil:
	case p.current.Child(move) != nil:
		p.show(p.current.Next())
	default:
		p.editor.addLine(append(p.current.MovesFrom(p.start), move))
	}
}

// Board is the part of the view that takes taps.
func (p *Preview) Board() board.State { return p.board(p.editor.state.Cursor.Near) }

// View is the editor's, with the line in place of the game's moves and the next of them pointed out.
func (p *Preview) View() View {
	view := p.editor.View()
	view.Board, view.Status = p.Board(), status.Of(p.recent, &p.selection)
	view.Text = Text{Words: p.words, Current: p.current.Ply - p.start.Ply - 1, Pages: 1}
	view.AtStart, view.AtEnd = p.current == p.start, p.current.Next() == nil
	if !view.AtEnd {
		view.Board.PointOut(p.current.Next().Played().Path)
	}
	return view
}
