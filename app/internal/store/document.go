package store

import (
	"cmp"
	"encoding/json"
	"errors"
	"strings"

	"doublecorner/app/internal/text"
)

// version is the format that this release writes. Raising it needs a migration and a fixture in testdata.
const version = 2

// header is what every document says of itself.
type header struct {
	Version int `json:"version"`
	// Saved orders the states of a document. It is in milliseconds since 1970, and rises even if the clock is set back.
	Saved int64 `json:"saved"`
	// Epoch is chosen when the document is written to a storage that lacks it. Two states of different epochs have a
	// clearing between them, so neither need hold what the other does.
	Epoch string `json:"epoch"`
}

type document[T any] struct {
	header
	Data T `json:"data"`
}

// A Merger can take in what only an older state of itself holds.
type Merger[T any] interface{ Merge(older T) T }

// A Repairer has parts that can be damaged while the rest is sound.
type Repairer interface {
	// Repair drops the damaged parts, and returns what was wrong with one of them, if there were any.
	Repair() error
}

// An Upgrader had another shape in format 1.
type Upgrader interface{ UnmarshalFormat1(data []byte) error }

var (
	errDamaged       = text.Error("it is damaged")
	errPartlyDamaged = text.Error("a part of it is damaged")
	errNewer         = text.Error("your games were saved by a newer version of the app, and will open when you update (Settings can export them)")
)

func decode[T any](content string) (decoded document[T], err error) {
	var stored document[json.RawMessage]
	if json.Unmarshal([]byte(content), &stored) != nil && stored.Version <= version || stored.Version < 1 {
		return decoded, errDamaged
	}
	decoded.header = stored.header
	upgrader, upgrades := any(&decoded.Data).(Upgrader)
	switch {
	case stored.Version > version:
		return decoded, errNewer
	case stored.Version == 1 && upgrades:
		err = upgrader.UnmarshalFormat1(stored.Data)
	default:
		err = json.Unmarshal(stored.Data, &decoded.Data)
	}
	// A field of the wrong type does not stop the others being read.
	if wrongType, ok := errors.AsType[*json.UnmarshalTypeError](err); ok && wrongType.Field != "" {
		return decoded, errPartlyDamaged
	}
	if err != nil {
		return decoded, errDamaged
	}
	return decoded, nil
}

// decodeRepaired also returns what was wrong with any parts that it dropped.
func decodeRepaired[T any](content string) (decoded document[T], damage, err error) {
	decoded, err = decode[T](content)
	repairer, repairs := any(&decoded.Data).(Repairer)
	if !repairs || err != nil && !errors.Is(err, errPartlyDamaged) {
		return decoded, nil, err
	}
	return decoded, cmp.Or(repairer.Repair(), err), nil
}

// merge joins two states of which neither was made from the other. The later takes precedence.
func (d document[T]) merge(other document[T]) document[T] {
	newer, older := d.Data, other.Data
	if other.Saved > d.Saved {
		newer, older = older, newer
	}
	if merger, ok := any(newer).(Merger[T]); ok {
		newer = merger.Merge(older)
	}
	d.Saved, d.Data = max(d.Saved, other.Saved)+1, newer
	return d
}

// mergeTexts returns the later text as it is unless both can be read.
func mergeTexts[T any](later, earlier string) string {
	first, firstErr := decode[T](later)
	second, _, secondErr := decodeRepaired[T](earlier)
	if firstErr != nil || secondErr != nil {
		return later
	}
	merged := first.merge(second)
	return merged.with(encode(merged.Data))
}

// with returns the text of a document, in the format of this release.
func (h header) with(data json.RawMessage) string {
	h.Version = version
	head := encode(h)
	return string(head[:len(head)-1]) + `,"data":` + string(data) + "}"
}

// headerOf reads no further than the header, which comes first. A text that is no document has the zero header.
func headerOf(content string) (h header) {
	start, _, _ := strings.Cut(content, `,"data":`)
	if json.Unmarshal([]byte(start+"}"), &h) != nil {
		return header{}
	}
	return h
}
