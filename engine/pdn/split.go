package pdn

import (
	"fmt"
	"strings"

	"doublecorner/engine/rules"
)

// A span is the part of the file that holds one game.
type span struct{ start, end int }

// A splitter finds where games begin and end. It plays no move, so the limits are checked before any game is built, and
// a fault in one game cannot move the bounds of the next.
type splitter struct {
	scanner
	games []span

	// Between games:
	lead     int  // where the comments and numbers that may lead in to a game without tags start, or -1
	trailing bool // comments still belong to the game that has just ended

	// Within a game:
	open     bool
	hasTags  bool
	hasMoves bool
	depth    int
	gap      token // the first after the latest blank line, until a move follows

	// Where one run of tags may turn out to be two:
	latestTags map[string]token // by name in lower case
	paragraph  int              // the latest tag after a blank line
	repeat     int              // the first repeated tag since the latest FEN
}

func split(file string) ([]span, error) {
	s := splitter{scanner: scanFrom(file, 0), lead: -1, latestTags: map[string]token{}}
	for {
		before := s.last
		t := s.next()
		if t.kind == endOfFile {
			return s.games, nil
		}
		if s.open {
			s.within(t, before)
		} else {
			s.between(t, before)
		}
		if len(s.games) > maxGames {
			return nil, fmt.Errorf("the file has more than %d,000 games, which is the limit: split it into smaller files", maxGames/1000)
		}
		if s.depth > maxDepth {
			line, _ := newLocator(file).find(t.start)
			return nil, fmt.Errorf("the variations on line %d are nested more than %d deep, which is the limit", line, maxDepth)
		}
	}
}

func (s *splitter) current() *span { return &s.games[len(s.games)-1] }

func (s *splitter) lineBreaks(from, to token) int {
	return strings.Count(s.file[from.end:to.start], "\n")
}

func (s *splitter) begin(start int) {
	if len(s.games) > 0 {
		s.current().end = min(s.current().end, start)
	}
	s.games = append(s.games, span{start, s.last.end})
	s.open, s.hasTags, s.hasMoves, s.depth, s.lead = true, false, false, 0, -1
}

func (s *splitter) between(t, before token) {
	switch t.kind {
	case tagPair:
		s.begin(t.start)
		s.within(t, before)
	case moveText, setup:
		if s.lead < 0 {
			s.lead = t.start
		}
		s.begin(s.lead)
		s.within(t, before)
	case comment, unclosedComment, moveNumber:
		if s.trailing && t.kind != moveNumber {
			s.current().end = t.end
		}
		if s.lead < 0 && (!s.trailing || t.kind == moveNumber || s.lineBreaks(before, t) > 0) {
			s.lead = t.start
		}
	case prose, openVariation:
		s.skipTitle()
		s.lead, s.trailing = -1, false
	}
}

// skipTitle passes over a line of words between games, such as "Rounds 1-5". It stops early at a tag, or at play: a
// move with a number or another move before it.
func (s *splitter) skipTitle() {
	resume := s.scanner
	for {
		before := s.scanner
		t := s.next()
		switch {
		case t.kind == endOfFile, t.kind == tagPair, s.lineBreaks(before.last, t) > 0:
			s.scanner = before
			return
		case t.kind == moveText && (before.last.kind == moveText || before.last.kind == moveNumber):
			s.scanner = resume
			return
		}
		resume = before
	}
}

func (s *splitter) within(t, before token) {
	afterBlankLine := s.lineBreaks(before, t) > 1
	if afterBlankLine {
		s.gap = t
	}
	if s.hasMoves && s.gap.start > s.current().start && s.depth == 0 && !s.hasTags && s.opens(t, before) {
		s.beginAfterGap(t)
	}
	switch t.kind {
	case tagPair:
		s.takeTag(t, afterBlankLine)
	case moveNumber:
		if t.text == "1." && afterBlankLine && s.hasMoves && before.kind == gameResult {
			s.begin(t.start)
		}
	case moveText:
		s.hasMoves, s.gap = true, token{}
	case openVariation:
		s.depth++
	case closeVariation:
		s.depth = max(s.depth-1, 0)
	case gameResult:
		s.open, s.trailing = s.depth > 0, true
	}
	s.current().end = t.end
}

// opens reports whether a token can begin a game: it is move number 1, or one of Black's first moves with no number.
func (s *splitter) opens(t, before token) bool {
	if t.kind != moveText {
		return t.kind == moveNumber && t.text == "1."
	}
	_, err := rules.Start().ParseMove(t.text)
	return err == nil && (before.kind != moveNumber || s.lineBreaks(before, t) > 0)
}

// beginAfterGap starts a game that has no tags. Words between the blank line and its first move are only a title.
func (s *splitter) beginAfterGap(first token) {
	if s.gap.kind == comment {
		first = s.gap
	}
	s.current().end = min(s.current().end, s.gap.start)
	s.begin(first.start)
}

// takeTag starts a new game if the last one has had its moves. A problem may have neither moves nor a result, and a
// game may repeat a tag; so among tags a new game shows only by a name repeated across a blank line, or another FEN.
func (s *splitter) takeTag(t token, afterBlankLine bool) {
	name := strings.ToLower(t.name)
	earlier, repeated := s.latestTags[name]
	repeated = repeated && earlier.start >= s.current().start
	if afterBlankLine {
		s.paragraph = t.start
	}
	if repeated && s.repeat <= s.latestTags["fen"].start {
		s.repeat = t.start
	}
	switch {
	case s.hasMoves:
		s.begin(t.start)
	case repeated && earlier.start < s.paragraph:
		s.begin(s.paragraph)
	case repeated && name == "fen" && earlier.text != t.text && earlier.text != "" && t.text != "":
		s.begin(s.repeat)
	}
	s.latestTags[name], s.hasTags = t, true
}
