package archive_test

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"doublecorner/app/internal/archive"
)

// batchSize is how many games one record of the disk holds.
const batchSize = 50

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
	if warning := ask(p, p.BackUp, archive.BackupData{}).Warning(); warning != "The backup lacks the games that are damaged. The library can export those as they are." {
		t.Errorf("a backup gave the warning %q", warning)
	}
}

// takeNumbers removes the numbers that start with a digit, and returns them.
func takeNumbers(held map[int]bool, digit string) (found []int) {
	for n := range held {
		if strings.HasPrefix(fmt.Sprint(n), digit) {
			found = append(found, n)
			delete(held, n)
		}
	}
	return found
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
				ask(p, p.Delete, archive.Deletion{Ticket: archive.NewTicket(), Selection: archive.Selection{Search: string(digit)}})
				found := takeNumbers(held, string(digit))
				if found != nil {
					deleted = found
				}
			case 2:
				if _, err := p.Undelete(context.Background(), archive.NewTicket()); (err == nil) != (deleted != nil) {
					t.Fatalf("with %v deleted, bringing back gives %v", deleted, err)
				}
				for _, n := range deleted {
					held[n] = true
				}
				deleted = nil
			}
			if got := d.open(t).search("").Stored; got != len(held) {
				t.Fatalf("%d games are stored, want %d", got, len(held))
			}
		}
	})
}

func TestAFreshTabThatWritesFirstAfterAClearingCostsNoGames(t *testing.T) {
	d := newDevice()
	old := d.open(t)
	old.bringIn(collection)
	d.disk.Clear()
	d.open(t).bringIn(numbered(1))
	ask(old, old.Revisit, archive.Nothing{})
	d.open(t).wantTitles("", "No. 1", firstGame, secondGame, thirdGame)
}
