package pdn

import "strings"

// A draft is a line as it is written, before any move is tried on a board.
type draft struct {
	at    int
	notes // what stands before the first move
	steps []step
	// broken is what ended the line early, if anything did.
	broken *flaw
	// unclosed is set on a variation that ran to the end of the game.
	unclosed bool
}

// A step is a move as it is written.
type step struct {
	at    int
	text  string
	notes *notes // nil for most moves
}

type notes struct {
	marks, comments []string
	variations      []*draft
}

// A flaw is a [Fault] whose place is still an offset in the file.
type flaw struct {
	at    int
	cause string
}

// latest is where a remark goes: with the last move read.
func (d *draft) latest() *notes {
	if len(d.steps) == 0 {
		return &d.notes
	}
	last := &d.steps[len(d.steps)-1]
	if last.notes == nil {
		last.notes = new(notes)
	}
	return last.notes
}

func (d *draft) remark(text string) {
	if d.broken == nil {
		latest := d.latest()
		latest.comments = append(latest.comments, text)
	}
}

func (d *draft) breakOff(at int, cause string) {
	if d.broken == nil {
		d.broken = &flaw{at, cause}
	}
}

// A parser reads the tokens of one game.
type parser struct {
	scanner
	end int

	tags     []token
	result   token
	notices  []flaw
	unclosed *flaw // a comment that took the rest of the game with it
	hasProse bool
}

func (p *parser) notice(at int, cause string) {
	if len(p.notices) < maxNotices {
		p.notices = append(p.notices, flaw{at, cause})
	}
}

// line reads the main line, or a variation from after its opening parenthesis.
func (p *parser) line(main bool) *draft {
	d := &draft{at: p.last.start}
	for p.last.end < p.end {
		before := p.last
		t := p.next()
		if t.start >= p.end {
			break
		}
		if t.kind == closeVariation && !main {
			return d
		}
		if t.kind == gameResult && main {
			p.result = t
		}
		p.take(d, t, before, main)
	}
	d.unclosed = !main
	return d
}

func (p *parser) take(d *draft, t, before token, main bool) {
	if p.result.kind == gameResult && t.kind != comment && t.kind != unclosedComment {
		return
	}
	switch t.kind {
	case tagPair:
		p.tags = append(p.tags, t)
	case moveText:
		if d.broken == nil {
			d.steps = append(d.steps, step{at: t.start, text: t.text})
		}
	case moveMark:
		if d.broken == nil {
			latest := d.latest()
			latest.marks = append(latest.marks, t.text)
		}
	case comment:
		if strings.Count(t.text, "{") > strings.Count(t.text, "}") {
			p.notice(t.start, "the comment has another { inside it, and may hide moves if its own } is missing")
		}
		d.remark(t.text)
	case unclosedComment:
		if p.result.kind != gameResult {
			p.unclosed = &flaw{t.start, "the comment is not closed: it needs a }"}
		}
		d.remark(t.text)
	case openVariation:
		p.branch(d, p.line(false))
	case setup:
		if main && len(d.steps) == 0 {
			t.name = "FEN"
			p.tags = append(p.tags, t)
		} else {
			d.breakOff(t.start, "a new position is set up among the moves, and a game can have only one, at its start")
		}
	case prose:
		p.words(d, t, before)
	}
}

// branch hangs a variation on the last move. Parentheses with no move in them are only a remark.
func (p *parser) branch(d, variation *draft) {
	switch {
	case d.broken != nil:
	case len(variation.steps) == 0 && len(variation.variations) == 0 && variation.broken == nil:
		d.remark(joinComments(variation.comments))
	default:
		latest := d.latest()
		latest.variations = append(latest.variations, variation)
	}
}

// words keeps a run of prose as a comment, unless it is a mistyped move, which must not pass as one.
func (p *parser) words(d *draft, first, before token) {
	numbered := before.kind == moveNumber && strings.ContainsAny(first.text, "0123456789")
	if numbered || resemblesMove(first.text) {
		d.breakOff(first.start, notAMove(first.text))
		return
	}
	for ahead := p.scanner; ; p.scanner = ahead {
		if t := ahead.next(); t.kind != prose || t.start >= p.end || resemblesMove(t.text) {
			break
		}
	}
	text := p.file[first.start:p.last.end]
	if separatorLength(text) == len(text) {
		return
	}
	d.remark(text)
	if !p.hasProse {
		p.hasProse = true
		p.notice(first.start, quoted(text)+" is not a move, and was kept as a comment")
	}
}

// resemblesMove reports whether a word is a move but for a slip, as are "11-l5", "11-155" and "22x", and not "3-move".
func resemblesMove(word string) bool {
	const longest = 12
	if len(word) > longest {
		return false
	}
	var digits, joins, others int
	for _, r := range word {
		switch {
		case '0' <= r && r <= '9':
			digits++
		case r != ':' && strings.ContainsRune(separators, r):
			joins++
		case r != '.':
			others++
		}
	}
	return digits > 0 && digits < 6 && joins > 0 && others <= 1 && separatorLength(word) == 0
}

// joinComments makes one comment of several, which shares no memory with the file.
func joinComments(comments []string) string {
	var joined strings.Builder
	for _, text := range comments {
		if text = commentText(text); text != "" && joined.Len() > 0 {
			joined.WriteByte(' ')
		}
		joined.WriteString(text)
	}
	return joined.String()
}
