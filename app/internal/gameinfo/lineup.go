package gameinfo

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"doublecorner/app/internal/game"
	"doublecorner/app/internal/opening"
	"doublecorner/engine/coach"
	"doublecorner/engine/draughts/pdn"
)

// Lineup is who played a game on this device. The names that nobody typed are made from it when they are wanted.
type Lineup struct {
	Opponent game.Opponent `json:"opponent"`
	// Player is the person's side against an opponent who is elsewhere.
	Player game.Side      `json:"player,omitempty"`
	Rung   coach.Rung     `json:"rung,omitempty"`
	Ballot opening.Ballot `json:"ballot,omitempty"`
	// Names are those that two friends gave, by side.
	Names [2]string `json:"names,omitzero"`
}

// IsPerson reports whether a side is played by someone at the screen.
func (l Lineup) IsPerson(side game.Side) bool { return !l.Opponent.IsElsewhere() || side == l.Player }

// The names in the tags of files and links. They are part of those formats, and the same in every language.
const (
	playerTag  = "You"
	matchMeTag = "Match me "
	levelTag   = "Level "
	linkTag    = "Friend"
)

var (
	levelTags = map[game.Opponent]string{game.Easy: "Easy", game.Medium: "Medium", game.Hard: "Hard"}
	// friendTags are the names of two friends who gave none, by side: in American checkers first.
	friendTags = [...][2]string{{"Black", "Red"}, {"Dimes", "Pennies"}, {"Black", "White"}, {"White", "Black"}}
)

func (l Lineup) tag(kind game.Kind, side game.Side) string {
	_, ownColours := kind.Colours()
	switch {
	case l.Opponent == game.Link && side != l.Player:
		return cmp.Or(l.Names[side], linkTag)
	case l.Opponent == game.Friend && l.Names != [2]string{}:
		return l.Names[side] // Beside a name, a colour would be read as another name.
	case !l.Opponent.IsElsewhere() && !ownColours:
		return friendTags[0][side]
	case !l.Opponent.IsElsewhere():
		return kind.PlayerTag(side)
	case side == l.Player:
		return playerTag
	case l.Opponent == game.MatchMe:
		return matchMeTag + strconv.Itoa(int(l.Rung))
	}
	return opponentTag(l.Opponent)
}

func opponentTag(o game.Opponent) string {
	return cmp.Or(levelTags[o], levelTag+strconv.Itoa(int(o.Rung())))
}

func ballotTag(b opening.Ballot) string {
	if b.ElevenMan() {
		return "11-man ballot"
	}
	if b == 0 || b.Name() == "" {
		return ""
	}
	return fmt.Sprintf("Ballot %d: %s", b, b.Name())
}

// Label gives a game of checkers the names and the event that it lacks. A nil Lineup leaves it as it is.
func (l *Lineup) Label(record pdn.Game) pdn.Game {
	if l == nil {
		return record
	}
	labelled, kind := record, game.KindOf(record.Rules())
	labelled.Tags = nil
	for _, tag := range []pdn.Tag{
		{Name: "Event", Value: ballotTag(l.Ballot)},
		{Name: "Date"},
		{Name: kind.PlayerTag(game.First), Value: l.tag(kind, game.First)},
		{Name: kind.PlayerTag(game.Second), Value: l.tag(kind, game.Second)},
	} {
		if tag.Value != "" || record.Tag(tag.Name) != "" {
			labelled.SetTag(tag.Name, tag.Value)
		}
	}
	for _, tag := range record.Tags {
		if tag.Value != "" {
			labelled.SetTag(tag.Name, tag.Value)
		}
	}
	return labelled
}

// Unlabel takes out of a game the tags that [Lineup.Label] would put back.
func (l *Lineup) Unlabel(record pdn.Game) pdn.Game {
	labels := l.Label(pdn.Game{Start: record.Start}).Tags
	record.Tags = slices.DeleteFunc(slices.Clone(record.Tags), func(tag pdn.Tag) bool { return slices.Contains(labels, tag) })
	return record
}

// LineupOf reads the tags that [Lineup.Label] writes. It returns nil for a game between other people.
func LineupOf(record pdn.Game) *Lineup {
	kind := game.KindOf(record.Rules())
	return LineupOfNames(record.Tag(kind.PlayerTag(game.First)), record.Tag(kind.PlayerTag(game.Second)), record.Tag("Event"))
}

// PlayerOf finds the person at the screen in a game that [Lineup.Label] has named, even if the opponent was renamed.
func PlayerOf(record pdn.Game) (side game.Side, found bool) {
	if record.Tag("White") == playerTag {
		return game.Second, true
	}
	return game.First, record.Tag("Black") == playerTag
}

// LineupOfNames is [LineupOf] for the names themselves, which format 1 stored for every game.
func LineupOfNames(first, second, event string) *Lineup {
	var lineup Lineup
	computer := second
	if second == playerTag {
		lineup.Player, computer = game.Second, first
	}
	rung, matched := strings.CutPrefix(computer, matchMeTag)
	level := game.Opponent(strings.ToLower(strings.ReplaceAll(computer, " ", "")))
	switch {
	case slices.Contains(friendTags[:], [2]string{first, second}):
		lineup.Opponent = game.Friend
	case first != playerTag && second != playerTag:
		return nil
	case computer == linkTag:
		lineup.Opponent = game.Link
	case matched:
		number, _ := strconv.Atoi(rung)
		lineup.Opponent, lineup.Rung = game.MatchMe, coach.Rung(number)
	case level.Rung() > 0 && level == game.Level(level.Rung()) && opponentTag(level) == computer:
		lineup.Opponent = level
	default:
		return nil
	}
	number, _, _ := strings.Cut(strings.TrimPrefix(event, "Ballot "), ":")
	ballot, _ := strconv.Atoi(number)
	if number != event && 1 <= ballot && ballot <= len(opening.ThreeMove()) {
		lineup.Ballot = opening.Ballot(ballot)
	}
	return &lineup
}
