// Package play runs a game in progress: whose turn it is, what a tap means, the score, and when to ask the computer.
//
// Every change is saved before the method that made it returns, and any change of position abandons the question that
// the computer was working on. A Table is not safe for concurrent use: its Thinker must answer between calls.
package play

import "doublecorner/app/internal/game"

// Table is where one kind of game is played.
type Table struct {
	kind    game.Kind
	thinker Thinker
	saver   Saver[State]
	seeds   func() Seed
	keeper  Keeper
	critic  Critic
	// scoring is set if the table has a scoreboard on screen, as a scratch table has not.
	scoring bool

	state State
	game  *game.Game
	moment
}

// moment is what lasts only until the position changes, and is never saved.
type moment struct {
	hand hand
	hint []game.Square
	// remark answers the player's last action, in place of the usual status.
	remark string
	// leapt is set when the last move was made at a stroke, so that its hops have yet to be shown.
	leapt       bool
	drawOffered bool
	proposal    *proposal
	// cancel abandons the question that the computer is working on, if there is one.
	cancel Cancel
}

// Open returns the table as it was last saved, or set for a first game against the computer.
func Open(kind game.Kind, thinker Thinker, saver Saver[State], seeds func() Seed) *Table {
	t := &Table{kind: kind, thinker: thinker, saver: saver, seeds: seeds, scoring: true}
	t.state = State{Setup: kind.Standard(), Scores: Scores{}}
	t.state.Match = t.dealMatch(Easy, game.First)
	t.load()
	t.replay()
	t.beginTurn()
	return t
}

// Reload catches up with what was saved, and reports whether another tab had played on.
func (t *Table) Reload() bool {
	outrun := t.load()
	if outrun {
		t.replay()
		t.beginTurn()
	}
	return outrun
}

func (t *Table) load() (changed bool) {
	t.saver.Load(func(saved State) error {
		if err := saved.validate(t.kind); err != nil {
			return err
		}
		if saved.Scores == nil {
			saved.Scores = Scores{}
		}
		t.state, changed = saved, true
		return nil
	})
	return changed
}

// Flip turns the board round for this game.
func (t *Table) Flip() {
	t.state.Match.Flipped = !t.state.Match.Flipped
	t.leapt = false
	t.save()
}

// SetRepetition switches the draw by threefold repetition, for new games and for the one in progress.
func (t *Table) SetRepetition(on bool) {
	t.state.Setup.Repetition = on
	if t.ending().Over() {
		t.save()
		return
	}
	t.state.Match.Repetition = on
	t.replay()
	t.advance()
}

// save drops the change if another tab has played on unnoticed, since it was made to a game that is out of date.
func (t *Table) save() {
	if !t.Reload() {
		t.saver.Save(t.state)
	}
}

func (t *Table) replay() { t.game = t.state.Match.mustReplay() }

// commit saves a change of position and starts the turn that follows from it.
func (t *Table) commit() {
	if t.Reload() {
		return
	}
	t.keep()
	t.saver.Save(t.state)
	t.beginTurn()
}

// advance commits a change that may have ended the game.
func (t *Table) advance() {
	if ending := t.ending(); ending.Over() && t.state.Match.counts() {
		t.state.Scores.add(&t.state.Match, ending)
		t.state.climb(ending)
	}
	t.commit()
}

func (t *Table) beginTurn() {
	t.stopThinking()
	t.moment = moment{}
	switch t.phase() {
	case Moving:
		t.hand = hand{moves: t.game.Moves(), optional: t.state.Match.OptionalJumps}
	case Thinking:
		t.askForReply()
	case Loading, Over:
	}
}

func (t *Table) play(move game.Notation) error {
	if err := t.game.Play(move); err != nil {
		return err
	}
	t.state.Match.Moves = append(t.state.Match.Moves, move)
	if t.state.Match.Repetition != t.state.Setup.Repetition {
		t.state.Match.Repetition = t.state.Setup.Repetition
		t.replay()
	}
	t.advance()
	return nil
}

func (t *Table) ending() game.Ending {
	if declared := t.state.Match.Declared; declared.Over() {
		return declared
	}
	return t.game.Ending()
}

func (t *Table) phase() Phase {
	switch {
	case t.ending().Over():
		return Over
	case t.state.Match.isPerson(t.game.Turn()) && !t.proposal.pending():
		return Moving
	}
	return Thinking
}
