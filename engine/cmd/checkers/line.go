package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"doublecorner/engine/line"
)

func runLine(c console, args []string) error {
	if len(args) == 0 {
		return errUsage
	}
	flags := flag.NewFlagSet("line "+args[0], flag.ContinueOnError)
	flags.SetOutput(c.err)
	optional := flags.Bool("optional", false, "jumps are optional")
	plies := flags.Bool("plies", false, "solve: add the length of best play")
	even := flags.Int("even", 12, "findings: solve the n-1-n games up to `N`")
	megabytes := flags.Int64("memory", 1024, "the solver's limit, in `MB`")
	options, words := splitLineArguments(flags, args[1:])
	if flags.Parse(options) != nil || len(words) == 0 {
		return errUsage
	}
	if *megabytes < 1 || *megabytes > 1<<16 {
		return fmt.Errorf("the memory must be from 1 to %d MB, not %d", 1<<16, *megabytes)
	}
	job := lineJob{console: c, limits: line.Limits{Memory: *megabytes << 20}}
	if *optional {
		job.jumps = line.Optional
	}
	err := errUsage
	switch text := strings.Join(words, " "); args[0] {
	case "solve":
		err = job.solve(text, *plies)
	case "negotiate":
		err = job.negotiate(text)
	case "findings":
		err = job.findings(text, *even)
	}
	if errors.Is(err, line.ErrTooBig) {
		return fmt.Errorf("%w of %d MB; -memory raises it", err, *megabytes)
	}
	return err
}

// splitLineArguments picks out the flags by name, since a picture such as -DP- also starts with a dash.
func splitLineArguments(flags *flag.FlagSet, args []string) (options, words []string) {
	for i, arg := range args {
		name, _, _ := strings.Cut(strings.TrimLeft(arg, "-"), "=")
		isFlag := strings.HasPrefix(arg, "-") && (flags.Lookup(name) != nil || name == "h" || name == "help")
		switch {
		case isFlag || i > 0 && slices.Contains([]string{"-memory", "--memory", "-even", "--even"}, args[i-1]):
			options = append(options, arg)
		case i > 0 || arg != "--":
			words = append(words, arg)
		}
	}
	return options, words
}

type lineJob struct {
	console
	jumps  line.Jumps
	limits line.Limits
}

func (j lineJob) solve(setup string, plies bool) error {
	p, err := line.Parse(setup, j.jumps)
	if err != nil {
		return err
	}
	if !plies {
		winner, err := line.Winner(context.Background(), p, j.limits)
		if err == nil {
			j.say("%v", winner)
		}
		return err
	}
	analysis, err := line.Analyse(context.Background(), p, j.limits)
	if err != nil || !analysis.Value.Timed {
		return errors.Join(err, line.ErrTooBig)
	}
	j.say("%v %d", analysis.Value.Winner, analysis.Value.Plies)
	return nil
}

func (j lineJob) negotiate(text string) error {
	squares, err := strconv.Atoi(strings.TrimSpace(text))
	if err != nil {
		return fmt.Errorf("the number of squares must be a whole number, not %q", text)
	}
	p, err := line.Negotiate(squares, j.jumps)
	if err != nil {
		return err
	}
	var winning []string
	for _, m := range p.Moves() {
		winner, err := line.Winner(context.Background(), p.Play(m), j.limits)
		if err != nil {
			return err
		}
		if winner == line.Dimes {
			winning = append(winning, fmt.Sprint(m.Path()[0]))
		}
	}
	j.say("%s", strings.Join(winning, " "))
	return nil
}
