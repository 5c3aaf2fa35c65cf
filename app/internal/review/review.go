// Package review goes over a game with the coach: how it went, the moves that decided it, and a second try at each.
package review

import (
	"cmp"
	"slices"

	"doublecorner/app/internal/game"
	"doublecorner/app/internal/learn"
	"doublecorner/app/internal/play"
	"doublecorner/engine/pdn"
	"doublecorner/engine/rules"
)

// Coach is all that a review asks of the engine.
type Coach interface {
	Reviewer
	learn.Coach
}

// Review is one game under review. The board shows a position of the game, a line about a mistake, or a second try.
type Review struct {
	coach   Coach
	journal *learn.Journal
	record  pdn.Game
	moves   []rules.Move

	findings Findings
	cancel   play.Cancel
	finished bool
	err      error
	showAll  bool

	// ply is how many of the game's moves are on the board, and step how many of the focus's line.
	ply, step int
	focus     *Mistake
	better    bool
	board     play.Board
	retry     *learn.Exercise
}

// New returns the review of a game's main line, at its end. The coach waits for [Review.Attend].
func New(record pdn.Game, coach Coach, journal *learn.Journal) *Review {
	r := &Review{coach: coach, journal: journal, record: pdn.Game{Start: record.Start}, moves: record.Moves()}
	for _, tag := range [...]string{"Black", "White", "Result"} {
		if value := record.Tag(tag); value != "" {
			r.record.SetTag(tag, value)
		}
	}
	for _, move := range r.moves {
		r.record.Plies = append(r.record.Plies, pdn.Ply{Move: move})
	}
	r.GoTo(len(r.moves))
	return r
}

// Game is the moves, the players and the result.
func (r *Review) Game() pdn.Game { return r.record }

// Attend lets the coach work only while the review can be seen. Work that was stopped, or failed, starts again.
func (r *Review) Attend(seen bool) {
	switch {
	case !seen && r.cancel != nil:
		r.cancel()
		r.cancel = nil
	case seen && r.cancel == nil && !r.finished:
		r.err = nil
		r.cancel = r.coach.Review(r.record.String(), func(findings Findings) { r.findings = findings }, r.finish)
	}
}

// finish has the player's worst mistakes come back as puzzles.
func (r *Review) finish(err error) {
	const remembered = 3
	r.cancel, r.finished, r.err = nil, err == nil, err
	for _, m := range worst(r.own(), remembered) {
		if r.finished && r.isYou(m.Move.Side) {
			r.journal.Remember(r.puzzle(m))
		}
	}
}

func (r *Review) isYou(side game.Side) bool {
	return r.record.Tag([...]string{game.First: "Black", game.Second: "White"}[side]) == play.You
}

// own lists the mistakes that are the reader's: in a game between others, all of them.
func (r *Review) own() []Mistake {
	return slices.DeleteFunc(slices.Clone(r.findings.Mistakes), func(m Mistake) bool { return r.isYou(m.Move.Side.Opponent()) })
}

// worst keeps the costliest few, in the order of the game. Of equals it keeps the later, which was not made good.
func worst(mistakes []Mistake, few int) []Mistake {
	ranked := slices.SortedFunc(slices.Values(mistakes), func(a, b Mistake) int { return cmp.Or(cmp.Compare(b.Cost, a.Cost), b.Ply-a.Ply) })
	return slices.SortedFunc(slices.Values(ranked[:min(few, len(ranked))]), func(a, b Mistake) int { return a.Ply - b.Ply })
}

// listed is the few mistakes that decided the game, or on request all. The last is always one: nothing undid it.
func (r *Review) listed() []Mistake {
	const few = 5
	all := r.findings.Mistakes
	if r.showAll || len(all) <= few {
		return all
	}
	return append(worst(all[:len(all)-1], few-1), all[len(all)-1])
}

// ShowAll lists every mistake.
func (r *Review) ShowAll() { r.showAll = true }

