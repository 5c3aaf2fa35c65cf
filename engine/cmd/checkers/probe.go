package main

import (
	"bufio"
	"errors"
	"fmt"
	"strings"

	"doublecorner/engine/data"
	"doublecorner/engine/internal/board"
	"doublecorner/engine/internal/endgame"
	"doublecorner/engine/rules"
)

func runProbe(c console, args []string) error {
	if len(args) > 0 {
		return errUsage
	}
	tables, err := endgame.Load(data.Files)
	if err != nil {
		return err
	}
	lines, faults := bufio.NewScanner(c.in), 0
	for number := 1; lines.Scan(); number++ {
		fen := strings.TrimSpace(strings.TrimPrefix(lines.Text(), "\ufeff"))
		if fen == "" {
			continue
		}
		position, err := rules.ParseFEN(fen)
		switch p := board.Position(position); {
		case err != nil:
			c.note("line %d: %v", number, err)
			faults++
		case p.Count() > tables.Pieces():
			c.say("%v", endgame.Unknown)
		default:
			c.say("%v", tables.Verdict(p))
		}
	}
	if errors.Is(lines.Err(), bufio.ErrTooLong) {
		return fmt.Errorf("a line is longer than %d KB, which is the limit", bufio.MaxScanTokenSize>>10)
	}
	if faults > 0 {
		return fmt.Errorf("%d of the lines held no position", faults)
	}
	return lines.Err()
}
