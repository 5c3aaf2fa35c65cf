package learn

import (
	"strings"

	"doublecorner/app/internal/game"
)

// LessonID names a lesson in an address and in saved progress.
type LessonID string

// Lesson is a few tasks that teach one thing.
type Lesson struct {
	ID    LessonID
	Title string
	Tasks []Task
}

// Course is a run of lessons.
type Course struct {
	Title   string
	Lessons []Lesson
}

// Courses lists every lesson, in the order in which to take them.
func Courses() []Course {
	return []Course{{"The rules", ruleLessons()}, {"Four tips", tipLessons()}, {"Basic endings", endingLessons()}}
}

func at(fen string) game.Record {
	return game.Record{Setup: game.Setup{Kind: game.Checkers, Start: fen}}
}

// turn takes the right moves with spaces between.
func turn(prompt, right string, reply game.Notation) Turn {
	t := Turn{Prompt: prompt, Reply: reply}
	for move := range strings.FieldsSeq(right) {
		t.Right = append(t.Right, game.Notation(move))
	}
	return t
}

func ruleLessons() []Lesson {
	return []Lesson{{"moving", "Moving", []Task{{
		Record: at(game.Checkers.Standard().Start),
		Turns: []Turn{
			turn("You are Black, and Black moves first. Tap a man in your front row, and then a lit square.", "", "24-20"),
			turn("Red has answered. A man steps one square diagonally, and only forward. Move again.", "", ""),
		},
		Success: "Only the dark squares are used, and you may never pass. They are numbered, so a step is written like 11-15, and a jump like 14x23.",
	}}}, {"jumping", "Jumping", []Task{{
		Record:  at("B:W18,29,32:B3,4,14"),
		Turns:   []Turn{turn("A red man touches yours, with an empty square behind him. Jump over him to take him.", "14x23", "")},
		Success: "A piece that is jumped leaves the board. Men jump only forward.",
	}, {
		Record:  at("B:W15,17,29,32:B1,4,10,13"),
		Turns:   []Turn{turn("When you can jump, you must. Tap a man in your back row to see, and then take either jump.", "", "")},
		Success: "The outlined pieces are those that can jump, and you choose among them.",
	}}}, {"jumping-again", "Jumping again", []Task{{
		Record:  at("B:W14,23,30:B3,4,9"),
		Turns:   []Turn{turn("A piece that lands where it can jump again must go on. Tap each landing square in turn.", "9x18x27", "")},
		Success: "Two men in one move.",
	}, {
		Record:  at("B:W14,15,23,29:B3,4,10"),
		Turns:   []Turn{turn("You may choose any jump, long or short. Find the one that takes two.", "10x19x26", "")},
		Success: "Look to the end of each jump before you choose.",
		Astray:  "That is allowed, but it takes only one.",
	}}}, {"kings", "Kings", []Task{{
		Record: at("B:W20,21:B1,26"),
		Turns: []Turn{
			turn("A man who reaches the far row is crowned. Take your leader there.", "26-30 26-31", "20-16"),
			turn("Now he is a king, and may step backward too. Bring him back.", "30-25 30-26 31-26 31-27", ""),
		},
		Success: "A king moves one square, in any of the four directions.",
		Astray:  "That is allowed, but use the piece at the far end.",
	}, {
		Record:  at("B:W19,29:B1,K23"),
		Turns:   []Turn{turn("A king jumps backward too. Take the man behind yours.", "23x16", "")},
		Success: "A king can be jumped like any other piece, so look after him.",
	}, {
		Record:  at("B:W20,26,27:B3,4,22"),
		Turns:   []Turn{turn("Jump into the far row, and see what happens.", "22x31", "")},
		Success: "Being crowned ends the turn, even though the new king could jump on.",
	}}}, {"winning", "Winning", []Task{{
		Record:  at("B:W19:B4,15"),
		Turns:   []Turn{turn("You win by taking the last of the other side's pieces. Do it.", "15x24", "")},
		Success: "Red has nothing left, and you have won.",
	}, {
		Record:  at("B:W13:B5,6"),
		Turns:   []Turn{turn("You also win if the other side has no move. Shut Red's last man in.", "5-9", "")},
		Rule:    Explained,
		Success: "Red can neither step nor jump, and you have won.",
		Astray:  "Red can still move. Stand in his way, with a friend behind you.",
	}}}, {"drawing", "Drawing", []Task{{
		Record: at("B:WK15:BK6"),
		Turns: []Turn{
			turn("With a king each, make for a double corner, where two dark squares meet. Step onto square 1.", "6-1", "15-10"),
			turn("Red comes closer. Cross to the corner's other square.", "1-5", "10-14"),
			turn("And back again.", "5-1", ""),
		},
		Success: "One king can never catch you here. After 40 moves each with no capture and no move by a man, the game is drawn.",
		Astray:  "Keep to the double corner: squares 1 and 5.",
	}}}}
}

