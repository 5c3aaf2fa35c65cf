// Package puzzle is what a puzzle is, and how one is picked from the collection.
package puzzle

import (
	"cmp"
	"hash/crc32"
	"slices"
	"strconv"

	"doublecorner/app/internal/game"
	"doublecorner/app/internal/text"
	"doublecorner/engine/coach"
)

// ID is a short name for a position, which stays the same if the collection is mined anew.
type ID string

func idOf(position string) ID {
	return ID(strconv.FormatUint(uint64(crc32.ChecksumIEEE([]byte(position))), 36))
}

// Puzzle is a win to find, or a mistake of the player's own to put right.
type Puzzle struct {
	ID       ID              `json:"id"`
	Record   game.Record     `json:"record"`
	Solution []game.Notation `json:"solution"`
	Themes   []coach.Theme   `json:"themes,omitempty"`
	Rating   coach.Rating    `json:"rating,omitempty"`
	// Played is the mistake, if this is one. Any move as good as the solution then solves it.
	Played game.Notation `json:"played,omitempty"`
	// Drilled marks a position that was missed in a drill. It has no Played if it was missed by asking for a hint.
	Drilled bool `json:"drilled,omitempty"`
}

// Own reports whether the puzzle is from the player's own games or drills, and not from the collection.
func (p Puzzle) Own() bool { return p.Played != "" || p.Drilled }

// IsShot reports whether the solution gives pieces away to take more.
func (p Puzzle) IsShot() bool {
	return slices.ContainsFunc(p.Themes, func(theme coach.Theme) bool {
		return theme == "two for one" || theme == "three for two" || theme == "big shot"
	})
}

// FromMistake is the puzzle of finding a better move at the end of a game than the one that was played.
func FromMistake(before game.Record, played, better game.Notation) Puzzle {
	// Only the moves that bear on the draw count are worth keeping.
	g := game.MustReplay(before)
	checkers, _ := g.Draughts()
	since := len(before.Moves) - checkers.QuietPlies()
	record := game.Record{Setup: game.Checkers.From(g.History()[since])}.With(before.Moves[since:]...)
	return Puzzle{ID: idOf(g.Position()), Record: record, Solution: []game.Notation{better}, Played: played}
}

// Validate guarantees that the puzzle can be played through.
func (p Puzzle) Validate() error {
	if !p.Record.Kind.Supports(game.Coaching) || len(p.Solution)%2 == 0 || p.Own() && len(p.Solution) > 1 || !p.Own() && p.Record.Moves != nil {
		return text.Error("a puzzle has no solution")
	}
	_, err := game.Replay(p.Record.With(p.Solution...))
	return err
}

// Outcome is how a try went: by the first slip or hint, if there was one.
type Outcome uint8

// The outcomes.
const (
	Solved Outcome = iota + 1
	Hinted
	Missed
)

// Filter narrows the puzzles. The zero Filter takes any theme, and follows the player's rating.
type Filter struct {
	Theme coach.Theme
	// Grades holds one grade or none.
	Grades []coach.Grade
}

// Query asks for a puzzle: the one of a Day, the one at a Step of a run, or else the best fit.
type Query struct {
	Day  Day
	Step Step
	Filter
	Rating coach.Rating
	// Seen are the puzzles to pass over while there are others, the latest last.
	Seen []ID
}

// Pick returns an unseen puzzle that matches the query, or for a grade that a theme lacks, one of the nearest grade.
// The same query always gets the same puzzle.
func Pick(all []coach.Puzzle, query Query) (Puzzle, error) {
	const dailyEasiest, dailyHardest = 1, 2
	var fitting []Puzzle
	for _, p := range all {
		grade := p.Rating.Grade()
		if (query.Theme == "" || slices.Contains(p.Themes, query.Theme)) && (query.Day == 0 || dailyEasiest <= grade && grade <= dailyHardest) {
			fen := p.Start.String()
			fitting = append(fitting, Puzzle{ID: idOf(fen), Record: game.Record{Setup: game.Checkers.From(fen)}, Solution: game.Notations(p.Solution), Themes: p.Themes, Rating: p.Rating})
		}
	}
	switch {
	case len(fitting) == 0:
		return Puzzle{}, text.Error("the collection has none of that kind")
	case query.Day != 0:
		return fitting[int(max(query.Day, 0))%len(fitting)], nil
	case query.Step.Run != 0:
		return query.Step.pick(fitting), nil
	}
	age := map[ID]int{}
	for i, id := range query.Seen {
		age[id] = i + 1
	}
	return slices.MinFunc(fitting, func(a, b Puzzle) int {
		return cmp.Or(cmp.Compare(age[a.ID], age[b.ID]), cmp.Compare(query.distance(a.Rating), query.distance(b.Rating)))
	}), nil
}

// distance is coarse, so that the themes come mixed, in the order of the collection.
func (q Query) distance(rating coach.Rating) int {
	const alike = 60
	off := int(rating-q.Rating) / alike
	if q.Grades != nil {
		off = int(rating.Grade() - q.Grades[0])
	}
	return max(off, -off)
}
