// Package session keeps what lasts from one game to the next: the game in progress, the recent ones and the scores.
//
// A [Session] saves every change before the method that made it returns. [Sessions] holds one for each kind of game.
package session

import (
	"fmt"
	"time"

	"doublecorner/app/internal/computer"
	"doublecorner/app/internal/game"
	"doublecorner/app/internal/gameinfo"
	"doublecorner/app/internal/live"
	"doublecorner/app/internal/saved"
	"doublecorner/engine/draughts/pdn"
)

// Session is all the play of one kind of game: the game in progress, the recent ones and the scores.
type Session struct {
	// Game starts paused.
	Game  *live.Game
	Clock Clock

	kind  game.Kind
	saved saved.Value[State]
	keep  func(Played)
	state State
	maker gameMaker
}

// Played is a session's game, for the library to keep.
type Played struct {
	// ID is empty until a person moves. If they take every move back it is given one last time, without Begun.
	ID          game.ID
	Begun, Over bool
	Record      game.Record
	Lineup      gameinfo.Lineup
	// PDN has only the tags of a game that PDN cannot hold.
	PDN pdn.Game
}

// Config is what a session needs.
type Config struct {
	Kind     game.Kind
	Saved    saved.Value[State]
	Computer computer.Player
	Check    live.MoveCheck
	Seeds    func() computer.Seed
	// Keep, if set, hears of every change of position before the session is saved.
	Keep func(Played)
}

// Open returns the session as it was last saved, or with a first game against the computer.
func Open(c Config) *Session {
	s := &Session{kind: c.Kind, saved: c.Saved, keep: c.Keep, state: State{Setup: c.Kind.Standard(), Scores: Scores{}}}
	s.Clock, s.maker = Clock{session: s}, gameMaker{&s.state, c.Seeds}
	s.state.Current.Opponent = game.Easy
	if c.Kind.Supports(game.Solving) {
		s.state.Choices.Side = WinningSide
	}
	s.state.Current = s.maker.next(game.First)
	s.load()
	s.Game = live.Open(&s.state.Current, c.Computer, c.Check, observer{s})
	return s
}

// State is what the session remembers. It is good until the session next changes.
func (s *Session) State() State { return s.state }

// Reload catches up with what was saved, and reports whether another tab had played on.
func (s *Session) Reload() bool {
	changed := s.load()
	if changed {
		s.Game.Replay()
		s.Game.BeginTurn()
	}
	return changed
}

func (s *Session) load() (changed bool) {
	s.saved.Load(func(stored State) error {
		if err := stored.validate(s.kind); err != nil {
			return err
		}
		if stored.Scores == nil {
			stored.Scores = Scores{}
		}
		s.state, changed = stored, true
		return nil
	})
	return changed
}

// Flip turns the board round for this game.
func (s *Session) Flip() {
	s.Game.Flip()
	s.save()
}

// SetRepetition switches the draw by threefold repetition, for new games and for the one in progress.
func (s *Session) SetRepetition(on bool) {
	s.state.Setup.Repetition = on
	if s.Game.Ending().Over() {
		s.save()
	} else {
		s.Game.Advance()
	}
}

// observer is a session as its game sees it.
type observer struct{ *Session }

// Advanced brings in a repetition rule that was waiting for the next move.
func (s observer) Advanced() {
	if current := &s.state.Current; current.Repetition != s.state.repetitionIn(*current) {
		current.Repetition = s.state.repetitionIn(*current)
		s.Game.Replay()
	}
	s.score()
	s.commit()
}

func (s observer) Undone(before game.Ending) {
	s.state.Scores.remove(&s.state.Current, before)
	s.state.restoreMatchMe(before)
	if before.Cause == game.OutOfTime {
		s.state.Current.Clock.Reopen()
	}
	s.state.Current = s.state.Current.UnderRepetition(s.state.repetitionIn(s.state.Current))
	s.state.dropCopies(s.state.Finished) // another tab may have left the game that this one reopens
	s.Game.Replay()
	s.score()
	s.commit()
}

// score counts the result of a game that is over, unless someone set its position up or it ended before anyone had a turn.
func (s *Session) score() {
	if ending := s.Game.Ending(); ending.Over() && s.state.Current.Counts() && s.Game.Begun() {
		s.state.Scores.add(&s.state.Current, ending)
		s.state.moveMatchMe(ending)
		s.state.noteWin(ending)
	}
}

// save drops the change if another tab has played on unnoticed, since it was made to a game that is out of date.
func (s *Session) save() {
	if !s.Reload() {
		s.Clock.update()
		s.saved.Save(s.state)
	}
}

// commit is save for a change of position or of names, which the library hears of too.
func (s *Session) commit() {
	if s.Reload() {
		return
	}
	s.Clock.update()
	if s.keep != nil {
		s.keep(s.played())
	}
	s.saved.Save(s.state)
}

// played gives the game an ID and a date at a person's first move, and takes them away if that is undone. A game
// of a pair that ends before then has them too, since it counts in the ballot's record.
func (s *Session) played() Played {
	g := &s.state.Current
	switch {
	case g.Opponent == game.Link && (!g.Closed() || len(g.Moves) == 0):
		return s.state.keepOutOfLibrary()
	case g.Opponent != game.Link && !s.Game.Moved() && (g.Pair == live.Pair{} || !g.Declared.Over()):
		withdrawn := Played{ID: g.ID}
		g.ID, g.Date = "", ""
		return withdrawn
	case g.ID == "":
		g.ID, g.Date = game.NewID(), today()
	case g.Opponent == game.Link && g.Date == "":
		g.Date = today()
	}
	return Played{g.ID, true, s.Game.Over(), g.Record, g.Lineup(), s.Game.PDN()}
}

func today() string {
	year, month, day := time.Now().Date()
	return fmt.Sprintf("%d.%02d.%02d", year, int(month), day)
}
