package text

import (
	"strings"
	"testing"

	"doublecorner/app/internal/game"
	"doublecorner/app/internal/gameinfo"
	"doublecorner/engine/draughts/pdn"
	"doublecorner/engine/rules"
)

func TestSidesAreNamedByTheMenOnScreen(t *testing.T) {
	defer UseColours(game.BlackAndRed)
	for set, want := range map[game.Colours]string{
		game.BlackAndRed:   "Black, Red king, Black moves before Red, Red won, Dimes",
		game.RedAndWhite:   "Red, White king, Red moves before White, White won, Dimes",
		game.BlackAndWhite: "Black, White king, Black moves before White, White won, Dimes",
	} {
		UseColours(set)
		got := strings.Join([]string{
			Side(game.Checkers, game.First), Piece(game.Checkers, game.Piece{Side: game.Second, King: true}),
			Prose("{first} moves before {second}").String(),
			Result(gameinfo.Heading{Kind: game.Checkers, Details: gameinfo.Details{Result: game.SecondWon}}), Side(game.Line, game.First),
		}, ", ")
		if got != want {
			t.Errorf("%q: got %s, want %s", set, got, want)
		}
	}
}

func TestAResultCallsTheWinnerWhatTheTitleDoes(t *testing.T) {
	for want, h := range map[string]gameinfo.Heading{
		"White won":   {Details: gameinfo.Details{First: "Red", Second: "White", Result: game.SecondWon}},
		"Red won":     {Details: gameinfo.Details{First: "Red", Second: "White", Result: game.FirstWon}},
		"Black won":   {Details: gameinfo.Details{First: "Smith", Second: "Smith", Result: game.FirstWon}},
		"You won":     {Details: gameinfo.Details{Result: game.SecondWon}, Lineup: &gameinfo.Lineup{Opponent: game.Easy, Player: game.Second}},
		"Level 9 won": {Details: gameinfo.Details{Result: game.SecondWon}, Lineup: &gameinfo.Lineup{Opponent: game.Level(9)}},
		"Ann won":     {Details: gameinfo.Details{Result: game.FirstWon}, Lineup: &gameinfo.Lineup{Opponent: game.Friend, Names: [2]string{"Ann"}}},
	} {
		h.Kind = game.Checkers
		if got := Result(h); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestAnErrorAndAnUnnamedFriendFollowTheMenOnScreen(t *testing.T) {
	UseColours(game.RedAndWhite)
	defer UseColours(game.BlackAndRed)
	_, err := rules.Start().ParseMove("22-18")
	if got, want := Cause(err), "22-18 is illegal: the piece on 22 is White's, and it is Red's turn"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
	linked := (&gameinfo.Lineup{Opponent: game.Friend, Names: [2]string{"Ann"}}).Label(pdn.Game{})
	if got := Title(gameinfo.Heading{Kind: game.Checkers, Details: gameinfo.DetailsOf(linked)}); got != "Ann – White" {
		t.Errorf("the title is %s", got)
	}
}
