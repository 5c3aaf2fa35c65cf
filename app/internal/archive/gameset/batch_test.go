package gameset

import (
	"bytes"
	"reflect"
	"slices"
	"strconv"
	"testing"

	"doublecorner/app/internal/game"
	"doublecorner/app/internal/gameinfo"
	"doublecorner/engine/draughts"
	"doublecorner/engine/draughts/pdn"
)

func decode(t *testing.T, records ...[]byte) *Draft {
	t.Helper()
	var decoder Decoder
	for _, record := range records {
		decoder.Add(record)
	}
	d, err := decoder.Draft("")
	if err != nil {
		t.Fatal(err)
	}
	return d
}

func lineEntry(t *testing.T) *Entry {
	t.Helper()
	record := game.Record{Setup: game.Line.From("DDDD_PPPP"), Moves: []game.Notation{"4-5"}}
	e, err := newEntry(Game{ID: "line", Added: 2, Changed: 3, Lineup: &gameinfo.Lineup{Opponent: game.Friend}, Line: &LineGame{Record: record}, Restored: true})
	if err != nil {
		t.Fatal(err)
	}
	return e
}

func TestRecordsGiveBackTheirGames(t *testing.T) {
	entries := []*Entry{lineEntry(t)}
	for i := range batchSize {
		e := Imported(pdn.Game{Start: draughts.American.Start(), Tags: []pdn.Tag{{Name: "Event", Value: strconv.Itoa(i)}}})
		entries = append(entries, e.withID(ImportID(e.Record, 1)))
	}
	records := Records(entries)
	d := decode(t, records...)
	if got := slices.Collect(d.All()); len(records) != 2 || d.Changed() || !reflect.DeepEqual(got, entries) {
		t.Errorf("%d records give %+v", len(records), got)
	}
}

func TestARecordThatIsCutShortOrOfAnUnknownGameIsDamaged(t *testing.T) {
	sound := Records([]*Entry{lineEntry(t)})[0]
	records := [][]byte{bytes.Replace(sound, []byte(`:"line"`), []byte(`:"lime"`), 1)}
	for length := len(batchMagic) + 1; length < len(sound); length++ {
		records = append(records, sound[:length])
	}
	for _, record := range records {
		if d := decode(t, record); !d.Damaged() || d.Find("line") != nil {
			t.Errorf("%q was read", record)
		}
	}
}

func TestADraftLeavesItsSetAlone(t *testing.T) {
	set := decode(t, Records([]*Entry{lineEntry(t)})...).Written()
	d := set.Draft()
	d.Delete([]*Entry{d.Find("line")})
	d.Purge()
	if d.Find("line") != nil || set.Find("line") == nil || set.Deleted() != 0 {
		t.Errorf("the draft has %v, and the set %v", d.Find("line"), set.Find("line"))
	}
}
