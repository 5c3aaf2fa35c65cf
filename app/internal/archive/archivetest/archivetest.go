// Package archivetest stands in for the library's disk and for the browser's files, and has games and
// summaries for the library's tests.
package archivetest

import (
	"errors"
	"maps"
	"slices"
	"strconv"

	"doublecorner/app/internal/archive"
)

// Disk is an archive.Disk in memory.
type Disk struct {
	Head    archive.Head
	Records map[int][]byte
	// Full refuses writes, and Lost reads too.
	Full, Lost bool
	// BeforeWrite runs once, between a tab's reading and its writing.
	BeforeWrite func()
}

// NewDisk returns an empty disk.
func NewDisk() *Disk { return &Disk{Records: map[int][]byte{}} }

// Clear does what a browser does to a site's storage.
func (d *Disk) Clear() { d.Head, d.Records = archive.Head{}, map[int][]byte{} }

// Read implements archive.Disk.
func (d *Disk) Read(known archive.Revision, visit func([]byte)) (archive.Head, error) {
	if d.Lost {
		return archive.Head{}, errors.New("the disk has stopped answering")
	}
	if known != d.Head.Revision {
		for _, number := range slices.Sorted(maps.Keys(d.Records)) {
			visit(d.Records[number])
		}
	}
	return d.Head, nil
}

// Write implements archive.Disk.
func (d *Disk) Write(from archive.Revision, to archive.Head, records map[int][]byte) (bool, error) {
	if interrupt := d.BeforeWrite; interrupt != nil {
		d.BeforeWrite = nil
		interrupt()
	}
	if d.Full {
		return false, errors.New("the disk is full")
	}
	if from != d.Head.Revision {
		return false, nil
	}
	d.Head = to
	maps.Copy(d.Records, records)
	return true, nil
}

// Dump implements archive.Disk.
func (d *Disk) Dump() ([][]byte, error) { return slices.Collect(maps.Values(d.Records)), nil }

// Files is an archive.Files in memory.
type Files struct{ contents [][]byte }

// Read implements archive.Files.
func (f *Files) Read(address archive.Address) ([]byte, error) {
	number, err := strconv.Atoi(string(address))
	if err != nil {
		return nil, err
	}
	return f.contents[number], nil
}

// Write implements archive.Files.
func (f *Files) Write(content []byte) archive.Address {
	f.contents = append(f.contents, content)
	return archive.Address(strconv.Itoa(len(f.contents) - 1))
}
