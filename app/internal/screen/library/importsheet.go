package library

import (
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"doublecorner/app/internal/archive"
	"doublecorner/app/internal/browser"
	"doublecorner/app/internal/route"
	"doublecorner/app/internal/text"
	"doublecorner/app/internal/widget"
)

// listenForPastes takes what is pasted on the screen, and text that is dropped on it. The shell takes dropped files.
func (s *Screen) listenForPastes() (stop func()) {
	take := func(event, data app.Value, takeFiles bool) {
		typing := event.Get("target").Get("form").Truthy()
		switch {
		case browser.HasFiles(data) && takeFiles:
			files := browser.FilesIn(data)
			s.env.Dispatch(func() { s.importFiles(files, false) })
		case data.Truthy() && !browser.HasFiles(data) && !typing:
			content := data.Call("getData", "text/plain").String()
			s.env.Dispatch(func() { s.importText(content) })
		default:
			return
		}
		event.Call("preventDefault")
	}
	stops := []func(){
		browser.Listen("paste", func(event app.Value) { take(event, event.Get("clipboardData"), true) }),
		browser.Listen("drop", func(event app.Value) { take(event, event.Get("dataTransfer"), false) }),
		browser.Listen("dragover", func(event app.Value) { event.Call("preventDefault") }),
	}
	return func() {
		for _, stop := range stops {
			stop()
		}
	}
}

// importFiles takes a file for a backup if it is named like one, or if all are said to be.
func (s *Screen) importFiles(files []browser.File, backups bool) {
	var sources []archive.Source
	for _, file := range files {
		isBackup := backups || strings.HasSuffix(strings.ToLower(file.Name), ".json")
		sources = append(sources, archive.Source{Name: file.Name, Size: file.Size, File: archive.Address(file.Address), Backup: isBackup})
	}
	if len(sources) > 0 {
		s.env.Sheets.Close()
		widget.ScrollScreen(0)
		s.startImport(sources...)
	}
}

// importText follows a link, since an installed app has no address bar. It opens a FEN on the analysis board, and takes
// anything else for games.
func (s *Screen) importText(content string) {
	pasted := readPasted(content, s.env.Sessions.Current().State().Setup.Kind.Rules())
	switch {
	case strings.TrimSpace(content) == "":
	case pasted.Fragment != "":
		s.typed = ""
		browser.Follow(pasted.Fragment)
	case !pasted.IsPosition:
		s.importFiles([]browser.File{browser.TextFile(text.Of("the text"), content)}, false)
	case pasted.Err != nil:
		s.env.Sheets.Close()
		s.env.Notices.PassingProblem(text.Of("That position cannot be opened: {cause}.", text.Cause(pasted.Err)))
	default:
		s.typed = ""
		s.env.Go(route.AnalysePosition{Position: pasted.Position})
	}
}

// openImportSheet keeps the text of the last import only if some of it needs mending.
func (s *Screen) openImportSheet() {
	if s.status.step == finished && s.status.err == nil && s.status.report.Faults.Count == 0 {
		s.typed = ""
	}
	s.env.Sheets.Open(widget.Sheet{Title: text.Of("Import games"), Draw: func() []app.UI {
		return []app.UI{
			&widget.FilePicker{Label: text.Of("Choose PDN files"), Look: "primary", Several: true, Take: func(files []browser.File) { s.importFiles(files, false) }},
			&widget.Field{Label: text.Of("Or paste games, a FEN or a link"), Text: s.typed, Kind: widget.ProseField, Type: func(typed string) { s.typed = typed }},
			&widget.Button{Label: text.Of("Import the text"), Look: "outlined", Disabled: strings.TrimSpace(s.typed) == "", Do: func() { s.importText(s.typed) }},
		}
	}})
}
