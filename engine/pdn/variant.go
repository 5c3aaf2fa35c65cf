package pdn

import (
	"strings"

	"doublecorner/engine/reason"
	"doublecorner/engine/rules"
)

const (
	americanType = "21"
	lastSquare   = 32
)

// declaredGame reads the GameType tag, or else the Variant tag. The flaw is for a tag that names another game.
func (p *parser) declaredGame() (american bool, other *flaw) {
	if tag := p.tagNamed("GameType"); tag.text != "" && tag.text != "?" {
		if game := nameOfType(tag.text); game.Code != "" {
			return false, newFlaw(tag.start, otherGame, game)
		}
		return true, nil
	}
	tag := p.tagNamed("Variant")
	variant := strings.ToLower(tag.text)
	for _, name := range [...]string{
		"antidraughts", "brazilian", "breakthrough", "canadian", "czech", "frisian", "frysk", "giveaway", "international",
		"italian", "pool", "portuguese", "russian", "spanish", "thai", "turkish",
	} {
		if strings.Contains(variant, name) {
			return false, newFlaw(tag.start, otherGame, texts.New(gameOfVariant, quoted(tag.text)))
		}
	}
	return strings.Contains(variant, "american") || strings.Contains(variant, "english"), nil
}

// redFirstStart is the usual pieces with Red to move, as in the games in which White begins.
func redFirstStart() rules.Position {
	position, _ := rules.ParseFEN("W:W21-32:B1-12")
	return position
}

// gameTypes holds the numbers that the PDN standard gives to other games.
var gameTypes = map[string]reason.Code{
	"0": chess, "1": chineseChess, "20": internationalDraughts, "22": italianDraughts,
	"23": poolCheckers, "24": spanishDraughts, "25": russianDraughts, "26": brazilianDraughts,
	"27": canadianDraughts, "28": portugueseDraughts, "29": czechDraughts, "30": turkishDraughts,
	"31": thaiDraughts, "40": frisianDraughts, "41": spantsirettiDraughts, "50": othello,
}

// nameOfType names the game that a GameType tag stands for, or has no code for American checkers.
func nameOfType(gameType string) reason.Error {
	number, _, _ := strings.Cut(strings.ToLower(gameType), ",")
	number = strings.TrimSpace(number)
	switch number {
	case americanType, "", "?", "checkers", "american", "american checkers", "english", "english draughts":
		return reason.Error{}
	}
	if code, known := gameTypes[number]; known {
		return texts.New(code)
	}
	return texts.New(gameOfType, quoted(gameType))
}

// likelyGame names the other game that a faulty record with no GameType seems to be, or has no code if nothing shows.
func likelyGame(fen string, steps []step) reason.Error {
	if strings.Count(fen, "/") == 7 {
		return texts.New(chess)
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
		return texts.New(internationalDraughts)
	}
	if len(steps) == 0 {
		return reason.Error{}
	}
	if start, _ := rules.ParseFEN(fen); start == redFirstStart() || fen == "" && 21 <= squares[0] && squares[0] <= 24 {
		return texts.New(whiteFirstGame)
	}
	return reason.Error{}
}
