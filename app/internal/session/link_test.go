package session

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"doublecorner/app/internal/board"
	"doublecorner/app/internal/game"
)

// send is the link of the game on the board, which goes out.
func (f fixture) send() game.Message {
	message := f.State().Current.NextMessage()
	message.Moves = slices.Clone(message.Moves)
	f.NoteSent(message)
	return message
}

// open follows a link, and lets its move be shown.
func (f fixture) open(message game.Message) error {
	_, err := f.receive(message)
	if shown := f.computer.waited; shown != nil {
		f.computer.waited = nil
		shown()
	}
	return err
}

func (f fixture) mustOpen(message game.Message) {
	f.t.Helper()
	if err := f.open(message); err != nil {
		f.t.Fatalf("%+v: %v", message, err)
	}
}

func (f fixture) wantRefused(message game.Message, cause string) {
	f.t.Helper()
	before := f.State().Current
	if err := f.open(message); err == nil || !strings.Contains(err.Error(), cause) || !reflect.DeepEqual(f.State().Current, before) {
		f.t.Fatalf("got %v and %+v, want %q and %+v", err, f.State().Current, cause, before)
	}
}

func byLink(t *testing.T) (ann, bo fixture, first game.Message) {
	ann, bo = linked(t, "fen="+start+"&vs=link"), fresh(t, game.Checkers)
	ann.Play("11-15")
	first = ann.send()
	bo.mustOpen(first)
	return ann, bo, first
}

func TestALinkThatHoldsNothingNewSaysWhyAndChangesNothing(t *testing.T) {
	ann, bo, first := byLink(t)
	ann.wantRefused(first, "the one that you sent")
	bo.wantRefused(first, "opened it already")
	bo.Play("23-19")
	second := bo.send()
	bo.wantRefused(first, "an old one")
	ann.mustOpen(second)
	ann.wantRefused(first, "an old one")
	second.Moves = []game.Notation{"9-13", "22-18", "13-17", "21x14"}
	ann.wantRefused(second, "earlier moves differ")
}

func TestTheFriendsMoveIsShownBeingMadeAndNoEngineIsAsked(t *testing.T) {
	ann, bo := linked(t, "fen="+start+"&vs=link"), fresh(t, game.Checkers)
	ann.Play("11-15")
	if _, err := bo.receive(ann.send()); err != nil {
		t.Fatal(err)
	}
	bo.wantPosition(game.Checkers.Standard().Start, board.Thinking)
	bo.computer.waited()
	bo.Hint()
	if view := bo.View(); view.Board.Animate.Notation != "11-15" || view.Board.Phase != board.Moving || bo.computer.busy() || ann.computer.busy() {
		t.Errorf("got %+v", view)
	}
}

func TestOnlyAMoveThatWasNotSentCanBeUndone(t *testing.T) {
	_, bo, _ := byLink(t)
	bo.Play("23-19")
	bo.Undo()
	bo.Play("22-18")
	bo.send()
	bo.Undo()
	if got := bo.reopen().View(); got.CanUndo || !slices.Equal(got.Moves, []game.Notation{"11-15", "22-18"}) {
		t.Errorf("got %+v", got)
	}
}

func TestADrawIsOfferedAndAcceptedByLinkAndOnlyThenGoesToTheLibrary(t *testing.T) {
	ann, bo, _ := byLink(t)
	var kept []Played
	ann.keep = func(played Played) { kept = append(kept, played) }
	bo.Play("23-19")
	bo.OfferDraw()
	ann.mustOpen(bo.send())
	if slices.ContainsFunc(kept, func(p Played) bool { return p.ID != "" }) {
		t.Errorf("the library was sent %+v", kept)
	}
	ann.AnswerDraw(true)
	last := ann.send()
	bo.mustOpen(last)
	for _, f := range []fixture{ann, bo} {
		f.wantScore(game.Link, Score{Draws: 1})
	}
	bo.Challenge(game.Friend)
	bo.wantRefused(last, "over")
	if !kept[len(kept)-1].Over {
		t.Errorf("the library was sent %+v", kept)
	}
}

func TestAGameByLinkIsNeverDroppedForLackOfRoom(t *testing.T) {
	ann, bo, _ := byLink(t)
	bo.Resign()
	for _, f := range []fixture{ann, bo} {
		f.Choose(func(c *Choices) { c.Opponent = game.Friend })
		for range 2 * maxRecent {
			f.NewGame()
			f.Play("9-13")
		}
	}
	bo.Resume(maxRecent)
	ann.mustOpen(bo.send())
	ann.wantStatus("You win! Red resigned.")
}

func TestALinkIsEnoughAloneOnAnotherDevice(t *testing.T) {
	ann, bo, first := byLink(t)
	safari := fresh(t, game.Checkers)
	safari.mustOpen(first)
	safari.Play("24-20")
	bo.Play("23-19")
	ann.mustOpen(bo.send())
	ann.Play("8-11")
	safari.mustOpen(ann.send())
	if got := safari.View(); !slices.Equal(got.Moves, ann.View().Moves) || got.Player != game.Second {
		t.Errorf("got %+v", got)
	}
}

