package session

import (
	"fmt"
	"slices"
	"testing"

	"doublecorner/app/internal/game"
)

// device is a session with a library, which holds the last that it heard of each game.
type device struct {
	fixture
	library map[game.ID]Played
}

func openDevice(t *testing.T, state State) device {
	stored := &disk[State]{}
	(&file[State]{disk: stored}).Save(state)
	d := device{open(t, game.Checkers, stored), map[game.ID]Played{}}
	d.keep = func(played Played) { d.library[played.ID] = played }
	return d
}

// after is the state that some actions lead to.
func after(t *testing.T, state State, actions ...func(fixture)) State {
	d := openDevice(t, state)
	for _, do := range actions {
		do(d.fixture)
	}
	return d.State()
}

// begun is a state with a game between friends on the board.
func begun(t *testing.T) State {
	return after(t, linked(t, "fen="+start+"&vs=friend").State(), func(f fixture) { f.Play("11-15") })
}

// joins holds every way in which two states meet.
var joins = map[string]func(t *testing.T, own, other State) State{
	"merge": func(_ *testing.T, own, other State) State { return own.Merge(other) },
	"backup": func(t *testing.T, own, other State) State {
		d, sessions := openDevice(t, own), openSessions(&stubComputer{})
		sessions.open[game.Checkers] = d.Session
		sessions.Restore(Backup{sessions.settings.Get(), map[game.Kind]State{game.Checkers: other}})
		return d.reopen().State()
	},
}

// wantOutOfReach plays on in every game of a state, and checks that the library hears no more of a finished one.
func wantOutOfReach(t *testing.T, state State, finished game.ID) {
	t.Helper()
	for index := -1; index < len(state.Recent); index++ {
		d := openDevice(t, state)
		if index >= 0 {
			d.Resume(index)
		}
		if d.Over() {
			d.NewGame()
		}
		d.Play(d.View().Legal()[0].Notation)
		if _, heard := d.library[finished]; heard || len(d.library) == 0 {
			t.Errorf("from game %d of %+v the library heard %+v", index, state, d.library)
		}
	}
}

func TestAFinishedGameNeverComesBackUnfinishedUnderItsID(t *testing.T) {
	onBoard := begun(t)
	id, longAgo := onBoard.Current.ID, onBoard
	for range maxFinished {
		longAgo.Finished = append(longAgo.Finished, game.NewID())
	}
	stale := map[string]State{"on the board": onBoard, "among the recent": after(t, onBoard, fixture.NewGame), "beside a full list": longAgo}
	finished := map[string]State{"left": after(t, onBoard, fixture.Resign, fixture.NewGame), "on the board": after(t, onBoard, fixture.Resign)}
	for way, join := range joins {
		for where, stale := range stale {
			for how, finished := range finished {
				t.Run(fmt.Sprintf("%s, stale %s, finished and %s", way, where, how), func(t *testing.T) {
					wantOutOfReach(t, join(t, finished, stale), id)
					joined := join(t, stale, finished)
					wantOutOfReach(t, joined, id)
					wantOutOfReach(t, join(t, joined, onBoard), id)
					if !slices.Equal(joined.Current.Moves, stale.Current.Moves) || len(joined.Finished) > maxFinished {
						t.Errorf("%+v became %+v", stale, joined)
					}
				})
			}
		}
	}
}

func TestUndoReopensAGameUnderItsIDUnlessAnotherTabHasLeftIt(t *testing.T) {
	over := after(t, begun(t), fixture.Resign)
	for way, join := range joins {
		if got := after(t, join(t, over, over), fixture.Undo).Current.ID; got != over.Current.ID {
			t.Errorf("%s: a game that nobody left became %s", way, got)
		}
		d := openDevice(t, join(t, over, after(t, over, fixture.NewGame)))
		d.Undo()
		if _, heard := d.library[over.Current.ID]; heard || len(d.library) != 1 {
			t.Errorf("%s: the library heard %+v", way, d.library)
		}
	}
}

func TestAnUnfinishedGameKeepsItsIDWhenStatesMeet(t *testing.T) {
	own, other := after(t, begun(t), fixture.Resign, fixture.NewGame, func(f fixture) { f.Play("9-14") }), begun(t)
	for way, join := range joins {
		if got := join(t, own, other); got.Current.ID != own.Current.ID || len(got.Recent) != 1 || got.Recent[0].ID != other.Current.ID {
			t.Errorf("%s: got %+v", way, got)
		}
	}
}
