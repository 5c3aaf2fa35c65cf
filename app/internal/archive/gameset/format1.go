package gameset

import (
	"cmp"
	"encoding/json"
	"slices"
	"sort"
	"strings"

	"doublecorner/app/internal/game"
	"doublecorner/app/internal/gameinfo"
	"doublecorner/engine/draughts/pdn"
)

// Format1Game is a game as format 1 stored it. It had one text, which notes overwrote, unless the game had been played
// in this app: notes on that were a copy, whose ID was the game's, a full stop, and an ID of its own.
type Format1Game struct {
	ID    game.ID `json:"id"`
	Added Moment  `json:"added"`
	// Changed is zero for a game that is as it was imported.
	Changed Moment       `json:"changed"`
	Played  bool         `json:"played"`
	PDN     string       `json:"pdn"`
	Line    *format1Line `json:"line"`
}

type format1Line struct {
	LineGame
	First  string `json:"first"`
	Second string `json:"second"`
}

// Change is a game that was on its way to the library, in today's format.
func (old Format1Game) Change() Change {
	g := old.upgrade()
	if !old.Played {
		g.ID = WithoutCopySuffix(g.ID)
		g.Notes, g.Changed = g.Text(), old.Changed
	}
	return Change{Game: g, Format1ID: old.ID}
}

// WithoutCopySuffix is the ID of the game that a copy of format 1 has become part of.
func WithoutCopySuffix(id game.ID) game.ID {
	original, _, _ := strings.Cut(string(id), ".")
	return game.ID(original)
}

// upgrade leaves a text that cannot be read as it is, for newEntry to refuse.
func (old Format1Game) upgrade() Game {
	g := Game{ID: old.ID, Added: old.Added}
	if old.Played {
		g.Changed = old.Changed
	}
	if old.Line != nil {
		g.Line, g.Lineup = &old.Line.LineGame, gameinfo.LineupOfNames(old.Line.First, old.Line.Second, "")
		return g
	}
	parsed, err := pdn.Parse(old.PDN)
	if err != nil || !old.Played && old.Changed == 0 {
		g.Record = old.PDN
		return g
	}
	if old.Played || g.ID != WithoutCopySuffix(g.ID) {
		g.Lineup = gameinfo.LineupOfNames(parsed.Tag("Black"), parsed.Tag("White"), parsed.Tag("Event"))
	}
	if old.Played {
		g.Record = g.Lineup.Unlabel(parsed).String()
	} else {
		g.Record, g.Notes = importedRecord(WithoutCopySuffix(g.ID), parsed), g.Lineup.Unlabel(parsed).String()
	}
	return g
}

// importedRecord finds the record that some notes overwrote, if it had no notes of its own: its ID was made from it.
func importedRecord(id game.ID, notes pdn.Game) string {
	const longest = 400
	bare := pdn.Game{Tags: notes.Tags, Start: notes.Start}
	for _, move := range notes.Moves()[:min(len(notes.Plies), longest)] {
		bare.Plies = append(bare.Plies, pdn.Ply{Move: move})
	}
	for length := len(bare.Plies); length >= 0; length-- {
		bare.Plies = bare.Plies[:length]
		if text := bare.String(); ImportID(text, 1) == id {
			return text
		}
	}
	return ""
}

// UpgradeAll makes one game of each game of format 1 and its copies.
func UpgradeAll(entries []*Entry) ([]*Entry, error) {
	d, ids := new(Set).Draft(), map[game.ID]game.ID{}
	depth := func(e *Entry) int { return strings.Count(string(e.ID), ".") }
	// The latest copy comes first, so that its details are the ones that are kept.
	sort.SliceStable(entries, func(i, j int) bool {
		a, b := entries[i], entries[j]
		return depth(a)+depth(b) > 0 && cmp.Or(depth(a)-depth(b), cmp.Compare(b.Added, a.Added)) < 0
	})
	for _, e := range entries {
		if depth(e) == 0 {
			d.put(e)
			continue
		}
		parent := e.ID[:strings.LastIndexByte(string(e.ID), '.')]
		id, err := d.absorbCopy(e.withID(cmp.Or(ids[parent], WithoutCopySuffix(e.ID))))
		if err != nil {
			return nil, err
		}
		ids[e.ID] = id
	}
	return slices.Collect(d.All()), nil
}

