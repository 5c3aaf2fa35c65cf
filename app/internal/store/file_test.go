package store

import (
	"errors"
	"maps"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

// memory is a Storage that can be made to refuse writes.
type memory struct {
	texts   map[string]string
	full    bool
	reports []string
}

func holding(text string) *memory { return &memory{texts: map[string]string{"key": text}} }

func (m *memory) Get(key string) (string, error) { return m.texts[key], nil }

func (m *memory) Set(key, text string) error {
	if m.full {
		return errors.New("full")
	}
	m.texts[key] = text
	return nil
}

func (m *memory) Remove(key string) error {
	delete(m.texts, key)
	return nil
}

func (m *memory) Keys() []string { return slices.Collect(maps.Keys(m.texts)) }

func (m *memory) report(message string) { m.reports = append(m.reports, message) }

func load[T any](file *File[T]) (value T) {
	file.Load(func(saved T) error { value = saved; return nil })
	return value
}

func TestWhatIsSavedComesBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		storage, want := holding(""), rapid.SliceOf(rapid.String()).Draw(t, "value")
		NewFile[[]string](storage, "key", storage.report).Save(want)
		if got := load(NewFile[[]string](storage, "key", storage.report)); !slices.Equal(got, want) || storage.reports != nil {
			t.Fatalf("got %q, %q", got, storage.reports)
		}
	})
}

func TestWhatCannotBeReadIsSetAsideAndNeverOverwritten(t *testing.T) {
	for text, cause := range map[string]string{
		`{"version":1,"da`:          "damaged",
		`{"data":1}`:                "damaged",
		`{"version":1,"data":"x"}`:  "damaged",
		`{"version":1,"data":-666}`: "negative",
	} {
		storage := holding(text)
		storage.texts["key.aside.1"] = "older"
		file := NewFile[int](storage, "key", storage.report)
		file.Load(func(int) error { return errors.New("it is negative") })
		file.Save(7)
		if storage.texts["key.aside.2"] != text || storage.texts["key.aside.1"] != "older" || load(NewFile[int](storage, "key", storage.report)) != 7 {
			t.Errorf("%s left %v", text, storage.texts)
		}
		if len(storage.reports) != 1 || !strings.Contains(storage.reports[0], cause) {
			t.Errorf("%s was reported as %q", text, storage.reports)
		}
	}
}

func TestWithNoRoomToSetItAsideOldDataStays(t *testing.T) {
	storage := holding("damaged")
	storage.full = true
	file := NewFile[int](storage, "key", storage.report)
	load(file)
	storage.full = false
	file.Save(7)
	if storage.texts["key"] != "damaged" {
		t.Errorf("storage holds %v", storage.texts)
	}
}

func TestARunOfFailedSavesIsReportedOnce(t *testing.T) {
	storage := holding("")
	storage.full = true
	file := NewFile[int](storage, "key", storage.report)
	file.Save(1)
	file.Save(2)
	if len(storage.reports) != 1 || !strings.Contains(storage.reports[0], "not being saved") {
		t.Errorf("got %q", storage.reports)
	}
}

func TestANewerVersionsDataStaysWhereItIs(t *testing.T) {
	const newer = `{"version":2,"data":1}`
	storage := holding(newer)
	file := NewFile[int](storage, "key", storage.report)
	load(file)
	file.Save(7)
	if len(storage.texts) != 1 || storage.texts["key"] != newer || len(storage.reports) != 1 || !strings.Contains(storage.reports[0], "newer version") {
		t.Errorf("storage holds %v, and the reports are %q", storage.texts, storage.reports)
	}
}

func TestOnlyAnotherTabsWriteIsLoadedAgain(t *testing.T) {
	storage := holding("")
	mine, theirs := NewFile[int](storage, "key", storage.report), NewFile[int](storage, "key", storage.report)
	mine.Save(1)
	own := load(mine)
	theirs.Save(2)
	if got := []int{own, load(mine), load(mine)}; !slices.Equal(got, []int{0, 2, 0}) {
		t.Errorf("loaded %v", got)
	}
}

func TestAClearedStorageIsFilledAgainWithANotice(t *testing.T) {
	storage := holding("")
	file := NewFile[int](storage, "key", storage.report)
	file.Save(7)
	clear(storage.texts)
	load(file)
	load(file)
	if got := load(NewFile[int](storage, "key", storage.report)); got != 7 || len(storage.reports) != 1 || !strings.Contains(storage.reports[0], "cleared") {
		t.Errorf("got %d, with the reports %q", got, storage.reports)
	}
}

func TestWhatWasNotOpenedCanBeExported(t *testing.T) {
	want := map[string]string{"torn": "{", "newer": `{"version":2,"data":1}`, "key.aside.1": `{"version":1,"data":-666}`}
	storage := holding(`{"version":1,"data":1}`)
	maps.Copy(storage.texts, want)
	if got := Unopened(storage); !maps.Equal(got, want) {
		t.Errorf("got %v", got)
	}
}

func TestClearingAFullOrUnreadableStorageLetsTheLatestValueIn(t *testing.T) {
	for _, text := range []string{`{"version":1,"data":1}`, "damaged", `{"version":2,"data":1}`} {
		storage := holding(text)
		storage.full = true
		file := NewFile[int](storage, "key", storage.report)
		load(file)
		file.Save(7)
		clear(storage.texts)
		storage.full = false
		if load(file); load(NewFile[int](storage, "key", storage.report)) != 7 {
			t.Errorf("%s became %v", text, storage.texts)
		}
	}
}

func TestWhatAnotherTabSetsAsideIsNotPutBack(t *testing.T) {
	storage := holding("")
	mine, theirs := NewFile[int](storage, "key", storage.report), NewFile[int](storage, "key", storage.report)
	mine.Save(7)
	for range 3 {
		theirs.Load(func(int) error { return errors.New("it is odd") })
		load(mine)
	}
	if len(storage.texts) != 1 {
		t.Errorf("storage holds %v", storage.texts)
	}
}
