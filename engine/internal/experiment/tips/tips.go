// Package tips puts popular advice to the test: by matches between a modest player with a habit and the same player
// without it, and for the lone king by the endgame tables.
package tips

import (
	"math"

	"doublecorner/engine/coach"
	"doublecorner/engine/internal/board"
	"doublecorner/engine/internal/endgame"
	"doublecorner/engine/internal/eval"
	"doublecorner/engine/internal/match"
)

// Measure plays so many games for each habit. The same arguments give the same figures.
func Measure(tables *endgame.Tables, games int, seed uint64) (coach.Evidence, error) {
	evidence := coach.Evidence{Games: games, Refuges: refuges(tables)}
	without := modest(tables, func(board.Position, board.Move) eval.Score { return 0 })
	for _, h := range habits {
		players := [2]match.Player{modest(tables, h.habit), without}
		tally, err := match.Match{Players: players, Openings: match.Ballots(seed), Seed: seed}.Play(games)
		if err != nil {
			return evidence, err
		}
		low, high := tally.Interval()
		evidence.Habits = append(evidence.Habits, coach.Habit{
			Advice: h.advice, Prefers: h.prefers,
			Score: tenths(100 * tally.Score()), Low: tenths(100 * low), High: tenths(100 * high),
		})
	}
	return evidence, nil
}

func tenths(x float64) float64 { return math.Round(10*x) / 10 }
