// Package gameset is the library's games as a value: how they are stored, changed and merged. It knows no disk and no
// request, which are package archive's.
//
// A game has a record, which is what was played or imported, and at most one set of notes, which is the game as the
// player has changed it. Only play changes a record. Wherever two states of a game meet they are merged, and whatever
// cannot be merged is reported. A [Set] is never changed: a [Draft] of it is.
package gameset

import (
	"cmp"
	"hash/fnv"
	"strconv"
	"time"

	"doublecorner/app/internal/game"
	"doublecorner/app/internal/gameinfo"
)

// Moment is a time, in microseconds since 1970.
type Moment int64

// Now is the present moment.
func Now() Moment { return Moment(time.Now().UnixMicro()) }

// Game is one game of the library, as messages and backups hold it.
type Game struct {
	ID game.ID `json:"id"`
	// Added orders the list.
	Added Moment `json:"added"`
	// Changed is when play last changed the record.
	Changed Moment `json:"changed,omitempty"`
	// Lineup is set for a game that was played in this app.
	Lineup *gameinfo.Lineup `json:"lineup,omitempty"`
	// Record is PDN. It is empty for a game on the line, and for analysis that is of no game.
	Record string    `json:"record,omitempty"`
	Line   *LineGame `json:"line,omitempty"`
	// Notes is PDN: the whole game as the player left it. It is empty while that is the record.
	Notes string `json:"notes,omitempty"`
	// Restored marks a record that a backup took further than play on this device had, so play must not shorten it.
	Restored bool `json:"restored,omitempty"`
}

// LineGame is a game of one-dimensional checkers, which PDN cannot hold. The date and the result are spelled as in PDN.
type LineGame struct {
	game.Record
	Date   string `json:"date,omitempty"`
	Result string `json:"result,omitempty"`
}

// Text is a game of checkers as the player sees it.
func (g Game) Text() string { return cmp.Or(g.Notes, g.Record) }

func (g Game) recorded() bool { return g.Record != "" || g.Line != nil }

// Digest tells one text from another.
type Digest string

// DigestOf is the same on every device.
func DigestOf(text string) Digest {
	hash := fnv.New64a()
	hash.Write([]byte(text))
	return Digest(strconv.FormatUint(hash.Sum64(), 16))
}

// ImportID is the ID that a record has on every device. Nth counts the copies of it in one import, from 1.
func ImportID(record string, nth int) game.ID { return game.ID(DigestOf(strconv.Itoa(nth) + record)) }
