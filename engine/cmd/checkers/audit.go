package main

import (
	"errors"
	"flag"
	"slices"

	"doublecorner/engine"
	"doublecorner/engine/coach"
	"doublecorner/engine/data"
	"doublecorner/engine/internal/appraise"
	"doublecorner/engine/internal/player"
	"doublecorner/engine/internal/search"
	"doublecorner/engine/internal/trial/audit"
)

func runAudit(c console, args []string) error {
	flags := flag.NewFlagSet("audit", flag.ContinueOnError)
	games := flags.Uint64("games", 200, "plant a losing move in this many games")
	seed := flags.Uint64("seed", 1, "the seed of the games")
	if err := c.parse(flags, args, 0); err != nil {
		return err
	}
	if *games == 0 {
		return errors.New("the audit needs at least one game")
	}
	tables, err := player.Load(data.Files)
	if err != nil {
		return err
	}
	a := audit.Audit{Coach: coach.New(engine.New(data.Files)), Searcher: search.New(tables.Knowledge, 0)}
	var found, subtle, called, cleared, lessened int
	for number := range *games {
		planted := a.Plant(*seed<<32 + number)
		mistakes, err := a.Review(planted.Game)
		if err != nil {
			return err
		}
		if planted.Subtle {
			subtle++
		}
		if slices.ContainsFunc(mistakes, func(m coach.Mistake) bool { return m.Ply == planted.Ply }) {
			found++
		} else {
			c.note("game %d: missed ply %d of %v", number+1, planted.Ply, planted.Game.Moves())
		}
		for _, m := range mistakes {
			called++
			switch cost := a.SecondOpinion(planted.Game, m); {
			case cost < appraise.Slight:
				cleared++
				c.note("game %d: cleared ply %d, from a cost of %d to %d: %s", number+1, m.Ply, m.Cost, cost, m.Explanation)
			case cost < appraise.Serious:
				lessened++
			}
		}
		if (number+1)%20 == 0 {
			c.note("so far %d of %d found, %d of %d cleared", found, number+1, cleared, called)
		}
	}
	c.say("found %d of %d planted moves, of which %d lose to no shot", found, *games, subtle)
	c.say("a search %d times larger cleared %d of %d mistakes, and found %d more to be only slips", audit.Larger, cleared, called, lessened)
	return nil
}
