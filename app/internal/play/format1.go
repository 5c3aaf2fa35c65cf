package play

import (
	"slices"
	"strconv"
	"strings"

	"doublecorner/app/internal/game"
	"doublecorner/engine/coach"
	"doublecorner/engine/pdn"
)

// LineupOfFormat1 reads the English in which format 1 stored who played. It returns nil for other people's names.
func LineupOfFormat1(first, second, event string) *Lineup {
	var lineup Lineup
	computer := second
	if second == "You" {
		lineup.Player, computer = game.Second, first
	}
	rung, matched := strings.CutPrefix(computer, "Match me ")
	switch {
	case first == "Black" && second == "Red", first == "Dimes" && second == "Pennies":
		lineup.Opponent = Friend
	case first != "You" && second != "You":
		return nil
	case matched:
		number, _ := strconv.Atoi(rung)
		lineup.Opponent, lineup.Rung = Matched, coach.Rung(number)
	case slices.Contains([]string{"Easy", "Medium", "Hard"}, computer):
		lineup.Opponent = Opponent(strings.ToLower(computer))
	default:
		return nil
	}
	number, _, _ := strings.Cut(strings.TrimPrefix(event, "Ballot "), ":")
	if ballot, err := strconv.Atoi(number); err == nil && game.Ballot(ballot).Name() == event {
		lineup.Ballot = game.Ballot(ballot)
	}
	return &lineup
}

// Unlabel takes out of a game the tags that [Lineup.Label] would put back.
func (l *Lineup) Unlabel(record pdn.Game) pdn.Game {
	labels := l.Label(pdn.Game{}).Tags
	record.Tags = slices.DeleteFunc(slices.Clone(record.Tags), func(tag pdn.Tag) bool { return slices.Contains(labels, tag) })
	return record
}
