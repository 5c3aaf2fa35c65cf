package archive

import (
	"cmp"
	"context"
	"slices"

	"doublecorner/app/internal/game"
	"doublecorner/engine/rules"
)

// Probe asks for a page of the games that reached a position, which is a FEN.
type Probe struct {
	Position string
	Page     int
}

// Precedents is what the library knows of a position.
type Precedents struct {
	Position string
	// Moves lists what was played, the most usual first.
	Moves []Continuation
	Page
}

// Continuation is a move and how it scored. Games counts the unfinished ones too.
type Continuation struct {
	Move                             game.Move
	Games, BlackWins, Draws, RedWins int
}

// Look finds the games whose record reached a position, by any order of moves. Each counts once, for the move that
// it first made there.
func (a *Archive) Look(_ context.Context, probe Probe) (Precedents, error) {
	position, err := rules.ParseFEN(probe.Position)
	if err == nil {
		err = a.read()
	}
	if err != nil {
		return Precedents{}, err
	}
	var moves []Continuation
	leadsTo := map[string]int{}
	for i, move := range position.Moves() {
		moves = append(moves, Continuation{Move: game.CheckersLine([]rules.Move{move}, position.Turn())[0]})
		leadsTo[string(appendKey(nil, position.Play(move)))] = i
	}
	var found []*entry
	key := string(appendKey(nil, position))
	for _, e := range a.listed {
		next, reached := e.after(key)
		if reached {
			found = append(found, e)
		}
		if i, movedOn := leadsTo[next]; movedOn {
			moves[i].count(e.result)
		}
	}
	moves = slices.DeleteFunc(moves, func(c Continuation) bool { return c.Games == 0 })
	slices.SortStableFunc(moves, func(x, y Continuation) int { return cmp.Compare(y.Games, x.Games) })
	return Precedents{Position: probe.Position, Moves: moves, Page: pageOf(found, probe.Page)}, nil
}

// after returns the key that follows a key in the game, which is empty if the game ended there.
func (e *entry) after(key string) (next string, reached bool) {
	for rest := e.course; rest != ""; rest = rest[keySize:] {
		if rest[0] == key[0] && rest[:keySize] == key {
			return rest[keySize:min(len(rest), 2*keySize)], true
		}
	}
	return "", false
}

func (c *Continuation) count(result string) {
	c.Games++
	switch result {
	case game.FirstWon:
		c.BlackWins++
	case game.SecondWon:
		c.RedWins++
	case game.Tied:
		c.Draws++
	}
}

// Score is the percentage of the points that the move earned for its player, if any of its games has a result.
func (c Continuation) Score() (percent int, known bool) {
	finished, wins := c.BlackWins+c.Draws+c.RedWins, c.BlackWins
	if c.Move.Side == game.Second {
		wins = c.RedWins
	}
	if finished == 0 {
		return 0, false
	}
	return (100*wins + 50*c.Draws + finished/2) / finished, true
}
