package gameset

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"slices"

	"doublecorner/app/internal/game"
	"doublecorner/app/internal/gameinfo"
)

const (
	// batchSize is few enough games to write again for one change, and enough that a large library is few records.
	batchSize = 50
	// batchMagic begins a record of format 2. One of format 1 begins with its first game.
	batchMagic = "DC2\n"
)

// batch is the games of one record on the disk.
type batch struct {
	entries []*Entry
	// damaged is set if the record could not be read. It is then never written.
	damaged bool
}

// playedFields are the parts of an entry that most games lack. They are stored as JSON.
type playedFields struct {
	Lineup   *gameinfo.Lineup `json:"lineup,omitempty"`
	Line     *LineGame        `json:"line,omitempty"`
	Restored bool             `json:"restored,omitempty"`
}

// texts lists an entry's texts in the order in which they are stored.
func (e *Entry) texts(played *string) [12]*string {
	h := &e.details
	return [...]*string{(*string)(&e.ID), played, &e.Record, &e.Notes, &h.First, &h.Second, &h.Event, &h.Date, &h.Result, &e.result, &e.end, &e.keys}
}

// encode writes each entry as two varints and then its texts, each after its length.
func (b batch) encode() []byte {
	if len(b.entries) == 0 {
		return nil
	}
	record := []byte(batchMagic)
	for _, e := range b.entries {
		record = binary.AppendVarint(binary.AppendVarint(record, int64(e.Added)), int64(e.Changed))
		var played string
		if fields := (playedFields{e.Lineup, e.Line, e.Restored}); fields != (playedFields{}) {
			played = encodeJSON(fields)
		}
		for _, text := range e.texts(&played) {
			record = append(binary.AppendVarint(record, int64(len(*text))), *text...)
		}
	}
	return record
}

// Records lays games out as the records of a disk that holds nothing else.
func Records(entries []*Entry) (records [][]byte) {
	for chunk := range slices.Chunk(entries, batchSize) {
		records = append(records, batch{entries: chunk}.encode())
	}
	return records
}

// Decoder reads the records of a disk, in any format. The zero Decoder has read none.
type Decoder struct {
	batches []batch
	format1 []*Entry
}

// Add reads the next record, and does not keep it.
func (r *Decoder) Add(record []byte) {
	b, old := decodeBatch(record)
	r.batches, r.format1 = append(r.batches, b), append(r.format1, old...)
}

// Draft returns the games of the records and their ledger, as a draft that has not been changed. It is the
// decoder's last use.
func (r *Decoder) Draft(ledger string) (*Draft, error) {
	d := &Draft{Set: newSet(r.batches, decodeLedger(ledger).clone()), copied: map[int]bool{}}
	err := d.migrate(r.format1)
	d.changed = false
	return d, err
}

// NeedsMigration reports whether a record is of format 1, whose games are replayed when it is read.
func NeedsMigration(record []byte) bool {
	return len(record) > 0 && !bytes.HasPrefix(record, []byte(batchMagic))
}

// decodeBatch returns the games of a record of format 1 apart, for the caller to migrate.
func decodeBatch(record []byte) (b batch, old []*Entry) {
	r := recordReader{record: record, text: string(record)}
	if NeedsMigration(record) {
		old, sound := decodeFormat1Batch(r)
		return batch{damaged: !sound}, old
	}
	for r.at = len(batchMagic); r.at < len(record); {
		e, played := &Entry{Game: Game{Added: Moment(r.number()), Changed: Moment(r.number())}}, ""
		for _, text := range e.texts(&played) {
			*text = r.next()
		}
		var fields playedFields
		if r.failed || len(e.keys)%keySize != 0 || played != "" && json.Unmarshal([]byte(played), &fields) != nil {
			return batch{damaged: true}, nil
		}
		e.Lineup, e.Line, e.Restored = fields.Lineup, fields.Line, fields.Restored
		if e.Line != nil && !slices.Contains(game.Kinds(), e.Line.Kind) {
			return batch{damaged: true}, nil
		}
		b.entries = append(b.entries, e)
	}
	return b, nil
}

// recordReader cuts every text from one copy of the record, so that reading allocates almost nothing.
type recordReader struct {
	record []byte
	text   string
	at     int
	failed bool
}

func (r *recordReader) number() int64 {
	number, size := binary.Varint(r.record[r.at:])
	r.at, r.failed = r.at+max(size, 0), r.failed || size <= 0
	return number
}

func (r *recordReader) next() string {
	length := r.number()
	if length < 0 || length > int64(len(r.text)-r.at) {
		r.failed = true
		return ""
	}
	r.at += int(length)
	return r.text[r.at-int(length) : r.at]
}

// encodeJSON is for this package's own types, all of which JSON can hold.
func encodeJSON(value any) string {
	text, err := json.Marshal(value)
	if err != nil {
		panic(err)
	}
	return string(text)
}
