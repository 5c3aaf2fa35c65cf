package line_test

import (
	"runtime"
	"testing"

	"doublecorner/engine/line"
)

// BenchmarkTenOneTen is meant for wasm. Its memory is all that the program has taken from the system so far.
func BenchmarkTenOneTen(b *testing.B) {
	p := parse(b, "10-1-10", line.Compulsory)
	reportMemory := func(b *testing.B) {
		var stats runtime.MemStats
		runtime.ReadMemStats(&stats)
		b.ReportMetric(float64(stats.Sys)/(1<<20), "MB")
	}
	b.Run("winner", func(b *testing.B) {
		for b.Loop() {
			if winner, err := line.Winner(b.Context(), p, line.Limits{}); err != nil || winner != line.Pennies {
				b.Fatalf("got %v, %v", winner, err)
			}
		}
		reportMemory(b)
	})
	b.Run("analysis", func(b *testing.B) {
		for b.Loop() {
			if value := analyse(b, p, line.Limits{}).Value; value.Plies != 98 {
				b.Fatalf("got %+v", value)
			}
		}
		reportMemory(b)
	})
}
