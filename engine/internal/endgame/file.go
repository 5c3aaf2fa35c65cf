package endgame

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"io/fs"
	"slices"

	"doublecorner/engine/internal/endgame/packed"
)

// File is the name of the tables among the engine's data.
const File = "endgames.bin"

// signature starts the file, and gives the version of its format.
const signature = "Double Corner endgames 1\n"

// The ways in which a file is refused.
var (
	ErrFormat  = errors.New("it holds no endgame tables that this version reads")
	ErrDamaged = errors.New("it is damaged")
)

// Load reads [File]. If that fails it returns nil tables, which are good to play on with.
func Load(files fs.FS) (*Tables, error) {
	data, err := fs.ReadFile(files, File)
	if err != nil {
		return nil, err
	}
	tables, err := Decode(data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", File, err)
	}
	return tables, nil
}

// Decode reads the contents of a file, and keeps none of data.
func Decode(data []byte) (*Tables, error) {
	body, ok := bytes.CutPrefix(data, []byte(signature))
	if !ok {
		return nil, ErrFormat
	}
	if len(body) <= crc32.Size || binary.LittleEndian.Uint32(body) != crc32.ChecksumIEEE(body[crc32.Size:]) {
		return nil, ErrDamaged
	}
	t, rest := &Tables{int(body[crc32.Size]), new([Keys]ending)}, body[crc32.Size+1:]
	if t.pieces > MostPieces {
		return nil, ErrFormat
	}
	for _, m := range Materials(t.pieces) {
		e := &t.endings[m.Key()]
		for _, table := range [...]*table{&e.values, &e.distances} {
			rest, ok = table.read(m, rest)
			if !ok {
				return nil, ErrDamaged
			}
		}
	}
	return t, nil
}

func (t *table) read(m Material, data []byte) (rest []byte, ok bool) {
	if len(data) < kinds || !slices.Contains(orders(), Order(data)) {
		return nil, false
	}
	symbols, rest, err := packed.Read(data[kinds:])
	t.layout, t.symbols = m.Layout(Order(data)), symbols
	return rest, err == nil && symbols.Len() == t.layout.Entries
}

// Encode makes a file of the endings of up to so many pieces. It is given each one's [AppendEnding], in the order of
// [Materials].
func Encode(pieces int, endings []byte) []byte {
	body := append([]byte{byte(pieces)}, endings...)
	return append(binary.LittleEndian.AppendUint32([]byte(signature), crc32.ChecksumIEEE(body)), body...)
}
