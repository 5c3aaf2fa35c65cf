package play

import (
	"slices"

	"doublecorner/app/internal/game"
)

// Objection is what is wrong with a move. The zero Objection lets it pass.
type Objection struct {
	Text string `json:"text,omitempty"`
	// Replies is the play after the move that shows why, if there is any to show.
	Replies []game.Move `json:"replies,omitempty"`
}

// Critic hears of a move that a person has tapped out, as the last of a record, before it is played. It may answer at
// once, and then need not return a Cancel.
type Critic func(record game.Record, answer func(Objection)) Cancel

// proposal is a move that is shown on the board, but has not been played.
type proposal struct {
	move      game.Move
	objection Objection
}

func (p *proposal) pending() bool { return p != nil && p.objection.Text == "" }

func (t *Table) propose(move game.Move) {
	t.stopThinking()
	p := &proposal{move: move}
	t.proposal, t.hint, t.remark = p, nil, ""
	if t.critic == nil {
		t.Insist()
		return
	}
	record := t.state.Match.Record
	record.Moves = append(slices.Clone(record.Moves), move.Notation)
	cancel := t.critic(record, func(objection Objection) {
		if p.objection, t.cancel = objection, nil; objection.Text == "" {
			t.Insist()
		}
	})
	if t.proposal == p && p.pending() {
		t.cancel = cancel
	}
}

// Insist plays a move that was objected to.
func (t *Table) Insist() {
	if t.proposal == nil {
		return
	}
	if err := t.play(t.proposal.move.Notation); err != nil {
		panic(err) // the hand took it from the game's own list
	}
}

// TakeBack returns the piece in hand to where it was picked up, though its move may have been tapped out to the end.
func (t *Table) TakeBack() {
	if t.hand.midJump() || t.phase() == Moving {
		t.stopThinking()
		t.hand.putDown()
		t.proposal, t.remark = nil, ""
	}
}

// show draws the position after the move, and what would follow.
func (p *proposal) show(board Board) Board {
	game.Carry(board.Pieces, p.move.Path, p.move.Captures)
	board.Mark(LastMoved, p.move.Path...)
	board.Trace(p.objection.Replies)
	return board
}

// objected is what has been said against the move on the board, if anything.
func (t *Table) objected() string {
	if t.proposal == nil {
		return ""
	}
	return t.proposal.objection.Text
}
