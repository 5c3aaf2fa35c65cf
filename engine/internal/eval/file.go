package eval

import (
	"io/fs"
	"math"

	"doublecorner/engine/internal/sealed"
)

const (
	// File is the name of the weights among the tables.
	File   = "weights.bin"
	format = "weights 1"

	// MostLane is the largest value that a file can hold for a lane. The sum of a position's lanes fits 16 bits.
	MostLane = 511
	// A lane is stored in one signed byte, or after this one in two.
	escape = math.MinInt8
)

// Encode returns the weights' file, which holds one whole lane after another.
func (w *Weights) Encode() []byte {
	var content []byte
	for lane := range Lanes {
		for _, weight := range w {
			if n := weight.lane(lane); escape < n && n <= math.MaxInt8 {
				content = append(content, byte(n))
			} else {
				content = append(content, escape&0xff, byte(n), byte(n>>8))
			}
		}
	}
	return sealed.Seal(format, content)
}

// Load reads the weights' file.
func Load(tables fs.FS) (*Weights, error) {
	content, err := sealed.Open(tables, File, format)
	if err != nil {
		return nil, err
	}
	w := new(Weights)
	for lane := range Lanes {
		for f := range w {
			var n int16
			switch {
			case len(content) >= 1 && int8(content[0]) != escape:
				n, content = int16(int8(content[0])), content[1:]
			case len(content) >= 3:
				n, content = int16(content[1])|int16(content[2])<<8, content[3:]
			default:
				return nil, sealed.Damaged(File, sealed.ErrLength)
			}
			w[f] += Weight(n) << (16 * lane)
		}
	}
	if len(content) > 0 {
		return nil, sealed.Damaged(File, sealed.ErrLength)
	}
	return w, nil
}
