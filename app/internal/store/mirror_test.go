package store

import (
	"fmt"
	"maps"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"doublecorner/app/internal/progress"
	"doublecorner/app/internal/puzzle"
	"doublecorner/app/internal/store/storetest"
)

// device is local storage and its mirror.
type device struct {
	local  *storetest.Memory
	mirror map[string]string
}

func newDevice() device { return device{storetest.New(), map[string]string{}} }

// open starts a tab that has yet to hear from the mirror.
func (d device) open() (*Mirrored, *tab) {
	t := &tab{}
	storage := NewMirrored(d.local, func(key, text string) {
		d.mirror[key] = text
		maps.DeleteFunc(d.mirror, func(_, text string) bool { return text == "" })
	}, t.notify)
	t.Store = New(storage, t.notify)
	return storage, t
}

func (d device) start() (*File[int], *tab) {
	storage, t := d.open()
	storage.Recover(maps.Clone(d.mirror), t.Store)
	return NewFile[int](t.Store, "key"), t
}

// When the browser is killed, either store may lack any number of the last writes.
func TestTheLaterOfTheTwoCopiesIsUsed(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		d, texts := newDevice(), []string{""}
		file, _ := d.start()
		for value := 1; value <= 5; value++ {
			file.Save(value)
			texts = append(texts, d.mirror["key"])
		}
		inLocal, inMirror := rapid.IntRange(0, 5).Draw(t, "local"), rapid.IntRange(1, 5).Draw(t, "mirror")
		d.local.Texts["key"], d.mirror["key"], d.local.Full = texts[inLocal], texts[inMirror], rapid.Bool().Draw(t, "full")
		file, tab := d.start()
		if got := load(file); got != max(inLocal, inMirror) || tab.notices != nil {
			t.Fatalf("got %d, with the notices %q", got, tab.notices)
		}
	})
}

func TestWhatAFullLocalStorageRefusedComesBackFromTheMirror(t *testing.T) {
	d := newDevice()
	file, _ := d.start()
	file.Save(1)
	d.local.Full = true
	file.Save(2)
	if again, _ := d.start(); load(again) != 2 {
		t.Errorf("local storage has %v and the mirror %v", d.local.Texts, d.mirror)
	}
}

func TestADamagedCopyIsSetAsideAndTheOtherUsed(t *testing.T) {
	d := newDevice()
	file, _ := d.start()
	file.Save(7)
	d.local.Texts["key"] = "{torn"
	file, tab := d.start()
	if load(file) != 7 || tab.Unopened()["key.aside.1"] != "{torn" || !tab.wasTold("second copy") {
		t.Errorf("local storage has %v, with the notices %q", d.local.Texts, tab.notices)
	}
}

func TestAMirrorThatAnswersLateLosesNothingAndSaysSo(t *testing.T) {
	d := newDevice()
	const lost = `{"version":2,"saved":5,"epoch":"a","data":1}`
	storage, tab := d.open()
	NewFile[int](tab.Store, "key").Save(2)
	storage.Recover(map[string]string{"key": lost}, tab.Store)
	if stored[int](storage) != 2 || tab.Unopened()["key.aside.1"] != lost || !tab.wasTold("set aside") {
		t.Errorf("local storage has %v, with the notices %q", d.local.Texts, tab.notices)
	}
}

func TestWhatALateMirrorHeldIsMergedWithWhatWasDoneSince(t *testing.T) {
	const past, future = 5, 1 << 60
	for _, saved := range []int64{past, future} {
		for _, full := range []bool{false, true} {
			d := newDevice()
			storage, tab := d.open()
			file := NewFile[progress.Progress](tab.Store, "key")
			file.Save(progress.Progress{Seen: []puzzle.ID{"new"}})
			d.local.Full = full
			storage.Recover(map[string]string{"key": fmt.Sprintf(`{"version":2,"saved":%d,"data":{"seen":["old"]}}`, saved)}, tab.Store)
			restarted, _ := d.open()
			restarted.Recover(maps.Clone(d.mirror), newTab(restarted).Store)
			for _, merged := range []progress.Progress{load(file), stored[progress.Progress](restarted)} {
				if !slices.Equal(slices.Sorted(slices.Values(merged.Seen)), []puzzle.ID{"new", "old"}) || len(tab.Unopened()) != 1 {
					t.Errorf("saved at %d, full %t: got %v, with %v set aside", saved, full, merged.Seen, tab.Unopened())
				}
			}
		}
	}
}

func TestWhatEachCopyHadSetAsideIsKept(t *testing.T) {
	d := newDevice()
	d.local.Texts["key.aside.1"], d.mirror["key.aside.1"] = "{local", "{mirrored"
	d.start()
	_, tab := d.start()
	if got := slices.Sorted(maps.Values(tab.Unopened())); !slices.Equal(got, []string{"{local", "{mirrored"}) {
		t.Errorf("got %q", got)
	}
}

func TestAClearedMirrorIsFilledAgain(t *testing.T) {
	d := newDevice()
	storage, tab := d.open()
	NewFile[int](tab.Store, "key").Save(7)
	clear(d.mirror)
	storage.Refill()
	if !maps.Equal(d.mirror, d.local.Texts) {
		t.Errorf("the mirror has %v", d.mirror)
	}
}
