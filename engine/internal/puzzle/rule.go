package puzzle

import (
	"doublecorner/engine/internal/board"
	"doublecorner/engine/internal/endgame"
	"doublecorner/engine/internal/tactic"
)

// A Theme is a kind of win.
type Theme string

// The themes.
const (
	TwoForOne   Theme = "two for one"
	ThreeForTwo Theme = "three for two"
	// BigShot is any other trade of fewer for more.
	BigShot  Theme = "big shot"
	InAndOut Theme = "in-and-out"
	Breeches Theme = "breeches"
	// Trap is a piece won, or the last one shut in, after a move that compels no jump.
	Trap   Theme = "trapping a piece"
	Ending Theme = "ending"
)

// Themes lists the themes.
func Themes() []Theme {
	return []Theme{TwoForOne, ThreeForTwo, BigShot, InAndOut, Breeches, Trap, Ending}
}

// ThemesOf lists the themes of a solution, in the order of [Themes].
func ThemesOf(line tactic.Line) (themes []Theme) {
	gave, took := line.Trade()
	shot := gave > 0 && (line.Forcing() || jumpsTwice(line))
	for i, holds := range [...]bool{
		shot && gave == 1 && took == 2,
		shot && gave == 2 && took == 3,
		shot && took > gave && (took > 3 || took-gave > 1),
		line.InAndOut(),
		line.Breeches(),
		(!shot || took <= gave) && !line.Breeches(),
		line.Start.Count() <= endgame.MostPieces,
	} {
		if holds {
			themes = append(themes, Themes()[i])
		}
	}
	return themes
}

// jumpsTwice reports whether the solver makes a multiple jump.
func jumpsTwice(line tactic.Line) bool {
	for p, m := range line.Plies {
		if p.Turn() == line.Start.Turn() && m.Captured().Count() > 1 {
			return true
		}
	}
	return false
}

// A Rating is how hard a puzzle is.
type Rating int

// RatingOf adds up what makes a win hard to see: each choice, more so if it compels nothing, how far off the gain
// lies, and how much else there is to look at.
func RatingOf(line tactic.Line) Rating {
	const perChoice, perQuietChoice, perPly, perPiece, perFirstMove = 220, 60, 45, 20, 15
	var list board.List
	rating := perPly*len(line.Moves) + perPiece*line.Start.Count() + perFirstMove*len(line.Start.Moves(&list))
	for p, m := range line.Plies {
		if p.Turn() != line.Start.Turn() || len(p.Moves(&list)) == 1 {
			continue
		}
		rating += perChoice
		if !m.IsCapture() && p.Play(m).Jumpers() == 0 {
			rating += perQuietChoice
		}
	}
	return Rating(rating)
}

// Grades is the number of bands of rating.
const Grades = 5

// Grade is the rating's band, from 0.
func (r Rating) Grade() int {
	const second, width = 700, 225
	return min(max(int(r)-second+width, 0)/width, Grades-1)
}
