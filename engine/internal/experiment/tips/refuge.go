package tips

import (
	"doublecorner/engine/coach"
	"doublecorner/engine/internal/board"
	"doublecorner/engine/internal/endgame"
)

// refuges is how long a lone king, to move, holds out against two from each part of the board.
func refuges(tables *endgame.Tables) []coach.Refuge {
	h := endSolver{tables, map[query]bool{}}
	return []coach.Refuge{
		h.refuge("Single corner", squares(4, 29)),
		h.refuge("Double corner", squares(1, 5, 28, 32)),
		h.refuge("Centre", squares(14, 15, 18, 19)),
	}
}

// An endSolver counts the plies to the end of a game. The tables say who wins, but count only to the next capture.
type endSolver struct {
	tables *endgame.Tables
	known  map[query]bool
}

type query struct {
	position board.Position
	plies    int
}

func (h endSolver) refuge(place string, squares board.Set) coach.Refuge {
	positions, total := 0, 0
	for _, king := range endgame.Placements(1, squares) {
		for _, hunters := range endgame.Placements(2, board.All&^king) {
			if p := board.New(king, hunters, king|hunters, board.Black); h.tables.Value(p) == endgame.Loss {
				plies := 0
				for !h.losesWithin(p, plies) {
					plies += 2
				}
				positions, total = positions+1, total+plies
			}
		}
	}
	return coach.Refuge{Place: place, Positions: positions, Plies: tenths(float64(total) / float64(positions))}
}

func (h endSolver) losesWithin(p board.Position, plies int) bool {
	if plies == 0 || h.tables.Value(p) != endgame.Loss {
		return !p.CanMove()
	}
	loses, known := h.known[query{p, plies}]
	if known {
		return loses
	}
	var list board.List
	loses = true
	for _, m := range p.Moves(&list) {
		loses = loses && h.winsWithin(p.Play(m), plies-1)
	}
	h.known[query{p, plies}] = loses
	return loses
}

func (h endSolver) winsWithin(p board.Position, plies int) bool {
	var list board.List
	for _, m := range p.Moves(&list) {
		if h.losesWithin(p.Play(m), plies-1) {
			return true
		}
	}
	return false
}
