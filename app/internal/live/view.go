package live

import (
	"doublecorner/app/internal/board"
	"doublecorner/app/internal/game"
	"doublecorner/app/internal/status"
	"doublecorner/engine/draughts/pdn"
)

// View is a game as a screen draws it. It is good until the game next changes.
type View struct {
	Saved
	Board  board.State
	Status status.Line
	Played []game.Move
	// History holds the first position and the one after each move.
	History []string
	// Legal lists the moves that can be played.
	Legal func() []game.Move
	// MovesToDraw is how many quiet moves each side has left, and 0 in a game with no draw count.
	MovesToDraw int

	Remark Remark
	// Err goes with the remark ComputerFailed.
	Err error
	// Objection is set while the move on the board waits for PlayAnyway or TakeBack.
	Objection *Objection

	// Begun is set once a person has done anything.
	Begun bool
	// Unscored is set if the game is over, and was left off the scoreboard because someone set its position up.
	Unscored bool
	// DrawOffered is set while a friend has an offer to answer.
	DrawOffered bool

	CanHint, CanUndo, CanOfferDraw bool
	// CanStop is set part-way through a jump that need not go on.
	CanStop bool
}

// View describes the game.
func (g *Game) View() View {
	line := status.Of(g.replayed, &g.selection)
	line.Lineup, line.Ending = g.saved.Lineup(), g.Ending()
	plies, _ := g.replayed.PliesToDraw()
	v := View{
		Saved: *g.saved, Board: g.Board(), Status: line, Played: g.replayed.Played(), History: g.replayed.History(),
		Legal: g.replayed.Moves, MovesToDraw: (plies + 1) / 2, Remark: g.remark, Err: g.err,
		Begun: g.Begun(), DrawOffered: g.drawOffered,
		Unscored: g.observer != nil && line.Ending.Over() && !g.saved.Scored && !g.saved.Counts(),
		CanHint:  g.canHint(), CanUndo: g.selection.MidJump() || g.canUndo(), CanOfferDraw: g.canOfferDraw(),
		CanStop: line.Need == board.NeedNextHopOrStop && g.proposal == nil,
	}
	if g.proposal != nil {
		v.Objection = g.proposal.objection
	}
	return v
}

// Board is the part of the view that takes taps.
func (g *Game) Board() board.State {
	if g.revealing {
		state := g.saved.BoardAfter(len(g.saved.Moves) - 1)
		state.Phase = board.Thinking
		return state
	}
	state := board.Of(g.replayed)
	state.Phase, state.Near = g.phase(), g.saved.near()
	state.Result = status.Line{Lineup: g.saved.Lineup(), Ending: g.Ending()}.Result()
	if g.proposal != nil {
		g.proposal.show(&state)
		return state
	}
	if g.animate {
		state.Animate = state.Last
	}
	if g.hint != nil {
		state.Mark(board.Hinted, g.hint...)
		state.PointOut(g.hint)
	}
	g.selection.Show(&state)
	return state
}

// Over reports whether the game has ended.
func (g *Game) Over() bool { return g.Ending().Over() }

// Over reports whether the game has ended.
func (v View) Over() bool { return v.Status.Ending.Over() }

// PDN writes up the game as the library keeps it, without names. One that PDN cannot hold has its tags alone.
func (g *Game) PDN() (record pdn.Game) {
	if played, ok := g.replayed.Draughts(); ok {
		record.Start = played.Start()
		for _, move := range played.Moves() {
			record.Plies = append(record.Plies, pdn.Ply{Move: move})
		}
	}
	if g.saved.Date != "" {
		record.SetTag("Date", g.saved.Date)
	}
	record.SetTag("Result", g.Ending().Result())
	return record
}
