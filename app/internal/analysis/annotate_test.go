package analysis

import (
	"strings"
	"testing"
)

func TestATapOnAMoveThatHasJustGoneDoesNothing(t *testing.T) {
	b, _ := open(t, "11-15 23-19")
	cut := b.View().Text.Words[1]
	b.Last()
	b.Cut()
	other, _ := open(t, `[FEN "W:W21:B14"] 21-17`)
	for _, word := range []Word{cut, other.View().Text.Words[0]} {
		before := b.Position()
		if b.GoTo(word); b.Position() != before {
			t.Errorf("%v led to %v", word.node.Move, b.Position())
		}
	}
}

func TestBrowsingChangesNothingUntilSomethingIsAddedToIt(t *testing.T) {
	b, w := open(t, "11-15 23-19")
	b.Forward()
	b.Browse("22-18")
	b.Browse("15x22")
	wantText(t, w.board(), "| 1.11-15 23-19 |> 1…22-18 [2.15x22]")
	if len(w.kept) != 0 || strings.Contains(b.Game().String(), "22-18") {
		t.Errorf("browsing made\n%v", b.Game())
	}
	b.Back()
	b.Back()
	b.Browse("24-20")
	b.SetComment("Ayrshire Lassie")
	wantText(t, b, "| 1.11-15 23-19 |> [1…24-20] Ayrshire Lassie")
	if !strings.Contains(w.kept[b.ID()], "24-20 {Ayrshire Lassie}") {
		t.Errorf("the library holds %v", w.kept)
	}
}

func TestALongGameIsShownAPageAtATimeAndAStepSavesOnlyItsPlace(t *testing.T) {
	b, w := open(t, `[FEN "B:WK32:BK1"] `+strings.Repeat("1-5 32-28 5-1 28-32 ", pageWords))
	saved := w.storage.Texts["analysis"]
	b.Last()
	b.Back()
	if text := w.board().View().Text; len(text.Words) != pageWords || text.Page != 3 || text.Pages != 4 || text.Current != pageWords-2 {
		t.Errorf("got word %d of %d, on page %d of %d", text.Current, len(text.Words), text.Page, text.Pages)
	}
	b.TurnTo(1)
	if text := b.View().Text; text.Page != 1 || text.Current != -1 || w.storage.Texts["analysis"] != saved {
		t.Errorf("got word %d on page %d, or the game was saved again", text.Current, text.Page)
	}
}

func TestADateIsSpelledAsInPDNOrRefused(t *testing.T) {
	for text, want := range map[string]string{
		"": "", "1947": "1947.??.??", "1947-2": "1947.02.??", " 2024/2/29": "2024.02.29", "1947.??.??": "1947.??.??",
		"yesterday": "year first", "14.3.2026": "year first", "2026.1.1.1": "year first", "2026.02.29": "no such day", "2026.13": "no such day",
	} {
		if got, err := ParseDate(text); err == nil && got != want || err != nil && (want == "" || !strings.Contains(err.Error(), want)) {
			t.Errorf("%q gives %q, %v", text, got, err)
		}
	}
}
