package analysis

import (
	"slices"
	"strings"

	"doublecorner/app/internal/movetree"
	"doublecorner/engine/pdn"
	"doublecorner/engine/rules"
)

// Marks lists the judgements that can be set on a move, after none.
func Marks() []string { return []string{"", "!", "!!", "!?", "?!", "?", "??"} }

// SetComment says something of the last move, or at the start of the game as a whole.
func (b *Board) SetComment(comment string) { b.edit(func() { b.current.Comment = comment }) }

// SetMark judges the last move.
func (b *Board) SetMark(mark string) { b.edit(func() { b.current.Mark = mark }) }

// SetTag sets a detail of the game, such as a player's name.
func (b *Board) SetTag(name, value string) {
	b.edit(func() {
		tagged := pdn.Game{Tags: b.tree.Tags}
		tagged.SetTag(name, value)
		b.tree.Tags = tagged.Tags
	})
}

// Promote swaps the variation that is shown with the line that it branches from.
func (b *Board) Promote() {
	branch := b.current.Branch()
	if branch == nil {
		return
	}
	b.edit(func() {
		moves, rank := branch.Parent.Children, branch.Rank()
		moves[0], moves[rank] = branch, moves[0]
		if b.tree.Nesting() > maxNesting {
			moves[0], moves[rank] = moves[rank], branch
		}
		branch.Parent.LiftPreface()
	})
}

// Cut deletes the last move and all that follows from it. It returns a function that brings them back, for as long as
// this game stays on the board.
func (b *Board) Cut() (undo func()) {
	cut, fork := b.current, b.current.Parent
	if fork == nil {
		return func() {}
	}
	if cut.Tentative {
		return b.cutBrowsed()
	}
	before, rank, moves := b.tree.Game(), cut.Rank(), cut.MovesFrom(b.tree.Root)
	tree, comment := b.tree, fork.Comment
	var heir *movetree.Node
	var preface string
	b.edit(func() {
		cut.Remove()
		heir, preface, b.current = fork.Next(), fork.LiftPreface(), fork
	})
	b.show(fork)
	id, lifted := b.state.ID, fork.Comment
	return func() {
		switch {
		case b.tree == tree && tree.Holds(fork) && fork.Child(cut.Move) == nil:
			b.goTo(fork)
			b.edit(func() {
				if preface != "" && fork.Comment == lifted {
					fork.Comment, heir.Preface = comment, preface
				}
				fork.Children, b.current = slices.Insert(fork.Children, min(rank, len(fork.Children)), cut), cut
			})
			b.show(cut)
		case b.state.ID == id:
			b.mergeIn(before, moves)
		}
	}
}

func (b *Board) cutBrowsed() (undo func()) {
	cut, tree := b.current, b.tree
	moves := cut.MovesFrom(tree.Root)
	cut.Remove()
	if b.browsed == cut {
		b.browsed = nil
	}
	b.index.words = nil
	b.goTo(cut.Parent)
	return func() {
		if b.tree == tree {
			b.BrowseGame(moves)
		}
	}
}

// mergeIn adds an earlier state of the game to what it has become, and goes to the end of some of its moves.
func (b *Board) mergeIn(earlier pdn.Game, moves []rules.Move) {
	b.edit(func() {
		merged, _ := movetree.Merge(b.tree.Game(), earlier)
		b.tree = movetree.New(merged)
		b.current = b.tree.Follow(moves)
	})
	b.show(b.current)
}

// WriteMark spells a mark as a book would. A file may give one as numbers, and the rarer numbers have no spelling.
func WriteMark(mark string) string {
	for part := range strings.FieldsSeq(mark) {
		if !strings.HasPrefix(part, "$") {
			return part
		}
		if spelled, ok := map[string]string{"$1": "!", "$2": "?", "$3": "!!", "$4": "??", "$5": "!?", "$6": "?!"}[part]; ok {
			return spelled
		}
	}
	return ""
}
