package route

import (
	"net/url"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"doublecorner/app/internal/game"
	"doublecorner/app/internal/gameinfo"
	"doublecorner/engine/draughts"
	"doublecorner/engine/draughts/pdn"
)

const (
	failedCheck = "it has been cut short or changed, so ask for it again"
	noPosition  = "it names no position, as in #fen=W:W17,22,25:B9,11,12 or #line=4-1-4"
	twoForOne   = "W:W17,22,25:B9,11,12"
)

func isScreen(name Screen) bool {
	return slices.Contains([]Screen{Play, HowTo, Explorer, Claims, Analysis, Library, Learn, Puzzles, Daily, Tips, ReviewScreen, LessonScreen}, name)
}

func readGame(t *testing.T, text string) pdn.Game {
	t.Helper()
	record, _, err := game.ReadPDN(text)
	if err != nil {
		t.Fatal(err)
	}
	return record
}

// Links that have been sent must go on opening, so no row may be changed or dropped.
func TestEveryFormOpensAndComesBackFromItsFragment(t *testing.T) {
	const (
		played      = `[Black "You"] [White "Hard"] 1. 11-15 23-19 *`
		playedField = "%5BBlack+%22You%22%5D%0A%5BWhite+%22Hard%22%5D%0A%0A1.+11-15+23-19+%2A%0A"
	)
	position := AnalysePosition{readGame(t, `[FEN "`+twoForOne+`"] *`).Start}
	line, optional := game.Line.From("2-1-2"), game.Setup{Kind: game.Line, Start: "2-1-2", OptionalJumps: true}
	for _, c := range []struct {
		fragment string
		want     Route
	}{
		// The first release wrote these, with no check.
		{"", Play},
		{"rules", HowTo},
		{"explore", Explorer},
		{"claims", Claims},
		{"analysis", Analysis},
		{"library", Library},
		{"learn", Learn},
		{"puzzles", Puzzles},
		{"daily", Daily},
		{"tips", Tips},
		{"lesson=kings", Lesson{ID: "kings"}},
		{"explore&line=2-1-2", Explore{game.Record{Setup: line}}},
		{"explore&line=2-1-2&jumps=optional&moves=2-3,4x2", Explore{game.Record{Setup: optional}.With("2-3", "4x2")}},
		{"explore&negotiate=5&moves=@1,@5", Explore{game.Record{Setup: game.Negotiated(5)}.With("@1", "@5")}},
		{"analyse=" + twoForOne, position},
		{"pdn=" + playedField, AnalyseGame{Game: readGame(t, played)}},
		{"review=" + playedField, Review{Game: readGame(t, played), Lineup: &gameinfo.Lineup{Opponent: game.Hard}}},
		{"print=" + playedField, Print{readGame(t, played)}},
		{"drill=" + playedField + "&side=second&lines=own", Drill{readGame(t, played), game.Second, true}},
		{"review=" + playedField + "&id=g1", Review{readGame(t, played), "g1", &gameinfo.Lineup{Opponent: game.Hard}}},

		// People write these.
		{"fen=" + twoForOne, NewGame{Setup: game.Checkers.From(twoForOne)}},
		{"fen=" + twoForOne + "&vs=match", NewGame{Setup: game.Checkers.From(twoForOne), Opponent: game.MatchMe}},
		{"VS=Hard&FEN=W%3AW17%2C22%2C25%3AB9%2C11%2C12&utm=1", NewGame{Setup: game.Checkers.From(twoForOne), Opponent: game.Hard}},
		{"explore&fen=" + twoForOne, NewGame{Setup: game.Checkers.From(twoForOne)}},
		{"line=2-1-2&vs=easy&moves=2-3", NewGame{Setup: line, Opponent: game.Easy}},
		{"line=2-1-2&jumps=compulsory&vs=medium", NewGame{Setup: line, SetsJumps: true, Opponent: game.Medium}},
		{"line=2-1-2&jumps=optional", NewGame{Setup: optional, SetsJumps: true}},
		{"line=1,3;5", NewGame{Setup: game.Line.From("1,3;5")}},
		{"negotiate=9&vs=friend", NewGame{Setup: game.Negotiated(9), Opponent: game.Friend}},
		{"analyse=" + twoForOne + "&utm_source=x", position},
		{"PDN=1.+11-15+23-19", AnalyseGame{Game: readGame(t, "1. 11-15 23-19")}},
		{"review=11-15+23-19", Review{Game: readGame(t, "1. 11-15 23-19")}},

		// The app writes these.
		{"check=257eba1e&analyse=W:W22:B1", AnalysePosition{readGame(t, `[FEN "W:W22:B1"] *`).Start}},
		{NewLine{optional}.Fragment(), NewGame{Setup: optional, SetsJumps: true}},
		{NewLine{line}.Fragment(), NewGame{Setup: line, SetsJumps: true}},
		{Import{}.Fragment(), Library},
	} {
		for _, fragment := range []string{c.fragment, c.want.Fragment()} {
			if got, err := Parse(fragment, isScreen); err != nil || !reflect.DeepEqual(written(got), written(c.want)) {
				t.Errorf("#%s opens %#v, %v\nwant %#v", fragment, got, err, c.want)
			}
		}
	}
}

