package tables

import (
	"bytes"
	"errors"
	"io/fs"
)

// contents is files by name, as a file system with no directories. testing/fstest has a whole one, which would bring
// package log and a sort into the bundle.
type contents map[string][]byte

// ReadFile returns a copy of a file.
func (c contents) ReadFile(name string) ([]byte, error) {
	content, found := c[name]
	if !found {
		return nil, &fs.PathError{Op: "open", Path: name, Err: fs.ErrNotExist}
	}
	return bytes.Clone(content), nil
}

// Open returns a file that can only be read.
func (c contents) Open(name string) (fs.File, error) {
	content, err := c.ReadFile(name)
	if err != nil {
		return nil, err
	}
	return openFile{bytes.NewBuffer(content)}, nil
}

type openFile struct{ *bytes.Buffer }

func (openFile) Stat() (fs.FileInfo, error) { return nil, errors.ErrUnsupported }

func (openFile) Close() error { return nil }
