package rules_test

import (
	"testing"

	"doublecorner/engine/internal/reasontest"
	"doublecorner/engine/rules"
)

func TestEveryReasonHasATextThatFitsItsValues(t *testing.T) { reasontest.Check(t, rules.Reasons()) }
