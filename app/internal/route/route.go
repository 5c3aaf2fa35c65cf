// Package route holds every address and link form as plain values. A screen reaches another only by one of them.
package route

import (
	"net/url"
	"strconv"
	"strings"

	"doublecorner/app/internal/browser"
	"doublecorner/app/internal/game"
	"doublecorner/app/internal/gameinfo"
	"doublecorner/engine/draughts"
	"doublecorner/engine/draughts/pdn"
)

// Route is a place in the app: a screen, and what to show on it.
type Route interface {
	Screen() Screen
	// Fragment is what follows the "#" of a link to the place.
	Fragment() string
}

// Screen names a screen. As a Route it shows whatever the screen last showed.
type Screen string

// The screens that others lead to.
const (
	Play        Screen = ""
	HowTo       Screen = "rules"
	Explorer    Screen = "explore"
	Claims      Screen = "claims"
	LinePuzzles Screen = "line-puzzles"
	Analysis    Screen = "analysis"
	Library     Screen = "library"
	Learn       Screen = "learn"
	Puzzles     Screen = "puzzles"
	Daily       Screen = "daily"
	Run         Screen = "run"
	Progress    Screen = "progress"
	Tips        Screen = "tips"
	About       Screen = "about"
	Openings    Screen = "openings"
	DrillScreen Screen = drillField

	// These have an address only with a game or a lesson.
	PrintScreen      Screen = printField
	ReviewScreen     Screen = reviewField
	LessonScreen     Screen = lessonField
	LineReviewScreen Screen = "line-review"
)

// Screen implements [Route].
func (s Screen) Screen() Screen { return s }

// Fragment implements [Route].
func (s Screen) Fragment() string { return string(s) }

// Game shows the game in progress of one family: "game=line".
type Game struct{ Kind game.Kind }

// Screen implements [Route].
func (Game) Screen() Screen { return Play }

// Fragment implements [Route].
func (g Game) Fragment() string { return kindField + "=" + string(g.Kind) }

// HowToPlay shows the rules of one game, where [HowTo] shows those of the game in progress. No link can ask for that.
type HowToPlay struct{ Kind game.Kind }

// Screen implements [Route].
func (HowToPlay) Screen() Screen { return HowTo }

// Fragment implements [Route].
func (HowToPlay) Fragment() string { return HowTo.Fragment() }

// Versus starts a game against an opponent, with the player's other choices. No link can ask for that.
type Versus struct {
	Kind     game.Kind
	Opponent game.Opponent
}

// Screen implements [Route].
func (Versus) Screen() Screen { return Play }

// Fragment implements [Route].
func (v Versus) Fragment() string { return Game{v.Kind.Family()}.Fragment() }

// NewGame starts a game from a position, the player taking the side to move: "fen=FEN&vs=hard", "line=4-1-4" or
// "negotiate=9". The position is checked when the game starts.
type NewGame struct {
	game.Setup
	// SetsJumps is false if the rule for jumps is left to the player's setting.
	SetsJumps bool
	// Opponent is empty if it stays as it is.
	Opponent game.Opponent
}

// Screen implements [Route].
func (NewGame) Screen() Screen { return Play }

// Fragment implements [Route].
func (g NewGame) Fragment() string {
	fields := setupFields(g.Setup, g.SetsJumps)
	if g.Opponent != "" {
		fields += "&vs=" + string(g.Opponent)
	}
	return WithCheck(fields)
}

// AnalysePosition puts a position on the analysis board: "analyse=FEN".
type AnalysePosition struct{ Position draughts.Position }

// Screen implements [Route].
func (AnalysePosition) Screen() Screen { return Analysis }

// Fragment implements [Route].
func (a AnalysePosition) Fragment() string {
	return WithCheck(positionField + "=" + a.Position.String() + rulesFields(a.Position.Rules()))
}

// AnalyseGame puts a game on the analysis board: "pdn=PDN". A link carries only the game and its players' names.
type AnalyseGame struct {
	Game pdn.Game
	// ID is empty for a game that is not in the library.
	ID     game.ID
	Lineup *gameinfo.Lineup
	// WithoutNotes keeps the library's notes off the board until the game is changed.
	WithoutNotes bool
	// Keep puts the game in the library at once.
	Keep bool
	// ShowBook puts the book and the library's games in view, and not the moves.
	ShowBook bool
	// Notes, if set, is the same game with more moves and comments, which are added to it.
	Notes *pdn.Game
	// At, if set, is where to look. Otherwise the game is shown at its start.
	At *Viewpoint
}

// Viewpoint is the position after some moves, seen from a side.
type Viewpoint struct {
	Moves []draughts.Move
	Near  game.Side
}

// Screen implements [Route].
func (AnalyseGame) Screen() Screen { return Analysis }

// Fragment implements [Route].
func (a AnalyseGame) Fragment() string { return gameFragment(gameField, a.Lineup.Label(a.Game)) }

// Review goes over a game with the coach: "review=PDN&id=ID".
type Review struct {
	Game pdn.Game
	// ID is empty for a game that is not in the library.
	ID game.ID
	// Lineup is nil for a game between other people.
	Lineup *gameinfo.Lineup
}

// Screen implements [Route].
func (Review) Screen() Screen { return ReviewScreen }

// Fragment implements [Route].
func (r Review) Fragment() string {
	return gameFragment(reviewField, r.Lineup.Label(r.Game), field{idField, string(r.ID)})
}

// Lesson opens a lesson: "lesson=jumping".
type Lesson struct {
	ID string
	// Restart begins the lesson again even if it is the one that is open.
	Restart bool
}

// Screen implements [Route].
func (Lesson) Screen() Screen { return LessonScreen }

// Fragment implements [Route].
func (l Lesson) Fragment() string { return WithCheck(lessonField + "=" + url.QueryEscape(l.ID)) }

// Import brings files into the library. No link can carry them.
type Import struct{ Files []browser.File }

// Screen implements [Route].
func (Import) Screen() Screen { return Library }

// Fragment implements [Route].
func (Import) Fragment() string { return Library.Fragment() }

// gameFragment leaves out any of the other fields that is empty.
func gameFragment(name string, record pdn.Game, others ...field) string {
	fields := []string{name + "=" + url.QueryEscape(record.String())}
	for _, f := range others {
		if f.value != "" {
			fields = append(fields, f.name+"="+url.QueryEscape(f.value))
		}
	}
	return WithCheck(strings.Join(fields, "&"))
}

func rulesFields(rules draughts.Rules) string {
	if rules == draughts.American {
		return ""
	}
	return "&" + rulesField + "=" + rules.String()
}

func setupFields(setup game.Setup, withJumps bool) string {
	fields := setup.Kind.PositionField() + "=" + game.Name(setup.Start) + rulesFields(setup.Kind.Rules())
	if setup.Negotiated {
		fields = negotiateField + "=" + strconv.Itoa(len(setup.Start))
	}
	if withJumps {
		fields += jumpsField(setup.OptionalJumps)
	}
	return fields
}
