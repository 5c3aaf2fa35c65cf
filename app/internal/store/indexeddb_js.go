package store

import (
	"errors"
	"syscall/js"
	"time"
)

const (
	// firstTimeout doubles with each attempt, so that a slow device still finishes a large write.
	firstTimeout = 4 * time.Second
	attempts     = 4
	retryPause   = 100 * time.Millisecond
)

// database runs transactions in IndexedDB that always end. Its methods block, so a js.Func must not call them.
//
// A browser may close a connection at any moment, and then sometimes answers neither a request to open nor a
// transaction. So every wait has a time limit, and a failure that may pass is tried again on a new connection.
type database struct {
	name string
	// version is zero to open whichever version exists, and never to create one.
	version int
	stores  []string
	// onClose, if set, is called when the browser closes the connection, as it does when it clears the storage.
	onClose func()

	connection *connection
}

// mode is what a transaction may do.
type mode string

const (
	readOnly  mode = "readonly"
	readWrite mode = "readwrite"
)

type connection struct {
	js.Value
	closed chan struct{}
}

// transact lets work make its requests, and waits until they are all done. An attempt whose end was not heard may have
// been committed, so work must be safe to repeat.
func (d *database) transact(access mode, work func(*transaction)) error {
	for attempt := 0; ; attempt++ {
		err := d.attempt(access, work, firstTimeout<<attempt)
		if !errors.Is(err, errLost) {
			return err
		}
		d.disconnect()
		if attempt+1 == attempts {
			return err
		}
		time.Sleep(retryPause << attempt)
	}
}

// disconnect drops the connection. The next transaction makes another.
func (d *database) disconnect() {
	if c := d.connection; c != nil {
		d.connection = nil
		c.Call("close")
		close(c.closed)
	}
}

func (d *database) attempt(access mode, work func(*transaction), timeout time.Duration) (err error) {
	defer catch(&err)
	if d.connection == nil {
		if err := d.connect(timeout); err != nil {
			return err
		}
	}
	c := d.connection
	t := &transaction{value: c.Call("transaction", c.Get("objectStoreNames"), string(access))}
	defer t.release()
	t.run(func() { work(t) })
	err = await(t.value, "complete", "abort", c.closed, timeout)
	if err != nil {
		t.abort()
	}
	if t.thrown != nil {
		return t.thrown
	}
	return err
}

func (d *database) connect(timeout time.Duration) error {
	request := d.open()
	stop := on(request, "upgradeneeded", func() { d.upgrade(request) })
	err := await(request, "success", "error", nil, timeout)
	stop()
	if err != nil {
		abandon(request)
		return err
	}
	c := &connection{request.Get("result"), make(chan struct{})}
	d.connection = c
	// A newer version in another tab cannot upgrade the database until this one lets go.
	for _, event := range []string{"versionchange", "close"} {
		on(c.Value, event, func() { d.lose(c) })
	}
	return nil
}

func (d *database) open() js.Value {
	if d.version == 0 {
		return global("indexedDB").Call("open", d.name)
	}
	return global("indexedDB").Call("open", d.name, d.version)
}

// upgrade makes the stores that are missing. A database without them would never be upgraded again.
func (d *database) upgrade(request js.Value) {
	var thrown error // The request then fails, and that is reported.
	defer catch(&thrown)
	if d.version == 0 {
		request.Get("transaction").Call("abort")
	}
	opened := request.Get("result")
	for _, store := range d.stores {
		if !opened.Get("objectStoreNames").Call("contains", store).Bool() {
			opened.Call("createObjectStore", store)
		}
	}
}

func (d *database) lose(c *connection) {
	if d.connection != c {
		return
	}
	d.disconnect()
	if d.onClose != nil {
		d.onClose()
	}
}

// abandon makes a request to open harmless, should it be answered after all.
func abandon(request js.Value) {
	on(request, "upgradeneeded", func() { (&transaction{value: request.Get("transaction")}).abort() })
	on(request, "success", func() { request.Get("result").Call("close") })
}

// on handles an event until the function that it returns is called.
func on(target js.Value, event string, handle func()) (stop func()) {
	handler := js.FuncOf(func(js.Value, []js.Value) any { handle(); return nil })
	target.Set("on"+event, handler)
	return func() {
		target.Set("on"+event, nil)
		handler.Release()
	}
}

// await waits for one of two events, and for the second returns the target's error.
func await(target js.Value, success, failure string, closed <-chan struct{}, timeout time.Duration) error {
	ended := make(chan error, 1)
	defer on(target, success, func() { ended <- nil })()
	defer on(target, failure, func() { ended <- explain(target.Get("error")) })()
	timer := time.NewTimer(timeout)
	defer timer.Stop()
	select {
	case err := <-ended:
		return err
	case <-closed:
	case <-timer.C:
	}
	return errLost
}
