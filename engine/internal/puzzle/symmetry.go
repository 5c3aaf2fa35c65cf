package puzzle

import "doublecorner/engine/internal/board"

// Images lists a position as it looks from Black's side with Black to move, in every way that is the same game.
// That is one way, unless there are only kings: they play alike on a board turned round, or mirrored in a diagonal.
func Images(p board.Position) []board.Position {
	if p.Turn() == board.Red {
		p = p.Turned()
	}
	if p.Kings() != p.Own()|p.Foe() {
		return []board.Position{p}
	}
	var images []board.Position
	for _, sides := range [...][2]board.Set{{p.Own(), p.Foe()}, {mirrored(p.Own()), mirrored(p.Foe())}} {
		own, foe := sides[0], sides[1]
		images = append(images,
			board.New(own, foe, own|foe, board.Black),
			board.New(own.Turned(), foe.Turned(), (own|foe).Turned(), board.Black))
	}
	return images
}

// mirrored exchanges rows and columns. A mirror from left to right would put the pieces on the light squares.
func mirrored(set board.Set) (image board.Set) {
	for ; set != 0; set = set.Rest() {
		index := set.Number() - 1
		row := index / 4
		column := 2*(index%4) + 1 - row%2
		image |= board.Square(4*column + row/2 + 1)
	}
	return image
}
