package pdn

// A flaw is a [Fault] whose place is still an offset in the file.
type flaw struct {
	at    int
	cause string
}

// An assumption is a kind of notice that a game gets once, however often it applies.
type assumption uint8

const (
	strayWords assumption = iota
	splitJump
	movedFootnote
	renamedPlayer
	moveAmongWords
	assumptions
)

func (p *parser) noticeOnce(kind assumption, at int, cause string) {
	if !p.noticed[kind] {
		p.noticed[kind] = true
		p.notice(at, cause)
	}
}

func (p *parser) notice(at int, cause string) {
	if len(p.notices) < maxNotices {
		p.notices = append(p.notices, flaw{at, cause})
	}
}
