package session

import (
	"fmt"
	"slices"

	"doublecorner/app/internal/computer"
	"doublecorner/app/internal/game"
	"doublecorner/app/internal/live"
	"doublecorner/app/internal/text"
)

// linkID is the same on every device of one player, so that a game carried from one to another is one game in a backup.
func linkID(g live.Saved) game.ID {
	return game.ID(fmt.Sprintf("link-%x-%d", uint32(g.Seed), g.Player))
}

// Receive shows the game of a friend's message, brought up to that message. The error says why the message changed nothing.
func (s *Sessions) Receive(message game.Message) error {
	shown, err := s.Of(message.Kind).receive(message)
	if shown {
		s.Show(message.Kind)
	}
	return err
}

func (s *Session) receive(message game.Message) (shown bool, err error) {
	s.Reload()
	same := func(g live.Saved) bool { return g.Opponent == game.Link && uint32(g.Seed) == message.Game }
	switch place := slices.IndexFunc(s.state.Recent, same); {
	case same(s.state.Current):
	case place >= 0:
		trial := s.state.Recent[place]
		if err := trial.Receive(message); err != nil {
			return false, err
		}
		s.resume(place)
	case s.state.hasFinished(message):
		return false, text.Error("that game is over, and is in your library")
	default:
		g := live.Saved{Record: game.Record{Setup: message.Setup}, Opponent: game.Link, Player: message.By.Opponent(), Seed: computer.Seed(message.Game)}
		g.Exchange.SideGuessed, g.Displacing = true, s.setAside()
		s.begin(g)
	}
	return true, s.applyToCurrent(message)
}

func (s *Session) applyToCurrent(message game.Message) error {
	current := &s.state.Current
	before, ending := *current, s.Game.Ending()
	if err := current.Receive(message); err != nil {
		return err
	}
	if before.Scored { // by an ending that was never sent
		s.state.Scores.remove(&before, ending)
	}
	current.ID, current.Scored = linkID(*current), false
	s.Game.Replay()
	s.Game.Advance()
	if len(current.Moves) > before.Exchange.Plies {
		s.Game.Reveal()
	}
	return nil
}

// NoteSent is told of a link that has gone out, unless its game has left the board or changed since.
func (s *Session) NoteSent(message game.Message) {
	s.Reload()
	if current := &s.state.Current; uint32(current.Seed) == message.Game && slices.Equal(current.Moves, message.Moves) {
		current.NoteSent(message)
		s.commit()
	}
}

// NameFriend gives the other player of a game by link a name, for the list of games.
func (s *Session) NameFriend(name string) {
	s.state.Current.Exchange.Friend = name
	s.save()
}

// LinkGames lists the games by link, of every kind, in which there is anything left to do.
func (s *Sessions) LinkGames() (games []live.Saved) {
	for _, kind := range s.PlayedKinds() {
		state := s.Of(kind).state
		for _, g := range append([]live.Saved{state.Current}, state.Recent...) {
			if g.Opponent == game.Link && g.Pending() {
				games = append(games, g)
			}
		}
	}
	return games
}

// ShowLinkGame brings one of those to the board.
func (s *Sessions) ShowLinkGame(g live.Saved) {
	session := s.Of(g.Kind)
	if place := slices.IndexFunc(session.state.Recent, func(other live.Saved) bool { return other.ID == g.ID }); place >= 0 {
		session.resume(place)
	}
	s.Show(g.Kind)
}

func (s *State) hasFinished(message game.Message) bool {
	finished := func(player game.Side) bool {
		return slices.Contains(s.Finished, linkID(live.Saved{Seed: computer.Seed(message.Game), Player: player}))
	}
	return finished(game.First) || finished(game.Second)
}

// keepOutOfLibrary keeps a game by link out of the library, and so away from the engine, until it is closed and has a date.
func (s *State) keepOutOfLibrary() (withdrawn Played) {
	g := &s.Current
	if g.Date != "" {
		withdrawn.ID, g.Date = g.ID, ""
	}
	return withdrawn
}
