//go:build !js

package e2e

import (
	"fmt"
	"slices"
	"testing"

	"doublecorner/engine/coach"
	"doublecorner/engine/data"
)

// beforeShot has Black to move: 5-9 walks into the two for one.
const beforeShot = "B:W17,22,25:B5,11,12"

func TestAGameIsReviewedOfflineAndItsMistakeTriedAgain(t *testing.T) {
	t.Parallel()
	page := openGame(t, beforeShot, "medium")
	page.waitOffline()
	page.stopServer()
	if page.offers("Review") {
		t.Error("a game in progress offers a review")
	}
	page.play("5-9", "9x18")
	page.waitState(stateMove)
	page.press("More", "Resign", "Review")
	page.waitStatus("One move decided this game.")
	page.waitElement(named("How the game went"))
	page.press("Move 1, you")
	page.waitStatus("5-9 allows a shot, two for one: 17-14 9x18 22x15x8.")
	expect(page, "the arrows", `document.querySelectorAll(".arrows polyline").length`, 3)

	page.press("Try again")
	page.waitFEN(beforeShot)
	page.tap(5, 9)
	page.press("Take back")
	page.play("11-16")
	page.waitStatus("a good move")
	page.reloadUntil(func() { page.waitStatus("One move decided this game.") })
	page.press("Back")
	page.waitStatus("you resigned")

	page.press("Learn", "Progress", "Try it again")
	page.waitFEN(beforeShot)
	page.press("Back", "Level 9")
	page.waitText("Level 9")
	page.waitLive()
}

func TestAnImportedGameIsReviewedInOneTap(t *testing.T) {
	t.Parallel()
	page := open(t, "")
	page.dropFile("game.pdn", fmt.Sprintf("%q", `[Black "Ann"] [White "Bo"] [FEN "`+twoForOne+`"] 1... 22-18 *`))
	page.press("Ann – Bo", "Review", "Move 1, Red")
	page.waitStatus("22-18 misses a shot, two for one")
}

// puzzle is the one on the board.
func (p *tab) puzzle() coach.Puzzle {
	p.t.Helper()
	p.waitStatus("to move and get a winning lead")
	all, err := coach.Puzzles(data.Files)
	start := p.position()
	i := slices.IndexFunc(all, func(puzzle coach.Puzzle) bool { return puzzle.Start == start })
	if err != nil || i < 0 {
		p.t.Fatalf("%v is no puzzle (%v)", start, err)
	}
	return all[i]
}

func (p *tab) solve(puzzle coach.Puzzle) {
	p.t.Helper()
	for moves := range slices.Chunk(puzzle.Solution, 2) {
		p.play(moves[0].String())
	}
	p.waitStatus("Solved!")
}

func TestLessonsAndPuzzlesAreRememberedAndBackedUp(t *testing.T) {
	t.Parallel()
	page := open(t, "")
	page.press("Learn", "Advance in groups")
	page.tap(15, 19)
	page.waitStatus("Put a friend")
	page.play("8-11")
	page.press("Next")
	page.waitText("Give one, take two")
	page.press("Back", "Puzzles", "Today's puzzle")
	page.solve(page.puzzle())
	page.press("Next")
	missed := page.puzzle()
	page.press("Hint")
	page.waitMarked(hinted, missed.Solution[0].From())
	page.waitStatus("No points lost")
	page.press("Puzzle run")
	page.waitStatus("0 solved")
	page.solve(page.puzzle())
	page.press("Next")
	second := page.puzzle()
	page.reloadUntil(func() { page.waitStatus("1 solved") })
	want(t, "the run's puzzle after a reload", page.puzzle().Start, second.Start)
	page.press("Back", "Library")
	backup := page.download("Double Corner backup *.json", "More", "Save a backup")

	tomorrow := newTab(t, page.host)
	tomorrow.beforeLoad(`Date = class extends Date { getTime() { return super.getTime() + 864e5; } }`)
	tomorrow.visit("/")
	tomorrow.dropFile("backup.json", fmt.Sprintf("%q", backup))
	tomorrow.waitStatus("progress were restored")
	tomorrow.navigate("/?later#learn")
	tomorrow.waitText("1 of 20 lessons done")
	expect(tomorrow, "the lessons passed", textOf(".passed"), "Advance in groups Done")
	tomorrow.press("Progress")
	for _, words := range []string{"Solved at the first try: 1 of 1. Back for another try today: 1.", "keep it going", "with 1 solved"} {
		tomorrow.waitText(words)
	}
	tomorrow.press("Solve puzzles")
	want(t, "the puzzle", tomorrow.puzzle().Start, missed.Start)
}

func TestTheTipsThatFailedAreNamed(t *testing.T) {
	t.Parallel()
	page := open(t, "")
	page.press("Learn", "How to play", "Tips on trial")
	page.waitText("did not hold up")
	expect(page, "the intervals", `document.querySelectorAll(".span-interval").length`, len(coach.Tips().Habits))
}

func TestTheWarningIsOffUntilAskedFor(t *testing.T) {
	t.Parallel()
	page := openGame(t, beforeShot, "hard")
	page.play("5-9")
	page.waitReading("Moves", "1. 5-9 17-14")
	page.press("Undo", "Settings", "Warn me of shots", "Close")
	page.tap(5, 9)
	page.waitStatus("Careful: 5-9 allows a shot")
	page.press("Take it back")
	page.waitFEN(beforeShot)
	page.tap(5, 9)
	page.press("Play it anyway")
	page.waitReading("Moves", "1. 5-9 17-14")
}

func TestMatchMeEasesOffAfterALoss(t *testing.T) {
	t.Parallel()
	page := open(t, "")
	page.press("vs Easy", "Match me", "Play")
	page.waitText("Red, level 5")
	page.play("11-15")
	page.waitState(stateMove)
	page.press("More", "Resign", "New game")
	page.reload()
	page.waitText("Black, level 2")
}
