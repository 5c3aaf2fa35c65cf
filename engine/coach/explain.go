package coach

import (
	"slices"

	"doublecorner/engine/internal/appraise"
	"doublecorner/engine/internal/board"
	"doublecorner/engine/internal/endgame"
	"doublecorner/engine/internal/tactic"
	"doublecorner/engine/rules"
)

const (
	// confirmNodes is the search that makes sure that a piece won was worth winning.
	confirmNodes = 20_000
	// simplePlies is the longest line that is a simple reason, unless every reply in it is compulsory.
	simplePlies = 7
)

// An explanation is a reason, and the line from the position before the move that bears it out.
type explanation struct {
	reason Reason
	line   []board.Move
}

// explain gives the plainest reason that is true.
func (v verdict) explain() explanation {
	for _, try := range []func() (explanation, bool){v.ranOutOfMoves, v.allowedShot, v.missedShot, v.spoiltEnding, v.allowedTrap, v.missedTrap, v.openedBackRow} {
		if why, found := try(); found {
			return why
		}
	}
	better := readable(v.root.Position, v.Best.Moves)
	return v.byBetterLine(ReasonUnknown, better)
}

// byReply explains the move by what the opponent can play after it.
func (v verdict) byReply(kind ReasonKind, reply []board.Move) explanation {
	return explanation{newReason(kind, tactic.Line{Start: v.root.Position.Play(v.move), Moves: reply}), v.then(reply)}
}

// byBetterLine explains the move by what could have been played instead.
func (v verdict) byBetterLine(kind ReasonKind, better []board.Move) explanation {
	return explanation{newReason(kind, tactic.Line{Start: v.root.Position, Moves: better}), better}
}

func (v verdict) mover() rules.Side { return rules.Side(v.root.Position.Turn()) }

func (v verdict) ranOutOfMoves() (explanation, bool) {
	drawn := len(appraise.After(v.root, v.move).Earlier) >= board.DrawPlies
	return v.byReply(ReasonFortyMoves, nil), drawn
}

// inTime reports whether a line can be played before the 40-move rule ends the game.
func (v verdict) inTime(moves []board.Move) bool {
	root := v.root
	for _, m := range moves {
		if len(root.Earlier) >= board.DrawPlies {
			return false
		}
		root = appraise.After(root, m)
	}
	return true
}

func (v verdict) allowedShot() (explanation, bool) {
	shot, found := v.allowed(tactic.Shots())
	if !found {
		return explanation{}, false
	}
	return v.walksInto(shot), true
}

func (v verdict) walksInto(shot tactic.Line) explanation {
	switch gave, _ := shot.Trade(); {
	case gave == 0:
		return v.byReply(ReasonHanging, shot.Moves)
	case shot.InAndOut():
		return v.byReply(ReasonInAndOut, shot.Moves)
	}
	return v.byReply(ReasonShot, shot.Moves)
}

func (v verdict) missedShot() (explanation, bool) {
	shot, found := v.missed(tactic.Shots())
	if !found {
		return explanation{}, false
	}
	if gave, _ := shot.Trade(); gave == 0 {
		return v.byBetterLine(ReasonWrongJump, shot.Moves), true
	}
	return v.byBetterLine(ReasonMissedShot, shot.Moves), true
}

func (v verdict) allowedTrap() (explanation, bool) {
	trap, found := v.allowed(tactic.Traps())
	switch gave, _ := trap.Trade(); {
	case !found || !simple(trap):
		return explanation{}, false
	case trap.Breeches():
		return v.byReply(ReasonBreeches, trap.Moves), true
	case gave > 0:
		return v.byReply(ReasonForcedLoss, trap.Moves), true
	}
	return v.byReply(ReasonTrap, trap.Moves), true
}

func (v verdict) missedTrap() (explanation, bool) {
	trap, found := v.missed(tactic.Traps())
	if !found || !simple(trap) {
		return explanation{}, false
	}
	return v.byBetterLine(ReasonMissedTrap, trap.Moves), true
}

// simple reports whether a trap is short, and is no shot that was already found not to matter.
func simple(trap tactic.Line) bool { return len(trap.Moves) <= simplePlies && !trap.Forcing() }

