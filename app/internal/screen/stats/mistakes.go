package stats

import (
	"slices"
	"sort"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"doublecorner/app/internal/chart"
	"doublecorner/app/internal/progress"
	"doublecorner/app/internal/puzzle"
	"doublecorner/app/internal/route"
	"doublecorner/app/internal/text"
	"doublecorner/app/internal/widget"
	"doublecorner/engine/coach"
)

// mistakeKind is the reasons that one sort of practice cures. The theme or the lesson may be empty.
type mistakeKind struct {
	name, advice string
	theme        coach.Theme
	lesson       progress.LessonID
	reasons      []coach.ReasonKind
}

// mistakeKinds ends with the kind that takes any other reason.
func mistakeKinds() []mistakeKind {
	return []mistakeKind{
		{
			text.Of("Leaving a piece to be taken"), text.Of("Before you move, look at the square behind your piece, and at the one that it leaves."),
			"", "groups", []coach.ReasonKind{coach.ReasonHanging},
		},
		{
			text.Of("Allowing a shot"), text.Of("Ask what you would have to jump if a piece were offered, and where you would land."),
			puzzle.TwoForOne, "two-for-one", []coach.ReasonKind{coach.ReasonShot},
		},
		{
			text.Of("Missing a shot"), text.Of("Try each move that gives a piece away. The jump is compulsory, and may set up yours."),
			puzzle.TwoForOne, "two-for-one", []coach.ReasonKind{coach.ReasonMissedShot},
		},
		{
			text.Of("Allowing an in-and-out shot"), text.Of("A man who is crowned must stop, which gives the other side a free move."),
			puzzle.InAndOut, "", []coach.ReasonKind{coach.ReasonInAndOut},
		},
		{
			text.Of("Allowing the breeches"), text.Of("Leave no gap between two pieces that a king can step into."),
			puzzle.Breeches, "", []coach.ReasonKind{coach.ReasonBreeches},
		},
		{
			text.Of("Getting a piece trapped"), text.Of("Send a piece forward only if a friend can back it up, or it has a way out."),
			puzzle.Trap, "", []coach.ReasonKind{coach.ReasonTrap, coach.ReasonForcedLoss, coach.ReasonUndefended, coach.ReasonLaterLoss},
		},
		{
			text.Of("Missing a trap"), text.Of("Look for a piece that has no safe move, and attack it."),
			puzzle.Trap, "", []coach.ReasonKind{coach.ReasonMissedTrap, coach.ReasonMissedPiece},
		},
		{
			text.Of("Choosing the wrong jump"), text.Of("Follow each jump to its end, and then look at the reply."),
			"", "jumping-again", []coach.ReasonKind{coach.ReasonWrongJump},
		},
		{
			text.Of("Opening the back row"), text.Of("Keep your back row home while a man is near enough to be crowned."),
			"", "back-row", []coach.ReasonKind{coach.ReasonBackRow},
		},
		{
			text.Of("Letting a man through"), text.Of("Before a man moves or is exchanged, ask who will guard the squares that he guards now."),
			"", "back-row", []coach.ReasonKind{coach.ReasonLetThrough, coach.ReasonExchange, coach.ReasonDoubleCorner, coach.ReasonKingBehind},
		},
		{
			text.Of("Missing the way to a king"), text.Of("When a man has a clear road, count the moves that he needs, and those that could stop him."),
			"", "", []coach.ReasonKind{coach.ReasonMissedKing},
		},
		{
			text.Of("Running out of safe moves"), text.Of("Count your safe moves before you use one up, and exchange to make room."),
			"", "", []coach.ReasonKind{coach.ReasonBind},
		},
		{
			text.Of("Slipping in an ending"), text.Of("When ahead, close in and trade. When behind, make for a double corner."),
			puzzle.Ending, "two-kings", []coach.ReasonKind{coach.ReasonWinDrawn, coach.ReasonDrawLost, coach.ReasonWinLost, coach.ReasonWinTooSlow, coach.ReasonFortyMoves, coach.ReasonOpposition},
		},
		{
			text.Of("Other weak moves"), text.Of("Compare two or three moves, each with its best reply, before you choose."),
			"", "", []coach.ReasonKind{coach.ReasonUnknown},
		},
	}
}

// tally is the player's mistakes of one kind, the latest first.
type tally struct {
	mistakeKind
	mistakes []progress.Mistake
}

// tallies lists the kinds that the player has made, the commonest first. The one with no name to learn from comes last.
func tallies(mistakes []progress.Mistake) []tally {
	var all []tally
	for _, kind := range mistakeKinds() {
		all = append(all, tally{mistakeKind: kind})
	}
	other := len(all) - 1
	for _, m := range slices.Backward(mistakes) {
		i := slices.IndexFunc(all, func(t tally) bool { return slices.Contains(t.reasons, m.Reason) })
		if i < 0 {
			i = other
		}
		all[i].mistakes = append(all[i].mistakes, m)
	}
	sort.SliceStable(all[:other], func(i, j int) bool { return len(all[i].mistakes) > len(all[j].mistakes) })
	return slices.DeleteFunc(all, func(t tally) bool { return t.mistakes == nil })
}

func (s *Screen) drawMistakes() app.UI {
	const commonest = 4
	title, mistakes := text.Of("Your commonest mistakes"), s.env.Progress.Progress().Mistakes
	if len(mistakes) == 0 {
		invitation := text.Of("Review a game against the computer, and the coach will show here what to practise.")
		return widget.Section(title, widget.Link(text.Of("Find a game to review"), invitation, s.env.GoTo(route.Library)))
	}
	all := tallies(mistakes)
	return widget.Section(title,
		widget.Note(text.Plural(len(mistakes), "Reviews of your games have found one so far.", "From the last {n} mistakes that reviews of your games have found.")),
		app.Ul().Class("topics").Body(widget.Each(all[:min(len(all), commonest)], func(_ int, t tally) app.UI { return s.drawTally(t, len(mistakes)) })...),
	)
}

func (s *Screen) drawTally(t tally, total int) app.UI {
	count := len(t.mistakes)
	return app.Li().Class("card record tally").Body(app.Div().Role("group").Aria("label", t.name).Body(
		app.P().Body(app.B().Text(t.name+" "), app.Span().Class("note").Text(text.Plural(count, "Once", "{n} times"))),
		chart.Meter(count, total),
		s.drawPractice(t.mistakeKind, s.button(text.Plural(count, "Try it again", "Try them again"), "outlined", route.Retry{Reason: t.reasons[0]})),
	))
}

// drawPractice follows any other buttons with those for the kind's puzzles and its lesson.
func (s *Screen) drawPractice(kind mistakeKind, buttons ...app.UI) app.UI {
	return widget.Answers(append(buttons,
		widget.When(kind.theme != "", s.button(text.Of("Practise"), "outlined", route.Practice{Theme: kind.theme})),
		widget.When(kind.lesson != "", s.button(text.Of("Lesson"), "outlined", route.Lesson{ID: string(kind.lesson), Restart: true})),
	)...)
}
