// Package feedback gives a move its sound and its vibration.
package feedback

import (
	"doublecorner/app/internal/board"
	"doublecorner/app/internal/browser"
	"doublecorner/app/internal/settings"
)

// A cue is how a move sounds and feels: a pitch in hertz for each note, and the milliseconds of each buzz and pause.
type cue struct {
	notes  []float64
	buzzes []any
}

func cueOf(b board.State) cue {
	switch {
	case b.Phase == board.Over:
		return cue{[]float64{392, 494, 587, 784}, []any{30, 60, 30, 60, 80}}
	case b.Crowned:
		return cue{[]float64{523, 784}, []any{20, 50, 40}}
	case b.Last.IsJump():
		return cue{[]float64{330, 196}, []any{35}}
	}
	return cue{[]float64{262}, []any{10}}
}

// Device is the speaker and the vibration motor. The zero Device is ready to use.
type Device struct{ speaker speaker }

// Play answers the last move on a board, as far as the settings ask.
func (d *Device) Play(b board.State, wanted settings.Settings) {
	// A browser allows neither sound nor vibration before the first tap.
	if activation := browser.Navigator().Get("userActivation"); activation.Truthy() && !activation.Get("hasBeenActive").Bool() {
		return
	}
	if wanted.Vibration && CanVibrate() {
		browser.Navigator().Call("vibrate", cueOf(b).buzzes)
	}
	if wanted.Sound {
		d.speaker.play(cueOf(b).notes)
	}
}

// CanVibrate reports whether the browser offers vibration.
func CanVibrate() bool { return browser.Navigator().Get("vibrate").Truthy() }
