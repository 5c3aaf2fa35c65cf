package puzzle

import "time"

// Day is a date, as the days since 1970.
type Day int

// Today is the date where the player is.
func Today() Day {
	now := time.Now()
	_, offset := now.Zone()
	return Day((now.Unix() + int64(offset)) / (24 * 60 * 60))
}
