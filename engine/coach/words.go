package coach

import (
	"fmt"
	"strings"

	"doublecorner/engine/internal/board"
	"doublecorner/engine/internal/tactic"
	"doublecorner/engine/rules"
)

// spell writes moves with spaces between.
func spell(moves []board.Move) string {
	words := make([]string, len(moves))
	for i, m := range moves {
		words[i] = rules.Move(m).String()
	}
	return strings.Join(words, " ")
}

func number(n tactic.Pieces) string {
	return strings.Fields("none one two three four five six seven eight nine ten eleven twelve")[n]
}

// odds is such as "three for two".
func odds(line tactic.Line) string {
	gave, took := line.Trade()
	return number(took) + " for " + number(gave)
}

// inescapable tells of a piece that is won against every defence.
func inescapable(trap tactic.Line) string {
	return fmt.Sprintf("after %s, %v loses %s whatever the reply, as in %s",
		spell(trap.Moves[:1]), rules.Side(trap.Start.Turn()).Opponent(), number(trap.Gain()), spell(trap.Moves[1:]))
}

// booty names what the attacker takes, such as "a king" or "two pieces".
func booty(line tactic.Line) string {
	switch _, took := line.Trade(); {
	case took > 1:
		return number(took) + " pieces"
	case line.Moves[0].Captured()&line.Start.Kings() != 0:
		return "a king"
	}
	return "a man"
}
