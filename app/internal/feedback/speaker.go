package feedback

import (
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// speaker makes its own notes, so there are no files to fetch.
type speaker struct {
	audio   app.Value
	suspend *time.Timer
}

func (s *speaker) play(notes []float64) {
	const apart, ringing, loudness, silence = 0.09, 0.14, 0.3, 0.001
	if s.audio == nil {
		s.audio = app.Window().Get("AudioContext").New()
		// A running context keeps the phone's audio hardware awake.
		s.suspend = time.AfterFunc(time.Hour, func() { s.audio.Call("suspend") })
	}
	s.audio.Call("resume")
	s.suspend.Reset(time.Second)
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
