package analysis

import (
	"strings"
	"testing"
)

func TestADateIsSpelledAsInPDNOrRefused(t *testing.T) {
	for _, c := range []struct{ typed, want string }{
		{"", ""}, {"1947", "1947.??.??"}, {"1947-2", "1947.02.??"}, {" 2024/2/29", "2024.02.29"}, {"1947.??.??", "1947.??.??"},
		{"yesterday", "year first"}, {"14.3.2026", "year first"}, {"2026.1.1.1", "year first"}, {"2026.02.29", "no such day"}, {"2026.13", "no such day"},
	} {
		if got, err := parseDate(c.typed); err == nil && got != c.want || err != nil && (c.want == "" || !strings.Contains(err.Error(), c.want)) {
			t.Errorf("%q gives %q, %v", c.typed, got, err)
		}
	}
}
