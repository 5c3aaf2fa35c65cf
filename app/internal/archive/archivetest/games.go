package archivetest

import (
	"fmt"
	"strings"
)

// Collection is three games, of which the first two transpose.
const Collection = `[Event "Spring Open"] [Date "1981.04.02"] [Black "Black One"] [White "Red One"] [Result "1-0"]
1. 11-15 23-19 2. 8-11 22-17 1-0

[Event "Spring Open"] [Date "1982"] [Black "Black Two"] [White "Red One"] [Result "1/2-1/2"]
1. 11-15 22-17 2. 8-11 23-19 3. 4-8 1/2-1/2

[Black "Black Two"] [White "Red Two"] [Result "0-1"]
1. 11-15 23-19 2. 9-14 0-1
`

// The titles of the games of Collection.
const (
	FirstGame  = "Black One – Red One"
	SecondGame = "Black Two – Red One"
	ThirdGame  = "Black Two – Red Two"
)

// Numbered is so many games of one move, whose events are "No. 1" and so on.
func Numbered(games int) string {
	var text strings.Builder
	for i := range games {
		fmt.Fprintf(&text, "[Event \"No. %d\"] 1. 11-15 *\n", i+1)
	}
	return text.String()
}
