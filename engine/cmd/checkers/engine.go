package main

import (
	"flag"
	"io/fs"
	"os"

	"doublecorner/engine/data"
	"doublecorner/engine/internal/player"
	"doublecorner/engine/internal/protocol"
)

func runEngine(c console, args []string) error {
	flags := flag.NewFlagSet("engine", flag.ContinueOnError)
	folder := flags.String("data", "", "read the tables from this `folder` instead of using the built-in ones")
	if err := c.parse(flags, args, 0); err != nil {
		return err
	}
	var tables fs.FS = data.Files
	if *folder != "" {
		tables = os.DirFS(*folder)
	}
	knowledge, err := player.Load(tables)
	if err != nil {
		c.note("playing without some tables: %v", err)
	}
	return protocol.Serve(c.in, c.out, knowledge)
}
