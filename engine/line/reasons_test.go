package line_test

import (
	"testing"

	"doublecorner/engine/internal/reasontest"
	"doublecorner/engine/line"
)

func TestEveryReasonHasATextThatFitsItsValues(t *testing.T) { reasontest.Check(t, line.Reasons()) }
