package packed

import (
	"cmp"
	"encoding/binary"
	"slices"
)

// Free stands for a symbol that will never be read, so that any other may be stored in its place.
const Free Symbol = 0xff

const mostWords = 1 << 12

// A draft is a sequence on its way to being packed.
type draft struct {
	dictionary
	text []word
}

// Append packs a sequence and appends it to data.
func Append(data []byte, sequence []Symbol) []byte {
	best := newDraft(sequence).shortened()
	return best.appendTo(data)
}

// newDraft writes each symbol as a word, and a free one as the symbol before it.
func newDraft(sequence []Symbol) draft {
	text := make([]word, len(sequence))
	last, greatest := word(0), word(1)
	for i, symbol := range sequence {
		if symbol != Free {
			last = word(symbol)
			greatest = max(greatest, last)
		}
		text[i] = last
	}
	return draft{newDictionary(greatest + 1), text}
}

func (d *draft) bits() int {
	return (2*(len(d.pairs)-int(d.symbols)) + len(d.text)) * width(len(d.pairs))
}

// shortened doubles the dictionary again and again, and returns the smallest draft on the way. It stops when it
// runs out of pairs, or has plainly passed the best.
func (d draft) shortened() draft {
	best := draft{d.dictionary, slices.Clone(d.text)}
	for words := 1 << width(len(d.pairs)+1); words <= mostWords; words *= 2 {
		counts := make([]int32, words*words)
		for len(d.pairs) < words {
			common := d.commonPairs(counts, words)
			if len(common) == 0 {
				break
			}
			d.join(common, counts, words)
		}
		if d.bits() < best.bits() {
			best = draft{d.dictionary, append(best.text[:0], d.text...)}
		} else if len(d.pairs) < words || d.bits() > best.bits()*21/20 {
			break
		}
	}
	return best
}

type tally struct {
	pair  [2]word
	count int32
}

// commonPairs lists the pairs of neighbours that are worth a word, commonest first. counts is scratch space: a square
// matrix with a row for each word, which is all zeros before and after.
func (d *draft) commonPairs(counts []int32, words int) (common []tally) {
	const worthAWord = 4
	for i := 1; i < len(d.text); i++ {
		pair := [2]word{d.text[i-1], d.text[i]}
		count := &counts[int(pair[0])*words+int(pair[1])]
		*count++
		if *count == worthAWord && d.length(pair) <= longestWord {
			common = append(common, tally{pair: pair})
		}
	}
	for i, t := range common {
		common[i].count = counts[int(t.pair[0])*words+int(t.pair[1])]
	}
	clear(counts)
	slices.SortStableFunc(common, func(a, b tally) int { return cmp.Compare(b.count, a.count) })
	return common
}

// join makes words of the commonest pairs, as many at once as cannot overlap. It uses the same scratch space.
func (d *draft) join(common []tally, joined []int32, words int) {
	var leads, follows [mostWords]bool
	for _, t := range common {
		if len(d.pairs) == words || t.count < common[0].count/2 {
			break
		}
		if !follows[t.pair[0]] && !leads[t.pair[1]] {
			leads[t.pair[0]], follows[t.pair[1]] = true, true
			joined[int(t.pair[0])*words+int(t.pair[1])] = int32(d.add(t.pair))
		}
	}
	text := d.text[:0]
	for i := 0; i < len(d.text); i++ {
		w := d.text[i]
		if leads[w] && i+1 < len(d.text) {
			if both := joined[int(w)*words+int(d.text[i+1])]; both != 0 {
				w, i = word(both), i+1
			}
		}
		text = append(text, w)
	}
	d.text = text
	clear(joined)
}

func (d *draft) appendTo(data []byte) []byte {
	pairs := d.pairs[d.symbols:]
	data, _ = binary.Append(data, binary.LittleEndian, header{uint16(d.symbols), uint16(len(pairs)), uint32(len(d.text))})
	var words []word
	for _, pair := range pairs {
		words = append(words, pair[:]...)
	}
	var held, pending uint
	for _, w := range append(words, d.text...) {
		pending |= uint(w) << held
		for held += uint(width(len(d.pairs))); held >= 8; held, pending = held-8, pending>>8 {
			data = append(data, byte(pending))
		}
	}
	if held > 0 {
		data = append(data, byte(pending))
	}
	return data
}
