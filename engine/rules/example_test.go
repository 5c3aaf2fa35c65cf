package rules_test

import (
	"fmt"

	"doublecorner/engine/rules"
)

// Red gives one man and takes two.
func ExampleGame() {
	position, _ := rules.ParseFEN("W:W17,22,25:B9,11,12")
	game := rules.NewGame(position)
	for _, text := range []string{"b4-c5", "9x18", "22x8"} {
		m, _ := game.Position().ParseMove(text)
		fmt.Println(m, game.Play(m))
	}
	fmt.Println(game.Position())
	// Output:
	// 17-14 <nil>
	// 9x18 <nil>
	// 22x15x8 <nil>
	// B:W8,25:B12
}

func ExampleSquare_Name() {
	fmt.Println(rules.Square(1).Name(), rules.Square(17).Name(), rules.Square(29).Name())
	// Output: b8 b4 a1
}
