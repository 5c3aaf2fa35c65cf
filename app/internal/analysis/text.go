package analysis

import (
	"strconv"

	"doublecorner/app/internal/game"
	"doublecorner/engine/rules"
)

// Paragraph is a run of the game as it is printed, up to the next variation.
type Paragraph struct {
	// Depth is how many variations deep it is.
	Depth int
	Words []Word
}

// Word is a move or, if it has none, a comment.
type Word struct {
	Comment string
	// Number is such as "12." or "12…", where the move needs one.
	Number  string
	Move    game.Move
	Mark    string
	Current bool
	node    *node
}

// GoTo shows the position after a move of the text, unless the move has gone since the text was drawn.
func (b *Board) GoTo(word Word) {
	if word.node != nil && b.root.holds(word.node) {
		b.goTo(word.node)
	}
}

// printer sets a game in paragraphs.
type printer struct {
	cursor     *node
	paragraphs []Paragraph
	// open is set while words go on the last paragraph.
	open bool
}

func (b *Board) text() []Paragraph {
	p := printer{cursor: b.cursor}
	p.comment(b.root.comment, 0)
	// A game that Red begins starts half-way through move 1.
	p.line(b.root.main(), int(game.CheckersSide(b.root.position.Turn())), 0)
	return p.paragraphs
}

func (p *printer) line(n *node, ply, depth int) {
	for numbered := false; n != nil; n, ply = n.main(), ply+1 {
		p.comment(n.preface, depth)
		turn := n.parent.position.Turn()
		word := Word{Move: game.CheckersLine([]rules.Move{n.move}, turn)[0], Mark: n.mark, Current: n == p.cursor, node: n}
		switch number := strconv.Itoa(ply/2 + 1); {
		case turn == rules.Black:
			word.Number = number + "."
		case !numbered:
			word.Number = number + "…"
		}
		p.add(word, depth)
		p.comment(n.comment, depth)
		for _, rival := range n.rivals() {
			p.open = false
			p.line(rival, ply, depth+1)
			p.open = false
		}
		numbered = p.open && n.comment == ""
	}
}

func (p *printer) comment(text string, depth int) {
	if text != "" {
		p.add(Word{Comment: text}, depth)
	}
}

func (p *printer) add(word Word, depth int) {
	if !p.open {
		p.paragraphs, p.open = append(p.paragraphs, Paragraph{Depth: depth}), true
	}
	last := &p.paragraphs[len(p.paragraphs)-1]
	last.Words = append(last.Words, word)
}
