package notes

import (
	"strconv"
	"strings"

	"doublecorner/app/internal/game"
	"doublecorner/app/internal/movetree"
	"doublecorner/app/internal/text"
	"doublecorner/engine/draughts"
	"doublecorner/engine/draughts/pdn"
)

// pageWords is more than most annotated games have, and few enough to draw in a frame.
const pageWords = 300

// Text is a page of the game as a book prints it.
type Text struct {
	// Words is the same slice for as long as the page is unchanged.
	Words []Word
	// Current is the place in Words of the move shown, or -1.
	Current int
	// Page counts from 0.
	Page, Pages int
}

// Word is a move or, if it has none, a comment.
type Word struct {
	// Depth is how many variations deep the word is, and Breaks is set if it begins a paragraph.
	Depth   int
	Breaks  bool
	Comment string
	// Number is such as "12." or "12…", where the move needs one.
	Number string
	node   *movetree.Node
}

// IsMove reports whether the word is a move.
func (w Word) IsMove() bool { return w.node != nil }

// Move is the word's move, with its mark, and whether it is only being looked at.
func (w Word) Move() (move game.Move, mark string, tentative bool) {
	return w.node.Played(), w.node.Mark, w.node.Tentative
}

// Position is the one after the word's move.
func (w Word) Position() draughts.Position { return w.node.Position }

// Numbered is the word's move with its number, to stand by itself.
func (w Word) Numbered() Word { return moveWord(w.node, w.Depth, false) }

// Spell is such as "12… 22-18!".
func (w Word) Spell(labels game.Labels) string {
	return strings.TrimSpace(w.Number + " " + w.SpellMove(labels))
}

// SpellMove is Spell without the number.
func (w Word) SpellMove(labels game.Labels) string {
	return text.Move(w.node.Played(), labels) + WriteMark(w.node.Mark)
}

// Words is the whole of a game's text.
func Words(record pdn.Game) []Word { return printGame(movetree.New(record)).words }

// GoTo shows the position after a move of the text, unless the move has gone since the text was drawn.
func (e *Editor) GoTo(word Word) {
	if word.node != nil && e.tree.Holds(word.node) {
		e.goTo(word.node)
	}
}

// TurnTo shows a page of the text, until the position changes.
func (v *viewer) TurnTo(page int) { v.page = max(page, 0) }

func (v *viewer) text() Text {
	x := &v.index
	if x.words == nil {
		p := printGame(v.tree)
		x.words, x.wordOf = p.words, p.wordOf
	}
	current, isMove := x.wordOf[v.current]
	text := Text{Current: -1, Page: current / pageWords, Pages: (len(x.words) + pageWords - 1) / pageWords}
	if v.page >= 0 {
		text.Page = max(0, min(v.page, text.Pages-1))
	}
	first := text.Page * pageWords
	text.Words = x.words[first:min(len(x.words), first+pageWords)]
	if isMove && current/pageWords == text.Page {
		text.Current = current - first
	}
	return text
}

// printer sets a game in paragraphs.
type printer struct {
	words  []Word
	wordOf map[*movetree.Node]int
	// breaks is set if the next word begins a paragraph.
	breaks bool
}

func (p *printer) line(n *movetree.Node, depth int) {
	for numbered := false; n != nil; n = n.Next() {
		p.comment(n.Preface, depth)
		p.wordOf[n] = len(p.words)
		p.add(moveWord(n, depth, numbered))
		p.comment(n.Comment, depth)
		for _, variation := range n.Variations() {
			p.breaks = true
			p.line(variation, depth+1)
			p.breaks = true
		}
		numbered = !p.breaks && n.Comment == ""
	}
}

func printGame(tree *movetree.Tree) printer {
	p := printer{wordOf: map[*movetree.Node]int{}, breaks: true}
	p.comment(tree.Root.Comment, 0)
	p.line(tree.Root.Next(), 0)
	return p
}

func printLine(first *movetree.Node) []Word {
	p := printer{wordOf: map[*movetree.Node]int{}}
	p.line(first, 0)
	return p.words
}

// moveWord numbers a move of the second side only if the move before it has not been numbered. A game that the second
// side begins starts half-way through move 1.
func moveWord(n *movetree.Node, depth int, numbered bool) Word {
	word := Word{Depth: depth, node: n}
	switch {
	case n.Parent == nil:
		return Word{}
	case n.Position.Turn() == draughts.Second:
		word.Number = strconv.Itoa(n.Ply/2+1) + "."
	case !numbered:
		word.Number = strconv.Itoa((n.Ply+1)/2) + "…"
	}
	return word
}

func (p *printer) comment(text string, depth int) {
	if text != "" {
		p.add(Word{Depth: depth, Comment: text})
	}
}

func (p *printer) add(word Word) {
	word.Breaks, p.breaks = p.breaks, false
	p.words = append(p.words, word)
}
