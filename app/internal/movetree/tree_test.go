package movetree

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"doublecorner/app/internal/game"
	"doublecorner/engine/pdn"
	"doublecorner/engine/rules"
)

func read(t *testing.T, text string) pdn.Game {
	t.Helper()
	record, err := game.ReadPDN(text)
	if err != nil {
		t.Fatal(err)
	}
	return record
}

// randomGame chooses among two moves at each turn, so that two games share much.
func randomGame(t *rapid.T, name string) pdn.Game {
	tree := New(pdn.Game{Start: rules.Start()})
	for i := range rapid.IntRange(0, 12).Draw(t, "moves") {
		n := rapid.SampledFrom(slices.Collect(tree.All())).Draw(t, "node")
		moves := n.Position.Moves()
		if move := rapid.SampledFrom(moves[:min(2, len(moves))]).Draw(t, "move"); n.Child(move) == nil {
			n = n.Add(move)
		}
		if rapid.Bool().Draw(t, "comments") {
			n.Comment = fmt.Sprintf("<%s %d>", name, i)
		}
	}
	return tree.Game()
}

func TestAMergeHoldsEveryMoveAndCommentOfBothGames(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		first, second := randomGame(t, "first"), randomGame(t, "second")
		merged, conflicts := Merge(first, second)
		if moves := first.Moves(); conflicts != nil || !slices.Equal(merged.Moves()[:len(moves)], moves) {
			t.Fatalf("the conflicts are %v, and the merge is\n%v", conflicts, merged)
		}
		whole := New(merged)
		for _, part := range []pdn.Game{first, second} {
			tree := New(part)
			for n := range tree.All() {
				if twin := whole.Follow(n.MovesFrom(tree.Root)); twin.Ply != n.Ply || !strings.Contains(twin.Comment, n.Comment) {
					t.Fatalf("%v {%s} is missing from\n%v", n.MovesFrom(tree.Root), n.Comment, merged)
				}
			}
			if again, _ := Merge(merged, part); again.String() != merged.String() {
				t.Fatalf("merging again makes\n%v\nof\n%v", again, merged)
			}
		}
	})
}

func TestAMergeReportsTheTagsAndMarksThatItDrops(t *testing.T) {
	merged, conflicts := Merge(read(t, `[Black "Ann"] [Date "?"] 11-15! {Old} 23-19`), read(t, `[Black "Bo"] [Date "1950"] 11-15? {Old Faithful} 23-19!`))
	want := []Conflict{{Tag: "Black", Kept: "Ann", Dropped: "Bo"}, {Move: "11-15", Kept: "!", Dropped: "?"}}
	if !slices.Equal(conflicts, want) || merged.Tag("Date") != "1950" || !strings.Contains(merged.String(), "11-15! {Old Faithful} 1... 23-19!") {
		t.Errorf("got %v,\n%v", conflicts, merged)
	}
}
