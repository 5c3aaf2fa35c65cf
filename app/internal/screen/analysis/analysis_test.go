package analysis

import (
	"testing"

	"doublecorner/app/internal/archive"
	"doublecorner/app/internal/computer"
	"doublecorner/app/internal/game"
	"doublecorner/app/internal/gameinfo"
	"doublecorner/app/internal/job"
	"doublecorner/app/internal/route"
	"doublecorner/app/internal/screen/screentest"
	"doublecorner/app/internal/session"
	"doublecorner/app/internal/widget"
)

// twoKings is in the endgame tables, so the engine has no need to search it.
const twoKings = `[FEN "B:WK1:BK18,K19"] 1. 18-14 1-5 *`

func routeTo(t *testing.T, pdn string) route.AnalyseGame {
	t.Helper()
	record, _, err := game.ReadPDN(pdn)
	if err != nil {
		t.Fatal(err)
	}
	return route.AnalyseGame{Game: record}
}

// manualAnalyst is an engine that answers when told to.
type manualAnalyst struct {
	asked  *game.Record
	deeply bool
	report func(computer.Evaluation)
	done   func(error)
}

func (m *manualAnalyst) Analyse(record game.Record, deeply bool, report func(computer.Evaluation), done func(error)) job.Cancel {
	m.asked, m.deeply, m.report, m.done = &record, deeply, report, done
	return func() { m.asked = nil }
}

func TestGoingDeeperKeepsTheLinesUntilItHasBetterOnes(t *testing.T) {
	screentest.Run(t, func(t *testing.T, d *screentest.Device) {
		s, engine := New(d.Env).(*Screen), &manualAnalyst{}
		s.evaluator.analyst = engine
		d.Enter(s, routeTo(t, "1. 11-15 23-19"))
		lines := []computer.Line{{Moves: []game.Move{{Notation: "9-13", Path: []game.Square{9, 13}}}}}
		engine.report(computer.Evaluation{Depth: 20, Lines: lines})
		engine.done(nil)
		if !s.evaluator.canDeepen() {
			t.Fatal("no deeper search is offered")
		}
		s.deepen()
		engine.report(computer.Evaluation{Depth: 3, Lines: lines})
		d.WantWords(s, "Depth 20, thinking…")
		if !engine.deeply {
			t.Error("the second search is no longer than the first")
		}
		s.editor.Forward()
		if engine.deeply {
			t.Error("the next position is searched deeply too")
		}
	})
}

func TestTheBookNamesTheOpeningAndValuesEachMove(t *testing.T) {
	screentest.Run(t, func(t *testing.T, d *screentest.Device) {
		s, to := New(d.Env).(*Screen), routeTo(t, "1. 11-15 23-19 2. 8-11 22-17 3. 4-8")
		s.evaluator.analyst = &manualAnalyst{}
		to.ShowBook, to.At = true, &route.Viewpoint{Moves: to.Game.Moves()}
		d.Enter(s, to)
		d.Wait()
		d.WantWords(s, "Old Fourteenth", "17-13")
		if got, want := len(s.book.lines), len(s.editor.Position().Moves()); got != want {
			t.Errorf("%d of %d moves have a value", got, want)
		}
	})
}

func TestTheEngineThinksOnlyAboutWhatCanBeSeen(t *testing.T) {
	screentest.Run(t, func(t *testing.T, d *screentest.Device) {
		s, engine := New(d.Env).(*Screen), &manualAnalyst{}
		s.evaluator.analyst = engine
		thinking := func(want bool) {
			t.Helper()
			if (engine.asked != nil) != want {
				t.Fatalf("the engine has %v", engine.asked)
			}
		}
		s.editor.Open(routeTo(t, "1. 11-15 23-19"))
		thinking(false)
		d.Enter(s, route.Analysis)
		best := computer.Line{Moves: []game.Move{{Notation: "9-13", Path: []game.Square{9, 13}}}, Score: -50}
		engine.report(computer.Evaluation{Depth: 9, Lines: []computer.Line{best}})
		d.WantWords(s, "Depth 9, thinking…", "-0.50 9-13")
		if arrows := s.view().Board.Arrows; len(arrows) != 1 || firstShare(best) >= 50 {
			t.Errorf("the arrows are %v, and the first side has %d%% of the bar", arrows, firstShare(best))
		}
		s.editor.Forward()
		if lines := s.evaluator.evaluation.Lines; len(engine.asked.Moves) != 1 || len(lines) > 0 {
			t.Errorf("a move on, the engine has %v and the screen %v", engine.asked, lines)
		}
		d.Leave(s)
		thinking(false)
		d.Enter(s, route.Analysis)
		thinking(true)
		s.editor.SetEngine(false)
		thinking(false)
		s.editor.SetEngine(true)
		engine.asked = nil
		engine.done(nil)
		d.Leave(s)
		d.Enter(s, route.Analysis)
		thinking(false)
	})
}

func TestTheEngineAndTheLookUpStopWhileTheScreenIsLeft(t *testing.T) {
	screentest.Run(t, func(t *testing.T, d *screentest.Device) {
		s := New(d.Env).(*Screen)
		d.Enter(s, routeTo(t, twoKings))
		s.show(gamesTab)
		d.WantAsked("library/look", "tables")
		d.Leave(s)
		d.Enter(s, route.Analysis)
		d.Wait()
		d.WantWords(s, "Exact, from the endgame tables", "Black wins", "No game in your library reached this position.")
	})
}

func TestAGameOfTheLibraryLeavesNothingOpenEither(t *testing.T) {
	screentest.Run(t, func(t *testing.T, d *screentest.Device) {
		s, kept := New(d.Env).(*Screen), routeTo(t, twoKings)
		kept.Keep = true
		d.Enter(s, kept)
		s.show(gamesTab)
		d.Wait()
		d.WantWords(s, "1 game reached this position.")
		d.Leave(s)
		d.Enter(s, route.Analysis)
		d.Leave(s)
	})
}

func TestTheLookUpKeepsItsPageUntilThePositionChanges(t *testing.T) {
	screentest.Run(t, func(t *testing.T, d *screentest.Device) {
		s := New(d.Env).(*Screen)
		s.evaluator.analyst = &manualAnalyst{}
		for range archive.PageSize + 1 {
			d.Outbox.KeepPlayed(session.Played{ID: game.NewID(), Begun: true, Over: true,
				Record: game.Record{Setup: game.Checkers.Standard()}, Lineup: gameinfo.Lineup{Opponent: game.Friend}, PDN: routeTo(t, "1. 11-15").Game})
		}
		d.Enter(s, routeTo(t, "1. 11-15"))
		s.show(gamesTab)
		s.lookUp(1)
		d.Wait()
		s.editor.SetEngine(false)
		s.follow() // as when the tab is hidden or shown
		d.Wait()
		d.WantWords(s, "2 of 2")
		s.editor.Forward()
		d.Wait()
		d.WantWords(s, "1 of 2")
	})
}

func TestEverySheetIsDrawn(t *testing.T) {
	screentest.Run(t, func(t *testing.T, d *screentest.Device) {
		s := New(d.Env).(*Screen)
		d.Enter(s, routeTo(t, twoKings))
		d.Wait()
		for phrase, sheet := range map[string]widget.Sheet{
			"Keep in the library": s.menuSheet(), "You play Black.": s.playOnSheet(), "On the game": s.commentSheet(), "The year first": s.detailsSheet(),
		} {
			d.Sheets.Open(sheet)
			d.WantWords(s, phrase)
		}
	})
}
