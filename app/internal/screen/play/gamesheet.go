package play

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"doublecorner/app/internal/game"
	"doublecorner/app/internal/session"
	"doublecorner/app/internal/setup"
	"doublecorner/app/internal/text"
	"doublecorner/app/internal/widget"
	"doublecorner/engine/coach"
)

// gameChooser is the sheets that choose what is played, and with whom.
type gameChooser struct {
	services
	// switchGame runs a function that makes another session the current one.
	switchGame func(show func())
}

// gameSheet chooses who plays and by which rules. Each choice is saved as it is made.
func (s gameChooser) gameSheet() widget.Sheet {
	named := s.session()
	names := named.Choices().Names
	// New names are for the game on the board only if the player goes back to that.
	playOn := func() {
		if named.Choices().Names != names {
			named.Rename()
		}
	}
	return widget.Sheet{Title: text.Of("Your game"), Tall: true, Dismissed: playOn, Draw: func() []app.UI {
		kind, choices := s.env.Settings.Get().Kind(), s.session().Choices()
		return []app.UI{app.Div().Class("scroller").Body(
			widget.When(s.session().Game.Begun() && !s.session().Game.Over(), widget.Note(text.Of("A change of opponent, side, handicap or clock starts with the next game."))),
			s.drawOpponents(kind, choices.Opponent),
			&widget.Keyed{Key: strconv.FormatBool(choices.Opponent.IsElsewhere()), Draw: s.drawPlayerChoices},
			widget.When(choices.Opponent == game.Link, s.drawLinkChoices()),
			s.drawRules(kind, choices),
		), s.drawStart(playOn)}
	}}
}

// choiceSetter returns a function that sets one of the choices.
func choiceSetter[T any](s gameChooser, set func(*session.Choices, T)) func(T) {
	current := s.session()
	return func(value T) { current.Choose(func(c *session.Choices) { set(c, value) }) }
}

func (s gameChooser) drawOpponents(kind game.Kind, chosen game.Opponent) app.UI {
	choose := choiceSetter(s, func(c *session.Choices, opponent game.Opponent) { c.Opponent = opponent })
	var options []widget.Option[game.Opponent]
	for _, opponent := range kind.Opponents() {
		options = append(options, widget.Offer(text.Opponent(opponent), opponent))
	}
	rung := cmp.Or(chosen.Rung(), s.session().Rung())
	reading := text.Of("Level {level} of {levels}", text.Number(rung), text.Number(coach.Top))
	graded := kind.Supports(game.Coaching) && chosen.IsComputer()
	return app.Div().Class("opponent-choice").Body(
		widget.Choice(text.Of("Opponent"), chosen, choose, options...),
		app.Div().Class("about-opponent").Body(
			app.P().Body(widget.When(graded && chosen != game.MatchMe, app.B().Text(reading+". ")), app.Text(s.env.DescribeOpponent(kind, chosen))),
			s.drawScore(kind, chosen),
		),
		widget.When(graded, &widget.Slider{
			Label: text.Of("Level"), Reading: reading, Lower: text.Of("Weaker"), Higher: text.Of("Stronger"),
			Value: int(rung), Max: int(coach.Top), Set: func(level int) { choose(game.Level(coach.Rung(level))) },
		}),
	)
}

func (s gameChooser) drawPlayerChoices() app.UI {
	kind, choices := s.env.Settings.Get().Kind(), s.session().Choices()
	if choices.Opponent.IsElsewhere() {
		sides := []widget.Option[session.SideChoice]{
			widget.Offer(text.Of("Take turns"), session.TakeTurns),
			widget.Offer(text.Side(kind, game.First), session.AlwaysFirst), widget.Offer(text.Side(kind, game.Second), session.AlwaysSecond),
		}
		if kind.Supports(game.Solving) {
			sides = append(sides, widget.Offer(text.Of("Winning side"), session.WinningSide))
		}
		return widget.Choice(text.Of("You play"), choices.Side, choiceSetter(s, func(c *session.Choices, side session.SideChoice) { c.Side = side }), sides...)
	}
	return app.Div().Class("group").Body(
		app.Div().Class("names").Body(s.drawName(kind, 0), s.drawName(kind, 1)),
		widget.When(kind.Shape() == game.Grid, &widget.Toggle{
			Label: text.Of("Face to face"), Detail: text.Of("Turns the far player's name, clock and kings toward them."),
			On: choices.FaceToFace, Set: choiceSetter(s, func(c *session.Choices, on bool) { c.FaceToFace = on }),
		}),
		&widget.Toggle{Label: text.Of("Hints"), On: choices.Hints, Set: choiceSetter(s, func(c *session.Choices, on bool) { c.Hints = on })},
		widget.Choice(text.Of("Clock: minutes each"), choices.Clock.Minutes,
			choiceSetter(s, func(c *session.Choices, minutes int) { c.Clock.Minutes = minutes }), counts(0, 1, 3, 5, 10, 20)...),
		widget.When(choices.Clock.Minutes > 0, widget.Choice(text.Of("Seconds added for each move"), choices.Clock.Increment,
			choiceSetter(s, func(c *session.Choices, seconds int) { c.Clock.Increment = seconds }), counts(0, 2, 5, 10, 30)...)),
	)
}

