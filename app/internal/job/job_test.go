package job

import "testing"

func TestASlotCancelsEachUnansweredJobOnce(t *testing.T) {
	var slot Slot
	cancelled := ""
	hold := func(name string) func() { return func() { slot.Hold(func() { cancelled += name }) } }
	for i, step := range []struct {
		do        func()
		running   bool
		cancelled string
	}{
		{slot.Cancel, false, ""},
		{hold("a"), true, ""},
		{hold("b"), true, "a"},
		{slot.Done, false, "a"},
		{hold("c"), true, "a"},
		{slot.Cancel, false, "ac"},
		{slot.Cancel, false, "ac"},
	} {
		step.do()
		if slot.Running() != step.running || cancelled != step.cancelled {
			t.Fatalf("after step %d, running is %t and %q were cancelled", i, slot.Running(), cancelled)
		}
	}
}
