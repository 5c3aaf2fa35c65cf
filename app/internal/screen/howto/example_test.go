package howto

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"doublecorner/app/internal/board"
	"doublecorner/app/internal/computer"
	"doublecorner/app/internal/game"
	"doublecorner/app/internal/job"
	"doublecorner/app/internal/screen/screentest"
	"doublecorner/app/internal/text"
)

func twoForOne(all pages) *script {
	page := all[game.Checkers]
	return page[slices.IndexFunc(page, func(part section) bool { return part.Example != nil })].Example
}

// firstMove is a computer that plays the first legal move when told to.
type firstMove struct {
	computer.Player
	move func()
}

func (f *firstMove) Reply(question computer.Question, answer func(computer.Choice, error)) job.Cancel {
	f.move = func() { answer(computer.Choice{Move: game.MustReplay(question.Game).Moves()[0].Notation}, nil) }
	return func() {}
}

func TestEveryScriptIsLegalAndSpeltAsTheRulesSpellIt(t *testing.T) {
	for kind, page := range screentest.Prose[pages](t, "howto") {
		for _, part := range page {
			if part.Example == nil {
				continue
			}
			g := game.MustReplay(game.Record{Setup: kind.From(part.Example.Position)})
			for _, step := range part.Example.Steps {
				err := g.Play(step.Move)
				if err != nil || g.Last().Notation != step.Move || step.Prompt == "" {
					t.Fatalf("%s: %+v: %v", part.Title, step, err)
				}
			}
		}
	}
}

func TestTheExampleFollowsTheReader(t *testing.T) {
	script, opponent := twoForOne(screentest.Prose[pages](t, "howto")), &firstMove{}
	example := script.start(game.Checkers, opponent)
	want := func(caption text.Prose) {
		t.Helper()
		if got := script.caption(example.View()); got != caption.String() {
			t.Fatalf("got %q, want %q", got, caption)
		}
	}
	example.Play("17-13")
	want(script.Wrong)
	example.Restart(example.View().Player)
	want(script.Steps[0].Prompt)
	example.Play("17-14")
	opponent.move()
	want(script.Steps[2].Prompt)
	example.Play("22x15x8")
	want(script.Success)
}

func TestTheExampleSaysOnlyWhatIsTrueAndGivesTheResult(t *testing.T) {
	script := twoForOne(screentest.Prose[pages](t, "howto"))
	rapid.Check(t, func(t *rapid.T) {
		opponent := &firstMove{}
		example := script.start(game.Checkers, opponent)
		if rapid.Bool().Draw(t, "followed") {
			example.Play("17-14")
			opponent.move()
			example.Play("22x15x8")
		}
		view := example.View()
		for ; !view.Over(); view = example.View() {
			red, black, _ := strings.Cut(view.Board.Position[2:], ":")
			if lead := strings.Count(red, ",") - strings.Count(black, ","); script.caption(view) == script.Success.String() && lead != 1 {
				t.Fatalf("%s is called a man ahead", view.Board.Position)
			}
			if view.Board.Phase == board.Thinking {
				opponent.move()
			} else {
				example.Play(rapid.SampledFrom(view.Legal()).Draw(t, "move").Notation)
			}
		}
		if caption := script.caption(view); !strings.Contains(caption, " win") && !strings.HasPrefix(caption, "Draw") || caption != view.StatusLine(game.Names) {
			t.Fatalf("at the end it says %q", caption)
		}
	})
}
