package learn

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"doublecorner/app/internal/game"
	"doublecorner/app/internal/play"
)

func topic(t *testing.T, title string) *game.Game {
	t.Helper()
	topics := slices.Concat(CheckersRules(), CheckersTips(), LineRules())
	i := slices.IndexFunc(topics, func(topic Topic) bool { return topic.Title == title })
	if i < 0 {
		t.Fatalf("there is no topic %q", title)
	}
	return must(game.Replay(game.Record{Setup: topics[i].Diagram.Setup}))
}

func TestEveryDiagramIsLegalAndShowsSomething(t *testing.T) {
	for _, topic := range slices.Concat(CheckersRules(), CheckersTips(), LineRules()) {
		if board := topic.Diagram.Board(); len(board.Pieces) == 0 || topic.Caption == "" {
			t.Errorf("%s shows nothing", topic.Title)
		}
	}
}

func TestCaptionsAreTrue(t *testing.T) {
	for _, title := range []string{"Winning and drawing", "Winning"} {
		if got := topic(t, title).Ending(); got != (game.Ending{Cause: game.Blocked, Winner: game.Second}) {
			t.Errorf("%s: the ending is %v", title, got)
		}
	}
	for title, want := range map[string]int{"Moving": 6, "Crowning": 1, "Jumping again": 1, "Stepping": 1, "Must you jump?": 1} {
		if moves := topic(t, title).Moves(); len(moves) != want {
			t.Errorf("%s: the moves are %v", title, moves)
		}
	}
}

func TestTheOfferedManWinsTwoByForce(t *testing.T) {
	g := topic(t, "Give one, take two")
	for i, move := range []game.Notation{"19-16", "12x19", "24x15x6"} {
		if forced := len(g.Moves()) == 1; i > 0 && !forced {
			t.Fatalf("%s is one of %v", move, g.Moves())
		}
		if err := g.Play(move); err != nil {
			t.Fatal(err)
		}
	}
}

// firstMove is a computer that plays the first legal move when told to.
type firstMove struct {
	play.Thinker
	move func()
}

func (f *firstMove) Reply(question play.Question, answer func(play.Choice, error)) play.Cancel {
	f.move = func() { answer(play.Choice{Move: must(game.Replay(question.Game)).Moves()[0].Notation}, nil) }
	return func() {}
}

func TestTheExampleFollowsTheReader(t *testing.T) {
	script, computer := TwoForOne(), &firstMove{}
	example := NewExample(script, computer)
	want := func(caption string) {
		t.Helper()
		if got := example.Caption(); got != caption {
			t.Fatalf("got %q, want %q", got, caption)
		}
	}
	example.Play("17-13")
	want(script.Astray)
	example.Restart()
	want(script.Steps[0].Prompt)
	example.Play("17-14")
	computer.move()
	want(script.Steps[2].Prompt)
	example.Play("22x15x8")
	want(script.Success)
}

func TestTheExampleSaysOnlyWhatIsTrueAndGivesTheResult(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		script, computer := TwoForOne(), &firstMove{}
		example := NewExample(script, computer)
		if rapid.Bool().Draw(t, "followed") {
			example.Play("17-14")
			computer.move()
			example.Play("22x15x8")
		}
		for view := example.View(); !view.Ending.Over(); view = example.View() {
			red, black, _ := strings.Cut(view.Board.Position[2:], ":")
			if lead := strings.Count(red, ",") - strings.Count(black, ","); example.Caption() == script.Success && lead != 1 {
				t.Fatalf("%s is called a man ahead", view.Board.Position)
			}
			if view.Board.Phase == play.Thinking {
				computer.move()
			} else {
				example.Play(rapid.SampledFrom(example.Moves()).Draw(t, "move").Notation)
			}
		}
		if caption := example.Caption(); !strings.Contains(caption, " win") && !strings.HasPrefix(caption, "Draw") || caption != example.View().Status {
			t.Fatalf("at the end it says %q", caption)
		}
	})
}
