package main

import (
	"context"
	"flag"
	"fmt"
	"slices"

	"doublecorner/engine"
	"doublecorner/engine/coach"
	"doublecorner/engine/data"
	"doublecorner/engine/internal/appraise"
	"doublecorner/engine/internal/experiment/audit"
	"doublecorner/engine/internal/player"
	"doublecorner/engine/internal/search"
	"doublecorner/engine/rules"
)

func runAudit(c console, args []string) error {
	flags := flag.NewFlagSet("audit", flag.ContinueOnError)
	games := flags.Uint64("games", 200, "plant a losing move in this many games")
	beginners := flags.Uint64("beginners", 8, "also check the mistakes in this many games of Easy against itself")
	seed := flags.Uint64("seed", 1, "the seed of the games")
	if err := c.parse(flags, args, 0); err != nil {
		return err
	}
	tables, err := player.Load(data.Files)
	if err != nil {
		return err
	}
	a := audit.Audit{Coach: coach.New(engine.New(data.Files)), Searcher: search.New(tables.Knowledge, 0)}
	found, subtle, strong, weak := 0, 0, opinions{}, opinions{}
	for number := range *games {
		planted := a.Plant(*seed<<32 + number)
		mistakes, err := strong.gather(c, a, planted.Game)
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
		if (number+1)%20 == 0 {
			c.note("so far %d of %d found; %v", found, number+1, strong)
		}
	}
	c.say("found %d of %d planted moves, of which %d lose to no shot", found, *games, subtle)
	c.say("in those games, %v", strong)
	for number := range *beginners {
		if _, err := weak.gather(c, a, a.Beginners(*seed<<32+number)); err != nil {
			return err
		}
	}
	c.say("in %d games between beginners, %v", *beginners, weak)
	return nil
}

// opinions counts what the larger search makes of the moves that the review called mistakes.
type opinions struct{ called, cleared, lessened int }

func (o *opinions) gather(c console, a audit.Audit, game *rules.Game) ([]coach.Mistake, error) {
	review, err := a.Coach.Review(context.Background(), game.Start(), game.Moves(), nil)
	for _, m := range review.Mistakes {
		o.called++
		switch cost := a.SecondOpinion(game, m); {
		case cost < appraise.Slight:
			o.cleared++
			c.note("cleared, from a cost of %d to %d: %s", m.Cost, cost, m.Explanation)
		case cost < appraise.Serious:
			o.lessened++
		}
	}
	return review.Mistakes, err
}

func (o opinions) String() string {
	return fmt.Sprintf("a search %d times larger cleared %d of %d mistakes, and found %d more to be only slips", audit.Larger, o.cleared, o.called, o.lessened)
}
