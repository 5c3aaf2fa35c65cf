package live

import (
	"doublecorner/app/internal/game"
	"doublecorner/app/internal/opening"
	"doublecorner/app/internal/text"
	"doublecorner/engine/coach"
)

// Pair is a game's place in the two that are played from a ballot, with the colours exchanged. The zero Pair is that of
// a game that stands alone.
type Pair struct {
	Game PairGame `json:"game"`
	// First is, in the second game, the result of the first, for the player or the first friend.
	First coach.Result `json:"first,omitempty"`
}

// PairGame tells the two games apart.
type PairGame int

// The two games.
const (
	FirstGame PairGame = 1 + iota
	SecondGame
)

func (p Pair) validate(ballot opening.Ballot) error {
	if p != (Pair{}) && (ballot == 0 || p.Game != FirstGame && p.Game != SecondGame) {
		return text.Error("the game is neither of a ballot's two")
	}
	return nil
}

// PairLine says, of a game that is over, what is left of its ballot or how that ended.
func (v View) PairLine() string {
	lead, winner := v.Pair.First+v.Result(v.Status.Ending), v.Own()
	if lead < 0 {
		lead, winner = -lead, winner.Opponent()
	}
	score := text.Of("2 to 0")
	if lead == 1 {
		score = text.Of("1½ to ½")
	}
	switch {
	case v.Pair == Pair{}:
		return ""
	case v.Pair.Game == FirstGame:
		return text.Of("Now play the same opening with the other colour.")
	case lead == 0:
		return text.Of("The ballot is level, 1 to 1.")
	case v.Lineup().Names[winner] != "":
		return text.Of("{name} wins the ballot, {score}.", v.Lineup().Names[winner], score)
	case !v.Opponent.IsElsewhere():
		return text.Of("Whoever has {side} now wins the ballot, {score}.", text.Side(v.Kind, winner), score)
	case winner == v.Player:
		return text.Of("You win the ballot, {score}.", score)
	case v.Opponent == game.Link:
		return text.Of("Your friend wins the ballot, {score}.", score)
	}
	return text.Of("The computer wins the ballot, {score}.", score)
}
