package screen

import (
	"cmp"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"doublecorner/app/internal/archive"
	"doublecorner/app/internal/game"
	"doublecorner/app/internal/live"
	"doublecorner/app/internal/route"
	"doublecorner/app/internal/text"
	"doublecorner/app/internal/widget"
	"doublecorner/engine/coach"
)

// DownloadProgress is there while the engine's tables are arriving.
func (e *Env) DownloadProgress() app.UI {
	if e.Prerendering {
		return widget.Nothing()
	}
	percent, running := e.Download.Progress()
	return widget.When(running, app.Label().Class("download").Body(
		app.Text(text.Of("Downloading")),
		app.Progress().Max(100).Attr("value", int(percent)),
	))
}

// Status says how a game stands, and offers to stop a jump that need not go on.
func Status(view live.View, labels game.Labels, stop func(), offers ...app.UI) app.UI {
	warning := view.Warning()
	return app.Div().Class("status").Body(append([]app.UI{
		app.Div().Role("status").Body(
			app.P().Body(widget.Unbroken(view.StatusLine(labels))...),
			widget.When(warning != "", widget.Paragraph(warning).Class("warning")),
		),
		widget.When(view.CanStop, &widget.Button{Label: text.Of("Stop here"), Look: "primary", Do: stop}),
	}, offers...)...)
}

// OpponentButton chooses an opponent from a list.
func (e *Env) OpponentButton(kind game.Kind, opponent game.Opponent, choose func()) *widget.Button {
	return &widget.Button{Label: text.Opponent(opponent), Detail: e.DescribeOpponent(kind, opponent), Look: "row", Do: choose}
}

// DescribeOpponent says in a sentence how an opponent plays.
func (e *Env) DescribeOpponent(kind game.Kind, opponent game.Opponent) string {
	rung := e.Sessions.Of(kind).Rung()
	return cmp.Or(map[game.Opponent]string{
		game.Easy:    text.Of("Makes a beginner's mistakes."),
		game.Medium:  text.Of("Solid, and sees short combinations."),
		game.Hard:    text.Of("The full engine."),
		game.MatchMe: text.Of("Follows your results. Now at level {level} of {levels}.", text.Number(rung), text.Number(coach.Top)),
		game.Friend:  text.Of("Take turns on this screen."),
		game.Link:    text.Of("A friend, by link: send each other your moves in any chat."),
	}[opponent], describeLevel(opponent.Rung()))
}

func describeLevel(rung coach.Rung) string {
	switch {
	case rung < game.Easy.Rung():
		return text.Of("Gentler than Easy.")
	case rung < game.Medium.Rung():
		return text.Of("Between Easy and Medium.")
	}
	return text.Of("Between Medium and Hard.")
}

// FindingsLink leads to the findings about one-dimensional checkers.
func (e *Env) FindingsLink(to route.Route) app.UI {
	detail := text.Of("What the game's inventor says of it, what the solver proves, and what is still open.")
	return app.Section().Body(widget.Link(text.Of("1-D findings"), detail, e.GoTo(to)))
}

// TipsLink leads to the tests of popular advice.
func (e *Env) TipsLink() app.UI {
	detail := text.Of("Popular advice, put to the test. Not all of it held up.")
	return app.Section().Body(widget.Link(text.Of("Tips on trial"), detail, e.GoTo(route.Tips)))
}

// OpeningsLink leads to the Openings screen.
func (e *Env) OpeningsLink() app.UI {
	detail := text.Of("All 174 three-move openings and the classic ones, to play and to drill.")
	return widget.Link(text.Of("Openings"), detail, e.Sheets.Closing(e.GoTo(route.Openings)))
}

// DrillItems are the rows of a menu that begin a drill for either side.
func (e *Env) DrillItems(drill route.Drill) []app.UI {
	return widget.Each([]game.Side{game.First, game.Second}, func(_ int, side game.Side) app.UI {
		drill.Side = side
		return e.Sheets.Item(text.Of("Drill as {side}", text.Side(game.Checkers, side)), widget.LearnIcon, true, e.GoTo(drill))
	})
}

// Pager turns the pages of a list of games.
func Pager(page archive.Page, turn func(page int)) app.UI {
	return widget.Pager(page.Number, (page.Found+archive.PageSize-1)/archive.PageSize, turn)
}

// Shortcut leads to another screen. It goes in an element of the class "shortcuts".
func (e *Env) Shortcut(label, detail string, icon widget.Icon, to route.Route) *widget.Button {
	return &widget.Button{Label: label, Detail: detail, Icon: icon, Look: "shortcut", Do: e.GoTo(to)}
}
