package archive_test

import (
	"testing"

	"doublecorner/app/internal/text"
)

func TestASearchWantsEveryWord(t *testing.T) {
	p := newDevice().open(t)
	p.bringIn(collection)
	p.wantTitles("SPRING two", secondGame)
	p.wantTitles("1981-04", firstGame)
	p.wantTitles("draw", secondGame)
	p.wantTitles("autumn")
	p.bringIn(`[Black "MF Zoë"] [White "O'Day"] 11-15 *`)
	for _, search := range []string{"M.F. zoe", "ZOË, oday", "Zoe\u0308 vs O’Day"} {
		p.wantTitles(search, "MF Zoë – O'Day")
	}
	if facts := text.Caption(p.search("1981").Rows[0].Heading); facts != "Black One won · 1981-04-02 · Spring Open" {
		t.Errorf("got %q", facts)
	}
}

func TestASearchMatchesOnlyTheStartsOfWords(t *testing.T) {
	p := newDevice().open(t)
	p.bringIn(`[Black "Chamblee"] 11-15 * [Black "J. Lees"] 11-15 * [Black "Wood-Lee"] 11-15 *`)
	p.wantTitles("Lee", "J. Lees – Red", "Wood-Lee – Red")
}

func TestOneNameCannotReorderAnother(t *testing.T) {
	p := newDevice().open(t)
	p.bringIn("[Black \"\u202eOne\"] [White \"Two\"] 11-15 * [Black \"אחד\"] [White \"2\"] 11-15 *")
	p.wantTitles("", "One – Two", "\u2068אחד\u2069 – 2")
}
