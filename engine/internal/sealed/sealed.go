// Package sealed wraps a table for storage: compressed, named with its format, and checked when it is opened.
//
// A sealed file is a gzip stream whose header's name field is the format.
package sealed

import (
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"io/fs"
)

// Seal returns the file that holds content.
func Seal(format string, content []byte) []byte {
	var file bytes.Buffer
	z, _ := gzip.NewWriterLevel(&file, gzip.BestCompression)
	z.Name = format
	// Writing to memory cannot fail.
	_, _ = z.Write(content)
	_ = z.Close()
	return file.Bytes()
}

// Open returns the content of a file, if it is whole and of the format.
func Open(tables fs.FS, name, format string) ([]byte, error) {
	file, err := fs.ReadFile(tables, name)
	if err != nil {
		return nil, err
	}
	z, err := gzip.NewReader(bytes.NewReader(file))
	if err != nil {
		return nil, Damaged(name, err)
	}
	if z.Name != format {
		return nil, fmt.Errorf("%s is in the format %q, not %q", name, z.Name, format)
	}
	content, err := io.ReadAll(z)
	if err != nil {
		return nil, Damaged(name, err)
	}
	return content, nil
}

// ErrLength is the damage of content that is too short or too long for its format.
var ErrLength = errors.New("wrong length")

// Damaged is the error for a file that cannot be what was written.
func Damaged(name string, cause error) error { return fmt.Errorf("%s is damaged: %w", name, cause) }
