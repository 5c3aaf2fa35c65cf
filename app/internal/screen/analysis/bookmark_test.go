package analysis

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"doublecorner/app/internal/archive"
	"doublecorner/app/internal/game"
	"doublecorner/app/internal/route"
	"doublecorner/app/internal/screen/screentest"
	"doublecorner/engine/draughts"
)

func enterWithoutEngine(d *screentest.Device, to route.Route) *Screen {
	s := New(d.Env).(*Screen)
	s.evaluator.analyst = &manualAnalyst{}
	d.Enter(s, to)
	return s
}

// goTo does as the navigator does, and returns the way back.
func goTo(d *screentest.Device, s *Screen, to route.Route) (back route.Route) {
	back = s.Bookmark()
	s.Leave()
	d.Enter(s, to)
	return back
}

func libraryGames(t *testing.T, d *screentest.Device) (texts []string) {
	t.Helper()
	d.Outbox.Send()
	d.Archive.List(archive.Query{}, func(listing archive.Listing, err error) {
		if err != nil {
			t.Error(err)
		}
		for _, row := range listing.Rows {
			d.Outbox.Latest(row.ID, func(text string) { texts = append(texts, text) })
		}
	})
	d.Wait()
	return texts
}

func TestBackFromAGameOfTheLookUpReturnsToTheMoveTheSideAndTheTab(t *testing.T) {
	screentest.Run(t, func(t *testing.T, d *screentest.Device) {
		kept := routeTo(t, `[Event "Kept"] 1. 11-15 22-18`)
		kept.Keep = true
		s := enterWithoutEngine(d, kept)
		goTo(d, s, routeTo(t, `[Event "First"] 1. 11-15 23-19`))
		s.editor.Forward()
		s.editor.Browse("22-18")
		s.editor.Face(game.Second)
		s.show(gamesTab)
		d.Wait()
		left := d.Words(s)

		s.openGame(s.stats.answer.Value.Rows[0].ID)
		d.Wait()
		back := goTo(d, s, d.Destination)
		if s.tab != movesTab || s.Bookmark().Fragment() == back.Fragment() {
			t.Errorf("the other game is at %q, on tab %d", back.Fragment(), s.tab)
		}
		goTo(d, s, back)
		d.Wait()
		if now := d.Words(s); now != left || s.editor.Board().Near != game.Second || len(libraryGames(t, d)) != 1 {
			t.Errorf("the screen was\n%s\nand is\n%s", left, now)
		}
	})
}

func TestBackToTheGameOnTheBoardDoesNotReopenIt(t *testing.T) {
	screentest.Run(t, func(t *testing.T, d *screentest.Device) {
		s := enterWithoutEngine(d, routeTo(t, "1. 11-15 23-19"))
		shown := 0
		s.editor.Shown = func() { shown++ }
		goTo(d, s, s.Bookmark())
		d.Wait()
		if shown > 0 {
			t.Errorf("the game was shown afresh %d times", shown)
		}
	})
}

func TestBackReturnsToAGameThatAnotherTabReplaced(t *testing.T) {
	screentest.Run(t, func(t *testing.T, d *screentest.Device) {
		s := enterWithoutEngine(d, routeTo(t, `[Event "Mine"] 1. 11-15 23-19`))
		s.editor.Last()
		back := s.Bookmark()
		d.OpenNotes().Open(routeTo(t, `[Event "Theirs"] 1. 9-13`))
		goTo(d, s, back)
		d.WantWords(s, "Mine", "1… 23-19")
	})
}

func TestNoWayBackLosesOrDoublesANote(t *testing.T) {
	for seed := range uint64(20) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			screentest.Run(t, func(t *testing.T, d *screentest.Device) { wander(t, d, rand.New(rand.NewPCG(seed, 0))) })
		})
	}
}

// wander opens games, adds notes and follows bookmarks at random, often before the library has answered.
func wander(t *testing.T, d *screentest.Device, dice *rand.Rand) {
	s := enterWithoutEngine(d, route.AnalysePosition{Position: draughts.American.Start()})
	var backs []route.Route
	var written []string
	// games numbers each game on its first opening, which a bookmark's fragment stands for.
	games, annotated := map[string]int{s.Bookmark().Fragment(): 0}, map[int]bool{}
	for step := 1; step <= 40; step++ {
		here := games[s.Bookmark().Fragment()]
		switch dice.IntN(6) {
		case 0:
			fresh := []route.Route{route.AnalysePosition{Position: draughts.American.Start()}, routeTo(t, fmt.Sprintf(`[Round "%d"] 1. 11-15`, step))}
			backs = append(backs, goTo(d, s, fresh[dice.IntN(2)]))
			games[s.Bookmark().Fragment()] = step
		case 1:
			backs = append(backs, s.Bookmark())
			goTo(d, s, backs[dice.IntN(len(backs))])
		case 2:
			written, annotated[here] = append(written, fmt.Sprintf("note%d.", step)), true
			s.editor.SetTag(fmt.Sprint("Note", step), written[len(written)-1])
		case 3:
			backs = append(backs, s.Bookmark())
		case 4:
			backs = append(backs, reopen(d, s))
			games[s.Bookmark().Fragment()] = here
		default:
			d.Wait()
		}
	}
	texts := libraryGames(t, d)
	if len(texts) != len(annotated) {
		t.Errorf("%d games were annotated, and the library has %d", len(annotated), len(texts))
	}
	for _, note := range written {
		if count := strings.Count(strings.Join(texts, ""), note); count != 1 {
			t.Errorf("%s is in the library %d times: %q", note, count, texts)
		}
	}
}

// reopen opens the game on the board from the library, if it is there, which leaves the older bookmarks a stale text.
func reopen(d *screentest.Device, s *Screen) (back route.Route) {
	back, shown := s.Bookmark(), s.editor.Game().String()
	d.Outbox.Send()
	d.Archive.List(archive.Query{}, func(listing archive.Listing, _ error) {
		for _, row := range listing.Rows {
			d.Outbox.Latest(row.ID, func(text string) {
				if s.editor.View().InLibrary && text == shown {
					goTo(d, s, route.AnalyseGame{Game: s.editor.Game(), ID: row.ID})
				}
			})
		}
	})
	d.Wait()
	return back
}
