package play

import (
	"slices"

	"doublecorner/app/internal/game"
	"doublecorner/engine/coach"
)

// Score counts finished games against one opponent, from the player's side; between friends, from the first side's.
type Score struct {
	Wins   uint `json:"wins"`
	Draws  uint `json:"draws"`
	Losses uint `json:"losses"`
}

func (s Score) games() uint { return s.Wins + s.Draws + s.Losses }

// Scores is the scoreboard.
type Scores map[Opponent]Score

func (s *Score) column(match Match, ending game.Ending) *uint {
	return map[coach.Result]*uint{coach.Won: &s.Wins, coach.Drew: &s.Draws, coach.Lost: &s.Losses}[match.result(ending)]
}

func (s Scores) add(match *Match, ending game.Ending) {
	score := s[match.Opponent]
	*score.column(*match, ending)++
	s[match.Opponent], match.Scored = score, true
}

func (s Scores) remove(match *Match, ending game.Ending) {
	score := s[match.Opponent]
	if count := score.column(*match, ending); match.Scored && *count > 0 {
		*count--
		s[match.Opponent] = score
	}
	match.Scored = false
}

// ResetScores clears the scoreboard. Undo adds the old scores to any that have been made since.
func (t *Table) ResetScores() (undo func()) {
	t.Reload()
	cleared, last, ending := t.state.Scores, t.state.Match, t.ending()
	t.state.Scores, t.state.Match.Scored = Scores{}, false
	t.save()
	return func() {
		t.Reload()
		// The game that was on the table may have been reopened since, which would have taken its result off.
		switch match := &t.state.Match; {
		case last.Scored && match.Seed == last.Seed && !match.Scored && t.ending() == ending:
			match.Scored = true
		case match.Seed == last.Seed || slices.ContainsFunc(t.state.Shelf, func(m Match) bool { return m.Seed == last.Seed }):
			cleared.remove(&last, ending)
		}
		t.state.Scores.addAll(cleared)
		t.save()
	}
}

func (s Scores) addAll(others Scores) {
	for opponent, other := range others {
		own := s[opponent]
		s[opponent] = Score{own.Wins + other.Wins, own.Draws + other.Draws, own.Losses + other.Losses}
	}
}
