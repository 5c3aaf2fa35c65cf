package analysis

import (
	"cmp"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"doublecorner/app/internal/game"
	"doublecorner/app/internal/play"
	"doublecorner/app/internal/store"
	"doublecorner/app/internal/store/storetest"
	"doublecorner/engine/rules"
)

// world is all that lies round a board: an engine that answers when told to, a library and a disk.
type world struct {
	asked   *game.Record
	report  func(Opinion)
	done    func(error)
	kept    map[game.ID]string
	storage *storetest.Memory
}

func (w *world) Analyse(record game.Record, report func(Opinion), done func(error)) play.Cancel {
	w.asked, w.report, w.done = &record, report, done
	return func() { w.asked = nil }
}

func (w *world) KeepNotes(edit Edit) game.ID {
	id := cmp.Or(edit.ID, game.NewID())
	w.kept[id] = edit.After
	return id
}

func (*world) Latest(game.ID, func(string)) {}

func (w *world) board() *Board {
	documents := store.New(w.storage, func(notice string) { panic(notice) })
	return New(w, w, store.NewFile[State](documents, "analysis"), store.NewFile[Cursor](documents, "analysis-cursor"))
}

func open(t rapid.TB, text string) (*Board, *world) {
	t.Helper()
	record, err := game.ReadPDN(text)
	if err != nil {
		t.Fatal(err)
	}
	w := &world{kept: map[game.ID]string{}, storage: storetest.New()}
	b := w.board()
	b.Open(Source{Game: record})
	return b, w
}

// printed has a ">" before a paragraph for each variation that it is in, and brackets round the current move.
func printed(b *Board) string {
	var parts []string
	page := b.View().Text
	for i, word := range page.Words {
		if word.Breaks {
			parts = append(parts, "|"+strings.Repeat(">", word.Depth))
		}
		text := word.Comment
		if word.IsMove() {
			move, mark, _ := word.Move()
			text = word.Number + string(move.Notation) + mark
		}
		if i == page.Current {
			text = "[" + text + "]"
		}
		parts = append(parts, text)
	}
	return strings.Join(parts, " ")
}

