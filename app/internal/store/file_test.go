package store

import (
	"errors"
	"maps"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"doublecorner/app/internal/store/storetest"
)

const newer = `{"version":3,"data":1}`

// tab is one page's view of a storage.
type tab struct {
	*Store
	notices []string
}

func newTab(storage Storage) *tab {
	t := &tab{}
	t.Store = New(storage, t.notify)
	return t
}

func (t *tab) notify(message string) { t.notices = append(t.notices, message) }

func (t *tab) wasTold(once string) bool {
	return len(t.notices) == 1 && strings.Contains(t.notices[0], once)
}

func openIn[T any](storage Storage) (*File[T], *tab) {
	t := newTab(storage)
	return NewFile[T](t.Store, "key"), t
}

func holding(text string) *storetest.Memory {
	return &storetest.Memory{Texts: map[string]string{"key": text}}
}

func load[T any](file *File[T]) (value T) {
	file.Load(func(saved T) error { value = saved; return nil })
	return value
}

// stored is what a new tab finds.
func stored[T any](storage Storage) T {
	file, _ := openIn[T](storage)
	return load(file)
}

func TestWhatIsSavedComesBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		storage, want := storetest.New(), rapid.SliceOf(rapid.String()).Draw(t, "value")
		file, tab := openIn[[]string](storage)
		file.Save(want)
		if got := stored[[]string](storage); !slices.Equal(got, want) || tab.notices != nil {
			t.Fatalf("got %q, %q", got, tab.notices)
		}
	})
}

func TestWhatCannotBeReadIsSetAsideAndNeverOverwritten(t *testing.T) {
	for text, cause := range map[string]string{
		`{"version":1,"da`:          "damaged",
		`{"data":1}`:                "damaged",
		`{"version":1,"data":"x"}`:  "damaged",
		`{"version":2,"data":-666}`: "negative",
	} {
		storage := holding(text)
		storage.Texts["key.aside.1"] = "older"
		file, tab := openIn[int](storage)
		file.Load(func(int) error { return errors.New("it is negative") })
		file.Save(7)
		if storage.Texts["key.aside.2"] != text || storage.Texts["key.aside.1"] != "older" || stored[int](storage) != 7 {
			t.Errorf("%s left %v", text, storage.Texts)
		}
		if !tab.wasTold(cause) {
			t.Errorf("%s was reported as %q", text, tab.notices)
		}
	}
}

func TestWithNoRoomToSetItAsideARefusedDocumentStaysAndCanBeExported(t *testing.T) {
	const refused = `{"version":2,"data":-666}`
	storage := holding(refused)
	storage.Full = true
	file, tab := openIn[int](storage)
	file.Load(func(int) error { return errors.New("it is negative") })
	file.Save(7)
	if storage.Texts["key"] != refused || tab.Unopened()["key"] != refused || tab.Failure() == nil {
		t.Errorf("storage holds %v, the export %v, and the failure is %v", storage.Texts, tab.Unopened(), tab.Failure())
	}

	storage.Full = false
	tab.Retry()
	if storage.Texts["key.aside.1"] != refused || stored[int](storage) != 7 || tab.Failure() != nil {
		t.Errorf("with room, storage holds %v, and the failure is %v", storage.Texts, tab.Failure())
	}
}

func TestAFailureLastsUntilTheValueIsSaved(t *testing.T) {
	storage := storetest.New()
	storage.Full = true
	file, tab := openIn[int](storage)
	file.Save(1)
	file.Save(2)
	load(file)
	tab.Retry()
	if tab.Failure() == nil {
		t.Error("a full storage is not reported")
	}
	storage.Full = false
	tab.Retry()
	if tab.Failure() != nil || stored[int](storage) != 2 {
		t.Errorf("with room, storage holds %v, and the failure is %v", storage.Texts, tab.Failure())
	}
}

