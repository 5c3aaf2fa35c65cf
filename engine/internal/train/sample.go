package train

import (
	"encoding/binary"
	"fmt"
	"math"
	"os"

	"doublecorner/engine/internal/board"
)

// A sample is a position, turned so that Black is to move, with the share of the points that Black can expect.
type sample struct {
	Black, Red, Kings uint32
	Share             uint16
	HeldOut           bool
}

func newSample(p board.Position, share float64, heldOut bool) sample {
	if p.Turn() == board.Red {
		p = p.Turned()
	}
	return sample{p.Black().Packed(), p.Red().Packed(), p.Kings().Packed(), uint16(math.Round(share * math.MaxUint16)), heldOut}
}

func (s sample) position() board.Position {
	return board.New(board.Unpack(s.Black), board.Unpack(s.Red), board.Unpack(s.Kings), board.Black)
}

func (s sample) share() float64 { return float64(s.Share) / math.MaxUint16 }

func writeSamples(path string, samples []sample) error {
	data, err := binary.Append(nil, binary.LittleEndian, samples)
	if err != nil {
		return err
	}
	return writeWhole(path, data)
}

func readSamples(path string) ([]sample, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	size := binary.Size(sample{})
	if len(data)%size != 0 {
		return nil, fmt.Errorf("%s is cut short: delete it to play its games again", path)
	}
	samples := make([]sample, len(data)/size)
	_, err = binary.Decode(data, binary.LittleEndian, samples)
	return samples, err
}

// writeWhole makes a file appear all at once, so that a run stopped at any moment can resume.
func writeWhole(path string, data []byte) error {
	if err := os.WriteFile(path+".part", data, 0o644); err != nil {
		return err
	}
	return os.Rename(path+".part", path)
}
