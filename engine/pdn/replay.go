package pdn

import (
	"slices"
	"strings"

	"doublecorner/engine/rules"
)

// replay plays a draft out from a position. It returns the line as far as it is legal, and what stopped it there.
func (p *parser) replay(d *draft, position rules.Position) (Line, *flaw) {
	line := Line{Comment: joinComments(d.comments), Plies: slices.Grow([]Ply(nil), len(d.steps))}
	early := d.variations // written before the move that they replace
	for i, s := range d.steps {
		move, ok := settle(position, d.steps[i:])
		if !ok {
			return line, &flaw{s.at, objection(position, s.text)}
		}
		ply, after := Ply{Move: move}, position.Play(move)
		variations := early
		early = nil
		if s.notes != nil {
			ply.Mark, ply.Comment = markText(strings.Join(s.notes.marks, " ")), joinComments(s.notes.comments)
			for _, variation := range s.notes.variations {
				if i+1 < len(d.steps) && variation.opensIn(after) {
					early = append(early, variation)
				} else {
					variations = append(variations, variation)
				}
			}
		}
		ply.Variations = p.replayVariations(variations, position)
		line.Plies, position = append(line.Plies, ply), after
	}
	for _, variation := range early {
		p.notice(variation.at, "the variation was left out, as there is no move for it to replace")
	}
	return line, d.broken
}

func (d *draft) opensIn(position rules.Position) bool {
	return len(d.steps) > 0 && len(fitting(position, d.steps[0].text)) > 0
}

func (p *parser) replayVariations(drafts []*draft, position rules.Position) []Line {
	var lines []Line
	for _, d := range drafts {
		line, stop := p.replay(d, position)
		if len(line.Plies) > 0 {
			lines = append(lines, line)
		}
		if stop != nil && len(line.Plies) > 0 {
			p.notice(stop.at, "the variation stops here, because "+stop.cause)
		} else if stop != nil {
			p.notice(stop.at, "the variation was left out, because "+stop.cause)
		}
	}
	return lines
}

// A reading is one way to take a run of moves that starts with an ambiguous capture.
type reading struct {
	first    rules.Move
	position rules.Position
}

// maxReadings bounds the work on a run of ambiguous captures. Past it, the first is reported as ambiguous.
const maxReadings = 64

// settle finds the move that the first step means. If several fit, it follows them side by side through the later
// steps until one is left. Readings that reach the same position count as one, since nothing can tell them apart.
//
// An ambiguous capture takes two pieces or more, so a line looks ahead at most a dozen times.
func settle(position rules.Position, steps []step) (rules.Move, bool) {
	moves := fitting(position, steps[0].text)
	switch len(moves) {
	case 0:
		return rules.Move{}, false
	case 1:
		return moves[0], true
	}
	var readings []reading
	for _, m := range moves {
		readings = addReading(readings, reading{m, position.Play(m)})
	}
	for _, s := range steps[1:] {
		if agreed(readings) || len(readings) > maxReadings {
			break
		}
		var next []reading
		for _, r := range readings {
			for _, m := range fitting(r.position, s.text) {
				next = addReading(next, reading{r.first, r.position.Play(m)})
			}
		}
		if len(next) == 0 {
			return readings[0].first, true // the fault lies with this later step, whichever was meant
		}
		readings = next
	}
	return readings[0].first, agreed(readings)
}

func addReading(readings []reading, r reading) []reading {
	if slices.ContainsFunc(readings, func(old reading) bool { return old.position == r.position }) {
		return readings
	}
	return append(readings, r)
}

func agreed(readings []reading) bool {
	return !slices.ContainsFunc(readings, func(r reading) bool { return r.first != readings[0].first })
}
