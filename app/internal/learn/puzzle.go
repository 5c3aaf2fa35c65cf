package learn

import (
	"cmp"
	"errors"
	"fmt"
	"hash/crc32"
	"slices"
	"strconv"

	"doublecorner/app/internal/game"
	"doublecorner/engine/coach"
)

// PuzzleID is a short name for a position, which stays the same if the collection is mined anew.
type PuzzleID string

func idOf(position string) PuzzleID {
	return PuzzleID(strconv.FormatUint(uint64(crc32.ChecksumIEEE([]byte(position))), 36))
}

// Puzzle is a win to find, or a mistake of the player's own to put right.
type Puzzle struct {
	ID       PuzzleID        `json:"id"`
	Record   game.Record     `json:"record"`
	Solution []game.Notation `json:"solution"`
	Themes   []coach.Theme   `json:"themes,omitempty"`
	Rating   coach.Rating    `json:"rating,omitempty"`
	// Played is the mistake, if this is one. Any move as good as the solution then solves it.
	Played game.Notation `json:"played,omitempty"`
}

// Mistake is the puzzle of finding a better move at the end of a game than the one that was played.
func Mistake(before game.Record, played, better game.Notation) Puzzle {
	// Only the moves that bear on the draw count are worth keeping.
	g := must(game.Replay(before))
	checkers, _ := g.Checkers()
	since := len(before.Moves) - checkers.QuietPlies()
	record := at(g.Course()[since])
	record.Moves = append(record.Moves, before.Moves[since:]...)
	return Puzzle{ID: idOf(g.Position()), Record: record, Solution: []game.Notation{better}, Played: played}
}

// Task is what the puzzle asks of the reader.
func (p Puzzle) Task() Task {
	side := game.Checkers.Words().Sides[must(game.Replay(p.Record)).Turn()]
	if p.Played != "" {
		return Task{
			Record: p.Record, Rule: Open, Success: "Yes, that is a good move.", Astray: "There is a better move than that.",
			Turns: []Turn{{Prompt: fmt.Sprintf("Find a better move for %s than %s.", side, p.Played), Right: p.Solution, Wrong: p.Played}},
		}
	}
	task := Task{Record: p.Record, Rule: Explained, Astray: "That wins nothing against the best reply."}
	task.Success = "Solved! That puts you ahead, which is enough to win."
	if must(game.Replay(game.Record{Setup: p.Record.Setup, Moves: p.Solution})).Ending().Over() {
		task.Success = "Solved! You have won the game."
	}
	prompt := side + " to move and win a piece, or the game."
	for moves := range slices.Chunk(p.Solution, 2) {
		task.Turns = append(task.Turns, Turn{Prompt: prompt, Right: moves[:1], Reply: append(moves, "")[1]})
		prompt = "Keep going."
	}
	return task
}

func (p Puzzle) validate() error {
	if p.Record.Kind != game.Checkers || len(p.Solution)%2 == 0 || p.Played != "" && len(p.Solution) > 1 || p.Played == "" && p.Record.Moves != nil {
		return errors.New("a puzzle has no solution")
	}
	p.Record.Moves = slices.Concat(p.Record.Moves, p.Solution)
	_, err := game.Replay(p.Record)
	return err
}

// Filter narrows the puzzles. The zero Filter takes any theme, and follows the player's rating.
type Filter struct {
	Theme coach.Theme
	// Grades holds one grade or none.
	Grades []coach.Grade
}

// Wish asks for a puzzle: the one of a Day, or else the best fit.
type Wish struct {
	Day Day
	Filter
	Rating coach.Rating
	// Seen are the puzzles to pass over while there are others, the latest last.
	Seen []PuzzleID
}

// Pick grants a wish, or for a grade that a theme lacks, the nearest. The same wish always gets the same puzzle.
func Pick(all []coach.Puzzle, wish Wish) (Puzzle, error) {
	const dailyEasiest, dailyHardest = 1, 2
	var fitting []Puzzle
	for _, p := range all {
		grade := p.Rating.Grade()
		if (wish.Theme == "" || slices.Contains(p.Themes, wish.Theme)) && (wish.Day == 0 || dailyEasiest <= grade && grade <= dailyHardest) {
			fen := p.Start.String()
			fitting = append(fitting, Puzzle{ID: idOf(fen), Record: at(fen), Solution: game.Notations(p.Solution), Themes: p.Themes, Rating: p.Rating})
		}
	}
	switch {
	case len(fitting) == 0:
		return Puzzle{}, errors.New("the collection has none of that kind")
	case wish.Day != 0:
		return fitting[int(max(wish.Day, 0))%len(fitting)], nil
	}
	age := map[PuzzleID]int{}
	for i, id := range wish.Seen {
		age[id] = i + 1
	}
	return slices.MinFunc(fitting, func(a, b Puzzle) int {
		return cmp.Or(cmp.Compare(age[a.ID], age[b.ID]), cmp.Compare(wish.distance(a.Rating), wish.distance(b.Rating)))
	}), nil
}

// distance is coarse, so that the themes come mixed, in the order of the collection.
func (w Wish) distance(rating coach.Rating) int {
	const alike = 60
	off := int(rating-w.Rating) / alike
	if w.Grades != nil {
		off = int(rating.Grade() - w.Grades[0])
	}
	return max(off, -off)
}

// Gloss says what a theme is.
func Gloss(theme coach.Theme) string {
	return map[coach.Theme]string{
		"":                 "A mixture, with the ones that you missed when they are due.",
		"two for one":      "Give one piece, and take two.",
		"three for two":    "Give two pieces, and take three.",
		"big shot":         "Give a piece or more, and take at least two more than that, or four in all.",
		"in-and-out":       "Make a man jump into the king row, and then out again to where you want him.",
		"breeches":         "Step a king between two pieces, so that one of them must fall.",
		"trapping a piece": "Leave a piece with nowhere safe to go.",
		"ending":           "Five pieces or fewer.",
	}[theme]
}
