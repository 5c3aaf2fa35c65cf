package gameset

import (
	"cmp"
	"fmt"
	"iter"
	"slices"

	"doublecorner/app/internal/game"
	"doublecorner/app/internal/gameinfo"
	"doublecorner/app/internal/movetree"
	"doublecorner/engine/draughts/pdn"
)

// maxConflicts is as many as a report shows.
const maxConflicts = 100

// Tally is what became of some games that were brought into the library.
type Tally struct {
	// Added counts the new games, Merged those that added moves or notes to a game, and Known those that added nothing.
	Added, Merged, Known int
	// Conflicts holds the first of the details that could not be merged, and ConflictCount counts them all.
	Conflicts     []Conflict
	ConflictCount int
}

// Conflict is a detail of a game for which the library kept its own value.
type Conflict struct {
	Game gameinfo.Heading
	movetree.Conflict
}

func (t *Tally) addConflicts(e *Entry, conflicts []movetree.Conflict) {
	t.ConflictCount += len(conflicts)
	for _, conflict := range conflicts[:min(len(conflicts), maxConflicts-len(t.Conflicts))] {
		t.Conflicts = append(t.Conflicts, Conflict{e.Heading(), conflict})
	}
}

// absorb brings in another state of a game, and returns the ID that it has here. Nothing of either state is lost: if
// their records disagree they are two games, and otherwise the longer record gets the notes of both.
func (d *Draft) absorb(theirs *Entry, tally *Tally) (game.ID, error) {
	ours := d.Find(theirs.ID)
	if ours == nil {
		d.put(theirs)
		tally.Added++
		return theirs.ID, nil
	}
	if !sameGame(ours, theirs) {
		return d.absorb(theirs.forked(), tally)
	}
	merged, conflicts, err := merge(ours, theirs)
	if err != nil {
		return "", err
	}
	tally.addConflicts(ours, conflicts)
	if merged.Record == ours.Record && merged.Text() == ours.Text() && merged.Line == ours.Line {
		tally.Known++
		return ours.ID, nil
	}
	tally.Merged++
	return ours.ID, d.putGame(merged)
}

// PutBack brings in games that were held in memory while the disk was cleared, but for any that have been deleted since.
func (d *Draft) PutBack(held iter.Seq[*Entry]) error {
	for e := range held {
		if d.ledger.Deleted[e.ID] {
			continue
		}
		if _, err := d.absorb(e, &Tally{}); err != nil {
			return err
		}
	}
	return nil
}

func (d *Draft) putGame(g Game) error {
	e, err := newEntry(g)
	if err == nil {
		d.put(e)
	}
	return err
}

// forked is a state of a game as a game of its own, under the same ID on every device.
func (e *Entry) forked() *Entry {
	fork := e.withID(game.ID(DigestOf(string(e.ID) + cmp.Or(e.Record, e.Notes) + encodeJSON(e.Line))))
	fork.Restored = false
	return fork
}

// sameGame reports whether two states can be one row.
func sameGame(a, b *Entry) bool {
	switch {
	case a.kind() != b.kind():
		return false
	case a.recorded() && b.recorded():
		return a.continues(b) || b.continues(a)
	}
	first, _ := pdn.Parse(a.Text()) // A text that cannot be read has no start, so it is another game.
	second, _ := pdn.Parse(b.Text())
	return first.Start == second.Start
}

// continues reports whether a record is another, or what play has made of it since.
func (e *Entry) continues(earlier *Entry) bool {
	switch {
	case e.Lineup == nil || earlier.Lineup == nil:
		return e.Record == earlier.Record && encodeJSON(e.Line) == encodeJSON(earlier.Line)
	case e.Line != nil && (e.Line.Start != earlier.Line.Start || e.Line.OptionalJumps != earlier.Line.OptionalJumps):
		return false
	}
	moves, before := e.steps(), earlier.steps()
	if earlier.result != game.Unfinished {
		return e.result == earlier.result && slices.Equal(moves, before)
	}
	return len(moves) >= len(before) && slices.Equal(moves[:len(before)], before)
}

// steps has one item for each move of the record.
func (e *Entry) steps() (steps []game.Notation) {
	if e.Line != nil {
		return e.Line.Moves
	}
	for key := range slices.Chunk([]byte(e.keys), keySize) {
		steps = append(steps, game.Notation(key))
	}
	return steps
}

// merge makes one game of two states that [sameGame] accepts.
func merge(ours, theirs *Entry) (merged Game, conflicts []movetree.Conflict, err error) {
	merged = ours.Game
	merged.Lineup = cmp.Or(ours.Lineup, theirs.Lineup)
	longer := theirs.recorded() && (!ours.recorded() || !ours.continues(theirs))
	if longer {
		merged.Record, merged.Line, merged.Changed, merged.Restored = theirs.Record, theirs.Line, theirs.Changed, ours.recorded()
	}
	switch {
	case ours.Notes == "" && theirs.Notes == "", ours.Text() == theirs.Text():
	case ours.Notes == "" && ours.Lineup != nil && !longer && ours.Record != theirs.Record:
		merged.Notes, conflicts, err = followPlay(theirs, ours)
	case ours.Notes == "":
		// The record is kept whole, so a detail that their notes changed in it is not dropped.
		merged.Notes, _, err = mergeTexts(theirs.Notes, ours.Record)
	default:
		merged.Notes, conflicts, err = mergeTexts(ours.Notes, theirs.Text())
	}
	return merged, conflicts, err
}

// mergeTexts returns the first text unchanged if the second adds nothing to it.
func mergeTexts(first, second string) (string, []movetree.Conflict, error) {
	games, err := parseAll(first, second)
	if err != nil {
		return "", nil, err
	}
	merged, conflicts := movetree.Merge(games[0], games[1])
	if text := merged.String(); text != movetree.New(games[0]).Game().String() {
		return text, conflicts, nil
	}
	return first, conflicts, nil
}

// mergeUnreported merges two texts when there is nobody to report a conflict to.
func mergeUnreported(first, second string) (string, error) {
	text, conflicts, err := mergeTexts(first, second)
	if err != nil || len(conflicts) == 0 {
		return text, err
	}
	merged, err := pdn.Parse(text)
	return withDropped(merged, conflicts), err
}

// withDropped writes the tags and marks that a merge dropped into the game's comment. A main move that gave way is
// still there, as a variation.
func withDropped(merged pdn.Game, conflicts []movetree.Conflict) string {
	dropped := pdn.Game{Start: merged.Start}
	for _, c := range conflicts {
		if !c.MainLine {
			dropped.Comment += fmt.Sprintf("[%s%s %q]\n", c.Tag, c.Move, c.Dropped)
		}
	}
	merged, _ = movetree.Merge(merged, dropped)
	return merged.String()
}

func parseAll(texts ...string) (games []pdn.Game, err error) {
	games = make([]pdn.Game, len(texts))
	for i, text := range texts {
		games[i], err = pdn.Parse(text)
		if err != nil {
			return nil, err
		}
	}
	return games, nil
}
