package text

import (
	"cmp"

	"doublecorner/app/internal/game"
	"doublecorner/app/internal/gameinfo"
)

// colours is those of the men on screen. Like the language, it holds for all that the page words.
var colours game.Colours

// UseColours has the sides of checkers named for a set of men from now on.
func UseColours(set game.Colours) { colours = set }

// Colour is what a set of men calls a side.
func Colour(set game.Colours, side game.Side) string {
	switch set {
	case game.RedAndWhite:
		return [...]string{Of("Red"), Of("White")}[side]
	case game.BlackAndWhite:
		return [...]string{Of("Black"), Of("White")}[side]
	case game.WhiteAndBlack:
		return [...]string{Of("White"), Of("Black")}[side]
	case game.BlackAndRed:
	}
	return [...]string{Of("Black"), Of("Red")}[side]
}

// Side names a side by its pieces on screen, such as "Black" or "Pennies".
func Side(kind game.Kind, side game.Side) string {
	if kind.Pieces() == game.Coins {
		return [...]string{Of("Dimes"), Of("Pennies")}[side]
	}
	if men, own := kind.Colours(); own {
		return Colour(men, side)
	}
	return Colour(colours, side)
}

// Piece is such as "Red king" or "dime".
func Piece(kind game.Kind, piece game.Piece) string {
	switch {
	case kind.Pieces() == game.Coins:
		return [...]string{Of("dime"), Of("penny")}[piece.Side]
	case piece.King:
		return Of("{side} king", Side(kind, piece.Side))
	}
	return Of("{side} man", Side(kind, piece.Side))
}

// Player is who plays a side in a game on this device: "You", the computer's level, a friend's name, or else the side.
func Player(kind game.Kind, lineup gameinfo.Lineup, side game.Side) string {
	switch {
	case !lineup.Opponent.IsElsewhere():
		return cmp.Or(isolate(lineup.Names[side]), Side(kind, side))
	case side == lineup.Player:
		return Of("You")
	case lineup.Opponent == game.Link:
		return cmp.Or(isolate(lineup.Names[side]), Of("Friend"))
	case lineup.Opponent == game.MatchMe:
		return Of("Match me {level}", Number(lineup.Rung))
	}
	return Opponent(lineup.Opponent)
}
