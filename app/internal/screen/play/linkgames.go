package play

import (
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"doublecorner/app/internal/board"
	"doublecorner/app/internal/browser"
	"doublecorner/app/internal/game"
	"doublecorner/app/internal/live"
	"doublecorner/app/internal/route"
	"doublecorner/app/internal/text"
	"doublecorner/app/internal/widget"
)

// linkGamesSheet lists the games by link by whose turn it is, and takes a link that could not be opened in the app itself.
func (s gameChooser) linkGamesSheet() widget.Sheet {
	games, typed := s.env.Sessions.LinkGames(), ""
	open := func() { browser.Follow(route.FragmentIn(typed)) }
	return widget.Sheet{Title: text.Of("Games by link"), Draw: func() []app.UI {
		yours := func(g live.Saved) bool { return game.MustReplay(g.Record).Turn() == g.Player }
		found := route.FragmentIn(typed) != ""
		return []app.UI{
			s.drawLinkGames(text.Of("To send"), games, live.Saved.Unsent),
			s.drawLinkGames(text.Of("Your turn"), games, func(g live.Saved) bool { return !g.Unsent() && yours(g) }),
			s.drawLinkGames(text.Of("Your friend's turn"), games, func(g live.Saved) bool { return !g.Unsent() && !yours(g) }),
			widget.When(len(games) == 0, widget.Paragraph(text.Of("You have none yet. To start one, open the menu at the top of the game screen, and choose By link."))),
			app.Div().Class("paste").Body(&widget.Field{
				Label: text.Of("Paste a friend's link"), Text: typed, Kind: widget.LineField, Invalid: typed != "" && !found,
				Enter: func() {}, Type: func(link string) { typed = link },
			}),
			widget.Note(text.Of("On an iPhone a tapped link opens in Safari. Copy it and paste it here, to play in this app.")),
			widget.Answers(&widget.Button{Label: text.Of("Open link"), Look: "primary", Disabled: !found, Do: open}),
		}
	}}
}

func (s gameChooser) drawLinkGames(title string, games []live.Saved, belongs func(live.Saved) bool) app.UI {
	games = slices.DeleteFunc(slices.Clone(games), func(g live.Saved) bool { return !belongs(g) })
	return widget.When(len(games) > 0, app.Div().Class("link-games").Body(app.H3().Text(title), app.Ul().Class("recent").Body(widget.Each(games, func(_ int, g live.Saved) app.UI {
		return app.Li().Body(
			&board.Diagram{State: g.BoardAfter(len(g.Moves)), Labels: game.NoLabels},
			&widget.Button{
				Label: text.Player(g.Kind, g.Lineup(), g.Player.Opponent()), Look: "row",
				Detail: text.Facts(text.Game(g.Kind), text.Of("You are {side}", text.Side(g.Kind, g.Player)), text.Of("At move {move}", text.Number(len(g.Moves)/2+1))),
				Do:     s.env.Sheets.Closing(func() { s.switchGame(func() { s.env.Sessions.ShowLinkGame(g) }) }),
			},
		)
	})...)))
}
