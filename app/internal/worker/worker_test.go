package worker

import (
	"context"
	"errors"
	"io/fs"
	"strings"
	"testing"
	"testing/fstest"
	"testing/synctest"
	"time"

	"doublecorner/app/internal/archive"
	"doublecorner/app/internal/computer"
	"doublecorner/app/internal/game"
	"doublecorner/app/internal/tables"
)

// browser joins a client to real servers, on a clock that the test controls.
type browser struct {
	*Client
	inbox chan func()
	// deaf is how many of the workers, from the first, never answer.
	deaf, started int
	// startUp is how long each worker takes before it serves.
	startUp time.Duration
	// outage is what the next download of the tables fails with.
	outage error
}

type port struct {
	post  func(string)
	close context.CancelFunc
}

func (p port) Post(message string) { p.post(message) }
func (p port) Close()              { p.close() }

func (*browser) FS() (fs.FS, int) { return fstest.MapFS{}, 0 }

func (b *browser) Download(report func(tables.Progress)) error {
	report(tables.Progress{Received: 1, Total: 4})
	time.Sleep(10 * timeout)
	return b.outage
}

func inBrowser(t *testing.T, test func(*testing.T, *browser)) {
	synctest.Test(t, func(t *testing.T) {
		b := &browser{inbox: make(chan func(), 1024)}
		b.Client = NewClient(func(receive func(string), _ func()) Port {
			ctx, cancel := context.WithCancel(t.Context())
			if b.started++; b.started <= b.deaf {
				return port{func(string) {}, cancel}
			}
			server := NewServer(b, receive, func() {})
			server.Host(archive.New(slowDisk{}, nil))
			go func() {
				select {
				case <-time.After(b.startUp):
					server.Serve(ctx)
				case <-ctx.Done():
				}
			}()
			return port{server.Receive, cancel}
		}, func(do func()) { b.inbox <- do })
		test(t, b)
	})
}

// run is the page's goroutine for a while.
func (b *browser) run(duration time.Duration) {
	for end := time.After(duration); ; {
		select {
		case do := <-b.inbox:
			do()
		case <-end:
			return
		}
	}
}

var twoForOne = computer.Question{
	Game:  game.Record{Setup: game.Setup{Kind: game.Checkers, Start: "W:W17,22,25:B9,11,12"}},
	Level: game.Medium,
}

type answers struct {
	moves []game.Notation
	err   error
}

func (a *answers) take(choice computer.Choice, err error) {
	a.moves, a.err = append(a.moves, choice.Move), err
}

func (a *answers) want(t *testing.T, move game.Notation) {
	t.Helper()
	if len(a.moves) != 1 || a.moves[0] != move || a.err != nil {
		t.Errorf("got %v, %v, want %s", a.moves, a.err, move)
	}
}

func TestAReplyIsSlowEnoughToFollow(t *testing.T) {
	inBrowser(t, func(t *testing.T, b *browser) {
		var got answers
		b.Reply(twoForOne, got.take)
		b.run(replyPace - time.Millisecond)
		if got.moves != nil {
			t.Error("the reply came early")
		}
		b.run(2 * time.Millisecond)
		got.want(t, "17-14")
	})
}

func TestACancelledQuestionIsNeverAnswered(t *testing.T) {
	for _, wait := range []time.Duration{0, replyPace / 2} {
		inBrowser(t, func(t *testing.T, b *browser) {
			var got answers
			cancel := b.Reply(twoForOne, func(computer.Choice, error) { t.Error("the abandoned reply arrived") })
			b.run(wait)
			cancel()
			b.Suggest(twoForOne, got.take)
			b.run(time.Minute)
			got.want(t, "17-14")
		})
	}
}

func TestASilentWorkerIsReplaced(t *testing.T) {
	inBrowser(t, func(t *testing.T, b *browser) {
		var got answers
		b.deaf = maxRestarts
		b.Reply(twoForOne, got.take)
		b.run(time.Hour)
		got.want(t, "17-14")
	})
}

func TestAWorkerThatIsSlowToStartGetsLongerEachTime(t *testing.T) {
	inBrowser(t, func(t *testing.T, b *browser) {
		var got answers
		b.startUp = 5 * timeout
		b.Reply(twoForOne, got.take)
		b.run(time.Hour)
		got.want(t, "17-14")
	})
}

func TestThePageGivesUpOnWorkersThatNeverAnswer(t *testing.T) {
	inBrowser(t, func(t *testing.T, b *browser) {
		var got answers
		b.deaf = 99
		b.Reply(twoForOne, got.take)
		b.run(time.Hour)
		if got.err == nil || b.started != maxRestarts+1 {
			t.Errorf("after %d workers: %v", b.started, got.err)
		}
	})
}

func TestAFaultyQuestionGetsItsCause(t *testing.T) {
	inBrowser(t, func(t *testing.T, b *browser) {
		var got answers
		question := twoForOne
		question.Game.Moves = []game.Notation{"1-5"}
		b.Suggest(question, got.take)
		b.run(time.Second)
		if got.err == nil || !strings.Contains(got.err.Error(), "1-5") {
			t.Errorf("got %v", got.err)
		}
	})
}

func TestASlowDownloadHoldsNothingUpAndCanBeTriedAgain(t *testing.T) {
	inBrowser(t, func(t *testing.T, b *browser) {
		var got answers
		b.outage = errors.New("the connection failed")
		download := NewDownload(b.Client)
		download.Start()
		b.Suggest(twoForOne, got.take)
		b.run(time.Second)
		got.want(t, "17-14")
		if percent, running := download.Progress(); percent != 25 || !running {
			t.Errorf("the download is at %d%%, running: %t", percent, running)
		}
		b.run(time.Hour)
		if download.Err() == nil || b.started != 1 {
			t.Errorf("after %d workers: %v", b.started, download.Err())
		}
		b.outage = nil
		download.Start()
		b.run(time.Hour)
		if _, running := download.Progress(); running || download.Err() != nil {
			t.Errorf("the second try gave %v", download.Err())
		}
	})
}

func TestTheLineIsPlayedAndSolved(t *testing.T) {
	inBrowser(t, func(t *testing.T, b *browser) {
		var got answers
		var value computer.Value
		record := game.Record{Setup: game.Setup{Kind: game.Line, Start: "DD_PP"}}
		b.Suggest(computer.Question{Game: record, Level: game.Hard}, got.take)
		b.Solve(record, func(computer.SolverProgress) {}, func(analysis computer.Solution, _ error) { value = analysis.Value })
		b.run(time.Second)
		got.want(t, "2-3")
		if winner, known := value.Side(); !known || winner != game.First || !value.Timed || value.Plies != 5 {
			t.Errorf("2-1-2: %+v", value)
		}
	})
}
