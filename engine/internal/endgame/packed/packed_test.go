package packed

import (
	"slices"
	"testing"

	"pgregory.net/rapid"
)

func TestEverySymbolReadsBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		symbol := rapid.SampledFrom([]Symbol{0, 1, 2, 59, Free})
		var sequence []Symbol
		for range rapid.IntRange(0, 12).Draw(t, "stretches") {
			pattern := rapid.SliceOfN(symbol, 1, 9).Draw(t, "pattern")
			sequence = append(sequence, slices.Repeat(pattern, rapid.IntRange(1, 3000).Draw(t, "times"))...)
		}
		s, rest, err := Read(append(Append(nil, sequence), "rest"...))
		if err != nil || string(rest) != "rest" || s.Len() != len(sequence) {
			t.Fatalf("got %q and %v", rest, err)
		}
		for i, want := range sequence {
			if got := s.At(i); want != Free && got != want {
				t.Fatalf("symbol %d is %d, want %d", i, got, want)
			}
		}
	})
}

func TestDamagedDataIsRefusedOrSafeToRead(t *testing.T) {
	good := Append(nil, slices.Repeat([]Symbol{0, 1, 1, 2, 0, 0, 1}, 300))
	for bit := range 8 * len(good) {
		if _, _, err := Read(good[:bit/8]); err == nil {
			t.Fatalf("read the first %d bytes of %d", bit/8, len(good))
		}
		damaged := slices.Clone(good)
		damaged[bit/8] ^= 1 << (bit % 8)
		if s, _, err := Read(damaged); err == nil {
			for i := range s.Len() {
				s.At(i)
			}
		}
	}
}
