//go:build !js

package e2e

import (
	_ "embed" // for the scripts in testdata
	"encoding/json"
	"fmt"
	"net/url"
	"slices"
	"strconv"
	"testing"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp/kb"

	"doublecorner/engine/rules"
)

//go:embed testdata/controls.js
var controlsScript string

//go:embed testdata/settled.js
var settledScript string

// finger stamps its taps with a clock of its own, so that they are as far apart as a test says on any machine.
type finger struct {
	*tab
	clock time.Time
}

func newFinger(t *testing.T) *finger {
	t.Helper()
	p := newTab(t, newHost(t))
	p.beforeLoad(settledScript + controlsScript)
	p.prefer("prefers-reduced-motion", "reduce")
	p.visit("/")
	return &finger{p, time.Now().Add(time.Hour)}
}

func (f *finger) tapAfter(pause time.Duration, at point) {
	f.t.Helper()
	const held = 40 * time.Millisecond
	send := func(phase input.DispatchTouchEventType, after time.Duration, points []*input.TouchPoint) {
		f.clock = f.clock.Add(after)
		stamp := input.TimeSinceEpoch(float64(f.clock.UnixMilli()) / 1000)
		do(f.tab, command(input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: phase, TouchPoints: points, Timestamp: stamp}))
	}
	send(input.DispatchTouchEventTypeTouchStart, pause, []*input.TouchPoint{{X: at.X, Y: at.Y}})
	send(input.DispatchTouchEventTypeTouchEnd, held, []*input.TouchPoint{})
	f.waitClicked()
}

// doubleTap lets the page draw the first tap's result before the second, which lands a little to one side.
func (f *finger) doubleTap(at point, pause time.Duration) arrived {
	f.t.Helper()
	f.tapAfter(time.Second, at)
	f.run("settled()")
	f.tapAfter(pause, point{at.X + 2, at.Y + 2})
	return eval[arrived](f.tab, "settled().then(controls.report)")
}

// arrived is what has reached the app since the last double tap.
type arrived struct {
	Presses int
	Clicked []string
	// Touched also has the clicks that the app dropped.
	Touched []string
	// Disabled is set if the last press fell on a disabled control, as Next is at the end of a line.
	Disabled bool
}

func (f *finger) where(name string) point {
	f.t.Helper()
	return f.locate(strconv.Quote(name), func() element { return f.control(name) })
}

// A place is a screen or a sheet, with a route to it from anywhere, in the steps of controls.js.
type place struct {
	name  string
	route []string
	// repeating names the controls that take both taps, as any square does.
	repeating []string
}

func then(route []string, steps ...string) []string { return slices.Concat(route, steps) }

func places() map[string][]place {
	const moved = "=[data-fen^=B]:has(.movable)"
	friends := []string{link(startFEN, "friend"), "11", "15", "24", "20", moved}
	alone := []string{link(beforeShot, "easy"), "=[data-state=move]"}
	over := then(friends, "More", "Resign", "=[data-state=over]")
	line := []string{"#line=4-3-4&jumps=compulsory&vs=friend"}
	analysis := []string{"#pdn=" + url.QueryEscape("11-15 23-19 8-11 (9-13) 22-17 4-8"), "Next", "Next"}
	editor := then(alone, "More", "Set up a position")
	library := []string{"#library", "!dropGames", "=.game-list li:nth-child(2)"}
	review := []string{"#tips", "#review=" + url.QueryEscape(lostGame), "=.mistakes[aria-busy=false]"}
	lesson := []string{"#lesson=jumping", "#lesson=kings"}
	return map[string][]place{
		"play": {
			{"game", friends, []string{"Undo"}},
			{"against the computer", alone, nil},
			{"game over", over, []string{"Undo"}},
			{"opponents", then(friends, "2 Players"), nil},
			{"more", then(friends, "More"), nil},
			{"draw offer", then(friends, "More", "Offer a draw"), nil},
			{"reset", then(over, "Settings", "Reset scores"), nil},
			{"settings", then(over, "Settings"), nil},
			// The place before has switched the warning on.
			{"warning", []string{link(beforeShot, "hard"), "5", "9", "=.controls .primary"}, nil},
			{"editor", editor, nil},
			{"discard", then(editor, "Clear", "Close"), nil},
			{"notice", []string{"#rules", "#fen=nonsense", "=.notice"}, nil},
		},
		"line": {
			{"rules", []string{"#rules"}, nil},
			{"line game", then(line, "4", "5", "8", "7"), []string{"Undo"}},
			{"line setup", then(line, "Setup: 4-3-4"), []string{"Shorter", "Longer"}},
			{"line course", then(line, "More", "See the game so far"), nil},
			{"line settings", then(line, "Settings"), nil},
			{"explore", []string{"#explore&line=3-3-3&jumps=compulsory&moves=3-4,7-6", "=.best"}, []string{"Undo", "Best move"}},
			{"claims", []string{"#claims"}, nil},
		},
		"study": {
			{"import", []string{"#library", "Import"}, nil},
			{"library", library, nil},
			{"library menu", then(library, "More"), nil},
			{"deletion", then(library, "More", "Delete all games"), nil},
			{"library game", then(library, "More for Three – Two"), nil},
			// This place switches the engine off for those that follow.
			{"analysis", then(analysis, "=.engine:not(:has(ol:empty))"), []string{"Previous", "Next"}},
			{"analysis menu", then(analysis, "More"), nil},
			{"play on", then(analysis, "More", "Play on from here"), nil},
			{"details", then(analysis, "More", "Players and result"), nil},
			{"comment", then(analysis, "Comment"), nil},
			{"look-up", then(library, analysis[0], "Next", "Next", "Library", "=.continuations li"), []string{"Previous", "Next"}},
		},
		"coach": {
			{"learn", []string{"#learn"}, nil},
			{"lesson", lesson, nil},
			{"puzzle", []string{"#puzzles", "=[data-state=move]"}, nil},
			{"puzzle filter", []string{"#puzzles", "Choose"}, nil},
			{"tips", []string{"#tips"}, nil},
			{"review", review, []string{"Previous", "Next"}},
			{"mistake", then(review, "Move 5, you", "Next"), []string{"Previous", "Next"}},
			{"try again", then(review, "Try again"), nil},
		},
	}
}

