package notes

import (
	"strings"
	"testing"
)

func TestATapOnAMoveThatHasJustGoneDoesNothing(t *testing.T) {
	e, _ := open(t, "11-15 23-19")
	cut := e.View().Text.Words[1]
	e.Last()
	e.Cut()
	other, _ := open(t, `[FEN "W:W21:B14"] 21-17`)
	for _, word := range []Word{cut, other.View().Text.Words[0]} {
		before := e.Position()
		e.GoTo(word)
		if e.Position() != before {
			t.Errorf("%v led to %v", word.node.Move, e.Position())
		}
	}
}

func TestBrowsingChangesNothingUntilSomethingIsAddedToIt(t *testing.T) {
	e, w := open(t, "11-15 23-19")
	e.Forward()
	e.Browse("22-18")
	e.Browse("15x22")
	wantText(t, w.editor(), "| 1.11-15 23-19 |> 1…22-18 [2.15x22]")
	if len(w.kept) != 0 || strings.Contains(e.Game().String(), "22-18") {
		t.Errorf("browsing made\n%v", e.Game())
	}
	e.Back()
	e.Back()
	e.Browse("24-20")
	e.SetComment("Ayrshire Lassie")
	wantText(t, e, "| 1.11-15 23-19 |> [1…24-20] Ayrshire Lassie")
	if !strings.Contains(w.kept[e.state.ID], "24-20 {Ayrshire Lassie}") {
		t.Errorf("the library holds %v", w.kept)
	}
}

func TestALongGameIsShownAPageAtATimeAndAStepSavesOnlyItsPlace(t *testing.T) {
	e, w := open(t, `[FEN "B:WK32:BK1"] `+strings.Repeat("1-5 32-28 5-1 28-32 ", pageWords))
	saved := w.storage.Texts["analysis"]
	e.Last()
	e.Back()
	if text := w.editor().View().Text; len(text.Words) != pageWords || text.Page != 3 || text.Pages != 4 || text.Current != pageWords-2 {
		t.Errorf("got word %d of %d, on page %d of %d", text.Current, len(text.Words), text.Page, text.Pages)
	}
	e.TurnTo(1)
	if text := e.View().Text; text.Page != 1 || text.Current != -1 || w.storage.Texts["analysis"] != saved {
		t.Errorf("got word %d on page %d, or the game was saved again", text.Current, text.Page)
	}
}