// allowed is what the opponent wins by force after the move, if the move takes less, the best move loses less,
// and the loss matters.
func (v verdict) allowed(reaches []tactic.Reach) (tactic.Line, bool) {
	line, found := tactic.Find(v.root.Position.Play(v.move), reaches)
	if !found || !v.inTime(v.then(line.Moves)) || v.net(v.move, line) >= min(v.secured(v.Best.Moves[0], reaches), 0) {
		return line, false
	}
	end := v.appraiser.Best(appraise.RootAt(line.End(), 0), confirmNodes).Score
	if line.End().Turn() != v.root.Position.Turn() {
		end = -end
	}
	return line, v.Best.Chance()-appraise.ChanceOf(end) >= min(v.Cost(), appraise.Slight)
}

// net is the pieces that the mover is up after a move and the opponent's line.
func (verdict) net(m board.Move, reply tactic.Line) tactic.Pieces {
	return tactic.Pieces(m.Captured().Count()) - reply.Gain()
}

// secured is the pieces that the mover is up after a move, when the opponent does his worst.
func (v verdict) secured(m board.Move, reaches []tactic.Reach) tactic.Pieces {
	reply, _ := tactic.Find(v.root.Position.Play(m), reaches)
	return v.net(m, reply)
}

// missed is what the mover could have won by force, by a move as good as the best, if the move played wins less.
func (v verdict) missed(reaches []tactic.Reach) (tactic.Line, bool) {
	p := v.root.Position
	line, found := tactic.Find(p, reaches, v.Best.Moves[0])
	if !found {
		line, found = tactic.Find(p, reaches)
		found = found && v.Best.Chance()-v.appraiser.With(v.root, line.Moves[0], quickNodes).Chance() < appraise.Slight/2
	}
	played, _ := tactic.Find(p, reaches, v.move)
	return line, found && v.inTime(line.Moves) && line.Moves[0] != v.move && line.Gain() > played.Gain()
}

// losesPieceAtOnce reports whether the opponent's compulsory jump wins a piece.
func (v verdict) losesPieceAtOnce() bool {
	return v.secured(v.move, tactic.Shots()[:1]) < min(v.secured(v.Best.Moves[0], tactic.Shots()[:1]), 0)
}

// spoiltEnding is a change in the exact result.
func (v verdict) spoiltEnding() (explanation, bool) {
	tables, next := v.appraiser.Endgames, appraise.After(v.root, v.move)
	if v.root.Position.Count() > tables.Pieces() {
		return explanation{}, false
	}
	line, outlook := readable(v.root.Position, v.Played.Moves), tables.Verdict(next.Position)
	switch before, after := tables.Verdict(v.root.Position).At(len(v.root.Earlier)), -outlook.At(len(next.Earlier)); {
	case after >= before:
		return explanation{}, false
	case before == endgame.Draw:
		return explanation{Reason{Kind: ReasonDrawLost}, line}, true
	case after == endgame.Loss:
		return explanation{Reason{Kind: ReasonWinLost}, line}, true
	case outlook.Value() == endgame.Loss:
		return explanation{Reason{Kind: ReasonWinTooSlow}, line}, true
	}
	return explanation{Reason{Kind: ReasonWinDrawn}, line}, true
}

// openedBackRow is a man's move off his own back row, after which an enemy man is crowned by way of the squares that
// he guarded, and no sooner in the better line.
func (v verdict) openedBackRow() (explanation, bool) {
	p, home := v.root.Position, v.move.From()
	if home&(board.BlackBackRow|board.RedBackRow)&^p.Kings() == 0 {
		return explanation{}, false
	}
	at := firstCrown(p, v.Played.Moves)
	if at < 0 || at > simplePlies || firstCrown(p, v.Best.Moves[:min(at+3, len(v.Best.Moves))]) >= 0 {
		return explanation{}, false
	}
	line := v.Played.Moves[:at+1]
	through := line[at].To() == home || line[at].From()&home.Neighbours() != 0
	return v.byReply(ReasonBackRow, line[1:]), through
}

// firstCrown is the index of the first move in a line that makes a king for the side that replies, or -1.
func firstCrown(p board.Position, moves []board.Move) int {
	for i, m := range moves {
		if i%2 == 1 && tactic.Crowns(p, m) {
			return i
		}
		p = p.Play(m)
	}
	return -1
}

// then is the move, followed by others.
func (v verdict) then(moves []board.Move) []board.Move {
	return slices.Concat([]board.Move{v.move}, moves)
}

// readable is the start of a line, and does not stop in the middle of an exchange if the line goes on.
func readable(p board.Position, moves []board.Move) []board.Move {
	const plies = 5
	for i, m := range moves {
		if i >= plies && p.Jumpers() == 0 {
			return moves[:i]
		}
		p = p.Play(m)
	}
	return moves
}