// The app acts on presses and clicks alone, so if only the first tap's reach it, the result is that of one tap.
func TestADoubleTapOnAnyControlIsOneTapUnlessItRepeats(t *testing.T) {
	t.Parallel()
	for name, group := range places() {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			f := newFinger(t)
			f.run("window.dropGames = () => " + dropping("games.pdn", strconv.Quote(collection)))
			f.waitOffline()
			for _, at := range group {
				f.doubleTapEverything(at)
			}
		})
	}
}

func (f *finger) doubleTapEverything(at place) {
	f.t.Helper()
	done := []string{}
	for name, got := f.doubleTapNext(at, done); name != ""; name, got = f.doubleTapNext(at, done) {
		wanted := []string{name}
		if name == "square" || slices.Contains(at.repeating, name) {
			wanted = append(wanted, name)
		}
		presses := len(wanted)
		if got.Disabled {
			wanted = wanted[:1] // The browser makes no click there.
		}
		if got.Presses != presses || !slices.Equal(got.Clicked, wanted) {
			f.t.Errorf("%s: a double tap on %q made %d presses and clicked %q", at.name, name, got.Presses, got.Clicked)
		}
		done = append(done, name)
	}
	f.t.Logf("%s: %d controls: %q", at.name, len(done), done)
	if len(done) == 0 {
		f.t.Errorf("%s has no controls", at.name)
	}
}

// doubleTapNext goes to a place and double-taps a control that is not done. The name is empty if there is none.
// A notice goes by itself after a while, so a first tap may miss what it was aimed at, and is then made again.
func (f *finger) doubleTapNext(at place, done []string) (name string, got arrived) {
	f.t.Helper()
	arguments, _ := json.Marshal([][]string{at.route, done})
	pause := []time.Duration{120 * time.Millisecond, 250 * time.Millisecond}[len(done)%2]
	type control struct {
		Name string
		point
	}
	f.until(fmt.Sprintf("a tap on the control of %s after %q", at.name, done), func() bool {
		next := eval[*control](f.tab, fmt.Sprintf("controls.next(...%s)", arguments))
		if next == nil {
			return false
		}
		name = next.Name
		if name == "" {
			return true
		}
		got = f.doubleTap(next.point, pause)
		return slices.Index(got.Touched, name) == 0
	})
	return name, got
}

func TestADoubleTapLosesNothing(t *testing.T) {
	t.Parallel()
	const pause = 180 * time.Millisecond
	f := newFinger(t)
	f.doubleTap(f.where("New game"), pause)
	f.waitToMove(rules.Red)
	f.press("More", "Resign", "Settings")
	f.doubleTap(f.where("Warn me of shots"), pause)
	f.doubleTap(f.where("Reset scores"), pause)
	f.doubleTap(f.where("Keep them"), pause)
	f.waitState(stateOver)
	f.waitReading("Score vs Easy", "Won 0 Lost 1 Drawn 0")

	showing(link(beforeShot, "hard"), "vs Hard")(f.tab)
	f.tap(5, 9)
	f.doubleTap(f.where("Take it back"), pause)
	f.waitFEN(beforeShot)
	f.tap(5, 9)
	f.doubleTap(f.where("Play it anyway"), pause)
	f.waitText("5-9")

	showing(link(startFEN, "friend"), "2 Players")(f.tab)
	f.play("11-15")
	f.press("More", "Offer a draw")
	f.doubleTap(f.where("Decline"), pause)
	f.waitStatus("declined")
	f.press("More", "Offer a draw")
	f.doubleTap(f.where("Accept"), pause)
	f.waitStatus("Draw by agreement")

	f.press("Settings")
	title := f.centre(".sheet h2")
	f.run("controls.report()")
	want(t, "the presses of a double tap on the backdrop", f.doubleTap(point{title.X, title.Y - 80}, pause).Presses, 1)
}

func TestOnlyASecondTapIsDropped(t *testing.T) {
	t.Parallel()
	f := newFinger(t)
	at := f.where("New game")
	games := func(how string, act func()) {
		t.Helper()
		f.run("controls.clicked = []")
		act()
		expect(f.tab, "the new games "+how, "controls.clicked.length", 2)
	}
	games("by slower taps", func() {
		f.tapAfter(time.Second, at)
		f.tapAfter(330*time.Millisecond, at)
	})
	games("by taps in two places", func() {
		f.tapAfter(time.Second, point{at.X - 10, at.Y})
		f.tapAfter(10*time.Millisecond, point{at.X + 10, at.Y})
	})
	games("by keys", func() { f.key(kb.Enter, kb.Enter) })
}

func TestADoubleTapIsOneTapOnAPhoneThatIsBusy(t *testing.T) {
	t.Parallel()
	f := newFinger(t)
	f.run(`addEventListener("click", () => { for (const end = performance.now() + 500; performance.now() < end; ); }, {once: true})`)
	want(t, "the clicks", f.doubleTap(f.where("New game"), 250*time.Millisecond).Clicked, []string{"New game"})
}
