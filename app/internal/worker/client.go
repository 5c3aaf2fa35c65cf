package worker

import (
	"encoding/json"
	"errors"
	"maps"
	"slices"
	"sort"
	"time"

	"doublecorner/app/internal/archive"
	"doublecorner/app/internal/job"
	"doublecorner/app/internal/text"
)

const (
	// timeout is how long a worker with a question may stay silent before it is replaced. It doubles with each
	// restart, since a new worker is silent until it has loaded its tables, and a busy device may need longer for that.
	timeout = 8 * time.Second
	// longTimeout is for a worker that owes only what the disk or the network may be holding up.
	longTimeout = 2 * time.Minute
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
	// generation counts workers, so that late messages from a replaced one are ignored.
	generation int
	restarts   int
	lastID     requestID
	open       map[requestID]openRequest
	stopWatch  job.Cancel
	// hasTables is set once the worker has had every table.
	hasTables bool
	// usedLibrary is set once any worker has been asked for the library.
	usedLibrary bool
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

// ask holds only what depends on a task's types, since the bundle has a copy of it for each task.
func ask[Q, P, A any](c *Client, task task[Q, P, A], question Q, progress func(P), answer func(A, error)) job.Cancel {
	return c.send(openRequest{request{Task: string(task), Question: encode(question)}, decodingProgress(progress), decodingAnswer(answer)})
}

func decodingProgress[P any](progress func(P)) func(json.RawMessage) {
	return func(message json.RawMessage) {
		var value P
		if json.Unmarshal(message, &value) == nil {
			progress(value)
		}
	}
}

func decodingAnswer[A any](answer func(A, error)) func(json.RawMessage, error) {
	return func(message json.RawMessage, err error) {
		var value A
		if err == nil {
			err = json.Unmarshal(message, &value)
		}
		answer(value, err)
	}
}

func (c *Client) send(r openRequest) job.Cancel {
	c.lastID++
	id := c.lastID
	r.ID = id
	c.open[id] = r
	c.usedLibrary = c.usedLibrary || r.forLibrary()
	c.post(r.request)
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
		func() { whileCurrent(c.replaceFailed) },
	)
}

func (c *Client) receive(message string) {
	var r response
	if err := json.Unmarshal([]byte(message), &r); err != nil {
		c.replaceFailed()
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
	wait := longTimeout
	for _, asked := range c.open {
		if !asked.inBackground() && !asked.forLibrary() {
			wait = timeout << c.restarts
		}
	}
	if len(c.open) > 0 {
		c.stopWatch = c.after(wait, c.replaceFailed)
	}
}

// replaceFailed has the new worker read the library if the old one had, since it can write back only what it holds
// should the browser clear the disk. Nothing waits for that answer, so it does not count as a sign of recovery.
func (c *Client) replaceFailed() {
	c.restart()
	if c.usedLibrary && c.restarts > 0 {
		c.lastID++
		c.post(request{ID: c.lastID, Task: string(listGames), Question: encode(archive.Query{})})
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
	c.hasTables = false
	c.restarts++
	givingUp := c.restarts > maxRestarts
	if givingUp {
		c.restarts = 0
	}
	for _, id := range inOrder(c.open) {
		asked, open := c.open[id]
		switch {
		case open && givingUp:
			delete(c.open, id)
			asked.answer(nil, text.Error("its engine keeps stopping"))
		case open:
			c.post(asked.request)
		}
	}
}

// inOrder lists requests as they were made.
func inOrder(requests map[requestID]openRequest) []requestID {
	ids := slices.Collect(maps.Keys(requests))
	sort.SliceStable(ids, func(i, j int) bool { return ids[i] < ids[j] })
	return ids
}

// after runs a function on the page's goroutine once some time has passed.
func (c *Client) after(delay time.Duration, do func()) job.Cancel {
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
