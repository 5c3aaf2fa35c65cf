package session

import (
	"cmp"

	"doublecorner/app/internal/game"
	"doublecorner/app/internal/live"
	"doublecorner/app/internal/route"
)

// NewGame starts a game with the current choices. Against the computer, a player who takes turns changes side.
func (s *Session) NewGame() {
	g := s.maker.next(s.state.Current.NextPlayer())
	g.Displacing = s.setAside()
	s.begin(g)
}

// Rematch starts a game against the same opponent. Friends who have given names change sides. Against the computer, a
// position that was set up is played again from the same side. After a ballot's first game it starts the second.
func (s *Session) Rematch() {
	friend := s.state.Current.Exchange.Friend
	s.state.Choices.Opponent = s.state.Current.Opponent
	if s.state.Current.Names != [2]string{} {
		s.state.Choices.FriendSide = s.state.Current.FriendSide.Opponent()
	}
	switch {
	case s.state.Current.Pair.Game == live.FirstGame:
		s.exchangeColours()
	case s.state.isSetUp():
		s.setAside()
		s.begin(s.maker.again(s.state.Current.Player))
	default:
		s.NewGame()
	}
	if friend != "" {
		s.NameFriend(friend)
	}
}

// Challenge starts a game against an opponent.
func (s *Session) Challenge(opponent game.Opponent) {
	s.state.Choices.Opponent = opponent
	s.restart(s.state.Setup)
}

// ChallengeEven is Challenge with no handicap.
func (s *Session) ChallengeEven(opponent game.Opponent) {
	s.state.Choices.Handicap = game.Handicap{}
	s.Challenge(opponent)
}

// SetUp chooses how games start, and starts one. A setup that the rules refuse changes nothing.
func (s *Session) SetUp(setup game.Setup) error {
	setup, _, err := setup.Checked()
	if err == nil {
		s.restart(setup)
	}
	return err
}

// PlayWinningSide starts a game from a checked setup against a level of the computer, or else against Easy. From now
// on the player takes the side that can win.
func (s *Session) PlayWinningSide(setup game.Setup, level game.Opponent) {
	if !level.IsComputer() {
		level = game.Easy
	}
	s.state.Choices.Opponent, s.state.Choices.Side = level, WinningSide
	s.restart(setup)
}

// PlayOn takes a game up after some moves that the rules accept, the player taking the side to move.
func (s *Session) PlayOn(record game.Record) {
	replayed, displacing := game.MustReplay(record), s.setAside()
	record.Start = replayed.History()[0]                            // A link may have it in any notation.
	if s.Choices().Opponent == game.Link && len(record.Moves) > 0 { // whose friend has not seen those moves
		s.state.Choices.Opponent = game.Hard
	}
	s.state.keepSetup(record.Setup)
	g := s.maker.from(record.Setup, replayed.Turn())
	g.Record, g.Given, g.Displacing = record.With(), len(record.Moves), displacing
	s.begin(g)
}

// SetOptionalJumps chooses the rule for jumps on the line. The moves so far rest on the old rule, so a new game starts.
func (s *Session) SetOptionalJumps(optional bool) {
	setup := s.state.Setup
	setup.OptionalJumps = optional
	s.restart(setup)
}

// SetBallots chooses whether games of checkers start from a three-move ballot. One that has begun goes on.
func (s *Session) SetBallots(on bool) {
	s.state.Ballots = on
	if s.worthKeeping() {
		s.save()
	} else {
		s.restart(s.state.Setup)
	}
}

// Follow starts the game that a link describes, the player taking the side to move. What the link leaves open stays
// as the player has it, and a faulty link changes nothing.
func (s *Session) Follow(link route.NewGame) error {
	s.Reload()
	setup := s.state.Setup
	setup.Start, setup.Negotiated = link.Start, link.Negotiated
	if link.SetsJumps && s.kind.Supports(game.OptionalJumps) {
		setup.OptionalJumps = link.OptionalJumps
	}
	setup, first, err := setup.Checked()
	if err != nil {
		return err
	}
	displacing := s.setAsideIf(s.worthKeeping() || s.kind.Supports(game.ChosenStart) && s.state.Current.Start != s.kind.Standard().Start)
	s.state.Choices.Opponent = cmp.Or(link.Opponent, s.state.Choices.Opponent)
	if s.state.Choices.Side == WinningSide { // The link has led off the ladder.
		s.state.Choices.Side = TakeTurns
	}
	s.state.keepSetup(setup)
	g := s.maker.from(setup, first)
	g.Displacing = displacing
	s.begin(g)
	return nil
}

// restart starts a game under new settings. The player changes side only if the old game had begun.
func (s *Session) restart(setup game.Setup) {
	player := s.state.Current.Player
	if s.Game.Begun() {
		player = s.state.Current.NextPlayer()
	}
	displacing := s.setAside()
	s.state.Setup = setup
	g := s.maker.next(player)
	g.Displacing = displacing
	s.begin(g)
}

// begin puts a game on the board.
func (s *Session) begin(g live.Saved) {
	if g.Opponent != game.MatchMe {
		g.Rung = 0
	} else if g.Rung == 0 {
		g.Rung = s.state.MatchMe.Rung()
	}
	if g.Opponent == game.Link {
		g.ID, g.Repetition = linkID(g), false
	}
	if s.state.Current.Closed() {
		s.state.noteFinished(s.state.Current.ID)
	}
	g.Clock.Since = 0 // It does not run in a backup.
	s.state.Current, s.state.Choices.Opponent = g, ""
	s.Game.Replay()
	s.commit()
	s.Game.BeginTurn()
}

// keepSetup makes a setup the one that New game starts from, in a game that lets the player choose.
func (s *State) keepSetup(setup game.Setup) {
	if s.Setup.Kind.Supports(game.ChosenStart) {
		s.Setup = setup
	}
}
