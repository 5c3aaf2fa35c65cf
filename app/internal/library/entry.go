package library

import (
	"encoding/binary"
	"encoding/json"
	"errors"
	"strings"

	"doublecorner/app/internal/game"
	"doublecorner/engine/pdn"
	"doublecorner/engine/rules"
)

// entry is a game as the archive holds it, with all that the list, the search and the look-up need worked out.
// It is not changed once it is in the archive.
type entry struct {
	id             game.ID
	added, changed Moment
	played         bool
	kind           game.Kind
	Heading
	// text is PDN, or a LineGame as JSON.
	text string
	// end is the last position.
	end string
	// words is what a search looks through, made plain.
	words string
	// course is the key of each position of the main line.
	course string
}

// newEntry checks a game against the rules.
func newEntry(g Game) (*entry, error) {
	e, err := index(g)
	if err != nil {
		return nil, err
	}
	e.id, e.added, e.changed, e.played = g.ID, g.Added, g.Changed, g.Played
	return e, nil
}

func index(g Game) (*entry, error) {
	switch {
	case g.ID == "":
		return nil, errors.New("it has no id")
	case g.Line != nil:
		return indexLine(*g.Line)
	}
	record, err := game.ReadPDN(g.PDN)
	if err != nil {
		return nil, err
	}
	return indexCheckers(record), nil
}

func indexCheckers(record pdn.Game) *entry {
	e := &entry{kind: game.Checkers, Heading: headingOf(record), text: record.String()}
	position := record.Start
	course := appendKey(make([]byte, 0, keySize*(len(record.Plies)+1)), position)
	for _, ply := range record.Plies {
		position = position.Play(ply.Move)
		course = appendKey(course, position)
	}
	words := []string{e.title(e.kind), e.outcome(e.kind), isoDate(e.Date)}
	for _, tag := range record.Tags {
		words = append(words, tag.Value)
	}
	e.end, e.course, e.words = position.String(), string(course), plain(strings.Join(words, " "))
	return e
}

func indexLine(line LineGame) (*entry, error) {
	if line.Kind != game.Line {
		return nil, errors.New("it is not a game on the line")
	}
	replayed, err := game.Replay(line.Record)
	if err != nil {
		return nil, err
	}
	text, err := json.Marshal(line)
	words := []string{line.First, line.Second, line.Event, line.Date, isoDate(line.Date), line.Result, line.outcome(game.Line)}
	return &entry{
		kind: game.Line, Heading: line.Heading, text: string(text), end: replayed.Position(),
		words: plain(strings.Join(words, " ")),
	}, err
}

func isoDate(date string) string { return strings.ReplaceAll(date, ".", "-") }

func (e *entry) game() (Game, error) {
	g := Game{ID: e.id, Added: e.added, Changed: e.changed, Played: e.played}
	if e.kind == game.Line {
		err := json.Unmarshal([]byte(e.text), &g.Line)
		return g, err
	}
	g.PDN = e.text
	return g, nil
}

// covers reports whether an entry holds all that another state of the same game does.
func (e *entry) covers(other *entry) bool {
	switch {
	case !strings.HasPrefix(e.course, other.course):
		return false
	case e.played && other.played:
		return e.changed >= other.changed
	}
	return e.Result == other.Result && (other.played || other.changed == 0)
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
