package howto

import (
	"testing"

	"doublecorner/app/internal/game"
	"doublecorner/app/internal/route"
	"doublecorner/app/internal/screen/screentest"
)

func TestThePageIsThatOfTheGameBeingPlayed(t *testing.T) {
	screentest.Run(t, func(_ *testing.T, d *screentest.Device) {
		s := New(d.Env).(*Screen)
		for _, kind := range game.Kinds() {
			d.Sessions.Show(kind)
			d.Enter(s, route.HowTo)
			var captions []string
			for _, topic := range topicsOf(s.pages.of(kind)) {
				captions = append(captions, topic.Caption.String())
			}
			d.WantWords(s, captions...)
			d.Leave(s)
		}
	})
}

func TestTheExamplesReplyWaitsWhileThePageIsLeft(t *testing.T) {
	screentest.Run(t, func(_ *testing.T, d *screentest.Device) {
		s := New(d.Env).(*Screen)
		d.Enter(s, route.HowTo)
		d.Tap(s.examples[twoForOne(s.pages)], "17-14")
		d.WantAsked("choose")
		d.Leave(s)
		d.Enter(s, route.HowTo)
		d.Wait()
		d.WantWords(s, "Black had to play b6 to d4.")
	})
}

func TestARouteCanAskForThePageOfAnotherGame(t *testing.T) {
	screentest.Run(t, func(_ *testing.T, d *screentest.Device) {
		d.Sessions.Show(game.Line)
		s := New(d.Env)
		d.Enter(s, route.HowToPlay{Kind: game.Checkers})
		d.Leave(s)
		d.Enter(s, s.Bookmark())
		d.WantWords(s, "Glossary")
	})
}
