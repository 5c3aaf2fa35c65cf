package main

import (
	"os"
	"runtime"
	"strings"
	"testing"

	"doublecorner/engine/pdn"
)

func TestAHugeFileIsRefusedWithoutLoadingIt(t *testing.T) {
	const size = 20 * pdn.MaxBytes
	path := fileWith(t, "")
	if err := os.Truncate(path, size); err != nil {
		t.Fatal(err)
	}
	for _, args := range [][]string{{"pdn", path}, {"review", path}, {"problems", path, "first", "second"}} {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		_, faults, status := invoke("", args...)
		runtime.ReadMemStats(&after)
		if used := after.TotalAlloc - before.TotalAlloc; status != 1 || !strings.Contains(faults, "larger than 20 MB") || used > size/2 {
			t.Errorf("%s: got status %d and %q, with %d bytes allocated", args[0], status, faults, used)
		}
	}
}

func TestAHugeLineIsRefused(t *testing.T) {
	line := strings.Repeat(" ", maxLine-len("perft 1")) + "perft 1\n"
	checkPrints(t, "^7\n7\n$", line+line, "engine")
	for _, command := range []string{"engine", "probe"} {
		if _, faults, status := invoke(" "+line, command); status != 1 || !strings.Contains(faults, "longer than") {
			t.Errorf("%s: got status %d and %q", command, status, faults)
		}
	}
}

func TestMovesTakesAFENWithCounters(t *testing.T) {
	checkPrints(t, "^9-13\n12-16\n9-14\n$", "", "moves", "B:W18,24:B9,12:H0:F1")
}
