package analysis

import (
	"slices"

	"doublecorner/engine/pdn"
	"doublecorner/engine/rules"
)

// Place finds a position in a game: for each move on the way to it, which of the moves there it is, the main one being 0.
type Place []int

// node is a position in a game with variations, and the move that led to it.
type node struct {
	parent *node
	// children holds the main continuation, then the variations.
	children []*node
	position rules.Position
	move     rules.Move
	mark     string
	// preface comes before the move, at the start of a variation. The root's comment is the game's own.
	preface, comment string
}

func plant(game pdn.Game) *node {
	root := &node{position: game.Start, comment: game.Comment}
	root.graft(pdn.Line{Plies: game.Plies})
	return root
}

// graft adds a line after the moves that are already there.
func (n *node) graft(line pdn.Line) {
	for _, ply := range line.Plies {
		child := n.add(ply.Move)
		child.mark, child.preface, child.comment = ply.Mark, line.Comment, ply.Comment
		for _, variation := range ply.Variations {
			n.graft(variation)
		}
		n, line.Comment = child, ""
	}
}

func (n *node) add(move rules.Move) *node {
	child := &node{parent: n, position: n.position.Play(move), move: move}
	n.children = append(n.children, child)
	return child
}

// after returns the node that a move leads to, if the game has that move here.
func (n *node) after(move rules.Move) (*node, bool) {
	if i := slices.IndexFunc(n.children, func(child *node) bool { return child.move == move }); i >= 0 {
		return n.children[i], true
	}
	return nil, false
}

// main is the next node along the line, or nil at its end.
func (n *node) main() *node {
	if len(n.children) == 0 {
		return nil
	}
	return n.children[0]
}

// rank is which of its parent's moves a node is.
func (n *node) rank() int { return slices.Index(n.parent.children, n) }

// rivals lists the variations that are written after a node's move.
func (n *node) rivals() []*node {
	if n.rank() > 0 {
		return nil
	}
	return n.parent.children[1:]
}

// line is the moves from a node's own to the end, with their variations. A nil node has none.
func (n *node) line() (line pdn.Line) {
	if n != nil {
		line.Comment = n.preface
	}
	for ; n != nil; n = n.main() {
		ply := pdn.Ply{Move: n.move, Mark: n.mark, Comment: n.comment}
		for _, rival := range n.rivals() {
			ply.Variations = append(ply.Variations, rival.line())
		}
		line.Plies = append(line.Plies, ply)
	}
	return line
}

// path lists the nodes on the way from the root, which it leaves out, to this one.
func (n *node) path() (path []*node) {
	for ; n.parent != nil; n = n.parent {
		path = append(path, n)
	}
	slices.Reverse(path)
	return path
}

func (n *node) place() (place Place) {
	for _, step := range n.path() {
		place = append(place, step.rank())
	}
	return place
}

// find follows a place from the root as far as it leads.
func (n *node) find(place Place) *node {
	for _, rank := range place {
		if rank < 0 || rank >= len(n.children) {
			break
		}
		n = n.children[rank]
	}
	return n
}

// branch returns the first move of the innermost variation that a node is in, or nil on the main line.
func (n *node) branch() *node {
	for ; n.parent != nil; n = n.parent {
		if n.rank() > 0 {
			return n
		}
	}
	return nil
}

// nesting is how many variations deep the deepest move from here on is.
func (n *node) nesting() (deepest int) {
	for rank, child := range n.children {
		deepest = max(deepest, child.nesting()+min(rank, 1))
	}
	return deepest
}

// holds reports whether another node is still in this one's tree.
func (n *node) holds(other *node) bool {
	return other == n || other.parent != nil && other.rank() >= 0 && n.holds(other.parent)
}
