package archive_test

import "testing"

func TestTheLookUpFindsTranspositionsAndScoresMoves(t *testing.T) {
	p := newDevice().open(t)
	p.bringIn(collection)
	for want, got := range map[string]string{
		"3, 23-19 in 2 for 50%, 22-17 in 1 for 50%": p.look("11-15"),
		"2, 8-11 in 1 for 100%, 9-14 in 1 for 0%":   p.look("11-15", "23-19"),
		"2, 4-8 in 1 for 50%":                       p.look("11-15", "23-19", "8-11", "22-17"),
		"0":                                         p.look("9-13"),
	} {
		if got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}
