package text_test

import (
	"fmt"

	"doublecorner/app/internal/text"
)

func ExampleOf() {
	fmt.Println(text.Of("Step {step} of {steps}", text.Number(2), text.Number(3)))
	// Output: Step 2 of 3
}

func ExamplePlural() {
	for _, moves := range []int{1, 5} {
		fmt.Println(text.Plural(moves, "{side} win in {n} move", "{side} win in {n} moves", "Dimes"))
	}
	// Output:
	// Dimes win in 1 move
	// Dimes win in 5 moves
}
