package screentest

import (
	"context"
	"encoding/json"
	"io/fs"
	"maps"
	"slices"

	"doublecorner/app/internal/archive"
	"doublecorner/app/internal/archive/archivetest"
	"doublecorner/app/internal/tables"
	"doublecorner/app/internal/worker"
	"doublecorner/engine/data"
)

// Asked lists the tasks that the page has given the worker, and has neither cancelled nor heard the answer to.
func (d *Device) Asked() []string { return slices.Sorted(maps.Values(d.open)) }

// openRequests holds the task of each, by its id.
type openRequests map[int]string

// follow takes a message in either direction. One with no task and no progress is an answer or a cancellation.
func (open openRequests) follow(message string) {
	var m struct {
		ID       int
		Task     string
		Progress json.RawMessage
	}
	if err := json.Unmarshal([]byte(message), &m); err != nil {
		panic(err)
	}
	switch {
	case m.Task != "":
		open[m.ID] = m.Task
	case m.Progress == nil:
		delete(open, m.ID)
	}
}

func (d *Device) startWorker(receive func(message string), _ func()) worker.Port {
	server := worker.NewServer(embeddedTables{d}, func(message string) {
		d.Dispatch(func() { d.open.follow(message) })
		receive(message)
	}, func() {})
	server.Host(archive.New(archivetest.NewDisk(), &archivetest.Files{}))
	ctx, stop := context.WithCancel(d.t.Context())
	go server.Serve(ctx)
	return port{server, stop, d.open}
}

type port struct {
	server *worker.Server
	stop   context.CancelFunc
	open   openRequests
}

func (p port) Post(message string) {
	p.open.follow(message)
	p.server.Receive(message)
}

func (p port) Close() { p.stop() }

type embeddedTables struct{ device *Device }

func (embeddedTables) FS() (fs.FS, int)                       { return data.Files, 0 }
func (e embeddedTables) Download(func(tables.Progress)) error { return e.device.Outage }
