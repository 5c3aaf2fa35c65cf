package pdn_test

import (
	"fmt"

	"doublecorner/engine/pdn"
)

func ExampleRead() {
	entries, err := pdn.Read([]byte("11-15 22-18 (24-20 {quieter}) 15-22 1-0\n11-15 22-18 9-13"))
	if err != nil {
		fmt.Println(err)
		return
	}
	for entry := range entries {
		if entry.Fault != nil {
			fmt.Printf("game %d, line %d: %s\n", entry.Number, entry.Fault.Line, entry.Fault.Cause)
			continue
		}
		fmt.Print(entry.Game)
	}
	// Output:
	// [Result "1-0"]
	// [GameType "21"]
	//
	// 1. 11-15 22-18 (1... 24-20 {quieter}) 2. 15x22 *
	// game 2, line 2: 9-13 is illegal: a jump is compulsory, and must be 15x22
}
