package main

import (
	"strings"

	"doublecorner/engine/rules"
)

func runMoves(c console, args []string) error {
	if len(args) == 0 {
		return errUsage
	}
	position, err := rules.ParseFEN(strings.Join(args, " "))
	if err != nil {
		return err
	}
	for _, m := range position.Moves() {
		c.say("%v", m)
	}
	return nil
}
