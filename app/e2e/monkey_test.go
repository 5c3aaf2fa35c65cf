//go:build !js

package e2e

import (
	_ "embed" // for the monkey
	"encoding/json"
	"flag"
	"fmt"
	"math/rand/v2"
	"net/url"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"doublecorner/app/internal/game"
	"doublecorner/app/internal/route"
	"doublecorner/engine/draughts"
)

var monkeySeed = flag.Int("monkey", 1, "the seed of the random taps")

//go:embed testdata/monkey.js
var monkeyScript string

// everyKindOfLink has a fragment for each screen, each rule set and each form of link.
func everyKindOfLink() []string {
	links := strings.Fields(`rules explore claims analysis library learn puzzles lesson=herding tips progress run about game=line
		daily openings drill line-puzzles line-review&line=D_D_P&moves=3-4,5x3 explore&line=3-1-3 negotiate=7 line=5-1-5&vs=medium
		vs=link&line=3-1-3 vs=link&rules=pool fen=nonsense fen=` + twoForOne + `&vs=easy analyse=` + twoForOne)
	for _, name := range []string{"pdn", "review", "print", "drill"} {
		links = append(links, name+"="+url.QueryEscape(lostGame))
	}
	for rules := range strings.FieldsSeq("russian brazilian spanish italian american+giveaway+flying american+optional+backward") {
		links = append(links, "rules="+url.QueryEscape(rules))
	}
	move := game.Message{Game: 1, Record: game.Record{Setup: game.Checkers.Standard()}.With("11-15")}
	resignation := move
	resignation.Game, resignation.Says = 2, game.Resigns
	return append(links, route.Message{Message: move}.Fragment(), route.Message{Message: resignation}.Fragment())
}

// Two phones share the ten thousand. Each is reloaded after a burst, which has the app replay all that it saved.
func TestTenThousandRandomActionsBreakNothing(t *testing.T) {
	t.Parallel()
	const phones, bursts, actions = 2, 5, 1000
	for phone, start := range [phones]string{link(startFEN, "friend"), "#line=6-2-6&vs=easy"} {
		t.Run(fmt.Sprint(phone), func(t *testing.T) {
			t.Parallel()
			p := newTab(t, newHost(t))
			p.beforeLoad(settledScript)
			p.visit("/" + start)
			do(p, command(page.ResetNavigationHistory, cdp.Empty{})) // so that Back has nowhere else to go
			p.resize(320, 568)                                       // the fewest pixels to paint
			p.prefer("prefers-reduced-motion", []string{"no-preference", "reduce"}[phone])
			positions, screens := map[string]bool{}, map[string]bool{}
			for burst := range bursts {
				seed := (*monkeySeed*phones+phone)*bursts + burst
				seen := p.loose(seed, actions)
				for _, position := range seen.Positions {
					positions[position] = true
					if !isPosition(position) {
						t.Errorf("the board showed %s, which is no position of any game", position)
					}
				}
				for _, screen := range seen.Screens {
					screens[screen] = true
				}
				p.wantPlayableAfterReload()
			}
			t.Logf("%d positions and %d screens", len(positions), len(screens))
			if len(positions) < 50 || len(screens) < 8 {
				t.Errorf("the monkey saw only %d positions, and %v", len(positions), screens)
			}
		})
	}
}

// The monkey's events are a script's, which the guard against double taps leaves alone. These are a finger's.
func TestRandomDoubleTapsAfterEveryKindOfLinkBreakNothing(t *testing.T) {
	t.Parallel()
	const tapsEach = 3
	f, dice := newFinger(t), rand.New(rand.NewPCG(uint64(*monkeySeed), 0))
	f.resize(320, 568)
	f.waitOffline()
	links, landed := everyKindOfLink(), 0
	for _, fragment := range links {
		f.run(fmt.Sprintf("controls.take(%q)", "#"+fragment))
		for range tapsEach {
			target := eval[struct {
				point
				Name    string
				Repeats bool
			}](f.tab, fmt.Sprintf("controls.any(%v)", dice.Float64()))
			got := f.doubleTap(target.point, time.Duration(dice.IntN(280))*time.Millisecond)
			if slices.Index(got.Touched, target.Name) != 0 { // A puzzle may have arrived, or a notice gone.
				continue
			}
			landed++
			if len(got.Clicked) > 1 && !target.Repeats {
				t.Errorf("after #%s, a double tap clicked %q", fragment, got.Clicked)
			}
		}
	}
	if landed < len(links)*tapsEach/2 {
		t.Errorf("only %d double taps fell on their controls", landed)
	}
	f.wantPlayableAfterReload()
}

// isPosition takes a line of coins, and a FEN on the usual board or on the mirrored one.
func isPosition(shown string) bool {
	_, usual := draughts.American.ParseFEN(shown)
	_, mirrored := draughts.Italian.ParseFEN(shown)
	return usual == nil || mirrored == nil || strings.Trim(shown, "DP_") == ""
}

// loose lets the monkey act. That may take longer than any one wait, so it is not timed.
func (p *tab) loose(seed, actions int) struct{ Positions, Screens []string } {
	p.t.Helper()
	links, _ := json.Marshal(everyKindOfLink())
	script := fmt.Sprintf("%s; monkey(%d, %d, %s)", monkeyScript, seed, actions, links)
	seen, err := chromedp.Run(p.ctx, chromedp.Evaluate[struct{ Positions, Screens []string }](script, chromedp.EvalAwaitPromise))
	if err != nil {
		p.t.Fatal(err)
	}
	return seen
}

// wantPlayableAfterReload checks that the turn is not stuck, and that a reload finds the same game with nothing amiss.
func (p *tab) wantPlayableAfterReload() {
	p.t.Helper()
	const withFriend = `.game [data-action=send-move]` // The turn is with a friend by link.
	const settled = `.game :is([data-state=over], [data-state=move]:has(.movable, [data-target])), .game:has(.status) .controls .primary, ` + withFriend
	p.run(`location.hash = "rules"`)
	expect(p, "the screen", textOf("h1"), "How to play")
	p.run(`location.hash = ""`)
	p.waitElement(settled)
	p.waitElement(liveBoard + `:not([data-state=thinking]), ` + withFriend)
	position := `(({fen, line}) => fen ?? line)(` + query(liveBoard) + `.dataset)`
	before := eval[string](p, position)
	p.reload()
	expect(p, "the position after a reload", position, before)
	want(p.t, "the alerts", p.text("[role=alert]"), "")
}
