// Package review is the screen that goes over a game with the coach: how it went, the moves that decided it, and a
// second try at each.
package review

import (
	"slices"

	"doublecorner/app/internal/board"
	"doublecorner/app/internal/computer"
	"doublecorner/app/internal/exercise"
	"doublecorner/app/internal/game"
	"doublecorner/app/internal/gameinfo"
	"doublecorner/app/internal/job"
	"doublecorner/app/internal/progress"
	"doublecorner/app/internal/puzzle"
	"doublecorner/app/internal/route"
	"doublecorner/engine/draughts"
	"doublecorner/engine/draughts/pdn"
)

// reviewCoach is all that a review asks of the engine.
type reviewCoach interface {
	exercise.Coach
	// Review takes a game as PDN, which can hold one that runs past the 40-move rule.
	Review(pdn string, report func(computer.Review), done func(error)) job.Cancel
}

// review is one game under review. The board shows a position of the game, a line about a mistake, or a second try.
type review struct {
	coach    reviewCoach
	progress *progress.Store
	// source is the game as it was sent, with any notes, and subject has only the main line, the players and the result.
	source, subject route.Review
	moves           []draughts.Move
	// player is the side of the person at the screen, in a game that they played against the computer.
	player *game.Side

	work     job.Slot
	findings computer.Review
	finished bool
	err      error
	showAll  bool

	// ply is how many of the game's moves are on the board, and step how many of the focus's line.
	ply, step int
	focus     *computer.Mistake
	better    bool
	// shown is the moves that lead to the board.
	shown []draughts.Move
	board board.State
	// retry is set while the player has a second try at the focus, which is the puzzle.
	retry  *exercise.Exercise
	puzzle puzzle.Puzzle
}

// newReview returns the review of a game's main line, at its end. The coach waits for resume.
func newReview(subject route.Review, coach reviewCoach, store *progress.Store) *review {
	r := &review{coach: coach, progress: store, source: subject, moves: subject.Game.Moves()}
	bare, labelled := pdn.Game{Start: subject.Game.Start}, subject.Lineup.Label(subject.Game)
	for _, tag := range [...]string{"Black", "White", "Result"} {
		if value := labelled.Tag(tag); value != "" {
			bare.SetTag(tag, value)
		}
	}
	for _, move := range r.moves {
		bare.Plies = append(bare.Plies, pdn.Ply{Move: move})
	}
	// A game that this app exported names its players as a link does.
	lineup := gameinfo.LineupOf(bare)
	r.subject = route.Review{Game: lineup.Unlabel(bare), ID: subject.ID, Lineup: lineup}
	if side, found := gameinfo.PlayerOf(bare); found && (subject.Lineup == nil || subject.Lineup.Opponent.IsElsewhere()) {
		r.player = &side
	}
	r.goTo(len(r.moves))
	return r
}

// resume starts again any work that was stopped, or failed.
func (r *review) resume() {
	if r.retry != nil {
		r.retry.Continue()
	}
	if !r.finished && !r.work.Running() {
		r.err = nil
		r.work.Hold(r.coach.Review(r.subject.Game.String(), func(findings computer.Review) { r.findings = findings }, r.finish))
	}
}

func (r *review) pause() {
	r.work.Cancel()
	if r.retry != nil {
		r.retry.Pause()
	}
}

// finish counts the player's mistakes, and has the worst come back as puzzles.
func (r *review) finish(err error) {
	const remembered = 3
	r.work.Done()
	r.finished, r.err = err == nil, err
	own := slices.DeleteFunc(r.own(), func(m computer.Mistake) bool { return m.Slip })
	if !r.finished || r.player == nil || len(own) == 0 {
		return
	}
	counted := make([]progress.Mistake, len(own))
	for i, m := range own {
		id := progress.MistakeIDOf(r.subject.Game.Start, r.moves[:m.Ply])
		counted[i] = progress.Mistake{ID: id, Reason: m.Reason.Kind, Puzzle: r.puzzleOf(m)}
	}
	r.progress.CountMistakes(counted)
	for _, m := range worst(own, remembered) {
		r.progress.Remember(r.puzzleOf(m))
	}
}

func (r *review) isPlayer(side game.Side) bool { return r.player != nil && *r.player == side }

// own lists the player's mistakes: in a game between others, all of them.
func (r *review) own() []computer.Mistake {
	return slices.DeleteFunc(slices.Clone(r.findings.Mistakes), func(m computer.Mistake) bool { return r.isPlayer(m.Move.Side.Opponent()) })
}

// worst keeps the costliest few, in the order of the game. Of equals it keeps the later, which was not made good.
func worst(mistakes []computer.Mistake, few int) []computer.Mistake {
	return slices.DeleteFunc(slices.Clone(mistakes), func(m computer.Mistake) bool {
		worse := 0
		for _, other := range mistakes {
			if other.Cost > m.Cost || other.Cost == m.Cost && other.Ply > m.Ply {
				worse++
			}
		}
		return worse >= few
	})
}

// listed is the few mistakes that decided the game, or on request all. The last is always one: nothing undid it.
func (r *review) listed() []computer.Mistake {
	const few = 5
	all := r.findings.Mistakes
	if r.showAll || len(all) <= few {
		return all
	}
	return append(worst(all[:len(all)-1], few-1), all[len(all)-1])
}
