// Package packed stores a long sequence of small symbols so that any one of them can be read without unpacking the
// rest.
//
// The sequence is written in words. A word is one symbol, or a pair of earlier words, so that runs and repeated
// patterns alike become single words.
package packed

import (
	"encoding/binary"
	"errors"
	"math/bits"
)

// A Symbol is one element of a sequence.
type Symbol uint8

// A word numbers a symbol or, after the symbols, a pair.
type word uint16

// A dictionary holds what each word stands for.
type dictionary struct {
	symbols word
	// pairs and lengths are indexed by word. A symbol has no pair, and length 1.
	pairs   [][2]word
	lengths []uint16
}

// longestWord is the most symbols that a word may stand for.
const longestWord = 1 << 11

func newDictionary(symbols word) dictionary {
	d := dictionary{symbols: symbols, pairs: make([][2]word, symbols)}
	for range symbols {
		d.lengths = append(d.lengths, 1)
	}
	return d
}

func (d *dictionary) length(pair [2]word) uint16 { return d.lengths[pair[0]] + d.lengths[pair[1]] }

func (d *dictionary) add(pair [2]word) word {
	d.pairs, d.lengths = append(d.pairs, pair), append(d.lengths, d.length(pair))
	return word(len(d.pairs) - 1)
}

// symbolOf is the symbol at an offset within a word.
func (d *dictionary) symbolOf(w word, offset uint16) Symbol {
	for w >= d.symbols {
		pair := d.pairs[w]
		w = pair[0]
		if offset >= d.lengths[w] {
			w, offset = pair[1], offset-d.lengths[w]
		}
	}
	return Symbol(w)
}

// width is the bits that it takes to write any of so many words.
func width(words int) int { return bits.Len(uint(words - 1)) }

// A Sequence is a packed sequence, ready to read.
type Sequence struct {
	dictionary
	text []word
	// lineStarts is where in the sequence each line of the text starts, and then the sequence's length.
	lineStarts []int32
	// pageLines is the line in which each page of the sequence starts.
	pageLines []int32
}

const (
	lineWords   = 8
	pageSymbols = 1 << 10
)

// Len is the number of symbols.
func (s *Sequence) Len() int { return int(s.lineStarts[len(s.lineStarts)-1]) }

// At is the symbol at an index below [Sequence.Len].
func (s *Sequence) At(index int) Symbol {
	line := int(s.pageLines[uint(index)/pageSymbols])
	for int(s.lineStarts[line+1]) <= index {
		line++
	}
	at, offset := line*lineWords, uint16(index-int(s.lineStarts[line]))
	for ; offset >= s.lengths[s.text[at]]; at++ {
		offset -= s.lengths[s.text[at]]
	}
	return s.symbolOf(s.text[at], offset)
}

// A header is followed by the words of the pairs and then of the text, each in as few bits as will do.
type header struct {
	Symbols, Pairs uint16
	Text           uint32
}

var errMalformed = errors.New("malformed sequence")

// Read reads one sequence from the front of data, and returns what follows it.
func Read(data []byte) (_ *Sequence, rest []byte, _ error) {
	var h header
	n, err := binary.Decode(data, binary.LittleEndian, &h)
	if err != nil || h.Symbols < 2 {
		return nil, nil, errMalformed
	}
	known := int(h.Symbols) + int(h.Pairs)
	words, rest, ok := readWords(data[n:], 2*int(h.Pairs)+int(h.Text), known)
	if !ok {
		return nil, nil, errMalformed
	}
	s := &Sequence{dictionary: newDictionary(word(h.Symbols)), text: words[2*int(h.Pairs):]}
	for i := range int(h.Pairs) {
		pair := [2]word(words[2*i:])
		if int(max(pair[0], pair[1])) >= len(s.pairs) || s.length(pair) > longestWord {
			return nil, nil, errMalformed
		}
		s.add(pair)
	}
	s.index()
	return s, rest, nil
}

// readWords reads so many words, each of which must be below known.
func readWords(data []byte, count, known int) (words []word, rest []byte, ok bool) {
	width := uint(width(known))
	if count*int(width) > 8*len(data) {
		return nil, nil, false
	}
	words = make([]word, count)
	var held, pending uint
	used := 0
	for i := range words {
		for ; held < width; held, used = held+8, used+1 {
			pending |= uint(data[used]) << held
		}
		words[i] = word(pending & (1<<width - 1))
		pending, held = pending>>width, held-width
		if int(words[i]) >= known {
			return nil, nil, false
		}
	}
	return words, data[used:], true
}

func (s *Sequence) index() {
	s.lineStarts = make([]int32, 1, len(s.text)/lineWords+2)
	var end int32
	for at := 0; at < len(s.text); at += lineWords {
		for _, w := range s.text[at:min(at+lineWords, len(s.text))] {
			end += int32(s.lengths[w])
		}
		s.lineStarts = append(s.lineStarts, end)
	}
	s.pageLines = make([]int32, (end+pageSymbols-1)/pageSymbols)
	var line int32
	for page := range s.pageLines {
		for int(s.lineStarts[line+1]) <= page*pageSymbols {
			line++
		}
		s.pageLines[page] = line
	}
}
