package main

import (
	"strings"
	"testing"
)

func TestProbe(t *testing.T) {
	in := "\ufeffB:WK12,K23:B18,K32\r\n\r\n B:W15,K22,24:BK32 \nB:W33:B1\nB:WK1,K25:B2,K17\nB:W21,22,23:B1,2,3"
	var out, faults strings.Builder
	status := run(console{strings.NewReader(in), &out, &faults}, []string{"probe"})
	if want := "win 1\nloss 2\ndraw\nunknown\n"; out.String() != want {
		t.Errorf("got %q, want %q", out.String(), want)
	}
	if status != 1 || !strings.HasPrefix(faults.String(), "line 4: ") {
		t.Errorf("got status %d and %q", status, faults.String())
	}
}
