package library

import (
	"encoding/binary"
	"slices"

	"doublecorner/app/internal/game"
)

// batchSize is few enough games to write again for one change, and enough that a large library is few records.
const batchSize = 50

// batch is the games of one record on the disk.
type batch struct {
	entries []*entry
	// damaged is set if the record could not be read. It is then never written.
	damaged bool
}

// texts lists an entry's texts in the order in which they are stored.
func (e *entry) texts() [11]*string {
	return [...]*string{
		(*string)(&e.id), (*string)(&e.kind), &e.First, &e.Second, &e.Event, &e.Date, &e.Result, &e.text, &e.end, &e.words, &e.course,
	}
}

// encode writes each entry as three varints and then its texts, each after its length.
func (b batch) encode() []byte {
	var record []byte
	for _, e := range b.entries {
		var played int64
		if e.played {
			played = 1
		}
		for _, number := range [...]int64{int64(e.added), int64(e.changed), played} {
			record = binary.AppendVarint(record, number)
		}
		for _, text := range e.texts() {
			record = append(binary.AppendVarint(record, int64(len(*text))), *text...)
		}
	}
	return record
}

func decodeBatch(record []byte) (b batch) {
	r := recordReader{record: record, text: string(record)}
	for r.at < len(record) {
		e := &entry{added: Moment(r.number()), changed: Moment(r.number()), played: r.number() == 1}
		for _, text := range e.texts() {
			*text = r.next()
		}
		if r.failed || !slices.Contains(game.Kinds(), e.kind) || len(e.course)%keySize != 0 {
			return batch{damaged: true}
		}
		b.entries = append(b.entries, e)
	}
	return b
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
