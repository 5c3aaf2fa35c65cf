package gameset

import (
	"cmp"
	"strings"

	"doublecorner/app/internal/game"
	"doublecorner/app/internal/gameinfo"
	"doublecorner/app/internal/text"
	"doublecorner/engine/draughts/pdn"
)

// Entry is a game with what the list and the look-up need of it, so that opening the library replays nothing.
// It is not changed once it is in a set, but for what a search keeps in it.
type Entry struct {
	Game
	// SearchWords is where a search keeps what it has worked out of the game. It is never stored.
	SearchWords string
	// SearchLanguage is the text.Switches at which they were worded.
	SearchLanguage int

	// details are those of the text that the player sees, and result is the record's.
	details gameinfo.Details
	result  string
	// end is the last position of the record, or else of the notes.
	end string
	// keys holds the key of each position of the record's main line.
	keys string
	// format1Changed is when format 1 last changed the game or the copy, by play or by notes.
	format1Changed Moment
}

// newEntry checks a game against the rules.
func newEntry(g Game) (*Entry, error) {
	if g.Notes == g.Record {
		g.Notes = ""
	}
	switch {
	case g.ID == "":
		return nil, text.Error("it has no id")
	case g.Lineup != nil && g.Lineup.Player.Validate() != nil:
		return nil, g.Lineup.Player.Validate()
	case g.Line != nil:
		return indexLine(g)
	}
	record, err := pdn.Parse(cmp.Or(g.Record, g.Notes))
	if err != nil {
		return nil, err
	}
	e := indexCheckers(g, record)
	if g.Record == "" {
		e.keys, e.result = "", ""
	} else if g.Notes != "" {
		notes, err := pdn.Parse(g.Notes)
		if err != nil {
			return nil, err
		}
		e.details = gameinfo.DetailsOf(notes)
	}
	return e, nil
}

func indexCheckers(g Game, record pdn.Game) *Entry {
	position := record.Start
	keys := appendKey(make([]byte, 0, keySize*(len(record.Plies)+1)), position)
	for _, ply := range record.Plies {
		position = position.Play(ply.Move)
		keys = appendKey(keys, position)
	}
	return &Entry{Game: g, details: gameinfo.DetailsOf(record), result: record.Tag("Result"), end: position.String(), keys: string(keys)}
}

func indexLine(g Game) (*Entry, error) {
	if g.Line.Kind.Supports(game.PDN) || g.Text() != "" {
		return nil, text.Error("it is not a game on the line")
	}
	replayed, err := game.Replay(g.Line.Record)
	if err != nil {
		return nil, err
	}
	return &Entry{Game: g, details: gameinfo.Details{Date: g.Line.Date, Result: g.Line.Result}, result: g.Line.Result, end: replayed.Position()}, nil
}

func (e *Entry) kind() game.Kind {
	if e.Line != nil {
		return e.Line.Kind
	}
	tags, _, _ := strings.Cut(e.Text(), "\n\n")
	if strings.HasSuffix(tags, `[GameType "21"]`) { // as most games end theirs, and a first search asks this of all
		return game.Checkers
	}
	header, _ := pdn.Parse(tags + "\n*") // The whole has been checked.
	return game.KindOf(header.Rules())
}

// Heading is what a list says of the game.
func (e *Entry) Heading() gameinfo.Heading {
	return gameinfo.Heading{Details: e.details, Kind: e.kind(), Lineup: e.Lineup}
}

// End is the last position of the record, or else of the notes.
func (e *Entry) End() string { return e.end }

// Result is the record's, as PDN spells it.
func (e *Entry) Result() string { return e.result }

// Annotated reports whether the game has both a record and notes.
func (e *Entry) Annotated() bool { return e.recorded() && e.Notes != "" }

// Exported is the game as a file holds it, with the players' names.
func (e *Entry) Exported() (string, error) {
	if e.Lineup == nil {
		return e.Text(), nil
	}
	shown, err := pdn.Parse(e.Text())
	return e.Lineup.Label(shown).String(), err
}
