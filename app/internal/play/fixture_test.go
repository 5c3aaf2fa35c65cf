package play

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"doublecorner/app/internal/game"
)

type failer interface {
	Helper()
	Fatal(...any)
	Fatalf(string, ...any)
}

// computer is a Thinker that answers when the test says so.
type computer struct {
	asked   Question
	move    func(Choice, error)
	verdict func(bool, error)
	warning func(Objection, error)
}

func (c *computer) Reply(q Question, answer func(Choice, error)) Cancel {
	*c = computer{asked: q, move: answer}
	return c.forget
}

func (c *computer) Suggest(q Question, answer func(Choice, error)) Cancel { return c.Reply(q, answer) }

func (c *computer) WeighDraw(q Question, answer func(bool, error)) Cancel {
	*c = computer{asked: q, verdict: answer}
	return c.forget
}

func (c *computer) Warn(record game.Record, answer func(Objection, error)) Cancel {
	*c = computer{asked: Question{Game: record}, warning: answer}
	return c.forget
}

func (c *computer) object(objection Objection, err error) {
	answer := c.warning
	c.forget()
	answer(objection, err)
}

func (c *computer) forget() { *c = computer{} }

func (c *computer) answer(choice Choice, err error) {
	answer := c.move
	c.forget()
	answer(choice, err)
}

func (c *computer) decide(accepted bool) {
	answer := c.verdict
	c.forget()
	answer(accepted, nil)
}

// disk keeps JSON, as the real one does.
type disk[T any] struct {
	text    []byte
	refused error
}

// file is one tab's Saver on a disk.
type file[T any] struct {
	*disk[T]
	known string
}

func (f *file[T]) Load(accept func(T) error) {
	var value T
	if f.known != string(f.text) && json.Unmarshal(f.text, &value) == nil {
		f.known, f.refused = string(f.text), accept(value)
	}
}

func (f *file[T]) Save(value T) {
	f.text, _ = json.Marshal(value)
	f.known = string(f.text)
}

type fixture struct {
	*Table
	t        failer
	computer *computer
	disk     *disk[State]
}

func open(t failer, kind game.Kind, saved *disk[State]) fixture {
	thinker, seed := &computer{}, Seed(0)
	return fixture{Open(kind, thinker, &file[State]{disk: saved}, func() Seed { seed++; return seed }), t, thinker, saved}
}

func fresh(t *testing.T, kind game.Kind) fixture { return open(t, kind, &disk[State]{}) }

func linked(t *testing.T, fragment string) fixture {
	t.Helper()
	link, err := ParseLink(fragment)
	if err != nil {
		t.Fatal(err)
	}
	f := fresh(t, link.Kind)
	if err := f.Follow(link); err != nil {
		t.Fatal(err)
	}
	return f
}

// reopen is the table as a new tab would find it.
func (f fixture) reopen() fixture { return open(f.t, f.kind, f.disk) }

func (f fixture) tap(squares ...game.Square) {
	for _, square := range squares {
		f.Tap(square)
	}
}

func (f fixture) reply(move game.Notation) { f.computer.answer(Choice{Move: move}, nil) }

func (f fixture) wantPosition(want string, phase Phase) {
	f.t.Helper()
	if board := f.View().Board; board.Position != want || board.Phase != phase {
		f.t.Fatalf("the board is %s (%s), want %s (%s)", board.Position, board.Phase, want, phase)
	}
}

func (f fixture) wantStatus(want string) {
	f.t.Helper()
	if view := f.View(); !strings.Contains(view.Status+" "+view.Warning, want) {
		f.t.Fatalf("the status is %q and the warning %q, want %q", view.Status, view.Warning, want)
	}
}

func (f fixture) marked(mark Marks) []game.Square {
	var squares []game.Square
	for square, marks := range f.View().Board.Marks {
		if marks.Has(mark) {
			squares = append(squares, square)
		}
	}
	slices.Sort(squares)
	return squares
}

func (f fixture) wantMarked(mark Marks, want ...game.Square) {
	f.t.Helper()
	if got := f.marked(mark); !slices.Equal(got, want) {
		f.t.Fatalf("mark %b is on %v, want %v", mark, got, want)
	}
}

func (f fixture) wantScore(opponent Opponent, want Score) {
	f.t.Helper()
	if got := f.View().Scores[opponent]; got != want {
		f.t.Fatalf("the score against %s is %+v, want %+v", opponent, got, want)
	}
}

var start = game.Checkers.Standard().Start
