package pdn

import (
	"cmp"
	"strings"

	"doublecorner/engine/rules"
)

// resultInWords reads a result such as "drawn", "and White wins" or "Red resigns", which must end a sentence or a line.
// It returns the standard form and the length read, which is 0 if there is no result.
func resultInWords(text string, redFirst bool) (result string, length int) {
	rest := text[leading(text, "-–— "):]
	for _, lead := range [...]string{"result:", "result", "and", "game", "a"} {
		rest, _ = cutWord(rest, lead)
	}
	result, rest = cutOutcome(rest, redFirst)
	if result == "" || rest != "" && leading(rest[:1], ".!\n{*[") == 0 {
		return "", 0
	}
	return result, len(text) - len(rest)
}

func cutOutcome(text string, redFirst bool) (result, rest string) {
	for _, draw := range [...]string{"draw agreed", "drawn game", "drawn", "draw"} {
		if rest, ok := cutWord(text, draw); ok {
			return drawn, rest
		}
	}
	for _, name := range [...]string{"Black", "White", "Red"} {
		won, lost := redWon, blackWon
		if name == "Black" || name == "Red" && redFirst {
			won, lost = lost, won
		}
		verb, named := cutWord(text, name)
		for _, word := range [...]string{"wins", "won", "win", "resigns", "resigned", "loses", "lost"} {
			if rest, ok := cutWord(verb, word); named && ok && word[0] == 'w' {
				return won, rest
			} else if named && ok {
				return lost, rest
			}
		}
	}
	return "", text
}

// terminated reports whether a result follows the moves.
func (p *parser) terminated() bool {
	_, n := resultInWords(p.lastWords.text, p.redFirst)
	return p.result.kind == gameResult || n > 0
}

// takeResult gives the game its result: the board's, or else the tag's, or else the one after the moves.
func (p *parser) takeResult(game *Game) {
	tagged := game.Tag("Result")
	if result, n := resultInWords(tagged, p.redFirst); n > 0 && strings.Trim(tagged[n:], ".!") == "" {
		game.SetTag("Result", result)
	}
	p.takeEnding(game, p.result.start, p.result.text)
	if result, n := resultInWords(p.lastWords.text, p.redFirst); n > 0 {
		if game.Tag("Result") != result {
			p.notice(p.lastWords.start, resultFromWords, quoted(p.lastWords.text[:n]), result)
		}
		p.takeEnding(game, p.lastWords.start, result)
	}
	p.checkResult(game)
}

// takeEnding lets a result after the moves stand in for a Result tag that gives none.
func (p *parser) takeEnding(game *Game, at int, ending string) {
	switch tagged := game.Tag("Result"); {
	case ending == "" || ending == unfinished || ending == tagged:
	case tagged == "" || tagged == unfinished || tagged == "?":
		game.SetTag("Result", ending)
	default:
		p.notice(at, resultAgainstTag, ending, quoted(tagged))
	}
}

// checkResult corrects a result that the last position contradicts.
func (p *parser) checkResult(game *Game) {
	given := game.Tag("Result")
	if given != blackWon && given != redWon && given != drawn {
		return
	}
	end, actual := game.End(), blackWon
	if end.Turn() == rules.Black {
		actual = redWon
	}
	if given == actual || len(end.Moves()) > 0 {
		return
	}
	game.SetTag("Result", actual)
	at := cmp.Or(p.tagNamed("Result").start, p.result.start, p.lastWords.start, p.tagNamed("FEN").start)
	p.notice(at, resultAgainstBoard, given, end.Turn(), end.Turn().Opponent())
}

func (s *splitter) takeResultInWords(t, before token) {
	if !s.hasMoves || s.depth > 0 || before.kind == prose {
		return
	}
	_, n := resultInWords(s.file[t.start:], false)
	for n > 0 && new(s.scanner).next().start < t.start+n {
		s.next()
	}
	if n > 0 {
		s.hasResult, s.ended, s.gap, s.newLine = true, true, token{}, token{}
	}
}
