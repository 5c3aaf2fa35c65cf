package library

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"strings"
	"testing"

	"doublecorner/app/internal/play"
	"doublecorner/engine/pdn"
)

const collection = `[Event "Spring Open"] [Date "1981.04.02"] [Black "Black One"] [White "Red One"] [Result "1-0"]
1. 11-15 23-19 2. 8-11 22-17 1-0

[Event "Spring Open"] [Date "1982"] [Black "Black Two"] [White "Red One"] [Result "1/2-1/2"]
1. 11-15 22-17 2. 8-11 23-19 3. 4-8 1/2-1/2

[Black "Black Two"] [White "Red Two"] [Result "0-1"]
1. 11-15 23-19 2. 9-14 0-1
`

const (
	firstGame  = "Black One – Red One"
	secondGame = "Black Two – Red One"
	thirdGame  = "Black Two – Red Two"
)

func numbered(games int) string {
	var text strings.Builder
	for i := range games {
		fmt.Fprintf(&text, "[Event \"No. %d\"] 1. 11-15 *\n", i+1)
	}
	return text.String()
}

func TestAnImportSaysWhatCameInAndWhatDidNot(t *testing.T) {
	p := newDevice().open(t)
	report := p.bringIn(collection + "\n[Event \"Slip\"]\n1. 11-15 23-14 *\n").Report
	if report.Added != 3 || report.Faults.Count != 1 || !strings.HasPrefix(report.Faults.First[0], "Game 4, line 11: ") {
		t.Errorf("got %+v", report)
	}
	p.wantTitles("", firstGame, secondGame, thirdGame)
}

func TestImportingAgainAddsOnlyWhatIsNew(t *testing.T) {
	p := newDevice().open(t)
	p.bringIn(collection)
	if report := p.bringIn(strings.ReplaceAll(collection, "\n", "\r\n") + numbered(1)).Report; report.Added != 1 || report.Known != 3 {
		t.Errorf("got %+v", report)
	}
}

func TestAGameThatAFileHasTwiceComesInTwice(t *testing.T) {
	p := newDevice().open(t)
	p.bringIn(numbered(1) + numbered(1))
	p.bringIn(numbered(1) + numbered(1))
	p.wantTitles("", "No. 1", "No. 1")
}

func TestAnExportComesBackAsTheSameGames(t *testing.T) {
	p, other := newDevice().open(t), newDevice().open(t)
	p.bringIn(collection)
	p.play("9-13")
	text := p.export()
	if report := p.bringIn(text).Report; report.Added != 0 || report.Known != 4 {
		t.Errorf("on the same device: %+v", report)
	}
	if other.bringIn(text); other.export() != text {
		t.Errorf("exported again, it is\n%s\nwant\n%s", other.export(), text)
	}
}

func TestAFailedImportLeavesTheLibraryAsItWas(t *testing.T) {
	for name, test := range map[string]struct {
		try  func(*tab)
		want string
	}{
		"cancelled":          {func(p *tab) { p.Import(p.file(numbered(60))); p.Dismiss() }, "<nil>"},
		"full disk":          {func(p *tab) { p.full = true; p.Import(p.file(numbered(60))) }, "the disk is full"},
		"too large":          {func(p *tab) { p.Import(Source{Name: "big.pdn", Size: pdn.MaxBytes + 1}) }, "big.pdn is larger than 20 MB"},
		"too large together": {func(p *tab) { p.Import(Source{Size: pdn.MaxBytes}, Source{Size: 1}) }, "together"},
		"too deep": {func(p *tab) {
			p.Import(p.file(numbered(1)), p.file("1. 11-15 "+strings.Repeat("(1. 9-13 ", 65)+strings.Repeat(")", 65)))
		}, "64"},
		"too many": {func(p *tab) { p.Import(p.file(numbered(50_001))) }, "50,000"},
	} {
		p := newDevice().open(t)
		p.bringIn(collection)
		before := maps.Clone(p.records)
		test.try(p)
		if p.work(); !strings.Contains(fmt.Sprint(p.Intake().Err), test.want) || !reflect.DeepEqual(p.records, before) {
			t.Errorf("%s: got %+v and %d records", name, p.Intake(), len(p.records))
		}
		p.wantTitles("", firstGame, secondGame, thirdGame)
	}
}

func TestCancellingStopsTheReading(t *testing.T) {
	d := newDevice()
	archive, last := NewArchive(d, files{d}), play.Percent(0)
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	_, err := archive.Stage(ctx, []Source{d.open(t).file(numbered(200))}, func(percent play.Percent) {
		if last = percent; percent == 30 {
			cancel()
		}
	})
	if _, refused := archive.Admit(t.Context(), Nothing{}); !errors.Is(err, context.Canceled) || last != 30 || refused == nil {
		t.Errorf("it stopped at %d%% with %v, and admitting gave %v", last, err, refused)
	}
}

func TestALongReportIsCutAndOfferedWhole(t *testing.T) {
	p := newDevice().open(t)
	report := p.bringIn(strings.ReplaceAll(numbered(maxRemarks+5), "11-15", "11-20")).Report
	full := p.read(Exported{File: report.Full})
	if len(report.Faults.First) != maxRemarks || strings.Count(full, "Game ") != maxRemarks+5 {
		t.Errorf("%d faults are shown, and the file is\n%s", len(report.Faults.First), full)
	}
}

func TestPastedTextIsAPositionOrGames(t *testing.T) {
	for text, want := range map[string][2]bool{
		"W:W18:B14": {true, true}, ` "b:w18:b14." `: {true, true}, "B:W18:B18": {true, false}, "1. 11-15": {}, collection: {},
	} {
		if _, meant, err := PastedPosition(text); [2]bool{meant, err == nil} != want {
			t.Errorf("%q: got %v, %v", text, meant, err)
		}
	}
}
