// Package store keeps values in the browser's local storage, each as a versioned JSON document, and the
// library's records in IndexedDB.
//
// It never overwrites what it cannot read: a damaged document is set aside first, and a later version's is left alone.
// A failure to read or write is reported to the player and never stops play.
package store

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
)

// version is the format that this release writes. Raising it needs a migration and a fixture in testdata.
const version = 1

// Storage is a map of texts that outlives the page.
type Storage interface {
	// Get returns "" for a key that is not there.
	Get(key string) (string, error)
	Set(key, text string) error
	Remove(key string) error
	Keys() []string
}

// File is one document in a Storage.
type File[T any] struct {
	storage Storage
	key     string
	report  func(message string)
	// known is the text that was last read or written, and latest the last that was accepted or meant to be written.
	known, latest string
	// frozen is why the key must not be written, while it holds something unreadable.
	frozen  error
	failing bool
}

type document[T any] struct {
	Version int `json:"version"`
	Data    T   `json:"data"`
}

// NewFile returns the document under a key. It tells the player of any trouble through report.
func NewFile[T any](storage Storage, key string, report func(message string)) *File[T] {
	return &File[T]{storage: storage, key: key, report: report}
}

// Load hands the stored value to accept, unless there is none or this File has met it already.
// A value that is unreadable or refused is set aside.
func (f *File[T]) Load(accept func(T) error) {
	text, err := f.storage.Get(f.key)
	if err != nil {
		f.track(err)
		return
	}
	if text == f.known {
		return
	}
	if text == "" {
		f.putBack()
		return
	}
	f.known, f.frozen = text, nil
	value, err := decode[T](text)
	if err == nil {
		err = accept(value)
	}
	switch {
	case err == nil:
		f.latest = text
	case errors.Is(err, errNewer):
		// The newer version may be running in another tab, or come back after a reload.
		f.frozen = err
	case f.setAside(text) != nil:
		f.frozen = fmt.Errorf("some saved data could not be opened (%w), and there is no room to set it aside", err)
	default:
		f.known = ""
		f.report(fmt.Sprintf("Some saved data could not be opened (%v). It has been set aside unchanged, and Settings can export it.", err))
	}
	f.track(f.frozen)
}

// putBack undoes the clearing of the storage, as far as this tab can. A text that another tab has set aside stays there.
func (f *File[T]) putBack() {
	f.known, f.frozen = "", nil
	if f.latest == "" || slices.Contains(slices.Collect(maps.Values(Unopened(f.storage))), f.latest) {
		return
	}
	err := f.store()
	if f.track(err); err == nil {
		f.report("The browser cleared this app's storage. What was open has been saved again. To keep your games safe, save a backup in the library.")
	}
}

// Save replaces the stored value.
func (f *File[T]) Save(value T) { f.track(f.write(value)) }

func (f *File[T]) write(value T) error {
	text, err := json.Marshal(document[T]{version, value})
	if err != nil {
		return err
	}
	if f.latest = string(text); f.frozen != nil {
		return f.frozen
	}
	return f.store()
}

func (f *File[T]) store() error {
	err := f.storage.Set(f.key, f.latest)
	if err == nil {
		f.known = f.latest
	}
	return err
}

// track reports the first of a run of failures.
func (f *File[T]) track(err error) {
	if err != nil && !f.failing {
		f.report(fmt.Sprintf("You can play on, but this is not being saved: %v.", err))
	}
	f.failing = err != nil
}

const aside = ".aside."

// Unopened returns, by key, every document that was set aside or that this version cannot read.
func Unopened(storage Storage) map[string]string {
	texts := map[string]string{}
	for _, key := range storage.Keys() {
		text, _ := storage.Get(key) // what cannot be read cannot be exported either
		if _, err := decode[json.RawMessage](text); text != "" && (err != nil || strings.Contains(key, aside)) {
			texts[key] = text
		}
	}
	return texts
}

// setAside moves a text to the first free key of the form "KEY.aside.N".
func (f *File[T]) setAside(text string) error {
	for n := 1; ; n++ {
		key := f.key + aside + strconv.Itoa(n)
		taken, err := f.storage.Get(key)
		if err != nil {
			return err
		}
		if taken != "" {
			continue
		}
		if err := f.storage.Set(key, text); err != nil {
			return err
		}
		return f.storage.Remove(f.key)
	}
}

func decode[T any](text string) (value T, err error) {
	var stored document[json.RawMessage]
	switch {
	case json.Unmarshal([]byte(text), &stored) != nil || stored.Version < 1:
		err = errDamaged
	case stored.Version > version:
		err = errNewer
	case json.Unmarshal(stored.Data, &value) != nil:
		err = errDamaged
	}
	return value, err
}

var (
	errDamaged = errors.New("it is damaged")
	errNewer   = errors.New("your games were saved by a newer version of the app, and will open when you update (Settings can export them)")
)
