// Package learntest runs the controllers that learn from the coach against the real worker, in one process.
package learntest

import (
	"context"
	"encoding/json"
	"io/fs"
	"testing"
	"time"

	"doublecorner/app/internal/game"
	"doublecorner/app/internal/learn"
	"doublecorner/app/internal/play"
	"doublecorner/app/internal/tables"
	"doublecorner/app/internal/worker"
	"doublecorner/engine/data"
)

// Device is a page, its worker and its storage. It must be made in a synctest bubble.
type Device struct {
	*worker.Client
	Today learn.Day
	// Outage, while it is set, is why the tables cannot be downloaded.
	Outage error

	t     *testing.T
	inbox chan func()
	saved []byte
}

// New returns a device that has every table.
func New(t *testing.T) *Device {
	d := &Device{Today: 20_000, t: t, inbox: make(chan func(), 1024)}
	d.Client = worker.NewClient(func(receive func(string), _ func()) worker.Port {
		server := worker.NewServer(shelf{d}, receive, func() {})
		ctx, cancel := context.WithCancel(t.Context())
		go server.Serve(ctx)
		return port{server, cancel}
	}, func(do func()) { d.inbox <- do })
	return d
}

type port struct {
	server *worker.Server
	cancel context.CancelFunc
}

func (p port) Post(message string) { p.server.Receive(message) }
func (p port) Close()              { p.cancel() }

type shelf struct{ *Device }

func (shelf) FS() fs.FS                              { return data.Files }
func (s shelf) Download(func(tables.Progress)) error { return s.Outage }

// Wait lets the worker answer all that it has been asked.
func (d *Device) Wait() {
	for {
		select {
		case do := <-d.inbox:
			do()
		case <-time.After(time.Second):
			return
		}
	}
}

// Journal is the one that a new tab would have.
func (d *Device) Journal() *learn.Journal {
	return learn.NewJournal(saver{d}, func() learn.Day { return d.Today })
}

type saver struct{ *Device }

func (s saver) Load(accept func(learn.Progress) error) {
	var progress learn.Progress
	if json.Unmarshal(s.saved, &progress) == nil {
		if err := accept(progress); err != nil {
			s.t.Errorf("the saved progress was refused: %v", err)
		}
	}
}

func (s saver) Save(progress learn.Progress) { s.saved, _ = json.Marshal(progress) }

// Play taps out moves, and waits for the answer to each.
func (d *Device) Play(e *learn.Exercise, moves ...game.Notation) {
	d.t.Helper()
	for _, notation := range moves {
		move, err := d.Position(e.View().Board).Find(notation)
		if err != nil {
			d.t.Fatal(err)
		}
		for _, square := range move.Path {
			e.Tap(square)
		}
		d.Wait()
	}
}

// Position is a game that starts where a board stands.
func (d *Device) Position(board play.Board) *game.Game {
	d.t.Helper()
	g, err := game.Replay(game.Record{Setup: game.Setup{Kind: game.Checkers, Start: board.Position}})
	if err != nil {
		d.t.Fatal(err)
	}
	return g
}