// absorbCopy first writes into the notes any detail of a copy that a merge would drop.
func (d *Draft) absorbCopy(e *Entry) (game.ID, error) {
	if ours := d.Find(e.ID); ours != nil && sameGame(ours, e) {
		if _, conflicts, _ := merge(ours, e); len(conflicts) > 0 {
			notes := e.Game
			notes.Notes, _ = mergeUnreported(ours.Notes, e.Text()) // Both have just been read.
			if err := d.keepNotes(Change{Game: notes, Bases: []Digest{DigestOf(ours.Text())}}); err != nil {
				return "", err
			}
		}
	}
	return d.absorb(e, &Tally{})
}

// decodeFormat1Batch reads three varints and eleven texts for each game. A game that is as it was imported is not
// replayed, since the record has all that is needed.
func decodeFormat1Batch(r recordReader) (entries []*Entry, sound bool) {
	for r.at < len(r.record) {
		old := Format1Game{Added: Moment(r.number()), Changed: Moment(r.number()), Played: r.number() == 1}
		old.ID = game.ID(r.next())
		kind, heading := game.Kind(r.next()), gameinfo.Details{First: r.next(), Second: r.next(), Event: r.next(), Date: r.next(), Result: r.next()}
		text, end, _, keys := r.next(), r.next(), r.next(), r.next()
		if r.failed || !slices.Contains(game.Families(), kind) || len(keys)%keySize != 0 {
			return nil, false
		}
		if kind.Supports(game.PDN) && !old.Played && old.Changed == 0 {
			entries = append(entries, &Entry{Game: Game{ID: old.ID, Added: old.Added, Record: text}, details: heading, result: heading.Result, end: end, keys: keys})
			continue
		}
		if kind.Supports(game.PDN) {
			old.PDN = text
		} else if json.Unmarshal([]byte(text), &old.Line) != nil {
			return nil, false
		}
		e, err := newEntry(old.upgrade())
		if err != nil {
			return nil, false
		}
		e.format1Changed = old.Changed
		entries = append(entries, e)
	}
	return entries, true
}

// migrate puts the games of format 1 in the batches that they came from. The next change writes them all.
func (d *Draft) migrate(old []*Entry) error {
	if len(old) == 0 {
		return nil
	}
	d.format1 = slices.Clone(old)
	entries, err := UpgradeAll(old)
	for number, b := range d.batches {
		if !b.damaged {
			d.edit(number)
		}
	}
	for _, e := range entries {
		d.put(e)
	}
	return err
}

// keepFormat1 makes a change as format 1 would have, and migrates the game and its copies again. The page sends its
// outbox before it asks for any other change, so the disk is still in format 1.
func (d *Draft) keepFormat1(c Change) error {
	changed, err := withFormat1Change(d.format1, c)
	if err != nil {
		return err
	}
	unrelated := func(e *Entry) bool { return WithoutCopySuffix(e.ID) != c.ID }
	before, beforeErr := UpgradeAll(slices.DeleteFunc(slices.Clone(d.format1), unrelated))
	after, afterErr := UpgradeAll(slices.DeleteFunc(slices.Clone(changed), unrelated))
	for _, e := range before {
		d.remove(e.ID)
	}
	for _, e := range after {
		d.put(e)
	}
	d.format1 = changed
	return cmp.Or(beforeErr, afterErr)
}

// withFormat1Change replaces a game or a copy, unless it was changed later. Notes leave its record alone.
func withFormat1Change(entries []*Entry, c Change) ([]*Entry, error) {
	g := c.Game
	g.ID = c.Format1ID
	if i := slices.IndexFunc(entries, func(e *Entry) bool { return e.ID == g.ID }); i >= 0 {
		old := entries[i]
		if c.Changed < old.format1Changed && old.format1Changed <= Now() {
			return entries, nil
		}
		entries, g.Added = slices.Concat(entries[:i], entries[i+1:]), old.Added
		if g.Notes != "" {
			g.Record = cmp.Or(old.Record, g.Record)
		}
	}
	if g.Notes != "" {
		g.Changed = 0
	} else if !g.recorded() {
		return entries, nil
	}
	e, err := newEntry(g)
	return append(slices.Clip(entries), e), err
}
