// Package feedback gives a move its sound and its vibration.
package feedback

import (
	"doublecorner/app/internal/board"
	"doublecorner/app/internal/browser"
	"doublecorner/app/internal/settings"
)

// A cue is how something sounds and feels. Buzzes holds the milliseconds of each buzz and pause.
type cue struct {
	tones  []tone
	buzzes []any
}

// knock is a piece put down on wood: a low note that falls away, under a short high one.
func knock(start seconds, pitch hertz) []tone {
	return []tone{{start, 0.09, pitch, pitch * 0.6, 0.4}, {start, 0.025, pitch * 4.5, pitch * 3, 0.12}}
}

// tune is notes that ring on, one after another.
func tune(apart seconds, pitches ...hertz) (tones []tone) {
	const afterMove = 0.2
	for i, pitch := range pitches {
		tones = append(tones, tone{afterMove + apart*seconds(i), 0.5, pitch, pitch, 0.13})
	}
	return tones
}

func cueOf(b board.State) cue {
	move := cue{knock(0, 260), []any{10}}
	if b.Last.IsJump() {
		move = cue{append(knock(0, 390), knock(0.09, 220)...), []any{35}}
	}
	switch {
	case b.Phase != board.Over && b.Crowned:
		return cue{append(move.tones, tune(0.08, 1047, 1568)...), []any{20, 50, 40}}
	case b.Phase != board.Over:
		return move
	case b.Result == board.Lost:
		return cue{append(move.tones, tune(0.2, 440, 392, 330)...), []any{60}}
	case b.Result == board.Drawn:
		return cue{append(move.tones, tune(0.2, 494, 494)...), []any{30, 60, 30}}
	}
	return cue{append(move.tones, tune(0.1, 523, 659, 784, 1047)...), []any{30, 60, 30, 60, 80}}
}

// Device is the speaker and the vibration motor. The zero Device is ready to use.
type Device struct{ speaker speaker }

// Play answers the last move on a board, as far as the settings ask.
func (d *Device) Play(b board.State, wanted settings.Settings) {
	// A browser allows neither sound nor vibration before the first tap.
	if !browser.HasBeenActive() {
		return
	}
	if wanted.Vibration && CanVibrate() {
		browser.Navigator().Call("vibrate", cueOf(b).buzzes)
	}
	if wanted.Sound {
		d.speaker.play(cueOf(b).tones)
	}
}

// CanVibrate reports whether the browser offers vibration.
func CanVibrate() bool { return browser.Navigator().Get("vibrate").Truthy() }
