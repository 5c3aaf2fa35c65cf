package learn

import "doublecorner/app/internal/game"

func checkers(fen string, moves ...game.Notation) Diagram {
	return Diagram{Setup: game.Setup{Kind: game.Checkers, Start: fen}, Moves: moves}
}

func (d Diagram) lighting(squares ...game.Square) Diagram {
	d.Lit = squares
	return d
}

// CheckersRules lists the rules of American checkers in the order in which a game meets them.
func CheckersRules() []Topic {
	return []Topic{{
		Title: "Setting out",
		Text: "Each side has twelve men, and only the dark squares are used. Black moves first. " +
			"Tap a piece and then a lit square, or drag it there.",
		Caption: "The starting position, from Black's side.",
		Diagram: Diagram{Setup: game.Checkers.Standard()},
	}, {
		Title:   "Moving",
		Text:    "A man steps one square diagonally forward. A king, who wears a crown, may step backward too.",
		Caption: "The man has two moves, the king four.",
		Diagram: checkers("W:W22,K19:B1,4", "22-17", "22-18", "19-15", "19-16", "19-23", "19-24"),
	}, {
		Title: "Jumping",
		Text: "You capture a neighbouring enemy by jumping over it to the empty square behind. Men jump only forward. " +
			"If you can jump, you must: the pieces that can are outlined, and you may pick any of them.",
		Caption: "Red has to jump. The other man may not move.",
		Diagram: checkers("W:W23,29:B4,5,18", "23x14"),
	}, {
		Title: "Jumping again",
		Text: "A piece that lands where it can jump again has to go on. Tap each landing square in turn. " +
			"No piece is jumped twice.",
		Caption: "One move takes two men.",
		Diagram: checkers("W:W27,29:B4,15,23", "27x18x11"),
	}, {
		Title: "Crowning",
		Text: "A man who reaches the far row becomes a king. The turn ends there, " +
			"even if the new king could jump on.",
		Caption: "Red jumps, is crowned, and stops.",
		Diagram: checkers("W:W11,30:B6,7,12", "11x2"),
	}, {
		Title: "Winning and drawing",
		Text: "You win when your opponent has no piece left, or no legal move. The game is drawn by agreement, " +
			"or after 40 moves each with no capture and no move by a man. A setting adds the draw by repetition.",
		Caption: "Black's last man is blocked, so Red has won.",
		Diagram: checkers("B:W22,32:B28").lighting(28),
	}}
}

// CheckersTips lists four pieces of advice for a beginner.
func CheckersTips() []Topic {
	return []Topic{{
		Title:   "Keep your back row home",
		Text:    "Your opponent can be crowned only there. Leave those four men in place for as long as you can.",
		Caption: "With Red's back row full, Black has no way to a king.",
		Diagram: checkers("W:W21,22,23,29,30,31,32:B1,3,6,10,12,13,20").lighting(29, 30, 31, 32),
	}, {
		Title: "Advance in groups",
		Text: "A jump needs an empty square to land on. With a friend close behind, a man cannot be taken. " +
			"That meets a threat, though as a habit it did not hold up in our test.",
		Caption: "Two black men touch Red's leader, and neither can jump him.",
		Diagram: checkers("W:W18,22,23:B9,10,11,14,15").lighting(18, 22, 23),
	}, {
		Title:   "Give one, take two",
		Text:    "Your opponent must jump whatever you offer. Use that to drag a piece to where you want it.",
		Caption: "Red offers a man. Black's jump lands in line for a double.",
		Diagram: checkers("W:W19,24,28:B4,10,12", "19-16"),
	}, {
		Title: "Herd a lone king",
		Text: "With two kings against one, drive him towards a single corner, where one dark square has one way out. " +
			"In a double corner or the centre he lasts about three times as long.",
		Caption: "The two single corners are lit.",
		Diagram: checkers("W:WK15,K19:BK4").lighting(4, 29),
	}}
}

// TwoForOne is the example in which Red gives a man to take two.
func TwoForOne() Script {
	return Script{
		Setup: checkers("W:W17,22,25:B9,11,12").Setup,
		Steps: []Step{
			{"You are Red. Find the move that gives one man away and wins two.", "17-14"},
			{"That is it. Black has no choice but to jump…", "9x18"},
			{"Black had to play b6 to d4. Now jump from c3 to e5, and on to g7.", "22x15x8"},
		},
		Success: "Two for one! You are a man ahead. Play on, or start again.",
		Astray:  "That wins nothing by force. Start again, and make Black jump.",
	}
}
