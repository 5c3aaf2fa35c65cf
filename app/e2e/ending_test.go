//go:build !js

package e2e

import (
	"testing"

	"doublecorner/engine/rules"
)

// loneKings has a king in each double corner, where kingsShuffle takes them out and back for ever.
const loneKings = "B:WK32:BK1"

var kingsShuffle = []string{"1-5", "32-28", "5-1", "28-32"}

const friendsScore = "Score 2 Players"

func TestFriendsScoreboardCountsWinsAndUndoTakesThemBack(t *testing.T) {
	t.Parallel()
	page := openGame(t, startFEN, "friend")
	page.play("11-15")
	page.press("More", "Resign")
	page.waitReading(friendsScore, "Black 1 Red 0 Draws 0")
	page.press("New game", "More", "Resign")
	page.waitReading(friendsScore, "Black 1 Red 1 Draws 0")

	page.reload()
	page.waitState(stateOver)
	page.press("Undo")
	page.waitToMove(rules.Black)
	page.waitReading(friendsScore, "Black 1 Red 0 Draws 0")

	page.press("Settings", "Reset scores", "Reset")
	page.waitReading(friendsScore, "Black 0 Red 0 Draws 0")
	page.tapAt(page.centre(".notice .primary"))
	page.waitReading(friendsScore, "Black 1 Red 0 Draws 0")
	page.reload()
	page.waitReading(friendsScore, "Black 1 Red 0 Draws 0")
}

func TestAWinFromASetUpPositionIsNeitherScoredNorOfferedToResume(t *testing.T) {
	t.Parallel()
	page := openGame(t, "B:W18:B14", "friend")
	page.play("14x23")
	page.waitState(stateOver)
	page.waitStatus("Black wins! Red has no pieces left")
	page.waitStatus("not scored")

	page.navigate("/" + link("W:W22,K27:B28", "friend"))
	page.waitToMove(rules.Red)
	want(t, "the offer to resume", page.offers("Resume previous game"), false)
	page.play("27-32")
	page.waitStatus("Red wins! Black is blocked")
	page.waitReading(friendsScore, "Black 0 Red 0 Draws 0")
}

func TestFortyQuietMovesDrawAfterAWarning(t *testing.T) {
	t.Parallel()
	page := openGame(t, loneKings, "friend")
	page.prefer("prefers-reduced-motion", "reduce")
	for range rules.DrawPlies/len(kingsShuffle) - 1 {
		page.play(kingsShuffle...)
	}
	page.waitStatus("Draw in 2 moves")
	page.reload()
	page.play(kingsShuffle...)
	page.waitState(stateOver)
	page.waitStatus("40 moves each")

	page.press("Undo")
	page.waitToMove(rules.Red)
	page.waitStatus("Draw in 1 move,")
}

// That it is off at first is shown by the forty moves, which repeat all the way.
func TestRepetitionDrawsWhenSwitchedOn(t *testing.T) {
	t.Parallel()
	page := openGame(t, loneKings, "friend")
	page.press("2 Players", "Draw by repetition", "Close")
	page.play(kingsShuffle...)
	page.reload()
	page.play(kingsShuffle...)
	page.waitState(stateOver)
	page.waitStatus("Draw by repetition")
}

func TestFriendsAgreeOrDeclineADraw(t *testing.T) {
	t.Parallel()
	page := openGame(t, startFEN, "friend")
	page.press("More", "Offer a draw", "Decline")
	page.waitStatus("declined")
	page.play("11-15")
	page.press("More", "Offer a draw", "Accept")
	page.waitState(stateOver)
	page.waitStatus("Draw by agreement")
	page.waitReading(friendsScore, "Black 0 Red 0 Draws 1")
}

func TestComputerTakesADrawOnlyWhenItIsNotAhead(t *testing.T) {
	t.Parallel()
	page := openGame(t, "B:WK30,K31,K32:BK1", "medium")
	page.press("More", "Offer a draw")
	page.waitStatus("declines")
	page.waitState(stateMove)

	page.navigate("/" + link(loneKings, "medium"))
	page.waitFEN(loneKings)
	page.press("More", "Offer a draw")
	page.waitStatus("Draw by agreement")
}

func TestEachLevelKeepsItsOwnScore(t *testing.T) {
	t.Parallel()
	page := openGame(t, startFEN, "hard")
	page.press("More", "Resign")
	page.waitState(stateOver)

	page.press("vs Hard", "Easy", "Start new game")
	page.waitToMove(rules.Red)
	page.press("More", "Resign")
	page.waitState(stateOver)
	page.waitStatus("The computer wins: you resigned")

	page.reload()
	for _, score := range [][2]string{{"Easy", "Lost 1"}, {"Medium", "Lost 0"}, {"Hard", "Lost 1"}} {
		page.press("vs Easy", score[0])
		page.waitReading("Score vs "+score[0], "Won 0 "+score[1]+" Drawn 0")
		page.press("Close")
	}
}
