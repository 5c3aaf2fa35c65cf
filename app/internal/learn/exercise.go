package learn

import (
	"cmp"
	"slices"

	"doublecorner/app/internal/game"
	"doublecorner/app/internal/play"
)

// Coach is the engine as a teacher. Like any play.Thinker it returns at once, and answers between taps.
type Coach interface {
	play.Thinker
	// Judge objects to the last move of a game of checkers unless it is as good as the best.
	Judge(record game.Record, answer func(play.Objection, error)) play.Cancel
	// Pause waits as long as the computer would before a move.
	Pause(then func()) play.Cancel
	Puzzle(wish Wish, answer func(Puzzle, error)) play.Cancel
}

// Task is something for the reader to do, on the side that is to move at the end of Record.
type Task struct {
	Record game.Record
	// Turns are the reader's. With Endgame the one turn repeats until he has won.
	Turns []Turn
	Rule  Rule
	// Success follows the last turn, and Astray a wrong move of which the coach says nothing.
	Success, Astray string
}

// Turn is one move of the reader's.
type Turn struct {
	Prompt string
	// Right holds the moves that are known to be right, and Wrong one that is known not to be.
	Right []game.Notation
	Wrong game.Notation
	Reply game.Notation
}

// Rule is what becomes of a move that a turn does not list as right.
type Rule uint8

// The rules.
const (
	// Scripted refuses it, unless the turn lists none.
	Scripted Rule = iota
	// Explained refuses it, and asks the coach why.
	Explained
	// Open takes it if the coach finds it as good as the best.
	Open
	// Endgame is Open, with Hard to reply.
	Endgame
)

// Exercise is a task on a live board. A wrong move is shown with its refutation, and is never played.
type Exercise struct {
	table *play.Table
	task  Task
	coach Coach
	// settle hears once whether the reader did the task unaided: at his first slip or hint, or else at the end.
	settle  func(unaided bool)
	settled bool
	// finished, if set, hears when the task is done.
	finished func()
	// hints is how much has been given away in this turn: first the piece, then the move.
	hints int
}

// NewExercise sets out a task.
func NewExercise(task Task, coach Coach, settle func(unaided bool)) *Exercise {
	e := &Exercise{task: task, coach: coach, settle: settle}
	e.Restart()
	return e
}

// Restart sets the task out again.
func (e *Exercise) Restart() {
	if e.table != nil {
		e.table.Leave()
	}
	var thinker play.Thinker = script{e.coach, e}
	if e.task.Rule == Endgame {
		thinker = e.coach
	}
	e.table, e.hints = play.Rehearsing(e.task.Record, thinker, e.criticise), 0
}

// Tap picks up or lands a piece.
func (e *Exercise) Tap(square game.Square) { e.table.Tap(square) }

// Drop lets go of a dragged piece.
func (e *Exercise) Drop(square game.Square) { e.table.Drop(square) }

// Board is the part of the view that takes taps.
func (e *Exercise) Board() play.Board { return e.View().Board }

// Leave abandons whatever the coach is doing for the exercise.
func (e *Exercise) Leave() { e.table.Leave() }

// Undo takes back a wrong move, or in an ending the last one.
func (e *Exercise) Undo() {
	if e.View().CanUndo {
		e.table.Undo()
	}
}

// Hint shows the piece to move and, asked again, the move.
func (e *Exercise) Hint() {
	if !e.View().CanHint {
		return
	}
	e.conclude(false)
	e.table.TakeBack()
	if e.hints++; e.task.Rule == Endgame {
		e.table.Hint()
	}
}

func (e *Exercise) conclude(unaided bool) {
	if !e.settled {
		e.settled = true
		e.settle(unaided)
	}
}

// turn is the one in which a ply falls.
func (e *Exercise) turn(ply int) Turn {
	return e.task.Turns[min((ply-len(e.task.Record.Moves))/2, len(e.task.Turns)-1)]
}

func (e *Exercise) criticise(record game.Record, answer func(play.Objection)) play.Cancel {
	ply := len(record.Moves) - 1
	turn, move := e.turn(ply), record.Moves[ply]
	rule := func(right bool, objection play.Objection) {
		if right {
			e.hints, objection = 0, play.Objection{}
		} else if len(objection.Replies) == 0 {
			objection.Text = e.task.Astray
		}
		answer(objection)
		done := e.done(e.table.View())
		if !right || done {
			e.conclude(right)
		}
		if done && e.finished != nil {
			e.finished()
		}
	}
	if listed := slices.Contains(turn.Right, move); listed || e.task.Rule == Scripted {
		rule(listed || len(turn.Right) == 0, play.Objection{})
		return nil
	}
	return e.coach.Judge(record, func(objection play.Objection, err error) {
		open := e.task.Rule >= Open && move != turn.Wrong
		if open && err != nil {
			answer(play.Objection{Text: "The move could not be judged: " + err.Error() + "."})
			return
		}
		rule(open && objection.Text == "", objection)
	})
}

func (e *Exercise) done(view play.View) bool {
	if e.task.Rule == Endgame {
		return view.Ending.Over() && !view.Ending.Drawn() && view.Ending.Winner == view.Match.Player
	}
	return len(view.Played)-len(e.task.Record.Moves) >= 2*len(e.task.Turns)-1
}

// script replies as the task says, and after the last turn not at all.
type script struct {
	Coach
	exercise *Exercise
}

func (s script) Reply(question play.Question, answer func(play.Choice, error)) play.Cancel {
	reply := s.exercise.turn(len(question.Game.Moves) - 1).Reply
	if reply == "" {
		return func() {}
	}
	return s.Pause(func() { answer(play.Choice{Move: reply}, nil) })
}

// Scene is an exercise as a screen draws it.
type Scene struct {
	Board play.Board
	// Caption says what to do, why a move was wrong, or that the task is done. Aside answers a tap that did nothing.
	Caption, Aside   string
	Wrong, Done      bool
	CanHint, CanUndo bool
}

// View describes the exercise.
func (e *Exercise) View() Scene {
	view := e.table.View()
	turn, ending := e.turn(len(view.Played)), e.task.Rule == Endgame
	scene := Scene{
		Board: view.Board, Caption: cmp.Or(view.Objection, turn.Prompt), Aside: cmp.Or(view.Remark, view.Warning),
		Wrong: view.Objection != "", Done: e.done(view), CanHint: view.CanHint,
	}
	scene.CanUndo = scene.Wrong || ending && view.CanUndo && !scene.Done
	switch {
	case scene.Done:
		scene.Caption, scene.Board.Phase = e.task.Success, play.Over
	case view.Ending.Over():
		scene.Caption = view.Status
	case view.Turn != view.Match.Player && !ending:
		scene.Caption = "Right."
	case e.hints > 0 && !ending && !scene.Wrong && view.CanHint:
		e.showHint(&scene.Board, turn)
	}
	return scene
}

func (e *Exercise) showHint(board *play.Board, turn Turn) {
	moves := e.table.Moves()
	move := moves[max(0, slices.IndexFunc(moves, func(m game.Move) bool { return slices.Contains(turn.Right, m.Notation) }))]
	board.Mark(play.Hinted, move.Path[0])
	if e.hints > 1 {
		board.Mark(play.Hinted, move.Path...)
		board.Point(move.Path)
	}
}
