package play

import (
	"strings"
	"testing"

	"pgregory.net/rapid"

	"doublecorner/app/internal/game"
)

func openClub() *Club {
	return OpenClub(&computer{}, &file[Settings]{disk: &disk[Settings]{}}, func(game.Kind) Saver[State] { return &file[State]{disk: &disk[State]{}} })
}

func follow(club *Club, fragment string) error {
	link, err := ParseLink(fragment)
	if err != nil {
		return err
	}
	return club.Follow(link)
}

func TestLinksAsPeopleSendThem(t *testing.T) {
	for fragment, want := range map[string]string{
		"fen=W:W17,22,25:B9,11,12&vs=hard":                 "W:W17,22,25:B9,11,12",
		"vs=Hard&FEN=W%3AW25%2C22%2C17%3AB9%2C11%2C12":     "W:W17,22,25:B9,11,12",
		"fen=W:W17,%2022,25:B9,11,12&vs=hard&utm_source=x": "W:W17,22,25:B9,11,12",
		"line=1,2;4,5&vs=hard":                             "DD_PP",
		"line=dd+.+pp&vs=hard":                             "DD_PP",
		"negotiate=3&vs=hard":                              "___",
	} {
		club := openClub()
		err := follow(club, fragment)
		if view := club.Table().View(); err != nil || view.Board.Position != want || view.Board.Phase != Moving || view.Match.Opponent != Hard {
			t.Errorf("%s: got %s against %s, %v", fragment, view.Board.Position, view.Match.Opponent, err)
		}
	}
}

func TestABadLinkNamesItsFaultAndChangesNothing(t *testing.T) {
	for fragment, want := range map[string]string{
		"fen=W:W33:B1":            "33",
		"fen=W:W22:B1&vs=expert":  "expert",
		"fen=%zz":                 "%",
		"hello":                   "no position",
		"line=DD_QP":              "Q",
		"line=2-1-2&jumps=seldom": "seldom",
		"negotiate=49":            "48",
	} {
		club := openClub()
		err := follow(club, fragment)
		if err == nil || !strings.Contains(err.Error(), want) || club.Table().View().Board.Position != start {
			t.Errorf("%s: got %v, want a mention of %s", fragment, err, want)
		}
	}
}

func TestEachGameKeepsItsOwnTable(t *testing.T) {
	club := openClub()
	club.Table().Play("11-15")
	if err := follow(club, "line=2-1-2"); err != nil {
		t.Fatal(err)
	}
	club.Show(game.Checkers)
	if played := club.Table().View().Played; len(played) != 1 {
		t.Errorf("the game of checkers is now %v", played)
	}
}

func TestAnyFragmentIsOpenedOrRefused(t *testing.T) {
	fragments := rapid.StringMatching(`((fen|line|negotiate|vs|jumps)=[WBKDP0-9:,;_%-]{0,12}&?){1,3}`)
	rapid.Check(t, func(t *rapid.T) {
		club := openClub()
		club.table(game.Line).Play("4-5")
		club.table(game.Checkers).Play("11-15")
		err := follow(club, fragments.Draw(t, "fragment"))
		if view := club.Table().View(); (err == nil) != (len(view.Shelf) == 1) {
			t.Fatalf("the error is %v, and the shelf holds %d games", err, len(view.Shelf))
		}
	})
}
