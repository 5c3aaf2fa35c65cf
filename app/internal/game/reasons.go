package game

import (
	"maps"

	"doublecorner/engine/reason"
)

// This package lies below package text, so its errors have codes, as the engine's do.
const (
	unknownGame     reason.Code = "game.unknown-game"
	illegalMove     reason.Code = "game.illegal-move"
	unknownOpponent reason.Code = "game.unknown-opponent"
	unmatchedGame   reason.Code = "game.unmatched-game"
	badHandicap     reason.Code = "game.bad-handicap"
	fewLevels       reason.Code = "game.few-levels"
	tooManySides    reason.Code = "game.too-many-sides"
	badPacking      reason.Code = "game.bad-packing"
	noGame          reason.Code = "game.no-game"
)

var reasons = reason.Texts{
	unknownGame:     "{name} is not a game of this app",
	illegalMove:     "{move} is not a legal move in {position}",
	unknownOpponent: "{name} is not an opponent: choose easy, medium, hard, level1 to level18, match, friend or link",
	unmatchedGame:   "Match me plays only American checkers: choose easy, medium, hard, friend or link",
	badHandicap:     "a handicap cannot be {count} men",
	fewLevels:       "only American checkers has numbered levels: choose easy, medium, hard, friend or link",
	tooManySides:    "a game has only two sides",
	badPacking:      "its moves cannot be played, so ask for it again",
	noGame:          "it holds no game",
}

// Reasons lists the codes of this package's errors, with their English texts.
func Reasons() reason.Texts { return maps.Clone(reasons) }
