package store

import (
	"syscall/js"

	"doublecorner/app/internal/library"
)

// databaseVersion is the format of the library's records. Raising it needs a migration and a fixture.
const databaseVersion = 1

// The object stores, and the one key of the second.
const (
	batches  = "batches"
	state    = "state"
	revision = "revision"
)

// Database is the library's disk, in IndexedDB. Its methods block, so they are for the worker.
type Database struct{ connection js.Value }

// Read implements library.Disk.
func (d *Database) Read(known library.Revision, visit func([]byte)) (current library.Revision, err error) {
	defer catch(&err)
	var records js.Value
	err = d.transact("readonly", func(stored library.Revision, transaction js.Value) {
		if current = stored; current != known {
			records = transaction.Call("objectStore", batches).Call("getAll")
		}
	})
	if err != nil || current == known {
		return known, err
	}
	records = records.Get("result")
	var record []byte
	for i := range records.Length() {
		stored := js.Global().Get("Uint8Array").New(records.Index(i))
		record = append(record[:0], make([]byte, stored.Length())...)
		js.CopyBytesToGo(record, stored)
		visit(record)
	}
	return current, nil
}

// Write implements library.Disk.
func (d *Database) Write(from, to library.Revision, records map[int][]byte) (written bool, err error) {
	defer catch(&err)
	err = d.transact("readwrite", func(stored library.Revision, transaction js.Value) {
		if written = stored == from; !written {
			return
		}
		store := transaction.Call("objectStore", batches)
		for number, record := range records {
			store.Call("put", bytesToJS(record).Get("buffer"), number)
		}
		transaction.Call("objectStore", state).Call("put", string(to), revision)
	})
	return written, err
}

// Dump implements library.Disk. It assumes no more of another version's database than that it has object stores.
func (d *Database) Dump() (records [][]byte, err error) {
	defer catch(&err)
	request := global("indexedDB").Call("open", databaseName())
	// Opening must not make a database without its stores, which this version would never upgrade.
	defer on(request, "upgradeneeded", func() { request.Get("transaction").Call("abort") })()
	if err := await(request, "success", "error"); err != nil {
		return nil, err
	}
	connection := request.Get("result")
	defer connection.Call("close")
	for i := range connection.Get("objectStoreNames").Length() {
		name := connection.Get("objectStoreNames").Index(i)
		request := connection.Call("transaction", name).Call("objectStore", name).Call("getAll")
		if err := await(request, "success", "error"); err != nil {
			return nil, err
		}
		for values, i := request.Get("result"), 0; i < values.Length(); i++ {
			if value := values.Index(i); value.InstanceOf(global("ArrayBuffer")) {
				records = append(records, bytesOf(value))
			} else {
				records = append(records, []byte(global("JSON").Call("stringify", value).String()))
			}
		}
	}
	return records, nil
}

func databaseName() string { return prefix() + "library" }

// transact reads the revision, lets work make its requests in the same transaction, and waits for the end.
func (d *Database) transact(mode string, work func(stored library.Revision, transaction js.Value)) error {
	if err := d.connect(); err != nil {
		return err
	}
	transaction := d.connection.Call("transaction", []any{batches, state}, mode)
	request := transaction.Call("objectStore", state).Call("get", revision)
	var thrown error
	defer on(request, "success", func() {
		defer func() {
			if thrown != nil {
				transaction.Call("abort")
			}
		}()
		defer catch(&thrown)
		var stored library.Revision
		if result := request.Get("result"); result.Truthy() {
			stored = library.Revision(result.String())
		}
		work(stored, transaction)
	})()
	if err := await(transaction, "complete", "abort"); thrown == nil {
		return err
	}
	return thrown
}

func (d *Database) connect() error {
	if d.connection.Truthy() {
		return nil
	}
	request := global("indexedDB").Call("open", databaseName(), databaseVersion)
	defer on(request, "upgradeneeded", func() {
		request.Get("result").Call("createObjectStore", batches)
		request.Get("result").Call("createObjectStore", state)
	})()
	if err := await(request, "success", "error"); err != nil {
		return err
	}
	connection := request.Get("result")
	// A newer version in another tab cannot upgrade the database until this one lets go.
	for _, event := range []string{"versionchange", "close"} {
		on(connection, event, func() {
			connection.Call("close")
			d.connection = js.Undefined()
		})
	}
	d.connection = connection
	return nil
}
