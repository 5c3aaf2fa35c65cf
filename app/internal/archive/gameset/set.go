package gameset

import (
	"iter"
	"slices"

	"doublecorner/app/internal/game"
)

// Set is all that a disk holds, and where each game is. The zero Set is empty.
type Set struct {
	batches []batch
	places  map[game.ID]place
	ledger  ledger
	// dirty holds the numbers of the batches that the disk does not have as they are.
	dirty map[int]bool
	// format1 holds the games and copies of a disk in format 1, for as long as the batches are only their migration.
	format1 []*Entry
}

type place struct{ batch, slot int }

func newSet(batches []batch, ledger ledger) Set {
	s := Set{batches: batches, places: make(map[game.ID]place, len(batches)*batchSize), ledger: ledger, dirty: map[int]bool{}}
	for i, b := range batches {
		for slot, e := range b.entries {
			s.places[e.ID] = place{i, slot}
		}
	}
	return s
}

// Find returns a game, unless it has been deleted.
func (s *Set) Find(id game.ID) *Entry {
	if s.ledger.Deleted[id] {
		return nil
	}
	return s.stored(id)
}

func (s *Set) stored(id game.ID) *Entry {
	if at, found := s.places[id]; found {
		return s.batches[at.batch].entries[at.slot]
	}
	return nil
}

// All visits the games that have not been deleted.
func (s *Set) All() iter.Seq[*Entry] {
	return func(yield func(*Entry) bool) {
		for _, b := range s.batches {
			for _, e := range b.entries {
				if !s.ledger.Deleted[e.ID] && !yield(e) {
					return
				}
			}
		}
	}
}

// Deleted counts the games that can be brought back.
func (s *Set) Deleted() int { return len(s.ledger.Deleted) }

// Damaged reports whether some record could not be read.
func (s *Set) Damaged() bool {
	return slices.ContainsFunc(s.batches, func(b batch) bool { return b.damaged })
}
