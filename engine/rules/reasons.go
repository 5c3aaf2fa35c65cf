package rules

import (
	"maps"

	"doublecorner/engine/reason"
)

// What can be wrong with a square.
const (
	notASquare       reason.Code = "rules.not-a-square"
	lightSquare      reason.Code = "rules.light-square"
	squareOutOfRange reason.Code = "rules.square-out-of-range"
)

// What can be wrong with a position.
const (
	blankPosition   reason.Code = "rules.blank-position"
	notThreeParts   reason.Code = "rules.not-three-parts"
	unknownTurn     reason.Code = "rules.unknown-turn"
	unknownListSide reason.Code = "rules.unknown-list-side"
	sideListedTwice reason.Code = "rules.side-listed-twice"
	tooManyPieces   reason.Code = "rules.too-many-pieces"
	squareUsedTwice reason.Code = "rules.square-used-twice"
	uncrownedMan    reason.Code = "rules.uncrowned-man"
	emptyBoard      reason.Code = "rules.empty-board"
)

// What can be wrong with a move.
const (
	gameOver        reason.Code = "rules.game-over"
	notAMove        reason.Code = "rules.not-a-move"
	badSquareInMove reason.Code = "rules.bad-square-in-move"
	ambiguousMove   reason.Code = "rules.ambiguous-move"
	illegalMove     reason.Code = "rules.illegal-move"
)

// Why a move is illegal.
const (
	noMoveLeft     reason.Code = "rules.no-move-left"
	noPiece        reason.Code = "rules.no-piece"
	wrongSide      reason.Code = "rules.wrong-side"
	unfinishedJump reason.Code = "rules.unfinished-jump"
	compulsoryJump reason.Code = "rules.compulsory-jump"
	squareOccupied reason.Code = "rules.square-occupied"
	notAStep       reason.Code = "rules.not-a-step"
	backwardMove   reason.Code = "rules.backward-move"
)

var texts = reason.Texts{
	notASquare:       "{text} is not a square",
	lightSquare:      "{square} is a light square, and pieces stand on the dark ones",
	squareOutOfRange: "square {square} is outside 1 to 32",

	blankPosition:   "the position is blank",
	notThreeParts:   "a position has three parts, the side to move and each side's pieces, as in B:W21,22:B1,K2",
	unknownTurn:     "the side to move must be B or W, not {text}",
	unknownListSide: "a list of pieces must start with B or W, and {text} does not",
	sideListedTwice: "{side}'s pieces are listed twice",
	tooManyPieces:   "{side} has {count} pieces, more than twelve",
	squareUsedTwice: "there are two pieces on square {square}",
	uncrownedMan:    "{side}'s man on square {square} stands on the row where he would be crowned",
	emptyBoard:      "the board is empty",

	gameOver:        "the game is over",
	notAMove:        "{text} is not a move: write it like 11-15 or 22x15x8",
	badSquareInMove: "{text} is not a move: {cause}",
	ambiguousMove:   "{move} is ambiguous: it could be {moves}",
	illegalMove:     "{move} is illegal: {cause}",

	noMoveLeft:     "{side} has no move left",
	noPiece:        "there is no piece on {square}",
	wrongSide:      "the piece on {square} is {owner}'s, and it is {side}'s turn",
	unfinishedJump: "the jump must be finished, as {moves}",
	compulsoryJump: "a jump is compulsory, and must be {moves}",
	squareOccupied: "square {square} is occupied",
	notAStep:       "with nothing to jump, a piece moves one square diagonally",
	backwardMove:   "a man cannot move backward",
}

// Reasons lists the codes of the package's errors, each of which is a [reason.Error], with their English texts.
func Reasons() reason.Texts { return maps.Clone(texts) }

func newError(code reason.Code, values ...any) error { return texts.New(code, values...) }