func wantText(t *testing.T, b *Board, want string) {
	t.Helper()
	if got := printed(b); got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestAnotherMoveBecomesAVariationAndGoesToTheLibrary(t *testing.T) {
	b, w := open(t, "1. 11-15 23-19 2. 8-11")
	b.Forward()
	b.Play("23-19")
	if len(w.kept) != 0 {
		t.Error("stepping through a game changed it")
	}
	b.Back()
	b.Tap(22)
	b.Tap(18)
	b.Play("15x22")
	b.SetMark("!")
	b.SetComment("Forced.")
	wantText(t, b, "| 1.11-15 23-19 |> 1…22-18 [2.15x22!] Forced. | 2.8-11")
	if len(w.kept) != 1 || w.kept[b.ID()] != b.Game().String() {
		t.Errorf("the library holds %v", w.kept)
	}

	b.Promote()
	wantText(t, b, "| 1.11-15 22-18 |> 1…23-19 2.8-11 | [2.15x22!] Forced.")
	b.Back()
	b.Switch(+1)
	wantText(t, b, "| 1.11-15 22-18 |> [1…23-19] 2.8-11 | 2.15x22! Forced.")
}

func TestUndoingACutKeepsWhatWasDoneSince(t *testing.T) {
	b, _ := open(t, "1. 11-15 23-19 ({Or} 22-18) 2. 8-11")
	b.Forward()
	b.Forward()
	undo := b.Cut()
	b.Forward()
	b.SetMark("?")
	wantText(t, b, "| 1.11-15 Or [1…22-18?]")
	undo()
	wantText(t, b, "| 1.11-15 [23-19] |> Or 1…22-18? | 2.8-11")
}

func TestAGameThatRedBeginsIsNumberedFromOne(t *testing.T) {
	b, _ := open(t, `[FEN "W:W17,22,25:B9,11,12"] 1. 17-14 9x18 2. 22x8`)
	wantText(t, b, "| 1…17-14 2.9x18 22x15x8")
}

func TestAGameMayRunOnPastTheDraw(t *testing.T) {
	b, _ := open(t, `[FEN "B:WK32:BK1"] `+strings.Repeat("1-5 32-28 5-1 28-32 ", 21))
	for ply := 1; ply <= 84; ply++ {
		if b.Forward(); b.View().Over != (ply == rules.DrawPlies) || b.View().Board.Position != b.Position().String() {
			t.Fatalf("after %d plies: %s at %s", ply, b.View().Status, b.View().Board.Position)
		}
	}
}

func TestVariationsStopAtTheDepthThatAFileMayHave(t *testing.T) {
	b, w := open(t, `[FEN "B:WK28:BK5"] *`)
	for range maxNesting + 2 {
		// The second move at each turn is a variation. The kings keep to their own double corners.
		moves := map[string][2]game.Notation{
			"B5": {"5-9", "5-1"}, "B1": {"1-6", "1-5"}, "R28": {"28-24", "28-32"}, "R32": {"32-27", "32-28"},
		}[b.Position().Turn().String()[:1]+b.Position().Moves()[0].From().String()]
		b.Play(moves[0])
		b.Back()
		b.Play(moves[1])
	}
	if got := w.board().tree.Nesting(); got != maxNesting {
		t.Errorf("the saved game is %d deep", got)
	}
}

func TestTheEngineThinksOnlyAboutWhatCanBeSeen(t *testing.T) {
	b, w := open(t, "1. 11-15 23-19")
	thinking := func(want bool) {
		t.Helper()
		if (w.asked != nil) != want {
			t.Fatalf("the engine has %v", w.asked)
		}
	}
	thinking(false)
	b.Attend(true)
	w.report(Opinion{Depth: 9, Lines: []Line{{Moves: []game.Move{{Path: []game.Square{9, 13}}}, Score: -50}}})
	if view := b.View(); len(view.Board.Arrows) != 1 || view.Lines[0].Value() != "-0.50" || view.Lines[0].Share() >= 50 {
		t.Errorf("got %+v", view)
	}
	if b.Forward(); len(w.asked.Moves) != 1 || len(b.View().Lines) > 0 {
		t.Errorf("a move on, the engine has %v and the screen %v", w.asked, b.View().Lines)
	}
	b.Attend(false)
	thinking(false)
	b.Attend(true)
	b.SetEngine(false)
	thinking(false)
	b.SetEngine(true)
	w.asked = nil
	w.done(nil)
	b.Attend(true)
	thinking(false)
}

// Whatever is done in whatever order, a new tab and a shared link both show the same game.
func TestRandomAnalysisIsSavedAndShared(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		b, w := open(t, `[FEN "W:W17,K22,25:B9,11,12"] {Start} 17-14 ({Or} 17-13) *`)
		undo := func() {}
		plain := func(do func()) func(*rapid.T) { return func(*rapid.T) { do() } }
		t.Repeat(map[string]func(*rapid.T){
			"move": func(t *rapid.T) {
				if moves := b.Position().Moves(); len(moves) > 0 {
					b.Play(game.Notation(rapid.SampledFrom(moves).Draw(t, "move").String()))
				}
			},
			"browse": func(t *rapid.T) {
				if moves := b.Position().Moves(); len(moves) > 0 {
					b.Browse(game.Notation(rapid.SampledFrom(moves).Draw(t, "move").String()))
				}
			},
			"comment": func(t *rapid.T) { b.SetComment(rapid.StringMatching(`[a-z&%+#=<"é]{0,5}`).Draw(t, "comment")) },
			"mark":    func(t *rapid.T) { b.SetMark(rapid.SampledFrom(Marks()).Draw(t, "mark")) },
			"cut":     plain(func() { undo = b.Cut() }),
			"undo":    plain(func() { undo(); undo = func() {} }),
			"switch":  plain(func() { b.Switch(-1) }),
			"back":    plain(b.Back), "forward": plain(b.Forward), "last": plain(b.Last), "promote": plain(b.Promote),
			"": func(t *rapid.T) {
				// A line that was only looked at is saved as far as the position shown.
				again := w.board()
				if b.browsed == nil && printed(again) != printed(b) || again.Game().String() != b.Game().String() || b.View().Board.Position != again.Position().String() {
					t.Fatalf("%s\ncame back as\n%s", printed(b), printed(again))
				}
				if shared, field, err := ParseLink(b.GameLink()); field == "" || err != nil || shared.String() != b.Game().String() {
					t.Fatalf("%s opens %v, %v", b.GameLink(), shared, err)
				}
			},
		})
	})
}
