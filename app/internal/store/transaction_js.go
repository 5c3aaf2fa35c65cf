package store

import "syscall/js"

// transaction takes requests for any store of its database. If one of them throws, none takes effect.
type transaction struct {
	value    js.Value
	thrown   error
	handlers []func()
}

// stores lists the names of the object stores.
func (t *transaction) stores() (names []string) {
	list := t.value.Get("objectStoreNames")
	for i := range list.Length() {
		names = append(names, list.Index(i).String())
	}
	return names
}

// store returns an object store, on which to make requests.
func (t *transaction) store(name string) js.Value { return t.value.Call("objectStore", name) }

// then hands the result of a request to a function, which may make more requests and must not block.
func (t *transaction) then(request js.Value, use func(result js.Value)) {
	t.handlers = append(t.handlers, on(request, "success", func() {
		t.run(func() { use(request.Get("result")) })
	}))
}

// commit sends the requests to the disk without waiting for the page to hear of each.
func (t *transaction) commit() { t.value.Call("commit") }

func (t *transaction) run(requests func()) {
	defer func() {
		if t.thrown != nil {
			t.abort()
		}
	}()
	defer catch(&t.thrown)
	requests()
}

func (t *transaction) abort() {
	var ended error // A transaction that has already ended throws.
	defer catch(&ended)
	t.value.Call("abort")
}

func (t *transaction) release() {
	for _, stop := range t.handlers {
		stop()
	}
}
