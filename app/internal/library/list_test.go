package library

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"doublecorner/app/internal/archive"
)

// batchSize is how many games one record of the disk holds.
const batchSize = 50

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
	if facts := p.search("1981").Cards[0].Facts; facts != "Black won · 1981-04-02 · Spring Open" {
		t.Errorf("got %q", facts)
	}
}

func TestAPagePastTheEndIsTheLast(t *testing.T) {
	p := newDevice().open(t)
	p.bringIn(numbered(archive.PageSize + 1))
	p.Turn(7)
	if p.work(); p.Listing().Value.Number != 1 || p.Listing().Value.Cards[0].Title != "No. 21" {
		t.Errorf("got %+v", p.Listing().Value)
	}
}

func TestTheLookUpFindsTranspositionsAndScoresMoves(t *testing.T) {
	p := newDevice().open(t)
	p.bringIn(collection)
	for want, got := range map[string]string{
		"3, 23-19 in 2 for 50%, 22-17 in 1 for 50%": p.look("11-15"),
		"2, 8-11 in 1 for 100%, 9-14 in 1 for 0%":   p.look("11-15", "23-19"),
		"2, 4-8 in 1 for 50%":                       p.look("11-15", "23-19", "8-11", "22-17"),
		"0":                                         p.look("9-13"),
	} {
		if got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestATabThatWritesSecondKeepsTheFirstOnesGames(t *testing.T) {
	d := newDevice()
	first, second := d.open(t), d.open(t)
	d.disk.BeforeWrite = func() { first.bringIn(collection) }
	second.bringIn(numbered(1))
	first.wantTitles("", "No. 1", firstGame, secondGame, thirdGame)
}

func TestADamagedRecordCostsOnlyItselfAndIsLeftAlone(t *testing.T) {
	d := newDevice()
	d.open(t).bringIn(numbered(batchSize + 1))
	damaged := d.disk.Records[0][:100]
	d.disk.Records[0] = damaged
	p := d.open(t)
	p.bringIn(collection)
	if listing := p.search(""); !listing.Damaged || listing.Stored != 4 || !slices.Equal(d.disk.Records[0], damaged) {
		t.Errorf("got %+v", listing)
	}
	if p.backUp(); !slices.Equal(p.notices, []string{"The backup lacks the games that are damaged. The library can export those as they are."}) {
		t.Errorf("a backup gave the notices %q", p.notices)
	}
}

func TestTheDiskHoldsWhatAPlainSetWould(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		d := newDevice()
		tabs := []*tab{d.open(t), d.open(t)}
		held, deleted := map[int]bool{}, []int(nil)
		for range rapid.IntRange(1, 8).Draw(t, "steps") {
			p := tabs[rapid.IntRange(0, 1).Draw(t, "tab")]
			switch rapid.IntRange(0, 2).Draw(t, "action") {
			case 0:
				games := rapid.IntRange(1, 2*batchSize+1).Draw(t, "games")
				p.bringIn(numbered(games))
				for n := range games {
					held[n+1] = true
				}
			case 1:
				digit := rapid.RuneFrom([]rune("123456789")).Draw(t, "digit")
				p.Delete(archive.Selection{Search: string(digit)}, func(int) {})
				var found []int
				for n := range held {
					if strings.HasPrefix(fmt.Sprint(n), string(digit)) {
						found = append(found, n)
						delete(held, n)
					}
				}
				if found != nil {
					deleted = found
				}
			case 2:
				p.Undelete()
				for _, n := range deleted {
					held[n] = true
				}
				deleted = nil
			}
			p.work()
			if got := d.open(t).search("").Stored; got != len(held) {
				t.Fatalf("%d games are stored, want %d", got, len(held))
			}
		}
	})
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
