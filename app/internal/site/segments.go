//go:build !js

package site

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"slices"
)

// Parts of WebAssembly's binary format.
const (
	wasmHeader  = "\x00asm\x01\x00\x00\x00"
	dataSection = 11
	// A segment starts with its memory, 0, and the instructions "i32.const ADDRESS; end".
	beforeAddress = "\x00\x41"
	afterAddress  = "\x0b"
)

// longestGap is the run of zeros that ends a data segment. Go's linker ends one after eight, up to 100,000 times, and
// those addresses gzip far worse than the zeros would. But a browser reads every zero that is left in, at each start.
const longestGap = 256

// joinSegments returns the module with its initial memory, as edit leaves it, in few data segments.
func joinSegments(module []byte, edit func(memory []byte) error) ([]byte, error) {
	r := wasmReader{rest: module}
	r.expect(wasmHeader)
	for len(r.rest) > 0 {
		before := module[:len(module)-len(r.rest)]
		id, content := r.number(), r.sized()
		if id != dataSection || r.err != nil {
			continue
		}
		memory, err := initialMemory(content)
		if err == nil {
			err = edit(memory)
		}
		if err != nil {
			return nil, fmt.Errorf("reading the bundle's data: %w", err)
		}
		return slices.Concat(before, appendSized([]byte{dataSection}, segmentsOf(memory)), r.rest), nil
	}
	return nil, errors.Join(errors.New("the bundle has no data section"), r.err)
}

// segmentsOf is the content of a data section that fills a memory.
func segmentsOf(memory []byte) []byte {
	var segments []byte
	var count uint64
	gap := make([]byte, longestGap)
	for rest := bytes.TrimLeft(memory, "\x00"); len(rest) > 0; count++ {
		data, after, _ := bytes.Cut(rest, gap)
		segments = appendAddress(append(segments, beforeAddress...), len(memory)-len(rest))
		segments = appendSized(append(segments, afterAddress...), data)
		rest = bytes.TrimLeft(after, "\x00")
	}
	return append(binary.AppendUvarint(nil, count), segments...)
}

// appendAddress writes a signed number that is not negative, so its last byte must not have the sign bit.
func appendAddress(b []byte, address int) []byte {
	const sign, more = 0x40, 0x80
	b = binary.AppendUvarint(b, uint64(address))
	if last := len(b) - 1; b[last]&sign != 0 {
		b[last] |= more
		return append(b, 0)
	}
	return b
}

// initialMemory lays out the segments of a data section.
func initialMemory(section []byte) ([]byte, error) {
	var memory []byte
	r := wasmReader{rest: section}
	for left := r.number(); left > 0 && r.err == nil; left-- {
		r.expect(beforeAddress)
		address := r.number() // Signed, but never negative, and so written as an unsigned number would be read.
		r.expect(afterAddress)
		data := r.sized()
		memory = append(memory, make([]byte, max(0, address+len(data)-len(memory)))...)
		copy(memory[address:], data)
	}
	return memory, r.err
}

func appendSized(b, content []byte) []byte {
	return append(binary.AppendUvarint(b, uint64(len(content))), content...)
}

// wasmReader keeps its first fault, and has nothing left to read after it.
type wasmReader struct {
	rest []byte
	err  error
}

func (r *wasmReader) fail(format string, args ...any) {
	if r.err == nil {
		r.rest, r.err = nil, fmt.Errorf(format, args...)
	}
}

func (r *wasmReader) bytes(n int) []byte {
	if n > len(r.rest) {
		r.fail("%d bytes are missing", n-len(r.rest))
		return nil
	}
	taken := r.rest[:n]
	r.rest = r.rest[n:]
	return taken
}

func (r *wasmReader) expect(want string) {
	got := r.bytes(len(want))
	if string(got) != want {
		r.fail("found % x in place of % x", got, want)
	}
}

func (r *wasmReader) number() int {
	n, size := binary.Uvarint(r.rest)
	if size <= 0 || n >= 1<<31 {
		r.fail("a number is cut off or too large")
		return 0
	}
	r.bytes(size)
	return int(n)
}

// sized reads a length, and then that many bytes.
func (r *wasmReader) sized() []byte { return r.bytes(r.number()) }
