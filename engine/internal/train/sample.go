package train

import (
	"encoding/binary"
	"fmt"
	"math"
	"os"
	"slices"

	"doublecorner/engine/internal/board"
)

// A sample is a position, turned so that Black is to move, with the share of the points that Black can expect.
type sample struct {
	black, red, kings uint32
	label             uint16
	use               use
}

// A use is what a sample is for.
type use uint8

const (
	fitting use = iota
	heldOut
)

func newSample(p board.Position, share float64, use use) sample {
	if p.Turn() == board.Red {
		p = p.Turned()
	}
	return sample{p.Black().Packed(), p.Red().Packed(), p.Kings().Packed(), uint16(math.Round(share * math.MaxUint16)), use}
}

func (s sample) position() board.Position {
	return board.New(board.Unpack(s.black), board.Unpack(s.red), board.Unpack(s.kings), board.Black)
}

func (s sample) share() float64 { return float64(s.label) / math.MaxUint16 }

// sampleSize is the length of a sample in a file: its fields in order, little-endian.
const sampleSize = 15

func writeSamples(path string, samples []sample) error {
	data := make([]byte, 0, len(samples)*sampleSize)
	for _, s := range samples {
		for _, set := range [...]uint32{s.black, s.red, s.kings} {
			data = binary.LittleEndian.AppendUint32(data, set)
		}
		data = append(binary.LittleEndian.AppendUint16(data, s.label), byte(s.use))
	}
	return writeAtomically(path, data)
}

func readSamples(path string) (samples []sample, err error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	if len(data)%sampleSize != 0 {
		return nil, fmt.Errorf("%s is cut short: delete it to play its games again", path)
	}
	le := binary.LittleEndian
	for b := range slices.Chunk(data, sampleSize) {
		samples = append(samples, sample{le.Uint32(b), le.Uint32(b[4:]), le.Uint32(b[8:]), le.Uint16(b[12:]), use(b[14])})
	}
	return samples, nil
}

// writeAtomically makes a file appear all at once, so that a run stopped at any moment can resume.
func writeAtomically(path string, data []byte) error {
	if err := os.WriteFile(path+".part", data, 0o644); err != nil {
		return err
	}
	return os.Rename(path+".part", path)
}
