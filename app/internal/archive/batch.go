package archive

import (
	"encoding/binary"
	"encoding/json"
	"strings"

	"doublecorner/app/internal/play"
)

const (
	// batchSize is few enough games to write again for one change, and enough that a large library is few records.
	batchSize = 50
	// batchMagic begins a record of format 2. One of format 1 begins with its first game.
	batchMagic = "DC2\n"
)

// batch is the games of one record on the disk.
type batch struct {
	entries []*entry
	// damaged is set if the record could not be read. It is then never written.
	damaged bool
}

// playedFields are the parts of an entry that most games lack. They are stored as JSON.
type playedFields struct {
	Lineup   *play.Lineup `json:"lineup,omitempty"`
	Line     *LineGame    `json:"line,omitempty"`
	Restored bool         `json:"restored,omitempty"`
}

// texts lists an entry's texts in the order in which they are stored.
func (e *entry) texts(played *string) [12]*string {
	h := &e.heading
	return [...]*string{(*string)(&e.ID), played, &e.Record, &e.Notes, &h.First, &h.Second, &h.Event, &h.Date, &h.Result, &e.result, &e.end, &e.course}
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

// decodeBatch returns the games of a record of format 1 apart, for the caller to migrate.
func decodeBatch(record []byte) (b batch, old []*entry) {
	r := recordReader{record: record, text: string(record)}
	if !strings.HasPrefix(r.text, batchMagic) {
		old, sound := decodeFormat1Batch(r)
		return batch{damaged: !sound}, old
	}
	for r.at = len(batchMagic); r.at < len(record); {
		e, played := &entry{Game: Game{Added: Moment(r.number()), Changed: Moment(r.number())}}, ""
		for _, text := range e.texts(&played) {
			*text = r.next()
		}
		var fields playedFields
		if r.failed || len(e.course)%keySize != 0 || played != "" && json.Unmarshal([]byte(played), &fields) != nil {
			return batch{damaged: true}, nil
		}
		e.Lineup, e.Line, e.Restored = fields.Lineup, fields.Line, fields.Restored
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
func encodeJSON[T any](value T) string {
	text, err := json.Marshal(value)
	if err != nil {
		panic(err)
	}
	return string(text)
}