// written has a route's game as text, since writing a game adds the tags that a file must have.
func written(to Route) any {
	switch to := to.(type) {
	case AnalyseGame:
		return []any{to.Screen(), to.Game.String(), to.Lineup}
	case Review:
		return []any{to.Screen(), to.Game.String(), to.Lineup}
	}
	return to
}

func TestABadLinkNamesItsFault(t *testing.T) {
	for fragment, want := range map[string]string{
		"hello":                           noPosition,
		"review":                          "it holds no game",
		"review?utm=1":                    noPosition,
		"vs=hard":                         noPosition,
		"fen=%zz":                         "it has a % sign that is not followed by a character code, so it may have been cut short",
		"fen=W:W22:B1&vs=expert":          `"expert" is not an opponent: choose easy, medium, hard, level1 to level18, match, friend or link`,
		"line=4-1-4&vs=match":             "Match me plays only American checkers: choose easy, medium, hard, friend or link",
		"line=2-1-2&jumps=seldom":         `"seldom" is not a rule for jumps: choose compulsory or optional`,
		"negotiate=0":                     `"0" is not a length from 1 to 48 squares`,
		"negotiate=49":                    `"49" is not a length from 1 to 48 squares`,
		"negotiate=nine":                  `"nine" is not a length from 1 to 48 squares`,
		"explore&line=2-1-2&moves=1-3":    "1-3 is not a legal move in DD_PP",
		"explore&line=DD_QP":              "Q",
		"analyse=W:W33:B1":                "33",
		"pdn=1.+11-15+23-14":              "23-14",
		"pdn=":                            "it holds no game",
		"pdn=%5BBlack+%22A%22%5D+11-15":   "it has been cut short",
		"che":                             failedCheck,
		"check=257eba1e&analyse=W:W22:B2": failedCheck,
	} {
		if _, err := Parse(fragment, isScreen); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("#%s: got %v, want %q", fragment, err, want)
		}
	}
}

func TestAGameLinkWithNoCheckOpensOnlyWhole(t *testing.T) {
	whole := "pdn=" + url.QueryEscape(strings.TrimSpace(readGame(t, "11-15 {Old Faithful} 23-19 (22-18 15x22) 8-11").String()))
	for length := range len(whole) + 1 {
		to, err := Parse(whole[:length], isScreen)
		if opens := err == nil && to.Screen() == Analysis; opens != (length == len(whole)) {
			t.Errorf("%s: got %v", whole[:length], err)
		}
	}
}

// end is the last position of what a route analyses or reviews.
func end(to Route) (position draughts.Position) {
	switch to := to.(type) {
	case AnalysePosition:
		return to.Position
	case AnalyseGame:
		return to.Game.End()
	case Review:
		return to.Game.End()
	}
	return position
}

func TestEveryLinkOpensWholeAndEveryCutIsRefused(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		record := pdn.Game{Start: draughts.American.Start()}
		comment := &record.Comment
		for i := range rapid.IntRange(0, 12).Draw(t, "plies") {
			record.Plies = append(record.Plies, pdn.Ply{Move: rapid.SampledFrom(record.End().Moves()).Draw(t, "move")})
			comment = &record.Plies[i].Comment
		}
		*comment = rapid.StringMatching(`[a-zé&?%+=#]{0,8}`).Draw(t, "comment")
		for _, from := range []Route{AnalysePosition{record.End()}, AnalyseGame{Game: record}, Review{Game: record}} {
			link := from.Fragment()
			for _, sent := range []string{link, link + "&utm_source=x", link + "?utm=1&a=b", url.QueryEscape(link), url.QueryEscape(link) + "&utm=1"} {
				if to, err := Parse(sent, isScreen); err != nil || to.Screen() != from.Screen() || end(to) != record.End() {
					t.Fatalf("%s opens %v, %v", sent, to, err)
				}
			}
			for length := 1; length < len(link); length++ {
				if _, err := Parse(link[:length], isScreen); err == nil || !strings.Contains(err.Error(), "cut short") {
					t.Fatalf("%s: got %v", link[:length], err)
				}
			}
		}
	})
}
