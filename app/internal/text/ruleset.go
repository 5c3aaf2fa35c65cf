package text

import (
	"strings"

	"doublecorner/app/internal/game"
	"doublecorner/engine/draughts"
)

// Rules is such as "Russian draughts" or "House rules: flying kings, giveaway".
func Rules(rules draughts.Rules) string {
	var switches []string
	for _, house := range game.HouseSwitches() {
		if rules&house != 0 {
			switches = append(switches, map[draughts.Rules]string{
				draughts.Optional: Of("optional jumps"), draughts.Flying: Of("flying kings"), draughts.Backward: Of("backward jumps"), draughts.Giveaway: Of("giveaway"),
			}[house])
		}
	}
	if switches != nil {
		return Of("House rules: {switches}", strings.Join(switches, ", "))
	}
	return map[draughts.Rules]string{
		draughts.American: Of("American checkers"), draughts.Pool: Of("Pool checkers"), draughts.Russian: Of("Russian draughts"),
		draughts.Brazilian: Of("Brazilian draughts"), draughts.Spanish: Of("Spanish draughts"), draughts.Italian: Of("Italian draughts"),
	}[rules]
}

// OtherRules names a game's rules unless they are the usual ones, which go without saying.
func OtherRules(kind game.Kind) string {
	if kind.Rules() == draughts.American {
		return ""
	}
	return Rules(kind.Rules())
}
