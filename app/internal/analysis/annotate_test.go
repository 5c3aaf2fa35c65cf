package analysis

import (
	"strings"
	"testing"
)

func TestNotesFollowAGameUntilItGoesAnotherWay(t *testing.T) {
	notes, _ := open(t, "11-15 {Old Faithful} 23-19")
	longer, _ := open(t, "11-15 23-19 8-11 1-0")
	other, _ := open(t, "11-15 22-18")
	got, continued := Continue(notes.Game(), longer.Game())
	if !continued || got.Tag("Result") != "1-0" || !strings.Contains(got.String(), "{Old Faithful} 1... 23-19 2. 8-11") {
		t.Errorf("got %v,\n%v", continued, got)
	}
	if _, continued := Continue(notes.Game(), other.Game()); continued {
		t.Error("the notes were carried to another game")
	}
}

func TestATapOnAMoveThatHasJustGoneDoesNothing(t *testing.T) {
	b, _ := open(t, "11-15 23-19")
	cut := b.View().Text[0].Words[1]
	b.Last()
	b.Cut()
	other, _ := open(t, `[FEN "W:W21:B14"] 21-17`)
	for _, word := range []Word{cut, other.View().Text[0].Words[0]} {
		before := b.Position()
		if b.GoTo(word); b.Position() != before {
			t.Errorf("%s led to %v", word.Move.Notation, b.Position())
		}
	}
}
