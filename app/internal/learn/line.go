package learn

import "doublecorner/app/internal/game"

func onLine(setup string, moves ...game.Notation) Diagram {
	return Diagram{Setup: game.Setup{Kind: game.Line, Start: setup}, Moves: moves}
}

// LineRules lists the rules of one-dimensional checkers, with the two that its inventor left open.
func LineRules() []Topic {
	return []Topic{{
		Title: "Stepping",
		Text: "The board is one line of squares. Dimes move first, and only to the right; pennies only to the left. " +
			"A coin steps one square forward, onto an empty one. On the last square it stays.",
		Caption: "Only the front dime has room to step.",
		Diagram: onLine("3-1-3", "3-4"),
	}, {
		Title: "Jumping",
		Text: "A coin captures the enemy just ahead by jumping to the empty square behind it, " +
			"and may go on to jump another in the same move.",
		Caption: "One move takes two pennies.",
		Diagram: onLine("DP_P__P", "1x3x5"),
	}, {
		Title: "Must you jump?",
		Text: "The inventor does not say. We chose that you must, and to the end of the chain, because only then does " +
			"every n-1-n game finish with one side's coins alone. With the setting for optional jumps " +
			"you may step instead, or stop after any hop.",
		Caption: "With compulsory jumps, the first dime may not step.",
		Diagram: onLine("D__DP_P", "4x6"),
	}, {
		Title: "Winning",
		Text: "Take all the other side's coins. Nothing moves backward, so there are no draws. " +
			"A side that has coins but no move is blocked, and loses: we took that rule from the negotiated variant.",
		Caption: "The dime can neither step nor jump, so pennies win.",
		Diagram: onLine("__DPP__").lighting(3),
	}, {
		Title: "Any line is a game",
		Text: "Write it as a picture (DD_PP), as counts of dimes, empty squares and pennies (2-1-2), " +
			"or as the dimes' squares and the pennies' (1,2;4,5). It may have up to 48 squares.",
		Caption: "All three describe this line.",
		Diagram: onLine("2-1-2"),
	}, {
		Title: "The negotiated variant",
		Text: "The line starts empty, and you take turns to place a coin, dimes first. No dime may come to stand " +
			"directly left of a penny. If you cannot place, you pass. When neither can, play begins with " +
			"whoever did not place last, and the first who cannot move loses.",
		Caption: "A dime may not go on 2 or 6, just left of a penny.",
		Diagram: onLine("__PD__P").lighting(2, 6),
	}}
}
