package play

import (
	"doublecorner/app/internal/game"
)

// NewGame starts a game with the current settings. Against the computer, the player changes side.
func (t *Table) NewGame() {
	match := t.dealMatch(t.state.Match.Opponent, t.state.Match.nextPlayer())
	match.Displacing = t.putAway()
	t.seat(match)
}

// SetOpponent changes the opponent: in this game if it has not begun, otherwise in a new one.
func (t *Table) SetOpponent(opponent Opponent) {
	match := t.state.Match
	switch {
	case opponent == match.Opponent:
	case t.touched():
		t.restart(t.state.Setup, opponent)
	default:
		match.Opponent, match.Moves, match.Estimating, match.Scored = opponent, match.Ballot.Moves(), false, false
		t.seat(match)
	}
}

// SetUp chooses how games start, and starts one. A setup that the rules refuse changes nothing.
func (t *Table) SetUp(setup game.Setup) error {
	setup, _, err := setup.Checked()
	if err == nil {
		t.restart(setup, t.state.Match.Opponent)
	}
	return err
}

// SetOptionalJumps chooses the rule for jumps on the line. The moves so far rest on the old rule, so a new game starts.
func (t *Table) SetOptionalJumps(optional bool) {
	setup := t.state.Setup
	setup.OptionalJumps = optional
	t.restart(setup, t.state.Match.Opponent)
}

// SetBallots chooses whether games of checkers start from a three-move ballot. One that has begun goes on.
func (t *Table) SetBallots(on bool) {
	t.state.Ballots = on
	if t.worthKeeping() {
		t.save()
	} else {
		t.restart(t.state.Setup, t.state.Match.Opponent)
	}
}

// Follow starts the game that a link describes, the player taking the side to move.
// A faulty link changes nothing.
func (t *Table) Follow(link Link) error {
	t.Reload()
	setup, first, err := link.over(t.state.Setup).Checked()
	if err != nil {
		return err
	}
	if link.Opponent == "" {
		link.Opponent = t.state.Match.Opponent
	}
	displacing := t.putAwayIf(t.touched() || t.state.Match.Start != t.kind.Standard().Start)
	t.keepSetup(setup)
	t.seat(Match{Record: game.Record{Setup: setup}, Opponent: link.Opponent, Player: first, Seed: t.seeds(), Displacing: displacing})
	return nil
}

// keepSetup makes a line the one that New game sets out again. Checkers always goes back to its usual start.
func (t *Table) keepSetup(setup game.Setup) {
	if t.kind == game.Line {
		t.state.Setup = setup
	}
}

// restart starts a game under new settings. The player changes side only if the old game had begun.
func (t *Table) restart(setup game.Setup, opponent Opponent) {
	player := t.state.Match.Player
	if t.touched() {
		player = t.state.Match.nextPlayer()
	}
	displacing := t.putAway()
	t.state.Setup = setup
	match := t.dealMatch(opponent, player)
	match.Displacing = displacing
	t.seat(match)
}

func (t *Table) dealMatch(opponent Opponent, player game.Side) Match {
	match := Match{Record: game.Record{Setup: t.state.Setup}, Opponent: opponent, Player: player, Seed: t.seeds()}
	if t.state.Ballots && match.Start == game.Checkers.Standard().Start {
		match.Ballot = game.DrawBallot(uint32(match.Seed))
		match.Moves = match.Ballot.Moves()
	}
	return match
}

func (t *Table) seat(match Match) {
	if match.Opponent != Matched {
		match.Rung = 0
	} else if match.Rung == 0 {
		match.Rung = t.state.Ladder.Rung()
	}
	t.state.Match = match
	t.replay()
	t.commit()
}
