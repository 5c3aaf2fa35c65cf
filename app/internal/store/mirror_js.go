package store

import (
	"maps"
	"syscall/js"
	"time"
)

const (
	documentStore = "documents"
	// startWait is how long the app waits for the mirror before it starts without it.
	startWait = 3 * time.Second
)

// Browser is the documents of this copy of the app, in local storage with a mirror in IndexedDB.
type Browser struct {
	*Store
	storage  *Mirrored
	database database
	dispatch func(func())
	changed  func()

	// pending holds the texts that the mirror has yet to take, and wake tells its goroutine of them.
	pending map[string]string
	wake    chan struct{}
	failure error
}

// OpenBrowser blocks until it has recovered what local storage lost. It calls changed, through dispatch, whenever
// another tab may have written or the browser has cleared the storage.
func OpenBrowser(dispatch func(func()), changed func(), notify func(message string)) *Browser {
	b := &Browser{dispatch: dispatch, changed: changed, pending: map[string]string{}, wake: make(chan struct{}, 1)}
	b.database = database{name: prefix() + "documents", version: 1, stores: []string{documentStore}, onClose: b.refill}
	local := openLocal()
	local.watch(func() { dispatch(changed) })
	b.storage = NewMirrored(local, b.enqueue, notify)
	b.Store = New(b.storage, notify)

	read := make(chan map[string]string, 1)
	go b.run(read)
	timer := time.NewTimer(startWait)
	defer timer.Stop()
	select {
	case texts := <-read:
		b.storage.Recover(texts, b.Store)
	case <-timer.C:
		go b.recoverLate(read)
	}
	return b
}

func (b *Browser) recoverLate(read <-chan map[string]string) {
	texts := <-read
	b.dispatch(func() {
		b.storage.Recover(texts, b.Store)
		b.changed()
	})
}

// Failure is why some document is not being saved, if one is not.
func (b *Browser) Failure() error {
	if err := b.Store.Failure(); err != nil {
		return err
	}
	return b.failure
}

// Retry writes what could not be written.
func (b *Browser) Retry() {
	b.Store.Retry()
	b.signal()
}

func (b *Browser) refill() {
	b.dispatch(func() {
		b.storage.Refill()
		b.changed()
	})
}

func (b *Browser) enqueue(key, text string) {
	b.pending[key] = text
	b.signal()
}

func (b *Browser) signal() {
	select {
	case b.wake <- struct{}{}:
	default:
	}
}

// run reads the mirror, and only then writes to it. The page has one thread, and this goroutine gives it up only while
// it waits for the database, so pending needs no lock.
func (b *Browser) run(read chan<- map[string]string) {
	texts, err := b.readAll()
	for err != nil {
		b.report(err)
		<-b.wake
		texts, err = b.readAll()
	}
	read <- texts
	for {
		b.report(b.flush())
		<-b.wake
	}
}

func (b *Browser) readAll() (map[string]string, error) {
	texts := map[string]string{}
	err := b.database.transact(readOnly, func(t *transaction) {
		keys := t.store(documentStore).Call("getAllKeys")
		t.then(t.store(documentStore).Call("getAll"), func(values js.Value) {
			for i := range values.Length() {
				texts[textOf(keys.Get("result").Index(i))] = textOf(values.Index(i))
			}
		})
	})
	return texts, err
}

func (b *Browser) flush() error {
	if len(b.pending) == 0 {
		return nil
	}
	var sent map[string]string
	err := b.database.transact(readWrite, func(t *transaction) {
		sent = maps.Clone(b.pending)
		for key, text := range sent {
			if text == "" {
				t.store(documentStore).Call("delete", key)
			} else {
				t.store(documentStore).Call("put", text, key)
			}
		}
		t.commit()
	})
	if err == nil {
		maps.DeleteFunc(b.pending, func(key, text string) bool { return sent[key] == text })
	}
	return err
}

func (b *Browser) report(err error) {
	if (err == nil) != (b.failure == nil) {
		b.dispatch(func() { b.failure = err })
	}
}
