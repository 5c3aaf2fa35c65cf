package play

import (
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

// ResetScores clears the scoreboard.
func (t *Table) ResetScores() {
	clear(t.state.Scores)
	t.state.Match.Scored = false
	for i := range t.state.Shelf {
		t.state.Shelf[i].Scored = false
	}
	t.save()
}
