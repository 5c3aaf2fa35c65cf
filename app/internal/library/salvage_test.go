package library

import (
	"encoding/base64"
	"strings"
	"testing"
)

func TestALibraryThatTheBrowserClearsIsWrittenAgain(t *testing.T) {
	p := newDevice().open(t)
	p.bringIn(collection)
	before := p.export()
	p.revision, p.records = "", map[int][]byte{}
	p.Revisit()
	if p.work(); before == "" || p.device.open(t).export() != before {
		t.Errorf("the disk holds %v", p.records)
	}
}

func TestDamagedRecordsAreExportedAsTheyAre(t *testing.T) {
	p := newDevice().open(t)
	salvage := func() (text string) {
		p.Salvage(Documents{"line.aside.1": "{torn"}, func(exported Exported) { text = p.read(exported) })
		p.work()
		return text
	}
	p.bringIn(collection)
	if text := salvage(); !strings.Contains(text, `"{torn"`) || strings.Contains(text, "libraryRecords") {
		t.Errorf("with a sound library: %s", text)
	}
	p.revision, p.records[0] = "other", []byte("rot")
	if text := salvage(); !strings.Contains(text, base64.StdEncoding.EncodeToString([]byte("rot"))) {
		t.Errorf("with a damaged one: %s", text)
	}
}
