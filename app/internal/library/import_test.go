package library

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"strings"
	"testing"

	"doublecorner/app/internal/archive"
	"doublecorner/app/internal/game"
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
		"full disk":          {func(p *tab) { p.disk.Full = true; p.Import(p.file(numbered(60))) }, "the disk is full"},
		"too large":          {func(p *tab) { p.Import(archive.Source{Name: "big.pdn", Size: pdn.MaxBytes + 1}) }, "big.pdn is larger than 20 MB"},
		"too large together": {func(p *tab) { p.Import(archive.Source{Size: pdn.MaxBytes}, archive.Source{Size: 1}) }, "together"},
		"too deep": {func(p *tab) {
			p.Import(p.file(numbered(1)), p.file("1. 11-15 "+strings.Repeat("(1. 9-13 ", 65)+strings.Repeat(")", 65)))
		}, "64"},
		"too many": {func(p *tab) { p.Import(p.file(numbered(50_001))) }, "50,000"},
	} {
		p := newDevice().open(t)
		p.bringIn(collection)
		before := maps.Clone(p.disk.Records)
		test.try(p)
		if p.work(); !strings.Contains(fmt.Sprint(p.Intake().Err), test.want) || !reflect.DeepEqual(p.disk.Records, before) {
			t.Errorf("%s: got %+v and %d records", name, p.Intake(), len(p.disk.Records))
		}
		p.wantTitles("", firstGame, secondGame, thirdGame)
	}
}

func TestCancellingStopsTheReading(t *testing.T) {
	d := newDevice()
	worker, last := archive.New(d.disk, d.files), play.Percent(0)
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	_, err := worker.Stage(ctx, archive.Import{Sources: []archive.Source{d.open(t).file(numbered(200))}}, func(percent play.Percent) {
		last = percent
		if percent == 30 {
			cancel()
		}
	})
	if !errors.Is(err, context.Canceled) || last != 30 || len(d.disk.Records) > 0 {
		t.Errorf("it stopped at %d%% with %v, and left %d records", last, err, len(d.disk.Records))
	}
}

func TestALongReportIsCutAndOfferedWhole(t *testing.T) {
	const maxRemarks = 100
	p := newDevice().open(t)
	report := p.bringIn(strings.ReplaceAll(numbered(maxRemarks+5), "11-15", "11-20")).Report
	full := p.read(archive.Exported{File: report.Full})
	if len(report.Faults.First) != maxRemarks || strings.Count(full, "Game ") != maxRemarks+5 {
		t.Errorf("%d faults are shown, and the file is\n%s", len(report.Faults.First), full)
	}
}

func kingsGame(plies int) string {
	return `[FEN "B:WK32:BK1"] ` + strings.Repeat("1-5 32-28 5-1 28-32 ", plies/4)
}

func TestAGamePastTheLimitIsRefusedButOpensFromABackup(t *testing.T) {
	p := newDevice().open(t)
	report := p.bringIn(kingsGame(archive.MaxMoves) + "*\n\n" + kingsGame(archive.MaxMoves+4)).Report
	if report.Added != 1 || report.Faults.Count != 1 || !strings.Contains(report.Faults.First[0], "the limit is 10000") {
		t.Errorf("got %+v", report)
	}

	const plies = 30_000
	long, err := game.ReadPDN(kingsGame(plies))
	if err != nil {
		t.Fatal(err)
	}
	backup := strings.Replace(newDevice().open(t).backUp(), `"games":null`, fmt.Sprintf(`"games":[{"id":"long","record":%q}]`, long), 1)
	if intake := p.bringIn(backup); intake.Report.Added != 1 {
		t.Fatalf("got %+v", intake)
	}
	p.analyse("long")
	if got := len(p.board.Game().Plies); got != plies {
		t.Errorf("it opened with %d plies", got)
	}
}

func TestTheMainLineCanBeExportedAlone(t *testing.T) {
	p := newDevice().open(t)
	p.bringIn("1. 11-15 {Best} 23-19 (22-17 8-11 (9-13)) 2. 8-11 *")
	var text string
	p.Export(archive.Export{MainLine: true}, func(exported archive.Exported) { text = p.read(exported) })
	p.work()
	if !strings.Contains(text, "1. 11-15 {Best} 1... 23-19 2. 8-11 *") || strings.Contains(text, "(") {
		t.Errorf("got\n%s", text)
	}
}
