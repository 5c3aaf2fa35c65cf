package openings

import (
	"slices"
	"testing"

	"doublecorner/app/internal/game"
	"doublecorner/app/internal/opening"
	"doublecorner/app/internal/route"
	"doublecorner/app/internal/screen/screentest"
	"doublecorner/app/internal/text"
)

func TestASearchTakesANumberANameOrMovesAsPeopleTypeThem(t *testing.T) {
	all := newCatalogue()
	for search, want := range map[string][]string{
		"1":                     {"Ballot 1: Edinburgh"},
		"#001":                  {"Ballot 1: Edinburgh"},
		"ballot 2":              {"Ballot 2: Edinburgh"},
		"old FOUR":              {"Old Fourteenth"},
		"1. 9–13, 21–17 2. 5–9": {"Ballot 1: Edinburgh"},
		"09-13 22-17 13x22":     {"Ballot 4: Edinburgh"},
		"old 14th":              {"Old Fourteenth"},
		"sicilian":              nil,
	} {
		var got []string
		for _, e := range all.find(false, search) {
			got = append(got, text.Opening(e.Opening))
		}
		if !slices.Equal(got, want) {
			t.Errorf("%q finds %q, want %q", search, got, want)
		}
	}
	if barred := all.find(false, "barred"); len(barred) != 18 {
		t.Errorf("%d openings are found as barred", len(barred))
	}
	if first := all.find(false, "11-15 23-18")[0]; first.Name != "Cross" {
		t.Errorf("the first of the Cross is %+v", first)
	}
	if ballots, classics := all.find(false, ""), all.find(true, " "); len(ballots) != 174 || len(classics) != len(opening.Classics()) {
		t.Errorf("there are %d ballots and %d classics", len(ballots), len(classics))
	}
}

func TestEveryOpeningHasAValueAndABallotHasThePlayersRecord(t *testing.T) {
	screentest.Run(t, func(t *testing.T, d *screentest.Device) {
		checkers := d.Sessions.Of(game.Checkers)
		checkers.PlayBallot(2)
		checkers.Game.Continue()
		d.Wait()
		checkers.Game.Play(checkers.Game.View().Legal()[0].Notation)
		checkers.Game.Resign()
		d.Wait()

		s := New(d.Env).(*Screen)
		d.Enter(s, route.Openings)
		d.Leave(s)
		d.Enter(s, route.Openings)
		d.Wait()
		d.WantWords(s, "174 openings", "9-13 21-17 6-9", "You won 0, drew 0, lost 1", "Barred")
		for _, e := range s.all {
			if e.value == nil || (e.describeRecord() != "") != (e.Ballot == 2) {
				t.Errorf("got %+v", e)
			}
		}
	})
}