func TestANewerVersionsDataStaysWhereItIs(t *testing.T) {
	storage := holding(newer)
	file, tab := openIn[int](storage)
	load(file)
	file.Save(7)
	tab.Retry()
	if len(storage.Texts) != 1 || storage.Texts["key"] != newer || !errors.Is(tab.Failure(), errNewer) {
		t.Errorf("storage holds %v, and the failure is %v", storage.Texts, tab.Failure())
	}
}

func TestOnlyAnotherTabsWriteIsLoadedAgain(t *testing.T) {
	storage := storetest.New()
	mine, _ := openIn[int](storage)
	theirs, _ := openIn[int](storage)
	mine.Save(1)
	own := load(mine)
	load(theirs)
	theirs.Save(2)
	if got := []int{own, load(mine), load(mine)}; !slices.Equal(got, []int{0, 2, 0}) {
		t.Errorf("loaded %v", got)
	}
}

func TestAClearedStorageIsFilledAgainWithANotice(t *testing.T) {
	storage := storetest.New()
	file, tab := openIn[int](storage)
	file.Save(7)
	clear(storage.Texts)
	load(file)
	load(file)
	if got := stored[int](storage); got != 7 || !tab.wasTold("cleared") {
		t.Errorf("got %d, with the notices %q", got, tab.notices)
	}
}

// names is a value whose states can be merged.
type names []string

func (n names) Merge(older names) names {
	return slices.Compact(slices.Sorted(slices.Values(slices.Concat(n, older))))
}

func TestAFreshTabThatWritesFirstAfterAClearingIsMergedWith(t *testing.T) {
	storage := storetest.New()
	old, _ := openIn[names](storage)
	old.Save(names{"old"})
	clear(storage.Texts)
	fresh, _ := openIn[names](storage)
	fresh.Save(names{"fresh"})
	want := names{"fresh", "old"}
	if got := []names{load(old), load(fresh), stored[names](storage)}; slices.ContainsFunc(got, func(n names) bool { return !slices.Equal(n, want) }) {
		t.Errorf("the old tab, the fresh one and the storage have %q", got)
	}
}

func TestAStaleTabThatWritesFirstAfterAClearingDoesNotWin(t *testing.T) {
	storage := storetest.New()
	stale, _ := openIn[int](storage)
	current, _ := openIn[int](storage)
	stale.Save(1)
	load(current)
	current.Save(2)
	clear(storage.Texts)
	load(stale)
	if got := []int{load(current), load(stale), stored[int](storage)}; !slices.Equal(got, []int{2, 2, 2}) {
		t.Errorf("the current tab, the stale one and the storage have %v", got)
	}
}

func TestWhatWasNotOpenedCanBeExported(t *testing.T) {
	want := map[string]string{"torn": "{", "newer": newer, "key.aside.1": `{"version":1,"data":-666}`}
	storage := holding(`{"version":1,"data":1}`)
	maps.Copy(storage.Texts, want)
	if got := newTab(storage).Unopened(); !maps.Equal(got, want) {
		t.Errorf("got %v", got)
	}
}

func TestClearingAFullOrUnreadableStorageLetsTheLatestValueIn(t *testing.T) {
	for _, text := range []string{`{"version":1,"data":1}`, "damaged", newer} {
		storage := holding(text)
		storage.Full = true
		file, _ := openIn[int](storage)
		load(file)
		file.Save(7)
		clear(storage.Texts)
		storage.Full = false
		load(file)
		if stored[int](storage) != 7 {
			t.Errorf("%s became %v", text, storage.Texts)
		}
	}
}

func TestWhatAnotherTabSetsAsideIsNotPutBack(t *testing.T) {
	storage := storetest.New()
	mine, _ := openIn[int](storage)
	theirs, _ := openIn[int](storage)
	mine.Save(7)
	for range 3 {
		theirs.Load(func(int) error { return errors.New("it is odd") })
		load(mine)
	}
	if len(storage.Texts) != 1 {
		t.Errorf("storage holds %v", storage.Texts)
	}
}
