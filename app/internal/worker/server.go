package worker

import (
	"context"
	"encoding/json"
	"fmt"
	"sync"
	"time"

	"doublecorner/engine/coach"
)

const (
	// breathInterval is how long a task runs before the worker looks at its messages.
	breathInterval = 8 * time.Millisecond
	// pulseInterval is how often a busy worker shows that it is alive.
	pulseInterval = time.Second
	// backlog is more requests than a page ever has open with the engine.
	backlog = 256
)

// Server answers the page's questions, in order: one at a time for the engine, and one at a time for the library.
type Server struct {
	post     func(message string)
	yield    func()
	handlers map[string]handler
	jobs     chan func()
	// lastErrand closes once the library has answered its latest request. Any number may wait behind a long import.
	lastErrand chan struct{}
	// cancels maps the requestID of each unanswered request to its context.CancelFunc.
	cancels sync.Map
}

type handler func(context.Context, request) (json.RawMessage, error)

// NewServer returns a server that sends its messages to post.
// Yield must let waiting messages reach Receive: a busy worker gets none unless it pauses.
func NewServer(tables Tables, post func(message string), yield func()) *Server {
	s := &Server{post: post, yield: yield, handlers: map[string]handler{}, jobs: make(chan func(), backlog), lastErrand: make(chan struct{})}
	close(s.lastErrand)
	mind := &mind{tables: tables}
	handle(s, chooseMove, mind.chooseMove)
	handle(s, weighDraw, mind.weighDraw)
	handle(s, solveLine, mind.solveLine)
	handle(s, analyseGame, mind.analyseGame)
	handle(s, reviewGame, mind.reviewGame)
	handle(s, judgeMove, mind.objecting(coach.Coach.Judge))
	handle(s, warnOfShot, mind.objecting(coach.Coach.Warn))
	handle(s, pickPuzzle, mind.pickPuzzle)
	handle(s, fetchTables, mind.fetchTables)
	return s
}

func handle[Q, P, A any](s *Server, task task[Q, P, A], do func(context.Context, Q, func(P)) (A, error)) {
	s.handlers[string(task)] = func(ctx context.Context, r request) (json.RawMessage, error) {
		var question Q
		if err := json.Unmarshal(r.Question, &question); err != nil {
			return nil, err
		}
		answer, err := do(ctx, question, func(progress P) { s.send(response{ID: r.ID, Progress: encode(progress)}) })
		return encode(answer), err
	}
}

// Receive takes a message from the page and returns at once.
func (s *Server) Receive(message string) {
	var r request
	if err := json.Unmarshal([]byte(message), &r); err != nil {
		s.send(response{Error: err.Error()})
		return
	}
	if r.Task == "" {
		s.cancel(r.ID)
		return
	}
	ctx, cancel := context.WithCancel(context.Background())
	s.cancels.Store(r.ID, cancel)
	if r.forLibrary() {
		turn, done := s.lastErrand, make(chan struct{})
		s.lastErrand = done
		go func() {
			defer close(done)
			<-turn
			s.answer(ctx, r)
		}()
		return
	}
	s.jobs <- func() {
		if r.inBackground() {
			go s.answer(ctx, r)
		} else {
			s.answer(ctx, r)
		}
	}
}

// Serve works through the engine's requests until the context ends.
func (s *Server) Serve(ctx context.Context) {
	for {
		select {
		case job := <-s.jobs:
			job()
		case <-ctx.Done():
			return
		}
	}
}

func (s *Server) answer(ctx context.Context, r request) {
	defer s.cancel(r.ID)
	answer, err := s.run(ctx, r)
	switch {
	case ctx.Err() != nil:
	case err != nil:
		s.send(response{ID: r.ID, Error: err.Error()})
	default:
		s.send(response{ID: r.ID, Answer: answer})
	}
}

func (s *Server) run(ctx context.Context, r request) (json.RawMessage, error) {
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	do, known := s.handlers[r.Task]
	if !known {
		return nil, fmt.Errorf("%q is not a task", r.Task)
	}
	now := time.Now()
	return do(&breathing{Context: ctx, server: s, breathed: now, pulsed: now}, r)
}

func (s *Server) cancel(id requestID) {
	stored, _ := s.cancels.LoadAndDelete(id)
	if cancel, ok := stored.(context.CancelFunc); ok {
		cancel()
	}
}

func (s *Server) send(r response) { s.post(string(encode(r))) }

// breathing is a context that lets messages in whenever a task checks for cancellation,
// which is the only way that a cancellation could reach it.
type breathing struct {
	context.Context
	server           *Server
	breathed, pulsed time.Time
}

func (b *breathing) Err() error {
	if now := time.Now(); now.Sub(b.breathed) >= breathInterval {
		if now.Sub(b.pulsed) >= pulseInterval {
			b.pulsed = now
			b.server.send(response{})
		}
		b.server.yield()
		b.breathed = time.Now()
	}
	return b.Context.Err()
}
