package main

import (
	"fmt"
	"strconv"
	"strings"

	"doublecorner/engine/internal/board"
	"doublecorner/engine/internal/protocol"
	"doublecorner/engine/rules"
)

func runPerft(c console, args []string) error {
	if len(args) == 0 {
		return errUsage
	}
	depth, err := strconv.Atoi(args[0])
	if err != nil || depth < 0 || depth > protocol.DeepestPerft {
		return fmt.Errorf("the depth must be a whole number from 0 to %d, not %q", protocol.DeepestPerft, args[0])
	}
	position := rules.Start()
	if len(args) > 1 {
		position, err = rules.ParseFEN(strings.Join(args[1:], " "))
		if err != nil {
			return err
		}
	}
	c.say("%d", board.Perft(board.Position(position), depth))
	return nil
}
