package train

import (
	"fmt"
	"testing"
	"time"

	"doublecorner/engine/internal/search"
)

func TestX(t *testing.T) {
	for b := range 40 {
		t0 := time.Now()
		s := playBatch(search.Knowledge{}, 1000, 600, uint64(1000+b))
		writeSamples(fmt.Sprintf("/work/scratch/engine/train/round-01/batch-%04d", b), s)
		fmt.Println(b, len(s), time.Since(t0))
	}
}
