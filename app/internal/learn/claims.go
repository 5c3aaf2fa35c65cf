package learn

import (
	"fmt"
	"strings"

	"doublecorner/app/internal/game"
	"doublecorner/engine/line"
	"doublecorner/engine/line/findings"
)

// Verdict is how a claim stands up.
type Verdict string

// The verdicts.
const (
	True       Verdict = "True"
	PartlyTrue Verdict = "Partly true"
	False      Verdict = "False"
)

// Claim is something that the inventor of one-dimensional checkers says of it, beside what the solver proves.
type Claim struct {
	Title, Said string
	Verdict     Verdict
	Answer      string
	// Lines are the setups to try it on.
	Lines []string
	// Games are whole games that bear the answer out.
	Games []*game.Game
	// Lengths is plotted, if there are any.
	Lengths Lengths
}

// claims words the findings for a rule for jumps. Every verdict and figure comes from them.
func claims(like game.Setup) []Claim {
	f := findings.Load(like.Jumps())
	return []Claim{
		smallestGames(f, like), showdown(f), fourOneFour(f, like), alternation(f), length(f),
		zugzwang(f), forwardCoin(f), holes(f),
	}
}

func smallestGames(f findings.Findings, like game.Setup) Claim {
	winners := [3]line.Side{f.Even[0].Winner, f.Even[1].Winner, f.Even[2].Winner}
	return Claim{
		Title:   "The smallest games",
		Said:    "The second player wins 1-1-1, the first wins 2-1-2, and the second wins 3-1-3.",
		Verdict: verdict(winners == [3]line.Side{line.Pennies, line.Dimes, line.Pennies}),
		Answer:  results(f.Even[:3]) + " The whole of 2-1-2 is drawn here, a row for each move.",
		Lines:   []string{"2-1-2", "1-1-1", "3-1-3"},
		Games:   []*game.Game{replay(like, "2-1-2", strings.Fields("2-3 4x2 1x3 5-4 3x5"))},
	}
}

func showdown(f findings.Findings) Claim {
	return Claim{
		Title:   "The showdown",
		Said:    "With one coin each, the second player wins across an odd gap, and the first across an even one.",
		Verdict: verdict(f.Showdown.Count == f.Showdown.Boards),
		Answer: fmt.Sprintf("It holds on %s of the %s such boards. Each step narrows the gap by one, and whoever closes it is jumped.",
			thousands(f.Showdown.Count), thousands(f.Showdown.Boards)),
		Lines: []string{"1-4-1", "1-3-1"},
	}
}

func fourOneFour(f findings.Findings, like game.Setup) Claim {
	claim := Claim{
		Title:   "Four against four",
		Said:    "The first player wins 4-1-4.",
		Verdict: verdict(f.Even[3].Winner == line.Dimes),
		Answer: results(f.Even[3:4]) + " After the first exchange they offer a coin with 7-6. Both of the dimes' ways " +
			"from their first choice are drawn here. Either way they run out of safe steps first, and must walk into a jump.",
		Lines: []string{"4-1-4"},
	}
	for _, moves := range f.FourOneFour {
		claim.Games = append(claim.Games, replay(like, "4-1-4", moves))
	}
	return claim
}

func alternation(f findings.Findings) Claim {
	var wonByDimes []string
	alternates := true
	for _, even := range f.Even {
		if even.Winner == line.Dimes {
			wonByDimes = append(wonByDimes, name(even))
		}
		alternates = alternates && (even.Winner == line.Dimes) == (even.N%2 == 0)
	}
	return Claim{
		Title:   "Five, six and beyond",
		Said:    "5-1-5 and 6-1-6 are open. Perhaps the winner keeps alternating.",
		Verdict: verdict(alternates),
		Answer: fmt.Sprintf("%s Up to %s, dimes win only %s.",
			results(f.Even[4:6]), name(f.Even[len(f.Even)-1]), list(wonByDimes)),
		Lines: []string{"5-1-5", "6-1-6", "7-1-7"},
	}
}

func length(f findings.Findings) Claim {
	// Doubling the coins doubles the line, so a square law makes the game about four times as long.
	short, long := f.Even[4], f.Even[9]
	growth := float64(long.Plies) / float64(short.Plies)
	return Claim{
		Title:   "How long a game lasts",
		Said:    "The length of play grows with the square of the line.",
		Verdict: verdict(3 < growth && growth < 5),
		Answer: fmt.Sprintf("As far as it has been solved, yes. Best play lasts %d moves in %s and %d in %s: twice the coins, %.1f times the moves.",
			short.Plies, name(short), long.Plies, name(long), growth),
		Lines:   []string{name(short)},
		Lengths: lengths(f.Even),
	}
}

func zugzwang(f findings.Findings) Claim {
	return Claim{
		Title:   "Zugzwang",
		Said:    "Games are decided by zugzwang: having to move when you would rather pass.",
		Verdict: verdict(f.Zugzwang.Count > 0).unless(2*f.Zugzwang.Count < f.Zugzwang.Boards),
		Answer: fmt.Sprintf("Of the %s boards of up to %d squares, the side to move is in zugzwang on %s. "+
			"Where a winner can choose between a waiting move and another, only waiting wins on %s of boards.",
			thousands(f.Zugzwang.Boards), f.Squares, percent(f.Zugzwang.Count, f.Zugzwang.Boards), percent(f.Waiting.Count, f.Waiting.Boards)),
		Lines: []string{f.Waiting.Example, f.Zugzwang.Example},
	}
}

func forwardCoin(f findings.Findings) Claim {
	return weigh("A forward coin", "A coin posted forward helps.", "Setting a front coin one square further on", f.Forward, f.Squares)
}

func holes(f findings.Findings) Claim {
	return weigh("Holes", "Holes in your own formation help, since they give you waiting moves.",
		"Opening a hole, by setting a coin one square back,", f.Hole, f.Squares)
}

// weigh judges advice by how often it changes the winner.
func weigh(title, said, change string, effect findings.Effect, squares int) Claim {
	return Claim{
		Title:   title,
		Said:    said,
		Verdict: verdict(effect.Helps > effect.Hurts).unless(effect.Hurts > 0),
		Answer: fmt.Sprintf("%s turns a loss into a win in %s of cases, and a win into a loss in %s, over all boards of up to %d squares. "+
			"Dimes lose %s but win %s; they win %s but lose %s.",
			change, percent(effect.Helps, effect.Pairs), percent(effect.Hurts, effect.Pairs), squares,
			effect.Helped.Before, effect.Helped.After, effect.Hurt.Before, effect.Hurt.After),
		Lines: []string{effect.Helped.After, effect.Helped.Before, effect.Hurt.Before, effect.Hurt.After},
	}
}

func verdict(holds bool) Verdict {
	if holds {
		return True
	}
	return False
}

// unless weakens a true claim that has exceptions.
func (v Verdict) unless(exceptions bool) Verdict {
	if v == True && exceptions {
		return PartlyTrue
	}
	return v
}

func replay(like game.Setup, start string, moves []string) *game.Game {
	like.Start = start
	g := must(game.Replay(game.Record{Setup: like}))
	for _, move := range moves {
		if err := g.Play(game.Notation(move)); err != nil {
			panic(err)
		}
	}
	return g
}
