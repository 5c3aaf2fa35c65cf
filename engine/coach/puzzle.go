package coach

import (
	"fmt"
	"io/fs"

	"doublecorner/engine/internal/puzzle"
	"doublecorner/engine/internal/tactic"
	"doublecorner/engine/rules"
)

// A Theme is a kind of win.
type Theme string

// A Puzzle is a position in which, at each of the solver's turns, just one move wins.
type Puzzle struct {
	Start rules.Position
	// Solution begins and ends with a move of the solver's, and has the best defence between.
	Solution []rules.Move
	Themes   []Theme
	Rating   Rating
}

// Puzzles reads the collection from the files of engine/data, in the order in which it was mined.
func Puzzles(tables fs.FS) ([]Puzzle, error) {
	lines, err := puzzle.Load(tables)
	if err != nil {
		return nil, fmt.Errorf("the puzzles cannot be read: %w", err)
	}
	puzzles := make([]Puzzle, len(lines))
	for i, line := range lines {
		puzzles[i] = describe(line)
	}
	return puzzles, nil
}

func describe(line tactic.Line) Puzzle {
	p := Puzzle{Start: rules.Position(line.Start), Solution: rulesMoves(line.Moves), Rating: Rating(puzzle.RatingOf(line))}
	for _, theme := range puzzle.ThemesOf(line) {
		p.Themes = append(p.Themes, Theme(theme))
	}
	return p
}

// Themes lists every theme.
func Themes() (themes []Theme) {
	for _, theme := range puzzle.Themes() {
		themes = append(themes, Theme(theme))
	}
	return themes
}

// A Rating is how hard a puzzle is, or how good a solver. A solver gets half of the puzzles of his own rating right.
type Rating int

// A Grade is a band of ratings, from 0 for the first steps.
type Grade int

// Grade is the band that the rating lies in.
func (r Rating) Grade() Grade { return Grade(puzzle.Rating(r).Grade()) }

// Grades lists the grades, the easiest first.
func Grades() []Grade { return []Grade{0, 1, 2, 3, 4} }

// String is such as "First steps" or "Expert".
func (g Grade) String() string {
	return [puzzle.Grades]string{"First steps", "Improver", "Club", "Strong", "Expert"}[min(max(g, 0), puzzle.Grades-1)]
}
