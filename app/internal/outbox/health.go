package outbox

import (
	"cmp"
	"errors"

	"doublecorner/app/internal/archive"
)

// Failure is why games are not reaching the disk, if they are not.
func (o *Outbox) Failure() error { return cmp.Or(o.sendFailure, o.diskFailure) }

// CheckDisk has the archive look at the disk again, since the browser may have cleared it.
func (o *Outbox) CheckDisk() {
	if o.checking {
		o.checkAgain = true
		return
	}
	o.checking = true
	for _, held := range o.snapshots {
		o.handOver(held)
	}
	o.snapshots = nil
	o.archive.Revisit(archive.Nothing{}, func(health archive.Health, err error) {
		o.NoteHealth(health)
		o.diskFailure = cmp.Or(o.diskFailure, err)
		again := o.checkAgain
		o.checking, o.checkAgain = false, false
		if again {
			o.CheckDisk()
		}
	})
}

// NoteHealth takes in what the archive last said of the disk.
func (o *Outbox) NoteHealth(health archive.Health) {
	o.diskFailure = nil
	if health.Unsaved != "" {
		o.diskFailure = errors.New(health.Unsaved)
	}
}

// Reconnect is for a disk that has stopped answering. If it still does not, a new worker tries, since a browser may
// have cut off only the old one.
func (o *Outbox) Reconnect(then func()) {
	resume := func() {
		o.Send()
		o.CheckDisk()
		then()
	}
	o.archive.List(archive.Query{}, func(listing archive.Listing, err error) {
		if err == nil && listing.Failure == "" {
			resume()
		} else {
			o.replaceWorker(resume)
		}
	})
}

// replaceWorker carries the old worker's games to the new one, since after a clearing they are the only copy. A worker
// that fails to answer has already been replaced by its client.
func (o *Outbox) replaceWorker(then func()) {
	o.archive.Snapshot(archive.Nothing{}, func(held archive.Snapshot, err error) {
		if err == nil {
			o.archive.Restart(func() { o.handOver(held) })
		}
		then()
	})
}

// handOver keeps a snapshot for the next check of the disk if no worker will take it.
func (o *Outbox) handOver(held archive.Snapshot) {
	o.archive.Inherit(held, func(_ archive.Nothing, err error) {
		if err != nil {
			o.snapshots = append(o.snapshots, held)
		}
	})
}
