// Package data embeds the generated tables for native programs. The app fetches the same files instead, which keeps
// them out of its bundle.
package data

import "embed"

// Files is what to pass to engine.New.
//
//go:embed *.bin
var Files embed.FS
