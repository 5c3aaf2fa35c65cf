// Package storetest stands in for the browser's local storage.
package storetest

import (
	"errors"
	"maps"
	"slices"
)

// Memory is a store.Storage that can be made to refuse writes.
type Memory struct {
	Texts map[string]string
	Full  bool
}

// New returns an empty storage.
func New() *Memory { return &Memory{Texts: map[string]string{}} }

// Get returns the text under a key.
func (m *Memory) Get(key string) (string, error) { return m.Texts[key], nil }

// Set stores a text, unless the storage is full.
func (m *Memory) Set(key, text string) error {
	if m.Full {
		return errors.New("the storage is full")
	}
	m.Texts[key] = text
	return nil
}

// Remove deletes a key.
func (m *Memory) Remove(key string) error {
	delete(m.Texts, key)
	return nil
}

// Keys lists the keys.
func (m *Memory) Keys() []string { return slices.Sorted(maps.Keys(m.Texts)) }
