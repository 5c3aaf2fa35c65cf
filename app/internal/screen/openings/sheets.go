package openings

import (
	"math/rand/v2"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"doublecorner/app/internal/archive"
	"doublecorner/app/internal/board"
	"doublecorner/app/internal/game"
	"doublecorner/app/internal/opening"
	"doublecorner/app/internal/route"
	"doublecorner/app/internal/text"
	"doublecorner/app/internal/widget"
	"doublecorner/engine/draughts"
	"doublecorner/engine/draughts/pdn"
)

// sheet shows an opening, and what can be done with it.
func (s *Screen) sheet(e *entry) widget.Sheet {
	record := pdn.Game{Start: draughts.American.Start()}
	for _, move := range e.Moves {
		record.Plies = append(record.Plies, pdn.Ply{Move: move})
	}
	return widget.Sheet{Title: text.Opening(e.Opening), Draw: func() []app.UI {
		analysis := route.AnalyseGame{Game: record, At: &route.Viewpoint{Moves: e.Moves}, ShowBook: true}
		return []app.UI{
			s.drawOpening(game.CheckersRecord(record.Start, e.Moves), e.describeValue(), e.describeRecord(),
				widget.Only(e.barred(), text.Of("Tournaments bar this opening, as too hard on one side."))),
			widget.Menu(append([]app.UI{
				widget.When(e.Ballot != 0, s.playItem(e.Ballot)),
				s.env.Sheets.Item(text.Of("Analyse, with the book"), widget.ExploreIcon, true, s.env.GoTo(analysis)),
			}, s.env.DrillItems(route.Drill{Game: record})...)...),
		}
	}}
}

func (s *Screen) elevenManSheet() widget.Sheet {
	ballot := opening.DrawElevenMan(rand.IntN)
	return widget.Sheet{Title: text.Of("11-man ballot"), Draw: func() []app.UI {
		return []app.UI{
			s.drawOpening(game.Record{Setup: game.Checkers.From(ballot.Start())}.With(ballot.Moves()...),
				text.Of("The men on {square} and {other} were taken off by lot, and the first moves drawn.",
					game.Checkers.SquareName(ballot.Removed(game.First), s.env.Labels()), game.Checkers.SquareName(ballot.Removed(game.Second), s.env.Labels()))),
			widget.Menu(
				s.playItem(ballot),
				&widget.Button{Label: text.Of("Draw another"), Icon: widget.ResumeIcon, Look: "row", Taps: widget.EveryTap, Do: func() { ballot = opening.DrawElevenMan(rand.IntN) }},
			),
		}
	}}
}

func (s *Screen) drillSheet() widget.Sheet {
	return widget.Sheet{Title: text.In("title", "Drill"), Draw: func() []app.UI {
		return []app.UI{
			widget.Paragraph(text.Of("Play the book's moves from memory, from the first move. A position that you miss comes back among your puzzles.")),
			widget.Menu(s.env.DrillItems(route.Drill{Game: pdn.Game{Start: draughts.American.Start()}})...),
			widget.Note(text.Of("To drill one opening, choose it from the list. To drill lines of your own, open them on the analysis board and tap More.")),
		}
	}}
}

// drawOpening puts the position beside its moves and any facts that are not empty.
func (s *Screen) drawOpening(record game.Record, facts ...string) app.UI {
	replayed, labels := game.MustReplay(record), s.env.Labels()
	state := board.Of(replayed)
	return app.Div().Class("opening-facts").Body(
		app.Div().Role("img").Aria("label", board.DescribePosition(state, labels)).Body(
			&widget.Keyed{Key: state.Position, Draw: func() app.UI { return board.SmallDiagram(state) }},
		),
		app.Div().Role("status").Body(append(
			[]app.UI{app.P().Body(app.B().Body(widget.Unbroken(text.Moves(replayed.Played(), labels))...))},
			widget.Each(facts, func(_ int, fact string) app.UI { return widget.When(fact != "", widget.Note(fact)) })...,
		)...),
	)
}

func (s *Screen) playItem(ballot opening.Ballot) app.UI {
	item := s.env.Sheets.Item(text.Of("Play two games"), widget.PlayIcon, true, s.env.GoTo(route.PlayBallot{Ballot: ballot}))
	item.Detail = text.Facts(text.Of("One with each colour"), text.Versus(s.env.Sessions.Of(game.Checkers).Choices().Opponent))
	return item
}

func (e *entry) barred() bool { return e.Ballot != 0 && e.Ballot.Barred() }

func (e *entry) describeValue() string {
	const level, edge = 10, 35
	if e.value == nil {
		return ""
	}
	value, score, better := text.Value(*e.value), e.value.Score, game.First
	if score < 0 {
		score, better = -score, game.Second
	}
	switch side := text.Side(game.Checkers, better); {
	case score < level:
		return text.Of("The book has it about level, at {value}.", value)
	case score < edge:
		return text.Of("The book has {side} a little better, at {value}.", side, value)
	default:
		return text.Of("The book has {side} much better, at {value}.", side, value)
	}
}

func (e *entry) describeRecord() string {
	r := e.record
	return widget.Only(r != archive.BallotRecord{}, text.Of("You won {wins}, drew {draws}, lost {losses}", text.Number(r.Wins), text.Number(r.Draws), text.Number(r.Losses)))
}
