package store

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"
)

// Mirrored is a Storage whose every write also goes to a second store.
//
// Local storage answers at once and tells other tabs, but a browser may take many seconds to put it on the disk.
// IndexedDB is on the disk within milliseconds, but cannot be read or written during a tap. So the first is the one in
// use, and the second is its mirror, from which it is brought up to date when the app starts.
type Mirrored struct {
	local Storage
	// mirror starts to write a text, or for "" to remove its key.
	mirror func(key, text string)
	// recovered holds the mirror's texts that are newer than local storage's, and that it would not take.
	recovered map[string]string
	// found is when each document was saved, as local storage had it at the start.
	found  map[string]int64
	notify func(message string)
}

// NewMirrored returns a storage that has not yet heard what the mirror holds.
func NewMirrored(local Storage, mirror func(key, text string), notify func(message string)) *Mirrored {
	m := &Mirrored{local: local, mirror: mirror, recovered: map[string]string{}, found: map[string]int64{}, notify: notify}
	for _, key := range local.Keys() {
		text, _ := local.Get(key) // Recover treats what cannot be read as missing.
		m.found[key] = headerOf(text).Saved
	}
	return m
}

// Recover takes what the mirror held at the start, wherever local storage had lost it. It should come before the first
// write, and if a slow mirror makes it later, a text that has been overtaken since is set aside.
func (m *Mirrored) Recover(mirrored map[string]string) {
	for _, key := range slices.Sorted(maps.Keys(mirrored)) {
		m.recoverText(key, mirrored[key])
	}
}

func (m *Mirrored) recoverText(key, text string) {
	current, _ := m.local.Get(key)
	stored, saved := headerOf(current), headerOf(text).Saved
	switch {
	case current == text:
	case current == "":
		m.restore(key, text)
	case strings.Contains(key, aside) || stored.Version > version:
	case !json.Valid([]byte(current)):
		if copyAside(m, key, current) == nil {
			m.restore(key, text)
			m.notify("Some saved data was damaged, so its second copy is in use. The first has been set aside, and Settings can export it.")
		}
	case stored.Saved < saved:
		m.restore(key, text)
	case m.found[key] < saved && saved < stored.Saved:
		_ = copyAside(m, key, text) // With no room, the later state is the one to keep.
	}
}

func (m *Mirrored) restore(key, text string) {
	if m.local.Set(key, text) != nil {
		m.recovered[key] = text
	}
}

// Refill writes every text to a mirror that the browser has cleared.
func (m *Mirrored) Refill() {
	for _, key := range m.Keys() {
		if text, _ := m.Get(key); text != "" {
			m.mirror(key, text)
		}
	}
}

// Get returns the text under a key.
func (m *Mirrored) Get(key string) (string, error) {
	text, err := m.local.Get(key)
	if recovered, ok := m.recovered[key]; ok && headerOf(recovered).Saved >= headerOf(text).Saved {
		return recovered, nil
	}
	return text, err
}

// Set stores a text under a key. The mirror gets it even if local storage is full.
func (m *Mirrored) Set(key, text string) error {
	m.mirror(key, text)
	err := m.local.Set(key, text)
	if err == nil {
		delete(m.recovered, key)
	}
	return err
}

// Remove deletes a key.
func (m *Mirrored) Remove(key string) error {
	m.mirror(key, "")
	delete(m.recovered, key)
	return m.local.Remove(key)
}

// Keys lists the keys.
func (m *Mirrored) Keys() []string {
	keys := slices.AppendSeq(m.local.Keys(), maps.Keys(m.recovered))
	slices.Sort(keys)
	return slices.Compact(keys)
}
