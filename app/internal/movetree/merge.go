package movetree

import (
	"slices"
	"strings"

	"doublecorner/app/internal/game"
	"doublecorner/engine/pdn"
)

// Conflict is a tag, or the mark on a move, for which two states of a game have different values.
type Conflict struct {
	// Tag is empty for a mark.
	Tag           string
	Move          game.Notation
	Kept, Dropped string
}

// Merge returns one game with every move and comment of two that start from the same position. The main line is the
// first's, as far as it goes. A tag or a mark has room for one value, so the first's is kept, and the other reported.
func Merge(first, second pdn.Game) (pdn.Game, []Conflict) {
	tree, other := New(first), New(second)
	var conflicts []Conflict
	tree.Tags, conflicts = mergeTags(first, second)
	twins := map[*Node]*Node{other.Root: tree.Root}
	for theirs := range other.All() {
		ours := twins[theirs]
		delete(twins, theirs)
		if conflict, differs := ours.takeNotes(theirs); differs {
			conflicts = append(conflicts, conflict)
		}
		for _, child := range theirs.Children {
			twins[child] = ours.twin(child)
		}
	}
	return tree.Game(), conflicts
}

// twin finds or adds the child with another tree's move. A file may give one move twice, and then it is the nth of them.
func (n *Node) twin(theirs *Node) *Node {
	other := func(child *Node) bool { return child.Move != theirs.Move }
	nth := len(slices.DeleteFunc(slices.Clone(theirs.Parent.Children[:theirs.Rank()]), other))
	if same := slices.DeleteFunc(slices.Clone(n.Children), other); nth < len(same) {
		return same[nth]
	}
	return n.Add(theirs.Move)
}

func (n *Node) takeNotes(theirs *Node) (conflict Conflict, differs bool) {
	n.Comment = joinComments(n.Comment, theirs.Comment)
	if n.Parent == nil {
		return conflict, false
	}
	n.Preface = joinComments(n.Preface, theirs.Preface)
	if n.Parent.Next() == n {
		n.Parent.LiftPreface()
	}
	if n.Mark == "" {
		n.Mark = theirs.Mark
	}
	return Conflict{Move: game.Notation(n.Move.String()), Kept: n.Mark, Dropped: theirs.Mark}, theirs.Mark != "" && theirs.Mark != n.Mark
}

// joinComments adds the paragraphs that a comment lacks. One that was only typed further replaces its beginning.
func joinComments(own, other string) string {
	for paragraph := range strings.SplitSeq(other, "\n") {
		switch {
		case strings.Contains(own, paragraph):
		case strings.Contains(other, own):
			return other
		default:
			own += "\n" + paragraph
		}
	}
	return own
}

func mergeTags(first, second pdn.Game) (tags []pdn.Tag, conflicts []Conflict) {
	for _, tag := range second.Tags {
		switch kept := first.Tag(tag.Name); {
		case isBlank(tag.Value) || slices.Contains(first.Tags, tag):
		case isBlank(kept):
			first.SetTag(tag.Name, tag.Value)
		default:
			conflicts = append(conflicts, Conflict{Tag: tag.Name, Kept: kept, Dropped: tag.Value})
		}
	}
	return first.Tags, conflicts
}

// isBlank reports whether a tag says nothing, as an unfinished result or a date of question marks does.
func isBlank(value string) bool { return strings.Trim(value, "?*-. ") == "" }
