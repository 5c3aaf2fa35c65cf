package exercise

import (
	"slices"

	"doublecorner/app/internal/board"
	"doublecorner/app/internal/computer"
	"doublecorner/app/internal/game"
	"doublecorner/app/internal/job"
	"doublecorner/app/internal/live"
	"doublecorner/app/internal/puzzle"
)

// Coach is the engine as a teacher.
type Coach interface {
	computer.Player
	// Judge finds the mistake in the last move of a game of checkers, unless it is as good as the best.
	Judge(record game.Record, answer func(*computer.Mistake, error)) job.Cancel
}

// Listener hears how an exercise goes. Any function may be nil.
type Listener struct {
	// Graded hears once how the try went: at the first slip or hint, or else at the end.
	Graded func(puzzle.Outcome)
	// Missed hears of each wrong move and each hint, with the game before it. For a hint no move was played.
	Missed func(before game.Record, played game.Notation, turn Turn)
	// Done hears that the task is done, however much help that needed.
	Done func()
}

// Exercise is a task on a live board. A wrong move is shown with its refutation, and is never played.
type Exercise struct {
	game     *live.Game
	task     Task
	coach    Coach
	listener Listener
	graded   bool
	// hints is how much has been given away in this turn: first the piece, then the move.
	hints int
	// unlisted is set if the last move was taken on the coach's word.
	unlisted bool
}

// New sets out a task.
func New(task Task, coach Coach, listener Listener) *Exercise {
	e := &Exercise{task: task, coach: coach, listener: listener}
	e.setOut()
	return e
}

func (e *Exercise) setOut() {
	var opponent computer.Player = scriptedOpponent{e.coach, e}
	if e.task.Rule.isEnding() {
		opponent = engineOpponent{e.coach, e}
	}
	if e.task.Next != nil {
		e.task.Turns = []Turn{{Right: e.task.Turns[0].Right}}
	}
	e.game, e.hints = live.NewGame(e.task.Record, game.Hard, opponent, e.check), 0
}

// Restart sets the task out again.
func (e *Exercise) Restart() {
	e.Pause()
	e.setOut()
}

// Tap picks up or lands a piece.
func (e *Exercise) Tap(square game.Square) { e.game.Tap(square) }

// Drop lets go of a dragged piece.
func (e *Exercise) Drop(square game.Square) { e.game.Drop(square) }

// Board is the part of the view that takes taps.
func (e *Exercise) Board() board.State { return e.View().Board }

// Pause abandons whatever the coach is doing for the exercise.
func (e *Exercise) Pause() { e.game.Pause() }

// Continue takes that up again.
func (e *Exercise) Continue() { e.game.Continue() }

// Graded reports whether the player has slipped, had a hint or finished.
func (e *Exercise) Graded() bool { return e.graded }

// Undo takes back a wrong move, or in an ending the last one.
func (e *Exercise) Undo() {
	if e.View().CanUndo {
		e.game.Undo()
	}
}

// Hint shows the piece to move and, asked again, the move.
func (e *Exercise) Hint() {
	if !e.View().CanHint {
		return
	}
	e.grade(puzzle.Hinted)
	e.game.TakeBack()
	e.miss(e.game.View().Record, "")
	e.hints++
	if e.task.Rule.isEnding() {
		e.game.Hint()
	}
}

// Reveal shows the whole move at once.
func (e *Exercise) Reveal() {
	e.Hint()
	e.Hint()
}

func (e *Exercise) grade(outcome puzzle.Outcome) {
	if !e.graded && e.listener.Graded != nil {
		e.listener.Graded(outcome)
	}
	e.graded = true
}

// turnAt is the index of the turn in which a ply falls.
func (e *Exercise) turnAt(ply int) int {
	return min((ply-len(e.task.Record.Moves))/2, len(e.task.Turns)-1)
}

// scriptedOpponent replies as the task says, and after the last turn not at all.
type scriptedOpponent struct {
	Coach
	exercise *Exercise
}

func (s scriptedOpponent) Reply(question computer.Question, answer func(computer.Choice, error)) job.Cancel {
	reply := s.exercise.task.Turns[s.exercise.turnAt(len(question.Game.Moves)-1)].Reply
	if reply == "" {
		return func() {}
	}
	return s.Wait(func() { answer(computer.Choice{Move: reply}, nil) })
}

// engineOpponent replies as Hard does, until the task is done.
type engineOpponent scriptedOpponent

func (o engineOpponent) Reply(question computer.Question, answer func(computer.Choice, error)) job.Cancel {
	question.Traps = o.exercise.task.Rule == Hold
	if question.Traps && len(question.Game.Moves)-len(o.exercise.task.Record.Moves) >= 2*holdMoves-1 {
		return func() {}
	}
	return o.Coach.Reply(question, func(choice computer.Choice, err error) {
		answer(choice, err)
		o.exercise.finish()
	})
}

// View is an exercise as a screen draws it.
type View struct {
	live.View
	// Turn is the index of the one that is being played.
	Turn int
	// Right is set from a right move until the scripted reply.
	Right bool
	Done  bool
	// Unlisted is set if the last move was as good as those of its turn, but not among them.
	Unlisted bool
	// ToHold is how many more moves the player has to last.
	ToHold int
	// Traded is set in an ending once a piece has been taken, which outdates its advice.
	Traded bool
}

// View describes the exercise.
func (e *Exercise) View() View {
	v := View{View: e.game.View()}
	scripted := !e.task.Rule.isEnding()
	v.Unlisted, v.Traded = e.unlisted, !scripted && slices.ContainsFunc(v.Played[len(e.task.Record.Moves):], game.Move.IsJump)
	if e.task.Rule == Hold {
		v.ToHold = holdMoves - e.movesMade(v.View)
	}
	v.Turn, v.Done, v.Right = e.turnAt(len(v.Played)), e.done(v.View), scripted && v.Status.Turn != v.Player
	v.CanUndo = v.Objection != nil || !scripted && v.CanUndo && !v.Done
	switch {
	case v.Done:
		v.Board.Phase = board.Over
	case scripted && v.Objection == nil && !v.Right:
		if e.hints > 0 && v.CanHint {
			e.showHint(&v)
		}
		e.showWrongMove(&v)
	}
	return v
}

func (e *Exercise) showHint(v *View) {
	moves, right := v.Legal(), e.task.Turns[v.Turn].Right
	move := moves[max(0, slices.IndexFunc(moves, func(m game.Move) bool { return slices.Contains(right, m.Notation) }))]
	v.Board.Mark(board.Hinted, move.Path[0])
	if e.hints > 1 {
		v.Board.Mark(board.Hinted, move.Path...)
		v.Board.PointOut(move.Path)
	}
}

// showWrongMove points out the move that a prompt asks the player to better. It is dashed, so as not to pass for a hint.
func (e *Exercise) showWrongMove(v *View) {
	for _, move := range v.Legal() {
		if move.Notation == e.task.Turns[v.Turn].Wrong {
			v.Board.Arrows = append(v.Board.Arrows, board.Arrow{Path: move.Path, Dashed: true})
		}
	}
}