// GoTo shows the game after so many plies.
func (r *Review) GoTo(ply int) {
	r.ply, r.focus = min(max(ply, 0), len(r.moves)), nil
	r.show(0)
}

// Focus shows a mistake, with the line that explains it.
func (r *Review) Focus(m Mistake) {
	r.ply, r.focus = m.Ply-1, &m
	r.ShowBetter(!m.Punished())
}

// Focused reports whether a mistake is in focus.
func (r *Review) Focused() bool { return r.focus != nil }

// Unfocus goes back to the list, leaving the mistake on the board.
func (r *Review) Unfocus() {
	if r.focus != nil {
		r.GoTo(r.focus.Ply)
	}
}

// ShowBetter chooses between the better line and the line after the move that was played.
func (r *Review) ShowBetter(better bool) {
	if r.better = better; better || r.focus == nil {
		r.show(0)
	} else {
		r.show(1)
	}
}

// Step goes forward or back: along the line if there is one, and otherwise through the game.
func (r *Review) Step(plies int) {
	if r.focus == nil {
		r.GoTo(r.ply + plies)
	} else {
		r.show(min(max(r.step+plies, 0), len(r.line())))
	}
}

func (r *Review) line() []game.Move {
	switch {
	case r.focus == nil:
		return nil
	case r.better:
		return r.focus.Better
	case r.focus.Punished():
		return r.focus.Line
	}
	return []game.Move{r.focus.Move}
}

func (r *Review) show(step int) {
	if r.retry != nil {
		r.retry.Leave()
	}
	moves, position := slices.Clone(r.moves[:r.ply]), r.record.Start
	for _, move := range moves {
		position = position.Play(move)
	}
	for _, move := range r.line()[:step] {
		parsed, err := position.ParseMove(string(move.Notation))
		if err != nil {
			panic(err) // the coach plays by the same rules
		}
		moves, position = append(moves, parsed), position.Play(parsed)
	}
	r.step, r.retry, r.board = step, nil, play.Replaying(game.CheckersRecord(r.record.Start, moves)).Picture()
	if r.board.Near = game.First; r.isYou(game.Second) {
		r.board.Near = game.Second
	}
	r.board.Trace(r.line()[step:])
}

// TryAgain puts the reader back before the mistake in focus, or before his first.
func (r *Review) TryAgain() {
	if r.focus != nil {
		r.try(*r.focus)
	} else {
		r.TryNext()
	}
}

// TryNext puts the reader back before his next mistake, or returns to the list after the last.
func (r *Review) TryNext() {
	if next, found := r.nextToTry(); found {
		r.try(next)
	} else {
		r.Unfocus()
	}
}

func (r *Review) nextToTry() (Mistake, bool) {
	for _, m := range r.own() {
		if r.focus == nil || m.Ply > r.focus.Ply {
			return m, true
		}
	}
	return Mistake{}, false
}

// try has a mistake come back later if the reader gets it wrong again.
func (r *Review) try(m Mistake) {
	r.Focus(m)
	puzzle := r.puzzle(m)
	r.retry = learn.NewExercise(puzzle.Task(), r.coach, func(unaided bool) {
		if !unaided {
			r.journal.Remember(puzzle)
		}
	})
}

func (r *Review) puzzle(m Mistake) learn.Puzzle {
	before := game.CheckersRecord(r.record.Start, r.moves[:m.Ply-1])
	if whole := game.CheckersRecord(r.record.Start, r.moves); len(whole.Moves) < len(r.moves) {
		// The game was not played under the 40-move rule, and the coach took no notice of it.
		before = game.CheckersRecord(pdn.Game{Start: r.record.Start, Line: pdn.Line{Plies: r.record.Plies[:m.Ply-1]}}.End(), nil)
	}
	return learn.Mistake(before, m.Move.Notation, m.Better[0].Notation)
}
