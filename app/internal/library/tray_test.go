package library

import (
	"strings"
	"testing"

	"doublecorner/app/internal/game"
	"doublecorner/engine/pdn"
	"doublecorner/engine/rules"
)

const friends = "Black – Red"

func TestEveryGameIsKeptOnceAnAbandonedOneToo(t *testing.T) {
	p := newDevice().open(t)
	p.play("11-15", "23-19")
	p.wantTitles("unfinished", friends)
	p.play("8-11")
	p.club.Table().NewGame()
	p.play("9-13")
	p.club.Table().Resign()
	p.wantTitles("", friends, friends)
	p.wantTitles("black won", friends)
	if text := p.export(); !strings.Contains(text, "1. 11-15 23-19 2. 8-11 *") {
		t.Errorf("got\n%s", text)
	}
}

func TestAGameThatIsTakenBackWholeIsNotKept(t *testing.T) {
	p := newDevice().open(t)
	p.play("11-15")
	p.wantTitles("", friends)
	p.club.Table().Undo()
	p.wantTitles("")
}

func TestAGameOutlivesATabThatClosedBeforeFilingIt(t *testing.T) {
	d := newDevice()
	closed := d.open(t)
	closed.play("11-15")
	closed.club.Table().NewGame()
	d.open(t).wantTitles("", friends)
}

func TestGamesWaitOutAFullDiskWithOneNotice(t *testing.T) {
	p := newDevice().open(t)
	p.full = true
	for range 2 {
		p.play("11-15")
		p.club.Table().NewGame()
		p.work()
	}
	if len(p.notices) != 1 || !strings.Contains(p.notices[0], "the disk is full") {
		t.Errorf("got %q", p.notices)
	}
	p.full = false
	p.wantTitles("", friends, friends)
}

func (p *tab) annotateLatest(comment string) {
	p.t.Helper()
	p.Open(p.search("").Cards[0].ID, func(id game.ID, record pdn.Game) {
		record.Plies[0].Comment = comment
		p.KeepNotes(id, record)
	}, nil)
	p.work()
}

func TestNotesStandInForAPlayedGameUntilPlayGoesOn(t *testing.T) {
	p := newDevice().open(t)
	p.play("11-15")
	p.annotateLatest("Old Faithful")
	if text := p.export(); strings.Count(text, "11-15") != 1 || !strings.Contains(text, "{Old Faithful}") {
		t.Errorf("got\n%s", text)
	}
	p.play("23-19")
	if text := p.export(); !strings.Contains(text, "11-15 23-19") || !strings.Contains(text, "{Old Faithful}") {
		t.Errorf("after another move, got\n%s", text)
	}
	p.Look(Probe{Position: rules.Start().String()})
	if p.work(); p.Precedents().Value.Found != 1 {
		t.Errorf("the game and its notes count as %+v", p.Precedents().Value)
	}
}

func TestAGameOnTheLineIsListedButNotExported(t *testing.T) {
	p := newDevice().open(t)
	p.playOnTheLine()
	var opened game.Record
	p.Open(p.search("").Cards[0].ID, nil, func(record game.Record) { opened = record })
	if text := p.export(); text != "" || len(opened.Moves) != 1 {
		t.Errorf("it opens as %+v, and exports as %q", opened, text)
	}
}
