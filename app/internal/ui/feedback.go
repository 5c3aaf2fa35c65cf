package ui

import (
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"doublecorner/app/internal/play"
)

// A cue is how a move sounds and feels: a pitch in hertz for each note, and the milliseconds of each buzz and pause.
type cue struct {
	notes  []float64
	buzzes []any
}

func cueOf(b play.Board) cue {
	switch {
	case b.Phase == play.Over:
		return cue{[]float64{392, 494, 587, 784}, []any{30, 60, 30, 60, 80}}
	case b.Crowned:
		return cue{[]float64{523, 784}, []any{20, 50, 40}}
	case b.Last.IsJump():
		return cue{[]float64{330, 196}, []any{35}}
	}
	return cue{[]float64{262}, []any{10}}
}

// give plays a cue as far as the settings ask. A browser allows neither sound nor vibration before the first tap.
func (p *Page) give(c cue) {
	settings, navigator := p.settings(), app.Window().Get("navigator")
	if activation := navigator.Get("userActivation"); activation.Truthy() && !activation.Get("hasBeenActive").Bool() {
		return
	}
	if settings.Vibration && canVibrate() {
		navigator.Call("vibrate", c.buzzes)
	}
	if settings.Sound {
		p.speaker.play(c.notes)
	}
}

func canVibrate() bool { return app.Window().Get("navigator").Get("vibrate").Truthy() }

// speaker makes its own notes, so there are no files to fetch.
type speaker struct {
	audio app.Value
	rest  *time.Timer
}

func (s *speaker) play(notes []float64) {
	const apart, ringing, loudness, silence = 0.09, 0.14, 0.3, 0.001
	if s.audio == nil {
		s.audio = app.Window().Get("AudioContext").New()
		// A running context keeps the phone's audio hardware awake.
		s.rest = time.AfterFunc(time.Hour, func() { s.audio.Call("suspend") })
	}
	s.audio.Call("resume")
	s.rest.Reset(time.Second)
	for i, pitch := range notes {
		start := s.audio.Get("currentTime").Float() + apart*float64(i)
		tone, volume := s.audio.Call("createOscillator"), s.audio.Call("createGain")
		tone.Set("type", "triangle")
		tone.Get("frequency").Set("value", pitch)
		volume.Get("gain").Call("setValueAtTime", loudness, start).Call("exponentialRampToValueAtTime", silence, start+ringing)
		tone.Call("connect", volume).Call("connect", s.audio.Get("destination"))
		tone.Call("start", start)
		tone.Call("stop", start+ringing)
	}
}
