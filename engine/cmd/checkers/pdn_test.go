package main

import (
	"strings"
	"testing"
)

func TestPDNPrintsGamesAndFaults(t *testing.T) {
	const problem = "[FEN \"B:W18:B1\"] 1-5 *\n"
	checkPrints(t, "^1\t1\tW:W18:B5\n$", "", "pdn", fileWith(t, "[FEN \"B:W18:B1\"] 1-5 (a notice is no failure)"))

	path := fileWith(t, "11-15 1-5 *\n"+problem)
	out, faults, status := invoke("", "pdn", path)
	if out != "2\t1\tW:W18:B5\n" || !strings.HasPrefix(faults, path+":1:7: game 1: 1-5 is illegal") || status != 1 {
		t.Errorf("got status %d, %q and %q", status, out, faults)
	}
	if _, faults, status := invoke("", "pdn", fileWith(t, "")); !strings.Contains(faults, "is empty") || status != 1 {
		t.Errorf("an empty file gave status %d and %q", status, faults)
	}
}
