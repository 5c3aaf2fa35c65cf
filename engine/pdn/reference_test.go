package pdn_test

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"doublecorner/engine/pdn"
)

// collectionsVariable names a folder with other people's collections in public/, and their results in public.tsv.
const collectionsVariable = "PDN_COLLECTIONS"

func collections(t testing.TB) string {
	t.Helper()
	folder := os.Getenv(collectionsVariable)
	if folder == "" {
		fmt.Fprintf(os.Stderr, "NOT RUN: %s needs %s, a folder with public/ and public.tsv\n", t.Name(), collectionsVariable)
		t.Skip(collectionsVariable + " is not set")
	}
	return folder
}

func contents(t testing.TB, path ...string) []byte {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(path...))
	if err != nil {
		t.Fatal(err)
	}
	return data
}

// checkTable reads every file of a folder, and holds each game to its row in the table of the same name.
func checkTable(t *testing.T, folder string) map[string][]pdn.Entry {
	t.Helper()
	files, rows := map[string][]pdn.Entry{}, map[string]int{}
	for _, row := range strings.Split(strings.TrimSuffix(string(contents(t, folder+".tsv")), "\n"), "\n")[1:] {
		cells := strings.Split(row, "\t")
		name := cells[0]
		rows[name]++
		if rows[name] == 1 {
			files[name] = read(t, string(contents(t, folder, name)))
		}
		if rows[name] > len(files[name]) {
			t.Fatalf("%s has only %d games", name, len(files[name]))
		}
		entry := files[name][rows[name]-1]
		got := strconv.Itoa(entry.Number) + "  "
		if entry.Fault == nil {
			got = fmt.Sprint(entry.Number, len(entry.Game.Plies), entry.Game.End())
			checkReadsBack(t, entry.Game)
		}
		if want := strings.Join(cells[1:4], " "); got != want {
			t.Errorf("%s: got %q and fault %v, want %q", name, got, entry.Fault, want)
		}
	}
	found, _ := filepath.Glob(filepath.Join(folder, "*.pdn"))
	for _, path := range found {
		if name := filepath.Base(path); rows[name] == 0 || rows[name] != len(files[name]) {
			t.Errorf("%s has %d games and %d rows", name, len(files[name]), rows[name])
		}
	}
	return files
}

func TestSmallFiles(t *testing.T) {
	remarks := map[string]string{
		"ambiguous-open.pdn":  "2:4: 2x18 is ambiguous: it could be 2x9x18 or 2x11x18",
		"one-bad-game.pdn":    "13:19: 9-13 is illegal: a jump is compulsory, and must be 15x22",
		"unfinished-jump.pdn": "must be finished, as 22x15x8",
		"uncrowned-man.pdn":   "Red's man on square 3",
		"square-twice.pdn":    "two pieces on square 14",
		"other-game.pdn":      "this is international draughts, not American checkers",
		"open-comment.pdn":    "6:10: the comment is not closed",
		"bad-variation.pdn":   "6:31: the variation stops here, because 9-13 is illegal",
	}
	for name, entries := range checkTable(t, "testdata/small") {
		checkRemarks(t, name, entries, remarks[name])
	}
}

func TestPublicCollections(t *testing.T) {
	checkTable(t, filepath.Join(collections(t), "public"))
}

func benchmarkRead(b *testing.B, file []byte) {
	for _, copies := range []int{1, 10} {
		b.Run(fmt.Sprintf("x%d", copies), func(b *testing.B) {
			data := bytes.Repeat(file, copies)
			b.SetBytes(int64(len(data)))
			b.ReportAllocs()
			for b.Loop() {
				entries, err := pdn.Read(data)
				if err != nil {
					b.Fatal(err)
				}
				games := 0
				for range entries {
					games++
				}
				b.ReportMetric(float64(games), "games")
			}
		})
	}
}

func BenchmarkReadTinsley(b *testing.B) {
	benchmarkRead(b, contents(b, collections(b), "public", "tinsley.pdn"))
}

func BenchmarkReadAnnotated(b *testing.B) {
	var file strings.Builder
	for seed := range 200 {
		file.WriteString(anyGame(plainText).Example(seed).String())
	}
	benchmarkRead(b, []byte(file.String()))
}