// friendSide is the side that the first or the second friend takes.
func friendSide(choices session.Choices, friend int) game.Side {
	return [...]game.Side{choices.FriendSide, choices.FriendSide.Opponent()}[friend]
}

func friendName(kind game.Kind, choices session.Choices, friend int) string {
	return cmp.Or(strings.TrimSpace(choices.Names[friend]), text.Side(kind, friendSide(choices, friend)))
}

// shortened is as much of a typed name as is kept.
func shortened(name string) string {
	const longest = 40
	letters := []rune(name)
	return string(letters[:min(len(letters), longest)])
}

func (s gameChooser) drawName(kind game.Kind, friend int) app.UI {
	choices := s.session().Choices()
	return &widget.Field{
		Label: text.Of("Who plays {side}?", text.Side(kind, friendSide(choices, friend))), Text: choices.Names[friend], Kind: widget.LineField, Enter: func() {},
		Type: choiceSetter(s, func(c *session.Choices, name string) { c.Names[friend] = shortened(name) }),
	}
}

func counts(numbers ...int) (options []widget.Option[int]) {
	for _, number := range numbers {
		options = append(options, widget.Offer(cmp.Or(widget.Only(number == 0, text.In("an amount", "None")), text.Number(number)), number))
	}
	return options
}

func (s gameChooser) drawRules(kind game.Kind, choices session.Choices) app.UI {
	current := s.session()
	state, ballot := current.State(), text.Of("Start from an opening drawn from the tournament deck.")
	if choices.ActiveHandicap().Men > 0 {
		ballot = text.Of("Not used while there is a handicap.")
	}
	// A friend who is elsewhere has not agreed to these.
	offers := func(feature game.Feature) bool { return kind.Supports(feature) && choices.Opponent != game.Link }
	return app.Div().Class("group").Body(
		widget.When(offers(game.Handicaps), s.drawHandicap(kind, choices)),
		app.H3().Text(text.Of("Rules")),
		widget.When(kind.Supports(game.RuleSets),
			widget.Link(text.Rules(kind.Rules()), text.Of("Choose house rules, or another country's game."), s.env.Sheets.Opener(s.rulesSheet))),
		widget.When(kind.Supports(game.OptionalJumps), setup.JumpsChoice(state.Setup.OptionalJumps, current.SetOptionalJumps)),
		widget.When(kind.Supports(game.OptionalJumps), widget.Note(text.Of("With optional jumps you may step instead, or stop after any hop. "+
			"A change starts a new game, and you can come back to this one."))),
		widget.When(offers(game.Ballots), &widget.Toggle{Label: text.Of("Three-move ballot"), Detail: ballot, On: state.Ballots, Set: current.SetBallots}),
		widget.When(kind.Supports(game.Ballots), s.env.OpeningsLink()),
		widget.When(offers(game.OptionalRepetition), &widget.Toggle{
			Label: text.Of("Draw by repetition"), Detail: text.Of("As in tournaments: the same position three times is a draw."),
			On: state.Setup.Repetition, Set: current.SetRepetition,
		}),
	)
}

func (s gameChooser) drawHandicap(kind game.Kind, choices session.Choices) app.UI {
	own, other := text.Of("You"), text.Of("The computer")
	if !choices.Opponent.IsElsewhere() {
		own, other = text.Side(kind, friendSide(choices, 0)), text.Side(kind, friendSide(choices, 1))
	}
	return app.Div().Class("group").Body(
		widget.Choice(text.Of("Handicap: men taken off"), choices.ActiveHandicap().Men,
			choiceSetter(s, func(c *session.Choices, men int) { c.ActiveHandicap().Men = men }), counts(0, 1, 2, 3, game.MaxHandicap)...),
		widget.When(choices.ActiveHandicap().Men > 0, widget.Choice(text.Of("Taken from"), choices.ActiveHandicap().Own,
			choiceSetter(s, func(c *session.Choices, own bool) { c.ActiveHandicap().Own = own }), widget.Offer(other, false), widget.Offer(own, true))),
	)
}

// drawStart ends the sheet.
func (s gameChooser) drawStart(playOn func()) app.UI {
	sheets, current := s.env.Sheets, s.session()
	if current.Fresh() {
		return widget.Answers(&widget.Button{Label: text.Of("Play"), Look: "primary", Do: sheets.Close})
	}
	return widget.Answers(
		widget.When(!current.Game.Over(), &widget.Button{Label: text.Of("Keep playing"), Look: "outlined", Do: sheets.Closing(playOn)}),
		&widget.Button{Label: text.Of("Start new game"), Look: "primary", Do: sheets.Closing(current.NewGame)},
	)
}

func (s gameChooser) drawLinkChoices() app.UI {
	current := s.session()
	return widget.When(current.State().Current.Opponent == game.Link, &widget.Field{
		Label: text.Of("Your friend's name"), Text: current.State().Current.Exchange.Friend, Kind: widget.LineField, Enter: func() {},
		Type: func(name string) { current.NameFriend(shortened(name)) },
	})
}
