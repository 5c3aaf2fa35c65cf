package library

import (
	"strings"
	"testing"

	"doublecorner/app/internal/game"
	"doublecorner/app/internal/movetree"
	"doublecorner/app/internal/route"
)

// analyseRecord opens a game without its notes.
func (p *tab) analyseRecord(id game.ID) {
	p.board.Open(p.routeTo(id, toRecord).(route.AnalyseGame))
}

// promote makes a move the main one after some plies of the main line.
func (p *tab) promote(plies int, move game.Notation) {
	p.goTo(plies)
	p.board.Play(move)
	p.board.Promote()
	p.work()
}

// wantMoves checks all that follows the tags of the only game.
func (p *tab) wantMoves(want string) {
	p.t.Helper()
	_, moves, _ := strings.Cut(p.export(), "\n\n")
	if got := strings.Join(strings.Fields(moves), " "); got != want {
		p.t.Errorf("the moves are\n%s, want\n%s", got, want)
	}
}

func TestAnEditOfTheRecordUndoesNothingInTheNotes(t *testing.T) {
	p := newDevice().open(t)
	p.bringIn(`[Black "A"] [White "B"] 1. 11-15? {Dull} 23-19 2. 8-11 22-17 *`)
	p.annotateLatest("Sharp")
	p.board.SetMark("!")
	p.board.SetTag("Black", "Ann")
	p.goTo(4)
	p.board.Cut()
	p.promote(1, "22-18")

	p.analyseRecord(p.latest())
	p.comment(2, "New")
	p.wantTitles("", "Ann – B")
	p.wantMoves("1. 11-15! {Sharp} 1... 22-18 (1... 23-19 {New} 2. 8-11) *")
}

func TestAnEditOfTheRecordChangesWhatTheNotesLeftAlone(t *testing.T) {
	const notes = "1. 11-15? {Dull} 1... 23-19 (1... 22-18) 2. 8-11 {Mine} *"
	for _, c := range []struct {
		edit         func(*tab)
		title, moves string
	}{
		{func(p *tab) { p.board.SetTag("White", "Bo") }, "Ann – Bo", notes},
		{func(p *tab) { p.board.SetTag("White", "") }, "Ann – Red", notes},
		{func(p *tab) { p.board.SetTag("Black", "Al") }, "Ann – B", `{[Black "Al"]} ` + notes},
		{func(p *tab) { p.board.SetMark("!") }, "Ann – B", strings.Replace(notes, "?", "!", 1)},
		{func(p *tab) { p.board.SetComment("Sharp") }, "Ann – B", strings.Replace(notes, "Dull", "Sharp", 1)},
		{func(p *tab) { p.promote(1, "22-18") }, "Ann – B", "1. 11-15? {Dull} 1... 22-18 (1... 23-19 2. 8-11 {Mine}) *"},
		{func(p *tab) { p.board.Play("22-18"); p.board.Cut() }, "Ann – B", strings.Replace(notes, " (1... 22-18)", "", 1)},
		{func(p *tab) { p.goTo(3); p.board.Cut() }, "Ann – B", notes},
	} {
		p := newDevice().open(t)
		p.bringIn(`[Black "A"] [White "B"] 1. 11-15? {Dull} 23-19 (22-18) 2. 8-11 *`)
		p.analyse(p.latest())
		p.board.SetTag("Black", "Ann")
		p.comment(3, "Mine")
		p.analyseRecord(p.latest())
		p.goTo(1)
		c.edit(p)
		p.wantTitles("", c.title)
		p.wantMoves(c.moves)
	}
}

func TestAPromotionThatCannotBeMergedIsReported(t *testing.T) {
	other, p := newDevice().open(t), newDevice().open(t)
	for _, tab := range []*tab{other, p} {
		tab.bringIn("1. 11-15 23-19 (22-18) *")
		tab.annotateLatest("Both")
	}
	other.promote(1, "22-18")
	want := movetree.Conflict{MainLine: true, Move: "11-15", Kept: "23-19", Dropped: "22-18"}
	if got := p.bringIn(other.backUp()).report.Conflicts; len(got) != 1 || got[0].Conflict != want {
		t.Errorf("got %+v", got)
	}
}

func TestAPromotionInTheBackupOfAGameThatHasGoneOnIsReported(t *testing.T) {
	other, p := newDevice().open(t), newDevice().open(t)
	other.play("11-15", "23-19")
	p.bringIn(other.backUp())
	p.play("8-11")
	other.analyse(other.latest())
	other.promote(0, "9-13")
	want := movetree.Conflict{MainLine: true, Kept: "11-15", Dropped: "9-13"}
	if got := p.bringIn(other.backUp()).report.Conflicts; len(got) != 1 || got[0].Conflict != want {
		t.Errorf("got %+v", got)
	}
}
