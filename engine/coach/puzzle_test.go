package coach_test

import (
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"doublecorner/engine/coach"
	"doublecorner/engine/data"
	"doublecorner/engine/internal/appraise"
	"doublecorner/engine/internal/board"
	"doublecorner/engine/internal/eval"
	"doublecorner/engine/internal/puzzle"
	"doublecorner/engine/internal/search"
	"doublecorner/engine/rules"
)

func puzzles(t *testing.T) []coach.Puzzle {
	t.Helper()
	all, err := coach.Puzzles(data.Files)
	if err != nil {
		t.Fatal(err)
	}
	return all
}

func TestThePuzzlesCoverEveryThemeAndGrade(t *testing.T) {
	all, themes, grades := puzzles(t), map[coach.Theme]int{}, map[coach.Grade]int{}
	for _, p := range all {
		grades[p.Rating.Grade()]++
		if len(p.Themes) == 0 {
			t.Errorf("%v has no theme", p.Start)
		}
		for _, theme := range p.Themes {
			themes[theme]++
		}
	}
	if len(all) < 1000 ||
		slices.ContainsFunc(coach.Themes(), func(theme coach.Theme) bool { return themes[theme] < 20 }) ||
		slices.ContainsFunc(coach.Grades(), func(grade coach.Grade) bool { return grades[grade] < 50 }) {
		t.Errorf("%d puzzles, by theme %v and by grade %v", len(all), themes, grades)
	}
}

func TestNoPuzzleIsAnotherOrItsImage(t *testing.T) {
	seen := map[board.Position]rules.Position{}
	for _, p := range puzzles(t) {
		for _, image := range puzzle.Images(board.Position(p.Start)) {
			if twin, met := seen[image]; met && twin != p.Start {
				t.Errorf("%v is %v", p.Start, twin)
			}
		}
		key := puzzle.Images(board.Position(p.Start))[0]
		if _, met := seen[key]; met {
			t.Errorf("%v comes twice", p.Start)
		}
		seen[key] = p.Start
	}
}

// The miner's own searches take a quarter of an hour. This one is smaller, and looks at every move by itself.
func TestJustOneMoveWinsAtEachOfTheSolversTurns(t *testing.T) {
	t.Parallel()
	const nodes, searchedEvery, winning = 30_000, 25, 3 * eval.Man / 4
	judge := appraise.Appraiser{Context: t.Context(), Searcher: search.New(tables().Knowledge, search.Large)}
	for i, p := range puzzles(t) {
		game := rules.NewGame(p.Start)
		for ply, move := range p.Solution {
			root := appraise.RootAt(board.Position(game.Position()), game.QuietPlies())
			for _, m := range game.Position().Moves() {
				if ply%2 == 1 || root.Position.Count() > 5 && i%searchedEvery != 0 {
					break
				}
				if score := judge.With(root, board.Move(m), nodes).Score; score >= winning != (m == move) {
					t.Errorf("%v %v: at ply %d, %v scores %d", p.Start, p.Solution, ply+1, m, score)
				}
			}
			if err := game.Play(move); err != nil {
				t.Fatal(err)
			}
		}
		solver := p.Start.Turn()
		if len(p.Solution)%2 == 0 || game.Outcome() != rules.WinFor(solver) && lead(game.Position(), solver) <= max(lead(p.Start, solver), 0) {
			t.Errorf("%v %v ends with nothing won", p.Start, p.Solution)
		}
	}
}

func TestMissingOrDamagedPuzzlesAreNamed(t *testing.T) {
	for _, files := range []fstest.MapFS{{}, {puzzle.File: {Data: []byte("torn")}}} {
		if _, err := coach.Puzzles(files); err == nil || !strings.Contains(err.Error(), puzzle.File) {
			t.Errorf("got %v", err)
		}
	}
}
