package worker

import (
	"encoding/json"
	"errors"
	"maps"
	"slices"
	"time"

	"doublecorner/app/internal/play"
)

const (
	// patience is how long a worker with a question may stay silent before it is replaced. It doubles with each
	// restart, since a new worker is silent until it has loaded its tables, and a busy device may need longer for that.
	patience = 8 * time.Second
	// longPatience is for a worker that owes only what the disk or the network may be holding up.
	longPatience = 2 * time.Minute
	// maxRestarts is how many workers in a row may fail before the page gives up on their questions.
	maxRestarts = 3
)

// Port is the page's end of a running worker.
type Port interface {
	Post(message string)
	Close()
}

// Starter starts a worker, which sends its messages to receive and calls failed if it dies.
type Starter func(receive func(message string), failed func()) Port

// Client asks questions of a worker. Its methods must be called on the page's goroutine, and it answers there too.
type Client struct {
	start    Starter
	dispatch func(func())

	port Port
	// generation counts workers, so that the last words of a replaced one are ignored.
	generation int
	restarts   int
	lastID     requestID
	open       map[requestID]openRequest
	stopWatch  play.Cancel
	// informed is set once the worker has had every table.
	informed bool
}

type openRequest struct {
	request
	progress func(json.RawMessage)
	answer   func(json.RawMessage, error)
}

// NewClient returns a client that starts its worker for the first question.
// Dispatch must run a function on the page's goroutine.
func NewClient(start Starter, dispatch func(func())) *Client {
	return &Client{start: start, dispatch: dispatch, open: map[requestID]openRequest{}, stopWatch: func() {}}
}

func ask[Q, P, A any](c *Client, task task[Q, P, A], question Q, progress func(P), answer func(A, error)) play.Cancel {
	c.lastID++
	id := c.lastID
	c.open[id] = openRequest{
		request: request{ID: id, Task: string(task), Question: encode(question)},
		progress: func(text json.RawMessage) {
			var value P
			if json.Unmarshal(text, &value) == nil {
				progress(value)
			}
		},
		answer: func(text json.RawMessage, err error) {
			var value A
			if err == nil {
				err = json.Unmarshal(text, &value)
			}
			answer(value, err)
		},
	}
	c.post(c.open[id].request)
	return func() {
		if _, open := c.open[id]; open {
			delete(c.open, id)
			c.post(request{ID: id})
		}
	}
}

func (c *Client) post(r request) {
	if c.port == nil {
		c.connect()
	}
	c.port.Post(string(encode(r)))
	c.watch()
}

func (c *Client) connect() {
	generation := c.generation
	whileCurrent := func(do func()) {
		c.dispatch(func() {
			if c.generation == generation {
				do()
			}
		})
	}
	c.port = c.start(
		func(message string) { whileCurrent(func() { c.receive(message) }) },
		func() { whileCurrent(c.restart) },
	)
}

func (c *Client) receive(message string) {
	var r response
	if err := json.Unmarshal([]byte(message), &r); err != nil {
		c.restart()
		return
	}
	asked, open := c.open[r.ID]
	if open && r.Progress == nil {
		delete(c.open, r.ID)
		c.restarts = 0
	}
	c.watch()
	switch {
	case !open:
	case r.Progress != nil:
		asked.progress(r.Progress)
	case r.Error != "":
		asked.answer(nil, errors.New(r.Error))
	default:
		asked.answer(r.Answer, nil)
	}
}

// watch starts the wait for the worker's next message afresh. With nothing asked, no timer runs.
func (c *Client) watch() {
	c.stopWatch()
	wait := longPatience
	for _, asked := range c.open {
		if !asked.inBackground() && !asked.forLibrary() {
			wait = patience << c.restarts
		}
	}
	if len(c.open) > 0 {
		c.stopWatch = c.after(wait, c.restart)
	}
}

// restart replaces the worker and repeats the open questions.
func (c *Client) restart() {
	c.stopWatch()
	if c.port != nil {
		c.port.Close()
	}
	c.port = nil
	c.generation++
	c.informed = false
	c.restarts++
	hopeless := c.restarts > maxRestarts
	if hopeless {
		c.restarts = 0
	}
	for _, id := range slices.Sorted(maps.Keys(c.open)) {
		switch asked, open := c.open[id]; {
		case open && hopeless:
			delete(c.open, id)
			asked.answer(nil, errors.New("its engine keeps stopping"))
		case open:
			c.post(asked.request)
		}
	}
}

// after runs a function on the page's goroutine once some time has passed.
func (c *Client) after(delay time.Duration, do func()) play.Cancel {
	cancelled := false
	timer := time.AfterFunc(delay, func() {
		c.dispatch(func() {
			if !cancelled {
				do()
			}
		})
	})
	return func() {
		cancelled = true
		timer.Stop()
	}
}
