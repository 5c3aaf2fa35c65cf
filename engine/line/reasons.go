package line

import (
	"maps"

	"doublecorner/engine/reason"
)

// What can be wrong with a setup.
const (
	blankSetup       reason.Code = "line.blank-setup"
	noDimes          reason.Code = "line.no-dimes"
	noPennies        reason.Code = "line.no-pennies"
	tooLong          reason.Code = "line.too-long"
	numberTooLarge   reason.Code = "line.number-too-large"
	lengthOutOfRange reason.Code = "line.length-out-of-range"
	unknownInPicture reason.Code = "line.unknown-in-picture"
	unknownInCounts  reason.Code = "line.unknown-in-counts"
	unknownInSquares reason.Code = "line.unknown-in-squares"
	notThreeCounts   reason.Code = "line.not-three-counts"
	notOneSemicolon  reason.Code = "line.not-one-semicolon"
	notASquare       reason.Code = "line.not-a-square"
	squareZero       reason.Code = "line.square-zero"
	squareUsedTwice  reason.Code = "line.square-used-twice"
)

// What can be wrong with a move.
const (
	gameOver           reason.Code = "line.game-over"
	notAMove           reason.Code = "line.not-a-move"
	squareOutOfRange   reason.Code = "line.square-out-of-range"
	illegalPass        reason.Code = "line.illegal-pass"
	stillPlacing       reason.Code = "line.still-placing"
	oneSquareOnly      reason.Code = "line.one-square-only"
	noCoin             reason.Code = "line.no-coin"
	squareOccupied     reason.Code = "line.square-occupied"
	forbiddenPlacement reason.Code = "line.forbidden-placement"
	backwardMove       reason.Code = "line.backward-move"
	compulsoryJump     reason.Code = "line.compulsory-jump"
	notAStep           reason.Code = "line.not-a-step"
)

var texts = reason.Texts{
	blankSetup:       "the setup is blank: write one such as DD_PP, 2-1-2 or 1,2;4,5",
	noDimes:          "there are no dimes: each side needs at least one coin",
	noPennies:        "there are no pennies: each side needs at least one coin",
	tooLong:          "the line is too long: it needs {count} squares, and the most is {limit}",
	numberTooLarge:   "the line is too long: it needs at least {number} squares, and the most is {limit}",
	lengthOutOfRange: "a line has 1 to {limit} squares, not {count}",
	unknownInPicture: "unknown character “{text}”: use D for a dime, P for a penny and _ for an empty square",
	unknownInCounts:  "unknown character “{text}”: write the numbers of dimes, empty squares and pennies, as in 2-1-2",
	unknownInSquares: "unknown character “{text}”: write the dimes' squares, a semicolon and the pennies' squares, as in 1,2;4,5",
	notThreeCounts:   "three counts are needed: the numbers of dimes, empty squares and pennies, as in 2-1-2",
	notOneSemicolon:  "one semicolon is needed: write the dimes' squares, a semicolon and the pennies' squares, as in 1,2;4,5",
	notASquare:       "“{text}” is not a square",
	squareZero:       "there is no square 0: squares are numbered from 1",
	squareUsedTwice:  "square {square} is used twice",

	gameOver:           "the game is over",
	notAMove:           "“{text}” is not a move: write 2-3, 5x3x1, @4 or pass",
	squareOutOfRange:   "there is no square {square} on this line",
	illegalPass:        "only a side with nowhere to place a coin may pass",
	stillPlacing:       "no coin moves until all are placed",
	oneSquareOnly:      "a move needs a starting square and a landing square",
	noCoin:             "{side} have no coin on square {square}",
	squareOccupied:     "square {square} is taken",
	forbiddenPlacement: "a dime may not stand directly left of a penny",
	backwardMove:       "coins never move back",
	compulsoryJump:     "a jump is compulsory, and must be followed to its end",
	notAStep:           "a coin steps one square, or jumps an enemy next to it",
}

// Reasons lists the codes of the [reason.Error] with which a setup or a move is refused, with their English texts.
func Reasons() reason.Texts { return maps.Clone(texts) }

func newError(code reason.Code, values ...any) error { return texts.New(code, values...) }
