package board

import (
	"math"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// FirstStop selects the first square of the live board at which Tab stops.
const FirstStop = `.square[tabindex="0"]`

var directions = map[string]cell{"ArrowLeft": {-1, 0}, "ArrowRight": {1, 0}, "ArrowUp": {0, -1}, "ArrowDown": {0, 1}}

// IsFocusKey reports whether a key that was pressed on an element is an arrow key on a square.
func IsFocusKey(element app.Value, key string) bool {
	_, isArrow := directions[key]
	return isArrow && element.Call("matches", ".square").Bool()
}

// MoveFocus answers such a key by focusing the next square that way.
func MoveFocus(square app.Value, key string) { neighbour(square, directions[key]).Call("focus") }

// neighbour is the next square in a direction, or the same one at the edge. It goes by where squares are drawn, since
// only the style sheet knows where a line wraps. Up and down zigzag between two files, so each undoes the other.
func neighbour(square app.Value, direction cell) app.Value {
	size := square.Call("getBoundingClientRect").Get("width").Float()
	at := func(element app.Value) cell {
		units := func(offset string) int { return int(math.Round(element.Get(offset).Float() / size)) }
		return cell{units("offsetLeft"), units("offsetTop")}
	}
	from, nearest, least := at(square), square, math.MaxInt
	for other := square.Get("parentElement").Get("firstElementChild"); other.Truthy(); other = other.Get("nextElementSibling") {
		to := at(other)
		dx, dy := to.x-from.x, to.y-from.y
		distance := 100*dy*dy + 2*dx*dx + min(max(to.x/2-from.x/2, from.x/2-to.x/2), 1)
		ahead := dx*direction.x+dy*direction.y > 0 && (direction.y != 0 || dy == 0)
		if ahead && distance < least {
			nearest, least = other, distance
		}
	}
	return nearest
}
