package solve

import (
	"testing"
	"time"
)

// BenchmarkThirteenOneThirteen times the solver and the plain search in turn, each starting from nothing.
func BenchmarkThirteenOneThirteen(b *testing.B) {
	var solving, searching time.Duration
	for b.Loop() {
		start := time.Now()
		s, memo := New(b.Context(), Limits{Memory: 1 << 30}), plainWinners{}
		got, err := s.Wins(armies(13))
		solved := time.Now()
		if want := memo.wins(armies(13)); err != nil || got != want {
			b.Fatalf("got %v, %v, want %v", got, err, want)
		}
		solving, searching = solving+solved.Sub(start), searching+time.Since(solved)
		b.ReportMetric(float64(s.Nodes()), "positions")
		b.ReportMetric(float64(len(memo)), "plain-positions")
	}
	b.ReportMetric(float64(solving.Nanoseconds())/float64(b.N), "ns/op")
	b.ReportMetric(float64(searching.Nanoseconds())/float64(b.N), "plain-ns/op")
	b.ReportMetric(float64(searching)/float64(solving), "times-faster")
}
