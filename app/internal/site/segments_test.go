//go:build !js

package site

import (
	"strings"
	"testing"
)

const (
	sectionBefore = "\x05\x03\x01\x00\x01"
	sectionAfter  = "\x00\x02\x01x"
	// The linker pads the size of a section to five bytes, and does not list segments in the order of their addresses.
	twoSegments = "\x0b\x8f\x80\x80\x80\x00" + "\x02" + "\x00\x41\xc0\x00\x0b\x02cd" + "\x00\x41\x02\x0b\x01a"
)

func TestJoiningSegmentsKeepsTheMemoryAndTheOtherSections(t *testing.T) {
	got, err := joinSegments([]byte(wasmHeader+sectionBefore+twoSegments+sectionAfter), unedited)
	oneSegment := "\x0b\x46" + "\x01" + "\x00\x41\x02\x0b\x40" + "a" + strings.Repeat("\x00", 61) + "cd"
	if want := wasmHeader + sectionBefore + oneSegment + sectionAfter; string(got) != want || err != nil {
		t.Errorf("got %q (%v), want %q", got, err, want)
	}
}

func TestALongRunOfZerosIsLeftOut(t *testing.T) {
	const address = 1 << 13 // whose top bit would read as a sign
	got := segmentsOf([]byte("a" + strings.Repeat("\x00", address-1) + "b"))
	if want := "\x02" + "\x00\x41\x00\x0b\x01a" + "\x00\x41\x80\xc0\x00\x0b\x01b"; string(got) != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestJoiningSegmentsRefusesWhatItCannotRead(t *testing.T) {
	for name, module := range map[string]string{
		"another version":   "\x00asm\x02\x00\x00\x00" + twoSegments,
		"no data":           wasmHeader + sectionBefore,
		"a cut section":     wasmHeader + twoSegments[:len(twoSegments)-1],
		"a missing segment": wasmHeader + "\x0b\x01\x01",
		"a passive segment": wasmHeader + "\x0b\x04\x01\x01\x01a",
	} {
		if _, err := joinSegments([]byte(module), unedited); err == nil {
			t.Errorf("a module with %s was accepted", name)
		}
	}
}

func unedited([]byte) error { return nil }

// The browser tests run the program whose tables were cleared.
func TestAnUnknownLayoutOfLineTablesIsLeftAlone(t *testing.T) {
	if err := clearUnreadTables([]byte("\xf2\xff\xff\xff\x00\x00\x01\x08")); err == nil {
		t.Error("got no error")
	}
}