func tipLessons() []Lesson {
	return []Lesson{{"back-row", "Keep your back row home", []Task{{
		Record: at("B:W11,25,28,29,30:B2,3,4,5,6"),
		Turns: []Turn{
			turn("Red's leader wants a crown, and only your back row stops him. Make a move that leaves it alone.", "5-9 6-9 6-10", "11-7"),
			turn("He tries to get through all the same. Take him.", "", ""),
		},
		Success: "Red has to reach your back row to be crowned, so leave it at home for as long as you can.",
		Astray:  "That man was guarding the back row. Move another.",
	}}}, {"groups", "Advance in groups", []Task{{
		Record:  at("B:W18,22,25,29:B4,7,8,15"),
		Turns:   []Turn{turn("Red is about to jump your leader. Back him up, so that Red has nowhere to land.", "7-11 8-11", "")},
		Success: "With a friend right behind him, your man cannot be jumped. That meets a threat, but do not huddle for its own sake: see Tips on trial.",
		Astray:  "Put a friend on the square where Red would land.",
	}}}, {"two-for-one", "Give one, take two", []Task{{
		Record: at("B:W21,23,29:B5,9,14"),
		Turns: []Turn{
			turn("Red must jump whatever you offer. Give a man, so that Red lands in line for a double jump.", "14-17", "21x14"),
			turn("Red had no choice. Now take two.", "9x18x27", ""),
		},
		Rule:    Explained,
		Success: "Two for one. This is called a shot.",
		Astray:  "That does not win a piece. Offer a man where Red's jump lands him in line.",
	}, {
		Record:  at("B:W17,22,25:B5,11,12"),
		Turns:   []Turn{turn("Red knows the trick too. Ask which jumps each move would allow, and make one that is safe.", "11-15 11-16 12-16", "")},
		Rule:    Explained,
		Success: "Safe: 5-9 would have lost two for one. Make that check before every move.",
		Astray:  "That lets Red give one and take two.",
	}}}, {"herding", "Herd a lone king", []Task{ending("B:WK8:BK18,K23",
		"Red's king is near a single corner, where he has least room. Keep him there, close in, and win.",
		"In a double corner or the centre he would have lasted about three times as long.",
	)}}}
}

func endingLessons() []Lesson {
	return []Lesson{{"two-kings", "Two kings against one", []Task{ending("B:WK1:BK18,K19",
		"Red hides in the double corner. Bring both kings close, take the corner square that he has just left, and he must come out.",
		"That ending comes up again and again, and now you have won it against perfect defence.",
	)}}, {"three-kings", "Three kings against two", []Task{ending("B:WK1,K32:BK14,K15,K19",
		"Red has a king in each double corner. Line yours up between them and force a trade. Two against one then wins.",
		"When you are ahead, an even trade makes the lead count for more.",
	)}}, {"first-position", "First Position", []Task{ending("B:WK5,21:BK10,K14",
		"Drive Red's king out of the corner, so that his man has to come forward and be trapped. It is long: use the hint freely.",
		"That is First Position, the best known ending in checkers.",
	)}}}
}

func ending(fen, prompt, success string) Task {
	return Task{Record: at(fen), Turns: []Turn{{Prompt: prompt}}, Rule: Endgame, Success: success, Astray: "That lets the win go."}
}
