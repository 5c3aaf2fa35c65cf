package analysis

import (
	"slices"
	"strings"

	"doublecorner/engine/pdn"
)

// Marks lists the judgements that can be set on a move, after none.
func Marks() []string { return []string{"", "!", "!!", "!?", "?!", "?", "??"} }

// SetComment says something of the last move, or at the start of the game as a whole.
func (b *Board) SetComment(comment string) {
	b.cursor.comment = comment
	b.save(true)
}

// SetMark judges the last move.
func (b *Board) SetMark(mark string) {
	b.cursor.mark = mark
	b.save(true)
}

// SetTag sets a detail of the game, such as a player's name.
func (b *Board) SetTag(name, value string) {
	tagged := pdn.Game{Tags: slices.Clone(b.tags)}
	tagged.SetTag(name, value)
	b.tags = tagged.Tags
	b.save(true)
}

// Promote swaps the variation that is shown with the line that it branches from.
func (b *Board) Promote() {
	branch := b.cursor.branch()
	if branch == nil {
		return
	}
	fork, rank := branch.parent, branch.rank()
	fork.children[0], fork.children[rank] = branch, fork.children[0]
	if b.root.nesting() > maxNesting {
		fork.children[0], fork.children[rank] = fork.children[rank], branch
		return
	}
	fork.settle()
	b.save(true)
}

// Cut deletes the last move and all that follows from it. It returns a function that brings them back, for as long as
// this game stays on the board.
func (b *Board) Cut() (undo func()) {
	root, cut, fork := b.root, b.cursor, b.cursor.parent
	if fork == nil {
		return func() {}
	}
	rank := cut.rank()
	fork.children = slices.Delete(fork.children, rank, rank+1)
	heir, comment := fork.main(), fork.comment
	preface := fork.settle()
	settled := fork.comment
	b.show(fork)
	b.save(true)
	return func() {
		if b.root == root && root.find(fork.place()) == fork {
			if preface != "" && fork.comment == settled {
				fork.comment, heir.preface = comment, preface
			}
			fork.children = slices.Insert(fork.children, min(rank, len(fork.children)), cut)
			b.show(cut)
			b.save(true)
		}
	}
}

// settle moves the preface of a variation that has become the main line to the move before, where a file can hold it.
func (n *node) settle() (preface string) {
	if next := n.main(); next != nil {
		preface, next.preface = next.preface, ""
		n.comment = strings.TrimSpace(n.comment + " " + preface)
	}
	return preface
}

// Continue brings the notes on a game up to date with it. It reports false if their main line has left the game's.
func Continue(notes, played pdn.Game) (pdn.Game, bool) {
	shared := min(len(notes.Plies), len(played.Plies))
	if !slices.EqualFunc(notes.Plies[:shared], played.Plies[:shared], func(a, b pdn.Ply) bool { return a.Move == b.Move }) {
		return notes, false
	}
	notes.Plies = slices.Concat(notes.Plies, played.Plies[shared:])
	notes.SetTag("Result", played.Tag("Result"))
	return notes, true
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
