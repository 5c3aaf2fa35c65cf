package draughts

import (
	"slices"

	"doublecorner/engine/internal/variant"
	"doublecorner/engine/reason"
)

// whyIllegal says what is wrong with a path of two squares or more that is no legal move.
func (p Position) whyIllegal(path []Square) error {
	r, from, moves := p.Rules(), path[0], p.DistinctMoves()
	piece, occupied := p.At(from)
	switch {
	case len(moves) == 0:
		return newError(noMoveLeft, r.Called(p.Turn()))
	case !occupied:
		return newError(noPiece, r.Write(from))
	case piece.Side != p.Turn():
		return newError(wrongSide, r.Write(from), r.Called(piece.Side), r.Called(p.Turn()))
	}
	if unfinished := slices.DeleteFunc(p.Moves(), func(m Move) bool { return !m.begins(path) }); len(unfinished) > 0 {
		return newError(unfinishedJump, alternatives(unfinished))
	}
	if rule := p.WhyNotCapture(path); rule != nil {
		return newError(ruleAndMoves, rule, alternatives(moves))
	}
	_, blocked := p.At(path[1])
	switch {
	case moves[0].IsCapture() && !r.Has(Optional):
		return newError(compulsoryJump, alternatives(moves))
	case blocked:
		return newError(squareOccupied, r.Write(path[1]))
	case piece.King && r.Has(Flying):
		return newError(notAFlight)
	case len(path) > 2 || from.set().Neighbours()&path[1].set() == 0:
		return newError(notAStep)
	}
	return newError(backwardMove)
}

// WhyNotCapture names the rule that forbids a path which looks like a capture, or like the start of one, and is otherwise
// nil. A path of one square stands for any capture by its piece.
func (p Position) WhyNotCapture(path []Square) error {
	all := variant.Position(p).Captures()
	tried := slices.DeleteFunc(slices.Clone(all), func(r variant.Capture) bool {
		m := Move(r.Route)
		return !m.begins(path) && (len(path) == 1 || !abbreviates(path, m.Path()))
	})
	last := len(path) - 1
	switch {
	case len(tried) > 0 && highestPriority(tried) < highestPriority(all):
		return newError(priorityReason(highestPriority(tried), highestPriority(all)))
	case len(tried) > 0 || last == 0:
		return nil
	}
	over := variant.Between(path[last-1].set(), path[last].set()) & p.bits().Foe()
	passing := slices.DeleteFunc(p.Moves(), func(m Move) bool {
		return len(m.Captures()) < last || !slices.Equal(m.Path()[:last], path[:last]) || m.Captures()[last-1].set() != over
	})
	switch _, blocked := p.At(path[last]); {
	case blocked:
	case len(passing) > 0 && len(passing[0].Captures()) > last && p.Rules().Has(Flying):
		return newError(wrongLanding)
	case p.Rules().set().Rules().SparesKings && over&p.bits().Kings() != 0 && path[0].set()&p.bits().Kings() == 0:
		return newError(kingSpared)
	}
	return nil
}

func (m Move) begins(path []Square) bool {
	return len(m.Path()) >= len(path) && slices.Equal(m.Path()[:len(path)], path)
}

func highestPriority(routes []variant.Capture) (highest variant.Priority) {
	for _, r := range routes {
		highest = max(highest, r.Priority)
	}
	return highest
}

// priorityReason names the first rule that puts one capture below another.
func priorityReason(lower, higher variant.Priority) reason.Code {
	switch differs := lower ^ higher; {
	case differs&variant.MostPieces != 0:
		return mostPiecesFirst
	case differs&variant.WithKing != 0:
		return withKingFirst
	case differs&variant.MostKings != 0:
		return mostKingsFirst
	}
	return earliestKingFirst
}
