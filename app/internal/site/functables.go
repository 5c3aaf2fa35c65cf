//go:build !js

package site

import (
	"bytes"
	"encoding/binary"
	"errors"
	"slices"
)

// The layout of the runtime's pcHeader and _func, by offset. A new layout has a new first word.
const (
	tableMagic = "\xf1\xff\xff\xff\x00\x00\x01\x08"

	headerFunctions, headerUnits, headerValues, headerIndex = 8, 40, 56, 64

	funcStack, funcFile, funcDataCount, funcUnit, funcFlags, funcData = 16, 20, 28, 32, 40, 44
)

// The runtime's moduledata begins with the addresses of the pcHeader and of the names. It also has that of the findfuncbuckets.
const (
	headerNames, moduleBuckets   = 32, 152
	bucketSize, bucketsAFunction = 20, 16
)

// clearUnreadTables zeroes what the runtime keeps of each function in a Go program's memory, and does not need.
func clearUnreadTables(memory []byte) error {
	start := bytes.Index(memory, []byte(tableMagic))
	if start < 0 {
		return errors.New("it has no table of functions in the layout of Go 1.26")
	}
	clearLines(memory[start:])
	return clearSpareBuckets(memory, uint64(start))
}

// clearSpareBuckets leaves each function the first of its buckets, which is the only one that findfunc reads in wasm.
// The others are a quarter of the bundle's bytes. A bucket only says where a search starts, so zero is never wrong.
func clearSpareBuckets(memory []byte, header uint64) error {
	order := binary.LittleEndian
	names := header + order.Uint64(memory[header+headerNames:])
	module := bytes.Index(memory, order.AppendUint64(order.AppendUint64(nil, header), names))
	if module < 0 {
		return errors.New("it has no module data in the layout of Go 1.26")
	}
	buckets := memory[order.Uint64(memory[module+moduleBuckets:]):]
	for function := range order.Uint64(memory[header+headerFunctions:]) - 1 {
		own := buckets[function*bucketsAFunction*bucketSize:][:bucketsAFunction*bucketSize]
		if !bytes.Equal(own, bytes.Repeat(own[:bucketSize], bucketsAFunction)) {
			return errors.New("its buckets of functions are not in the layout of Go 1.26")
		}
		clear(own[bucketSize:])
	}
	return nil
}

// clearLines zeroes the files and line numbers, which only a stack trace reads. A trace still names each function.
func clearLines(table []byte) {
	number := binary.LittleEndian.Uint32
	values, index := table[number(table[headerValues:]):], table[number(table[headerIndex:]):]
	original := slices.Clone(values[:len(values)-len(index)])
	clear(table[number(table[headerUnits:]):number(table[headerIndex:])])
	keep := func(offset uint32) {
		if offset > 0 {
			copy(values[offset:], valueTable(original[offset:]))
		}
	}
	for i := range number(table[headerFunctions:]) {
		function := index[number(index[8*i+4:]):]
		keep(number(function[funcStack:]))
		for data := range number(function[funcDataCount:]) {
			keep(number(function[funcData+4*data:]))
		}
		clear(function[funcFile:funcDataCount])
		clear(function[funcUnit:funcFlags])
	}
}

// valueTable is the pairs of varints with which some bytes begin. A zero ends them, unless it is the first.
func valueTable(data []byte) []byte {
	end := 0
	for end == 0 || data[end] != 0 {
		for range 2 {
			_, size := binary.Uvarint(data[end:])
			end += size
		}
	}
	return data[:end]
}
