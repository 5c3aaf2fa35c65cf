package openings

import (
	"slices"
	"sort"
	"strconv"
	"strings"

	"doublecorner/app/internal/archive"
	"doublecorner/app/internal/computer"
	"doublecorner/app/internal/game"
	"doublecorner/app/internal/opening"
	"doublecorner/app/internal/text"
	"doublecorner/app/internal/widget"
	"doublecorner/engine/draughts"
)

// entry is an opening as the room lists it.
type entry struct {
	opening.Opening
	// family is the classic opening that a ballot belongs to, if that is not its name.
	family string
	// position is a FEN.
	position string
	// numbered is the moves, by the numbers of their squares.
	numbered string
	// value is nil until the book has answered.
	value  *computer.Line
	record archive.BallotRecord
}

// catalogue has the three-move openings in order of number, and then the classic ones.
type catalogue []entry

func newCatalogue() (all catalogue) {
	for _, o := range slices.Concat(opening.ThreeMove(), opening.Classics()) {
		e := entry{Opening: o, position: o.Position().String()}
		e.numbered = e.moves(game.Numbers)
		if e.Ballot != 0 {
			e.Name = e.Ballot.Name()
		}
		if family := opening.Of(e.Moves[:min(len(e.Moves), 2)]).Name; family != e.Name && e.Ballot != 0 {
			e.family = family
		}
		all = append(all, e)
	}
	return all
}

func (c catalogue) positions() (fens []string) {
	for _, e := range c {
		fens = append(fens, e.position)
	}
	return fens
}

// setValues takes the book's best move in each of the positions.
func (c catalogue) setValues(best [][]computer.Line) {
	for i, lines := range best {
		if len(lines) > 0 {
			c[i].value = &lines[0]
		}
	}
}

func (c catalogue) setRecords(records []archive.BallotRecord) {
	for i, record := range records {
		c[i].record = record
	}
}

// find lists the ballots, or the classic openings. A search looks among both, and puts first those that begin with its moves.
func (c catalogue) find(classic bool, search string) (found []*entry) {
	for i := range c {
		if e := &c[i]; e.matches(search) && (strings.TrimSpace(search) != "" || classic == (e.Ballot == 0)) {
			found = append(found, e)
		}
	}
	typed := strings.TrimSpace(normal(search))
	begins := func(i int) bool { return strings.HasPrefix(found[i].numbered, typed) }
	sort.SliceStable(found, func(i, j int) bool { return begins(i) && !begins(j) })
	return found
}

// matches wants each word of a search to be the ballot's number, or to begin a move or a word of its names. Moves may be
// typed as books and phones write them: "1. 9–13, 22:18".
func (e *entry) matches(search string) bool {
	if search == "" {
		return true
	}
	own := strings.Fields(normal(text.Opening(e.Opening) + " " + e.family + " " + e.numbered + " " + e.moves(game.Names) + " " + widget.Only(e.barred(), text.Of("Barred"))))
	return !slices.ContainsFunc(strings.Fields(normal(search)), func(word string) bool {
		switch {
		case strings.Trim(word, "0123456789") == "":
			number, _ := strconv.Atoi(word)
			return e.Ballot == 0 || opening.Ballot(number) != e.Ballot
		case strings.Trim(word, "0123456789.") == "":
			return false
		}
		return !slices.ContainsFunc(own, func(have string) bool { return strings.HasPrefix(have, strings.TrimLeft(word, "0")) })
	})
}

var spellings = strings.NewReplacer("–", "-", "—", "-", "−", "-", "×", "-", "x", "-", ": ", " ", ":", "-", ",", " ", "#", " ", ".", ". ", "’", "'",
	"14th", "fourteenth", "center", "centre")

func normal(words string) string { return spellings.Replace(strings.ToLower(words)) }

func (e *entry) moves(labels game.Labels) string {
	return text.Moves(game.CheckersLine(e.Moves, draughts.First), labels)
}
