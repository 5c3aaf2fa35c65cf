package store

import (
	"cmp"
	"encoding/json"
	"errors"
	"math/rand/v2"
	"strconv"
	"time"

	"doublecorner/app/internal/text"
)

// File is one document in a Store. Its value may be a [Merger], and a pointer to it a [Repairer] or an [Upgrader].
type File[T any] struct{ file }

// file is the part of a File that deals in text.
type file struct {
	store *Store
	key   string
	// known is the text that was last read or written.
	known string
	// header and data are the last state that was accepted or meant to be written.
	header header
	data   json.RawMessage
	// unsaved is set while the storage lacks that state.
	unsaved bool
	// refusal is why the key must not be written, while it holds something that was not opened whole.
	refusal error
	failure error
	// merge is [mergeTexts] for the type of the value.
	merge func(later, earlier string) string
}

// NewFile returns the document under a key.
func NewFile[T any](store *Store, key string) *File[T] {
	f := &File[T]{file{store: store, key: key, merge: mergeTexts[T]}}
	store.files = append(store.files, &f.file)
	return f
}

// Load hands the stored value to accept, unless there is none or this File has met it already.
// A value that is unreadable or refused is set aside.
func (f *File[T]) Load(accept func(T) error) {
	content, err := f.store.storage.Get(f.key)
	switch {
	case err != nil:
		f.failure = err
	case content == f.known:
	case content == "":
		f.putBack()
	default:
		f.known, f.refusal, f.failure = content, nil, nil
		f.open(accept)
	}
}

func (f *File[T]) open(accept func(T) error) {
	stored, damage, err := decodeRepaired[T](f.known)
	if err != nil {
		f.refuse(err)
		return
	}
	diverged := f.data != nil && (stored.Epoch != f.header.Epoch || f.unsaved)
	if diverged {
		stored = f.combine(stored)
	}
	if err := accept(stored.Data); err != nil {
		f.refuse(err)
		return
	}
	f.header, f.data, f.unsaved = stored.header, encode(stored.Data), diverged || damage != nil
	if damage != nil {
		f.refuse(text.Error("{cause}; the rest is in use", text.Cause(damage)))
	} else if diverged {
		f.write()
	}
}

// combine joins this tab's state with a stored one that was not made from it.
func (f *File[T]) combine(stored document[T]) document[T] {
	own := document[T]{header: f.header}
	if json.Unmarshal(f.data, &own.Data) != nil {
		return stored
	}
	return stored.merge(own)
}

// Save replaces the stored value.
func (f *File[T]) Save(value T) {
	f.header.Saved = max(time.Now().UnixMilli(), f.header.Saved+1)
	f.data, f.unsaved = encode(value), true
	f.write()
}

// refuse keeps the stored text from being overwritten until it has been set aside.
func (f *file) refuse(cause error) {
	f.refusal = cause
	f.retry()
}

func (f *file) retry() {
	_, blocked := f.store.storage.Get(f.key)
	f.failure = cmp.Or(blocked, f.setAside())
	if f.failure == nil && f.unsaved {
		f.write()
	}
}

func (f *file) setAside() error {
	if f.refusal == nil || errors.Is(f.refusal, errNewer) {
		// The newer version may be running in another tab, or come back after a reload.
		return f.refusal
	}
	if copyAside(f.store.storage, f.key, f.known) != nil || f.store.storage.Remove(f.key) != nil {
		return text.Error("some saved data could not be opened ({cause}), and there is no room to set it aside (Settings can export it)", text.Cause(f.refusal))
	}
	f.store.notify(text.Of("Some saved data could not be opened ({cause}). It has been set aside unchanged, and Settings can export it.", text.Cause(f.refusal)))
	f.known, f.refusal, f.unsaved = "", nil, f.data != nil
	return nil
}

// putBack undoes the clearing of the storage, as far as this tab can. A text that another tab has set aside stays there.
func (f *file) putBack() {
	_, setAside, _ := findAside(f.store.storage, f.key, f.known)
	f.known, f.refusal, f.failure = "", nil, nil
	if f.data == nil || setAside && !f.unsaved {
		return
	}
	f.header.Epoch, f.unsaved = "", true
	f.write()
	if f.failure == nil {
		f.store.notify(text.Of("The browser cleared this app's storage. What was open has been saved again. To keep your games safe, save a backup in the library."))
	}
}

func (f *file) write() {
	f.failure = f.setAside()
	if f.failure != nil {
		return
	}
	if f.header.Epoch == "" && f.known == "" {
		f.header.Epoch = strconv.FormatUint(uint64(rand.Uint32()), 36)
	}
	content := f.header.with(f.data)
	f.failure = f.store.storage.Set(f.key, content)
	if f.failure == nil {
		f.known, f.unsaved = content, false
	}
}

// encode is for the app's own values, all of which JSON can hold.
func encode(value any) json.RawMessage {
	content, err := json.Marshal(value)
	if err != nil {
		panic(err)
	}
	return content
}
