// Package job is how a controller holds work that goes on in the worker, and how it stops it.
//
// A job's answers come on the page's goroutine, between taps, and never once it has been cancelled.
package job

// Cancel abandons a job. Once it returns, nothing more is heard of the job.
type Cancel func()

// Percent is how far a long job has got.
type Percent int

// Slot holds the one job that its owner is waiting for. The zero Slot is empty.
type Slot struct{ cancel Cancel }

// Hold takes a job that has just been started, and cancels the one before it.
func (s *Slot) Hold(cancel Cancel) {
	s.Cancel()
	s.cancel = cancel
}

// Done empties the slot of a job that has answered.
func (s *Slot) Done() { s.cancel = nil }

// Cancel abandons the job, if there is one.
func (s *Slot) Cancel() {
	if s.cancel != nil {
		s.cancel()
	}
	s.Done()
}

// Running reports whether an answer is still to come.
func (s *Slot) Running() bool { return s.cancel != nil }
