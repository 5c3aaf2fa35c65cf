package pdn

import (
	"strings"

	"doublecorner/engine/rules"
)

const (
	americanType = "21"
	lastSquare   = 32
)

// declaredGame reads the GameType tag, or else the Variant tag. The token's text names the game if it is another.
func (p *parser) declaredGame() (other token, american bool) {
	if other = p.tagNamed("GameType"); other.text != "" && other.text != "?" {
		other.text = otherGame(other.text)
		return other, other.text == ""
	}
	other = p.tagNamed("Variant")
	variant := strings.ToLower(other.text)
	for _, name := range [...]string{
		"antidraughts", "brazilian", "breakthrough", "canadian", "czech", "frisian", "frysk", "giveaway", "international",
		"italian", "pool", "portuguese", "russian", "spanish", "thai", "turkish",
	} {
		if strings.Contains(variant, name) {
			other.text = "a game of the variant " + quoted(other.text)
			return other, false
		}
	}
	return token{}, strings.Contains(variant, "american") || strings.Contains(variant, "english")
}

// redFirstStart is the usual pieces with Red to move, as in the games in which White begins.
func redFirstStart() rules.Position {
	position, _ := rules.ParseFEN("W:W21-32:B1-12")
	return position
}

// otherGame names the game that a GameType tag stands for, or is "" for American checkers.
func otherGame(gameType string) string {
	number, _, _ := strings.Cut(strings.ToLower(gameType), ",")
	switch number = strings.TrimSpace(number); number {
	case americanType, "", "?", "checkers", "american", "american checkers", "english", "english draughts":
		return ""
	}
	if name, ok := map[string]string{
		"0": "chess", "1": "Chinese chess", "20": "international draughts", "22": "Italian draughts",
		"23": "pool checkers", "24": "Spanish draughts", "25": "Russian draughts", "26": "Brazilian draughts",
		"27": "Canadian draughts", "28": "Portuguese draughts", "29": "Czech draughts", "30": "Turkish draughts",
		"31": "Thai draughts", "40": "Frisian draughts", "41": "Spantsiretti draughts", "50": "Othello",
	}[number]; ok {
		return name
	}
	return "a game of type " + quoted(gameType)
}

// likelyGame names the other game that a faulty record with no GameType seems to be, or is "" if nothing shows.
func likelyGame(fen string, steps []step) string {
	if strings.Count(fen, "/") == 7 {
		return "chess"
	}
	squares := appendPath(nil, fen)
	for _, s := range steps {
		squares = appendPath(squares, s.text)
	}
	beyond := 0
	for _, square := range squares {
		if lastSquare < square && square <= 50 {
			beyond++
		}
	}
	// One square off the board may be a slip of the finger.
	if beyond > 1 || strings.Contains(fen, "-50") || fen == "" && len(steps) > 0 && squares[0] > 30 && squares[1] > 25 {
		return "international draughts"
	}
	if len(steps) == 0 {
		return ""
	}
	if start, _ := rules.ParseFEN(fen); start == redFirstStart() || fen == "" && 21 <= squares[0] && squares[0] <= 24 {
		return "a game in which White moves first, such as Russian or Italian draughts"
	}
	return ""
}
