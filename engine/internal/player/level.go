package player

import (
	"context"
	"math/rand/v2"

	"doublecorner/engine/internal/board"
	"doublecorner/engine/internal/endgame"
	"doublecorner/engine/internal/eval"
	"doublecorner/engine/internal/search"
)

// A Level is how well the player plays.
type Level uint8

// The levels, weakest first.
const (
	Easy Level = iota
	Medium
	Hard
)

const (
	// hardNodes keeps a reply within a second in wasm.
	hardNodes = 1_500_000
	hardWhim  = 3

	mediumDepth = 4
	mediumNodes = 20_000
	mediumWhim  = 16

	// finishNodes is what the lower levels spend on a move once the game is theirs.
	finishNodes = 300_000

	// easyLapses is how often in a hundred moves Easy forgets to ask what the opponent can take in reply.
	easyLapses = 8
	easyWhim   = 40
)

func (p *Player) choose(ctx context.Context, root search.Root, level Level, seed uint64) board.Move {
	dice := rand.New(rand.NewPCG(seed, root.Position.Hash()+uint64(len(root.Earlier))))
	switch sound := p.tables.Book.Moves(root.Position); {
	case level >= Hard && len(sound) > 0:
		return sound[dice.IntN(len(sound))]
	case level >= Hard:
		return p.think(ctx, root, p.tables.Knowledge, search.Request{Nodes: hardNodes, Whim: hardWhim, Seed: seed}).Move
	case p.hasWonGame(root):
		return p.think(ctx, root, p.tables.Knowledge, search.Request{Nodes: finishNodes}).Move
	case level == Medium:
		request := search.Request{Depth: mediumDepth, Nodes: mediumNodes, Whim: mediumWhim, Seed: seed}
		return p.think(ctx, root, search.Knowledge{}, request).Move
	}
	return beginnersMove(root.Position, dice)
}

// hasWonGame reports whether the side to move wins by the tables, is ahead in an ending, or is ahead while the kings
// have begun to shuffle. Nobody enjoys an opponent who cannot finish, so from here every level plays properly.
func (p *Player) hasWonGame(root search.Root) bool {
	const fewPieces, shuffling = 3, 8
	if p.tables.Endgames.Value(root.Position) == endgame.Win {
		return true
	}
	ahead := root.Position.Own().Count() > root.Position.Foe().Count()
	return ahead && (root.Position.Foe().Count() <= fewPieces || len(root.Earlier) >= shuffling)
}

// beginnersMove picks the move that looks best at a glance. It likes captures and crowns, never sees a combination,
// and in a lapse does not even see that a piece will be taken.
func beginnersMove(p board.Position, dice *rand.Rand) (choice board.Move) {
	lapse := dice.IntN(100) < easyLapses
	var list board.List
	best := -search.Win
	for _, m := range p.Moves(&list) {
		next := p.Play(m)
		look := -eval.Plain(next)
		if !lapse {
			look = afterReply(next)
		}
		if look += eval.Score(dice.IntN(easyWhim)); look > best {
			best, choice = look, m
		}
	}
	return choice
}

// afterReply is how p looks to the side that has just moved, once the opponent has made his best capture, if any.
func afterReply(p board.Position) eval.Score {
	var list board.List
	worst := -eval.Plain(p)
	for _, m := range p.Captures(p.Jumpers(), &list) {
		worst = min(worst, eval.Plain(p.Play(m)))
	}
	return worst
}