func TestFriendsWhoOpenLinksInAnyOrderAgreeOnTheMovesThatWereSent(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		kind := rapid.SampledFrom([]game.Kind{game.Checkers, game.Line, "russian", "american+giveaway"}).Draw(t, "kind")
		friends := [...]fixture{open(t, kind, &disk[State]{}), open(t, kind, &disk[State]{})}
		friends[0].Challenge(game.Link)
		links := []game.Message{friends[0].send()}
		friends[1].mustOpen(links[0])
		for range rapid.IntRange(0, 60).Draw(t, "steps") {
			i := rapid.IntRange(0, 1).Draw(t, "friend")
			f := friends[i]
			switch legal := f.View().Legal(); rapid.IntRange(0, 12).Draw(t, "action") {
			case 0:
				f.Undo()
			case 1:
				f.OfferDraw()
				f.AnswerDraw(true)
			case 2:
				friends[i] = f.reopen()
			case 3:
				_ = f.open(rapid.SampledFrom(links).Draw(t, "link"))
			case 4, 5, 6:
				_ = f.open(links[len(links)-1])
			case 7, 8, 9:
				links = append(links, f.send())
			default:
				if len(legal) > 0 {
					f.Play(rapid.SampledFrom(legal).Draw(t, "move").Notation)
				}
			}
			a, b := friends[0].State().Current, friends[1].State().Current
			if sent := min(a.Exchange.Plies, b.Exchange.Plies); !slices.Equal(a.Moves[:sent], b.Moves[:sent]) || f.disk.refused != nil || f.State().Scores[game.Link].games() > 1 {
				t.Fatalf("%+v and %+v (%v)", a, b, f.disk.refused)
			}
		}
	})
}

func TestYourOwnLinkOnAnotherDeviceDoesNotFixYourSide(t *testing.T) {
	ann, bo, first := byLink(t)
	safari := fresh(t, game.Checkers)
	safari.mustOpen(first)
	bo.Play("23-19")
	safari.mustOpen(bo.send())
	if got := safari.View(); got.Player != game.First || got.Board.Phase != board.Moving || got.ID != ann.View().ID {
		t.Errorf("got %+v", got)
	}
}

func TestAnAcceptanceThatCrossesAMoveEndsTheGameForBoth(t *testing.T) {
	ann, bo, _ := byLink(t)
	bo.OfferDraw()
	ann.mustOpen(bo.send())
	ann.AnswerDraw(true)
	accepted := ann.send()
	bo.Play("23-19")
	crossing := bo.send()
	if crossing.Says != "" {
		t.Errorf("the move repeats the offer: %+v", crossing)
	}
	ann.wantRefused(crossing, "over")
	bo.mustOpen(accepted)
	if got := bo.View(); !got.Closed() || !slices.Equal(got.Moves, ann.View().Moves) {
		t.Errorf("got %+v", got)
	}
	bo.wantScore(game.Link, Score{Draws: 1})
}

func TestAnOfferIsShownOnceAndCanBeWithdrawnUntilItIsSent(t *testing.T) {
	ann, bo, _ := byLink(t)
	ann.OfferDraw()
	ann.Undo()
	if got := ann.View(); got.Unsent() || len(got.Moves) != 1 {
		t.Errorf("got %+v", got)
	}
	ann.OfferDraw()
	offer := ann.send()
	bo.Play("23-19")
	bo.mustOpen(offer)
	if !bo.View().Exchange.Offered {
		t.Error("the offer is not shown")
	}
	bo.AnswerDraw(false)
	bo.wantRefused(offer, "opened it already")
}

func TestAnEndingThatWasNotSentStaysOutOfTheLibraryAndInABackup(t *testing.T) {
	_, bo, _ := byLink(t)
	var last Played
	bo.keep = func(played Played) { last = played }
	bo.Resign()
	if merged := fresh(t, game.Checkers).State().Merge(bo.State()); last.ID != "" || len(merged.Recent) != 1 || len(merged.Finished) > 0 {
		t.Errorf("the library was sent %+v, and a merge gave %+v", last, merged)
	}
	bo.send()
	if !last.Over {
		t.Errorf("the library was sent %+v", last)
	}
}

func TestAGameByLinkThatWasNeverSentCanBeGivenUp(t *testing.T) {
	ann := linked(t, "fen="+start+"&vs=link")
	ann.Play("11-15")
	ann.Resign()
	ann.NewGame()
	if got := ann.Recent(); len(got) > 0 {
		t.Errorf("got %+v", got)
	}
}

func TestALinkOffersTheGameThatItReplacesUnlessItIsRefused(t *testing.T) {
	ann, bo := linked(t, "fen="+start+"&vs=link"), linked(t, "fen="+start+"&vs=friend")
	bo.Play("9-13")
	ann.Play("11-15")
	first := ann.send()
	bo.mustOpen(first)
	if !bo.OffersResume() {
		t.Fatal("the game that was replaced is not offered")
	}
	bo.Resume(0)
	bo.wantRefused(first, "opened it already")
}
