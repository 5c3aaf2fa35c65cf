package solve

import (
	"runtime"

	"doublecorner/engine/line/internal/board"
)

// An entry holds a whole board, so two boards are never confused. The sixteen bits above each side's coins hold
// one bound and half of the board's form.
type entry struct{ mine, theirs uint64 }

const (
	entryBytes = 16
	keyBits    = board.MaxLength + 4
	keyMask    = 1<<keyBits - 1
)

func keyOf(b board.Board) entry {
	return newKey(b.Mine, b.Theirs, int(b.Length), b.Optional, b.Placing)
}

// keyOfRestricted has a length that no board has. It leaves out the defender's holes. The prover's coins and the gap fit
// on the line, and a count of Front is at most three times its empty squares, and so fits in a byte.
func keyOfRestricted(h restrictedDuel) entry {
	defender := board.Set(h.defender.Waiting)
	for _, moves := range h.defender.Front {
		defender = defender<<8 | board.Set(moves)
	}
	return newKey(h.prover.Coins<<h.gap, defender, board.MaxLength+1, h.declined, false)
}

func newKey(mine, theirs board.Set, length int, firstFlag, secondFlag bool) entry {
	form := uint64(length)
	if firstFlag {
		form |= 1 << 6
	}
	if secondFlag {
		form |= 1 << 7
	}
	return entry{uint64(mine) | form&15<<board.MaxLength, uint64(theirs) | form>>4<<board.MaxLength}
}

func (e entry) key() entry { return entry{e.mine & keyMask, e.theirs & keyMask} }

func (e entry) bounds() bounds {
	return bounds{Score(int64(e.mine) >> keyBits), Score(int64(e.theirs) >> keyBits)}
}

func (e entry) with(b bounds) entry {
	return entry{e.mine | uint64(b.low)<<keyBits, e.theirs | uint64(b.high)<<keyBits}
}

// A transpositionTable keeps bounds and forgets none, so its size limits the time of a search as well as its memory.
type transpositionTable struct {
	entries []entry
	used    int
	largest int // the number of entries that it may grow to
}

// growth is large so that the discarded smaller arrays, which count towards the limit, are a small part of it.
const growth = 8

func newTranspositionTable(bytes int64) transpositionTable {
	largest := int(min(max(bytes/entryBytes*(growth-1)/growth, 2), 1<<32-1))
	size := largest
	for size > 1<<12 {
		size /= growth
	}
	return transpositionTable{entries: make([]entry, size), largest: largest}
}

// slot is the entry that holds key, or the empty one that would.
func (t *transpositionTable) slot(key entry) *entry {
	hash := key.mine*0x9e3779b97f4a7c15 ^ key.theirs*0xc2b2ae3d27d4eb4f
	hash = (hash ^ hash>>32) * 0x9e3779b97f4a7c15
	for i := int(hash >> 32 * uint64(len(t.entries)) >> 32); ; i++ {
		if i == len(t.entries) {
			i = 0
		}
		if e := &t.entries[i]; *e == (entry{}) || e.key() == key {
			return e
		}
	}
}

func (t *transpositionTable) get(key entry) bounds {
	if e := *t.slot(key); e != (entry{}) {
		return e.bounds()
	}
	return unbounded()
}

// put reports whether there was room.
func (t *transpositionTable) put(key entry, b bounds) bool {
	if t.used >= len(t.entries)*7/8 && !t.grow() {
		return false
	}
	e := t.slot(key)
	if *e == (entry{}) {
		t.used++
	}
	*e = key.with(b)
	return true
}

func (t *transpositionTable) grow() bool {
	old, size := t.entries, t.largest
	if len(old) == size {
		return false
	}
	for size/growth > len(old) {
		size /= growth
	}
	if size == t.largest {
		runtime.GC() // A browser never gets memory back, so the last search's table must be freed before the next is made.
	}
	t.entries = make([]entry, size)
	for _, e := range old {
		if e != (entry{}) {
			*t.slot(e.key()) = e
		}
	}
	return true
}

// filled is the part of the memory limit that is used up, in bytes.
func (t *transpositionTable) filled() int64 {
	return int64(t.used) * entryBytes * 8 / 7 * growth / (growth - 1)
}
