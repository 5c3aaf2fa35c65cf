package analysis

import (
	"doublecorner/app/internal/game"
	"doublecorner/app/internal/movetree"
	"doublecorner/engine/rules"
)

// Browse shows a move without adding it to the game. It stays in view until another line is browsed or the game is
// changed, and becomes part of the game only if something is added to it.
func (b *Board) Browse(notation game.Notation) {
	if move, err := b.current.Position.ParseMove(string(notation)); err == nil {
		b.slide(b.browse(b.current, move))
	}
}

// BrowseGame goes to the end of some moves from the start, browsing those that the game lacks.
func (b *Board) BrowseGame(moves []rules.Move) {
	b.browseLine(b.tree.Root, moves)
	b.saveCursor()
}

func (b *Board) browseLine(n *movetree.Node, moves []rules.Move) {
	for _, move := range moves {
		n = b.browse(n, move)
	}
	b.show(n)
}

func (b *Board) browse(from *movetree.Node, move rules.Move) *movetree.Node {
	if known := from.Child(move); known != nil {
		return known
	}
	if from.Tentative {
		from.Children = nil
	} else {
		b.dropBrowsed()
	}
	n := from.Add(move)
	n.Tentative, b.index.words = true, nil
	if b.browsed == nil {
		b.browsed = n
	}
	return n
}

// dropBrowsed removes whatever is still tentative of the line that was browsed.
func (b *Board) dropBrowsed() {
	n := b.browsed
	for n != nil && !n.Tentative {
		n = n.Next()
	}
	if n != nil {
		n.Remove()
		b.index.words = nil
	}
	b.browsed = nil
}
