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
			Turns: []Turn{{Prompt: fmt.Sprintf("%s played %s here. Find a better move.", side, p.Played), Right: p.Solution, Wrong: p.Played}},
		}
	}
	task := Task{Record: p.Record, Rule: Explained, Success: "Solved!", Astray: "That does not win."}
	prompt := side + " to move and win."
	for moves := range slices.Chunk(p.Solution, 2) {
		task.Turns = append(task.Turns, Turn{Prompt: prompt, Right: moves[:1], Reply: append(moves, "")[1]})
		prompt = "Keep going."
	}
	return task
}

func (p Puzzle) validate() error {
	if p.Record.Kind != game.Checkers || len(p.Solution)%2 == 0 || p.Played != "" && len(p.Solution) > 1 {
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

// Pick grants a wish. The same wish always gets the same puzzle.
func Pick(all []coach.Puzzle, wish Wish) (Puzzle, error) {
	if wish.Day != 0 {
		wish.Filter = Filter{Grades: []coach.Grade{1, 2}}
	}
	var fitting []Puzzle
	for _, p := range all {
		if (wish.Theme == "" || slices.Contains(p.Themes, wish.Theme)) && (wish.Grades == nil || slices.Contains(wish.Grades, p.Rating.Grade())) {
			fen := p.Start.String()
			fitting = append(fitting, Puzzle{ID: idOf(fen), Record: at(fen), Solution: game.Notations(p.Solution), Themes: p.Themes, Rating: p.Rating})
		}
	}
	if len(fitting) == 0 {
		return Puzzle{}, errors.New("there is none of that theme at that grade")
	}
	if wish.Day != 0 {
		return fitting[int(wish.Day)%len(fitting)], nil
	}
	age := map[PuzzleID]int{}
	for i, id := range wish.Seen {
		age[id] = i + 1
	}
	// Ratings this close count as alike, so that the themes come mixed, in the order of the collection.
	const alike = 60
	distance := func(p Puzzle) coach.Rating { return max(p.Rating-wish.Rating, wish.Rating-p.Rating) / alike }
	return slices.MinFunc(fitting, func(a, b Puzzle) int {
		return cmp.Or(cmp.Compare(age[a.ID], age[b.ID]), cmp.Compare(distance(a), distance(b)))
	}), nil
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
