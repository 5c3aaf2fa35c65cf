// Package store keeps values in the browser, each as a versioned JSON document, and the library's records.
//
// It never overwrites what it cannot read: a damaged document is set aside first, and a later version's is left alone.
// A failure to read or write never stops play, and [Store.Failure] reports it for as long as it lasts.
package store

import (
	"encoding/json"
	"strconv"
	"strings"
)

// Storage is a map of texts that outlives the page.
type Storage interface {
	// Get returns "" for a key that is not there.
	Get(key string) (string, error)
	Set(key, text string) error
	Remove(key string) error
	Keys() []string
}

// Store is the documents that one tab has opened in a Storage.
type Store struct {
	storage Storage
	notify  func(message string)
	files   []*file
}

// New returns a store that tells the player, through notify, of what was set aside or cleared.
func New(storage Storage, notify func(message string)) *Store {
	return &Store{storage: storage, notify: notify}
}

// Failure is why some document is not being saved, if one is not.
func (s *Store) Failure() error {
	for _, f := range s.files {
		if f.failure != nil {
			return f.failure
		}
	}
	return nil
}

// Retry writes what could not be written. Each document must first have been loaded again, to learn of other tabs.
func (s *Store) Retry() {
	for _, f := range s.files {
		if f.failure != nil {
			f.retry()
		}
	}
}

// merge joins two texts of a document. Of one that this tab has not opened, it returns the later.
func (s *Store) merge(key, later, earlier string) string {
	for _, f := range s.files {
		if f.key == key {
			return f.merge(later, earlier)
		}
	}
	return later
}

const aside = ".aside."

// Unopened returns, by key, every document that was set aside, that was refused, or that this version cannot read.
func (s *Store) Unopened() map[string]string {
	texts := map[string]string{}
	for _, key := range s.storage.Keys() {
		text, _ := s.storage.Get(key) // What cannot be read cannot be exported either.
		_, err := decode[json.RawMessage](text)
		if text != "" && (err != nil || strings.Contains(key, aside)) {
			texts[key] = text
		}
	}
	for _, f := range s.files {
		if f.refusal != nil {
			texts[f.key] = f.known
		}
	}
	return texts
}

// findAside reports whether a text has been set aside from a key, and if not returns the first free "KEY.aside.N".
func findAside(storage Storage, key, text string) (free string, found bool, err error) {
	for n := 1; ; n++ {
		free = key + aside + strconv.Itoa(n)
		taken, err := storage.Get(free)
		if err != nil || taken == "" || taken == text {
			return free, taken == text, err
		}
	}
}

// copyAside keeps a text that is about to be overwritten.
func copyAside(storage Storage, key, text string) error {
	free, found, err := findAside(storage, key, text)
	if err != nil || found {
		return err
	}
	return storage.Set(free, text)
}
