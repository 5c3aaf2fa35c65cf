package store

import (
	"runtime/debug"
	"sync"
	"syscall/js"

	"doublecorner/app/internal/archive"
	"doublecorner/app/internal/archive/gameset"
)

// libraryVersion is the format of the library's records. Raising it needs a migration and a fixture.
const libraryVersion = 2

// The library's object stores, and the keys of the second.
const (
	batchStore  = "batches"
	stateStore  = "state"
	revisionKey = "revision"
	ledgerKey   = "ledger"
)

// LibraryDisk is the library's disk, in IndexedDB. Its methods block, so they are for the worker.
type LibraryDisk struct{ database database }

// NewLibraryDisk returns a disk that connects when it is first used.
func NewLibraryDisk() *LibraryDisk {
	return &LibraryDisk{database{name: prefix() + "library", version: libraryVersion, stores: []string{batchStore, stateStore}}}
}

// Read implements archive.Disk.
func (d *LibraryDisk) Read(known archive.Revision, visit func([]byte)) (head archive.Head, err error) {
	defer catch(&err)
	var records js.Value
	err = d.database.transact(readOnly, func(t *transaction) {
		readHead(t, func(stored archive.Head) {
			head = stored
			if head.Revision != known {
				t.then(t.store(batchStore).Call("getAll"), func(all js.Value) { records = all })
			}
		})
	})
	if err != nil || head.Revision == known {
		return head, err
	}
	// All that a record of today's format allocates is kept, so the collections that it would start would free nothing.
	usual := debug.SetGCPercent(-1)
	collectAgain := sync.OnceFunc(func() { debug.SetGCPercent(usual) })
	defer collectAgain()
	var record []byte
	for i := range records.Length() {
		stored := js.Global().Get("Uint8Array").New(records.Index(i))
		record = append(record[:0], make([]byte, stored.Length())...)
		js.CopyBytesToGo(record, stored)
		if gameset.NeedsMigration(record) {
			collectAgain()
		}
		visit(record)
	}
	return head, nil
}

// Write implements archive.Disk.
func (d *LibraryDisk) Write(from archive.Revision, to archive.Head, records map[int][]byte) (written bool, err error) {
	err = d.database.transact(readWrite, func(t *transaction) {
		readHead(t, func(stored archive.Head) {
			written = stored.Revision == from || stored.Revision == to.Revision
			if stored.Revision != from {
				return
			}
			for number, record := range records {
				t.store(batchStore).Call("put", bytesToJS(record).Get("buffer"), number)
			}
			t.store(stateStore).Call("put", string(to.Revision), revisionKey)
			t.store(stateStore).Call("put", to.Ledger, ledgerKey)
		})
	})
	return written, err
}

func readHead(t *transaction, use func(archive.Head)) {
	revision := t.store(stateStore).Call("get", revisionKey)
	t.then(t.store(stateStore).Call("get", ledgerKey), func(ledger js.Value) {
		use(archive.Head{Revision: archive.Revision(textOf(revision.Get("result"))), Ledger: textOf(ledger)})
	})
}

// Dump implements archive.Disk. It assumes no more of another version's database than that it has object stores.
func (d *LibraryDisk) Dump() (records [][]byte, err error) {
	anyVersion := database{name: d.database.name}
	defer anyVersion.disconnect()
	err = anyVersion.transact(readOnly, func(t *transaction) {
		records = nil
		for _, name := range t.stores() {
			t.then(t.store(name).Call("getAll"), func(values js.Value) {
				for i := range values.Length() {
					records = append(records, dump(values.Index(i)))
				}
			})
		}
	})
	return records, err
}

func dump(value js.Value) []byte {
	if value.InstanceOf(global("ArrayBuffer")) {
		return bytesOf(value)
	}
	return []byte(global("JSON").Call("stringify", value).String())
}
