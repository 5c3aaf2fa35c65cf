package archive

import (
	"cmp"
	"encoding/binary"
	"errors"

	"doublecorner/app/internal/game"
	"doublecorner/engine/pdn"
	"doublecorner/engine/rules"
)

// entry is a game with what the list and the look-up need of it, so that opening the library replays nothing.
// It is not changed once it is in the archive, but for words.
type entry struct {
	Game
	// heading is that of the text that the player sees, and result is the record's.
	heading Heading
	result  string
	// end is the last position of the record, or else of the notes.
	end string
	// course is the key of each position of the record's main line.
	course string
	// words is what a search looks through. It is worked out by the first search, and never stored.
	words string
	// format1Changed is when format 1 last changed the game or the copy, by play or by notes.
	format1Changed Moment
}

// newEntry checks a game against the rules.
func newEntry(g Game) (*entry, error) {
	if g.Notes == g.Record {
		g.Notes = ""
	}
	switch {
	case g.ID == "":
		return nil, errors.New("it has no id")
	case g.Lineup != nil && g.Lineup.Player > game.Second:
		return nil, errors.New("a game has only two sides")
	case g.Line != nil:
		return indexLine(g)
	}
	record, err := pdn.Parse(cmp.Or(g.Record, g.Notes))
	if err != nil {
		return nil, err
	}
	e := indexCheckers(g, record)
	if g.Record == "" {
		e.course, e.result = "", ""
	} else if g.Notes != "" {
		notes, err := pdn.Parse(g.Notes)
		if err != nil {
			return nil, err
		}
		e.heading = HeadingOf(notes)
	}
	return e, nil
}

func indexCheckers(g Game, record pdn.Game) *entry {
	position := record.Start
	course := appendKey(make([]byte, 0, keySize*(len(record.Plies)+1)), position)
	for _, ply := range record.Plies {
		position = position.Play(ply.Move)
		course = appendKey(course, position)
	}
	return &entry{Game: g, heading: HeadingOf(record), result: record.Tag("Result"), end: position.String(), course: string(course)}
}

func indexLine(g Game) (*entry, error) {
	if g.Line.Kind != game.Line || g.Text() != "" {
		return nil, errors.New("it is not a game on the line")
	}
	replayed, err := game.Replay(g.Line.Record)
	if err != nil {
		return nil, err
	}
	return &entry{Game: g, heading: Heading{Date: g.Line.Date, Result: g.Line.Result}, result: g.Line.Result, end: replayed.Position()}, nil
}

func (e *entry) kind() game.Kind {
	if e.Line != nil {
		return game.Line
	}
	return game.Checkers
}

// exported is the game as a file holds it, with the players' names.
func (e *entry) exported() (string, error) {
	if e.Lineup == nil {
		return e.Text(), nil
	}
	shown, err := pdn.Parse(e.Text())
	return e.Lineup.Label(shown).String(), err
}

const keySize = 8

// appendKey adds a position's key, which is FNV-1a over the side to move and the squares. Keys are stored, so they
// rest on nothing but the numbering of the board.
func appendKey(keys []byte, position rules.Position) []byte {
	const basis, prime = 14695981039346656037, 1099511628211
	key := (basis ^ uint64(position.Turn())) * prime
	for square := rules.Square(1); square <= game.CheckersSquares; square++ {
		if piece, stands := position.At(square); stands {
			code := uint64(square)<<2 | uint64(piece.Side)<<1
			if piece.King {
				code++
			}
			key = (key ^ code) * prime
		}
	}
	return binary.LittleEndian.AppendUint64(keys, key)
}
