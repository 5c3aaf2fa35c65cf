package analysis

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"doublecorner/app/internal/text"
)

// parseDate reads a year, or a year and month, or a whole date with the year first, and spells it as PDN does.
// A blank text is no date.
func parseDate(typed string) (string, error) {
	parts := strings.FieldsFunc(strings.TrimRight(typed, "?.-/ "), func(r rune) bool { return strings.ContainsRune(".-/ ", r) })
	if len(parts) == 0 {
		return "", nil
	}
	date, spelled := [3]int{0, 1, 1}, []string{"????", "??", "??"}
	for i, part := range parts {
		number, err := strconv.ParseUint(part, 10, 16)
		if err != nil || i >= len(date) || len(parts[0]) != len("2026") {
			return "", text.Error("write the year first, as in 2026.03.14, 2026.03 or 2026")
		}
		date[i], spelled[i] = int(number), fmt.Sprintf("%0*d", len(spelled[i]), number)
	}
	if _, month, day := time.Date(date[0], time.Month(date[1]), date[2], 0, 0, 0, 0, time.UTC).Date(); int(month) != date[1] || day != date[2] {
		return "", text.Error("the calendar has no such day")
	}
	return strings.Join(spelled, "."), nil
}
