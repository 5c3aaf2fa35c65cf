package store

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"

	"doublecorner/app/internal/text"
)

// Mirrored is a Storage whose every write also goes to a second store.
//
// Local storage answers at once and tells other tabs, but a browser may take many seconds to put it on the disk.
// IndexedDB is on the disk within milliseconds, but cannot be read or written during a tap. So the first is the one in
// use, and the second is its mirror, from which it is brought up to date when the app starts.
type Mirrored struct {
	local Storage
	// mirror starts to write a text, or for "" to remove its key.
	mirror func(key, content string)
	// recovered holds the mirror's texts that are newer than local storage's, and that it would not take.
	recovered map[string]string
	// found is when each document was saved, as local storage had it at the start.
	found  map[string]int64
	notify func(message string)
}

// NewMirrored returns a storage that has not yet heard what the mirror holds.
func NewMirrored(local Storage, mirror func(key, content string), notify func(message string)) *Mirrored {
	m := &Mirrored{local: local, mirror: mirror, recovered: map[string]string{}, found: map[string]int64{}, notify: notify}
	for _, key := range local.Keys() {
		content, _ := local.Get(key) // Recover treats what cannot be read as missing.
		m.found[key] = headerOf(content).Saved
	}
	return m
}

// Recover takes what the mirror held at the start, wherever local storage had lost it. It should come before the first
// write. If a slow mirror makes it later, a document that has been written since is merged with the mirror's.
func (m *Mirrored) Recover(mirrored map[string]string, documents *Store) {
	late := false
	for _, key := range slices.Sorted(maps.Keys(mirrored)) {
		current, _ := m.local.Get(key)
		if m.diverged(key, current, mirrored[key]) {
			m.merge(key, current, mirrored[key], documents)
			late = true
		} else {
			m.recoverText(key, current, mirrored[key])
		}
	}
	if late {
		m.notify(text.Of("Some saved data opened late, and has been joined with what you did since. In case anything is missing, a copy has been set aside, and Settings can export it."))
	}
}

// diverged reports whether both copies of a document have moved on from the one that local storage had at the start.
func (m *Mirrored) diverged(key, current, content string) bool {
	stored := headerOf(current)
	return current != content && !strings.Contains(key, aside) && stored.Version <= version && m.found[key] < min(stored.Saved, headerOf(content).Saved)
}

// merge sets the earlier text aside too, since a merge keeps only one value of a setting or one state of a game.
func (m *Mirrored) merge(key, later, earlier string, documents *Store) {
	if headerOf(later).Saved < headerOf(earlier).Saved {
		later, earlier = earlier, later
	}
	m.keepAside(key, earlier)
	m.keep(key, documents.merge(key, later, earlier))
}

func (m *Mirrored) recoverText(key, current, content string) {
	stored := headerOf(current)
	original, _, isAside := strings.Cut(key, aside)
	switch {
	case current == content:
	case current == "":
		m.restore(key, content)
	case isAside:
		m.keepAside(original, content)
	case stored.Version > version:
	case !json.Valid([]byte(current)):
		if copyAside(m, key, current) == nil {
			m.restore(key, content)
			m.notify(text.Of("Some saved data was damaged, so its second copy is in use. The first has been set aside, and Settings can export it."))
		}
	case stored.Saved < headerOf(content).Saved:
		m.restore(key, content)
	}
}

func (m *Mirrored) keepAside(key, content string) {
	free, found, err := findAside(m, key, content)
	if err == nil && !found {
		m.keep(free, content)
	}
}

// keep stores a text even if local storage is full.
func (m *Mirrored) keep(key, content string) {
	m.mirror(key, content)
	m.restore(key, content)
}

func (m *Mirrored) restore(key, content string) {
	if m.local.Set(key, content) != nil {
		m.recovered[key] = content
	}
}

// Refill writes every text to a mirror that the browser has cleared.
func (m *Mirrored) Refill() {
	for _, key := range m.Keys() {
		if content, _ := m.Get(key); content != "" {
			m.mirror(key, content)
		}
	}
}

// Get returns the text under a key.
func (m *Mirrored) Get(key string) (string, error) {
	content, err := m.local.Get(key)
	if recovered, ok := m.recovered[key]; ok && headerOf(recovered).Saved >= headerOf(content).Saved {
		return recovered, nil
	}
	return content, err
}

// Set stores a text under a key. The mirror gets it even if local storage is full.
func (m *Mirrored) Set(key, content string) error {
	m.mirror(key, content)
	err := m.local.Set(key, content)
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
