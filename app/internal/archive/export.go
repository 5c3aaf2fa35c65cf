package archive

import (
	"cmp"
	"context"
	"fmt"

	"doublecorner/app/internal/game"
	"doublecorner/app/internal/movetree"
	"doublecorner/engine/pdn"
)

// Export asks for a file of games.
type Export struct {
	Selection
	// MainLine leaves the variations out, for programs that misread them.
	MainLine bool
}

// Exported is a file that was made.
type Exported struct {
	// File is empty if there was nothing to put in it.
	File    Address
	LeftOut int
	// Warning, if set, is a sentence on what is amiss with the file.
	Warning string
}

// Export writes games as one PDN file. It leaves out those on the line, and makes no file if that is all of them.
func (a *Archive) Export(ctx context.Context, request Export) (exported Exported, err error) {
	if err := a.read(); err != nil {
		return exported, err
	}
	var file []byte
	for _, e := range a.choose(request.Selection) {
		if e.kind() == game.Line {
			exported.LeftOut++
			continue
		}
		text, err := e.exported()
		if err == nil && request.MainLine {
			text, err = mainLineOf(text)
		}
		if err != nil || ctx.Err() != nil {
			return Exported{}, cmp.Or(err, ctx.Err())
		}
		file = append(append(file, text...), '\n')
	}
	if file != nil {
		exported.File = a.files.Write(file)
	}
	if _, err := pdn.Read(file); err != nil {
		exported.Warning = fmt.Sprintf("This app cannot import that file again: %v. To export fewer games, search first.", err)
	}
	return exported, nil
}

func mainLineOf(text string) (string, error) {
	record, err := pdn.Parse(text)
	return movetree.MainLine(record).String(), err
}
