package ui

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"doublecorner/app/internal/analysis"
	"doublecorner/app/internal/archive"
	"doublecorner/app/internal/library"
	"doublecorner/engine/pdn"
)

// watchImports takes files that are dropped on any screen, and what is pasted on the library's.
func (p *Page) watchImports() {
	hasFiles := func(data app.Value) bool { return data.Truthy() && data.Get("types").Call("includes", "Files").Bool() }
	listen("dragover", func(event app.Value) {
		if hasFiles(event.Get("dataTransfer")) || p.screen == libraryScreen {
			event.Call("preventDefault")
		}
	})
	for event, field := range map[string]string{"drop": "dataTransfer", "paste": "clipboardData"} {
		listen(event, func(e app.Value) {
			data, typing := e.Get(field), e.Get("target").Get("form").Truthy()
			switch {
			case hasFiles(data) && (event == "drop" || p.screen == libraryScreen):
				files := listFiles(data)
				p.Dispatch(func() { p.importFiles(files, false) })
			case data.Truthy() && p.screen == libraryScreen && !typing:
				text := data.Call("getData", "text/plain").String()
				p.Dispatch(func() { p.importText(text) })
			default:
				return
			}
			e.Call("preventDefault")
		})
	}
}

// listFiles copies a list of files, which the browser empties after the event.
func listFiles(holder app.Value) app.Value {
	return app.Window().Get("Array").Call("from", holder.Get("files"))
}

func (p *Page) importFiles(files app.Value, backup bool) {
	var sources []archive.Source
	for i := range files.Length() {
		name := files.Index(i).Get("name").String()
		sources = append(sources, source(name, files.Index(i), backup || strings.HasSuffix(strings.ToLower(name), ".json")))
	}
	if len(sources) > 0 {
		p.startImport(sources...)
	}
}

// importText follows a link, since an installed app has no address bar. It opens a FEN on the analysis board, and takes
// anything else for games.
func (p *Page) importText(text string) {
	switch pasted := library.ReadPasted(text); {
	case strings.TrimSpace(text) == "":
	case pasted.Fragment != "":
		p.pasted = ""
		app.Window().Get("location").Set("hash", pasted.Fragment)
	case !pasted.IsPosition:
		p.startImport(source("the text", newBlob(text), false))
	case pasted.Err != nil:
		p.closeSheet()
		p.post(notice{message: "That position cannot be opened: " + pasted.Err.Error() + ".", problem: true, passing: true})
	default:
		p.pasted = ""
		p.analyse(analysis.Source{Game: pdn.Game{Start: pasted.Position}})
	}
}

func source(name string, blob app.Value, backup bool) archive.Source {
	return archive.Source{Name: name, Size: int64(blob.Get("size").Float()), File: archive.Address(addressOfBlob(blob)), Backup: backup}
}

func (p *Page) startImport(sources ...archive.Source) {
	if p.screen != libraryScreen {
		p.visitLibrary()
	}
	p.closeSheet()
	p.scrollToTop()
	p.library().Import(sources...)
}

// offerImport keeps the text of the last import only if some of it needs mending.
func (p *Page) offerImport() {
	if intake := p.library().Intake(); intake.Step == library.Finished && intake.Err == nil && intake.Report.Faults.Count == 0 {
		p.pasted = ""
	}
	p.sheet = importSheet
}

func (p *Page) drawImport() []app.UI {
	return []app.UI{
		&filePicker{Label: "Choose PDN files", Look: "primary", Several: true, Take: func(files app.Value) { p.importFiles(files, false) }},
		&field{Label: "Or paste games, a FEN or a link", Text: p.pasted, Kind: prose, Type: func(text string) { p.pasted = text }},
		&button{Label: "Import the text", Look: "outlined", Disabled: strings.TrimSpace(p.pasted) == "", Do: func() { p.importText(p.pasted) }},
	}
}

// drawIntake shows an import under way, and then its report.
func (p *Page) drawIntake() []app.UI {
	intake, dismiss := p.library().Intake(), p.library().Dismiss
	report, done := intake.Report, iconButton("Close the report", closeIcon, dismiss)
	switch {
	case intake.Step == library.Idle:
		return nil
	case intake.Busy():
		return []app.UI{app.Header().Body(
			app.Label().Body(app.Text("Importing…"), app.Progress().Max(100).Attr("value", int(intake.Percent))),
			&button{Label: "Cancel", Look: "outlined", Disabled: intake.Step == library.Saving, Do: dismiss},
		)}
	case intake.Err != nil:
		return []app.UI{app.Header().Body(app.P().Role("alert").Text("Nothing was changed: "+intake.Err.Error()+"."), done)}
	}
	return []app.UI{
		app.Header().Body(app.P().Role("status").Text(summarise(intake)), done),
		drawRemarks("Left out", report.Faults),
		drawRemarks("Differences", describeConflicts(report.Tally)),
		drawRemarks("Notices", report.Notices),
		when(report.Full != "", &button{Label: "Save the full report", Look: "outlined", Do: func() {
			p.download("Import report.txt", string(report.Full))
		}}),
	}
}

func summarise(intake library.Intake) string {
	report := intake.Report
	if !intake.Restored && report.Added+report.Merged+report.Known+report.Faults.Count == 0 {
		return "No games came in: the file is empty."
	}
	return only(intake.Restored, "The settings, scores and progress were restored. ") + countGames(report.Added) + " came in." +
		only(report.Merged > 0, " Moves or notes were added to "+countGames(report.Merged)+".") +
		only(report.Known > 0, " The library already had "+countGames(report.Known)+".") +
		only(report.Faults.Count > 0, " "+countGames(report.Faults.Count)+" could not be read.")
}

func describeConflicts(tally archive.Tally) archive.Remarks {
	remarks := archive.Remarks{Count: tally.ConflictCount}
	for _, c := range tally.Conflicts {
		what := cmp.Or(c.Tag, "The mark on "+string(c.Move))
		if c.MainLine {
			what = "The main move after " + cmp.Or(string(c.Move), "the start")
		}
		remarks.First = append(remarks.First, fmt.Sprintf("%s: %s stays “%s”. What came in had “%s”.", c.Title, what, c.Kept, c.Dropped))
	}
	return remarks
}

func drawRemarks(title string, remarks archive.Remarks) app.UI {
	more := remarks.Count - len(remarks.First)
	return when(remarks.Count > 0, app.Div().Body(
		app.H2().Text(title),
		app.Ul().Aria("label", title).TabIndex(0).Body(append(
			each(remarks.First, func(_ int, remark string) app.UI { return app.Li().Text(remark) }),
			when(more > 0, app.Li().Text(fmt.Sprintf("And %d more.", more))),
		)...),
	))
}

// sentence makes an error stand by itself.
func sentence(err error) string { return capital(err.Error()) + "." }

func capital(text string) string { return strings.ToUpper(text[:1]) + text[1:] }

// filePicker is a button that asks for files. It names no file types, since an iPhone would grey out PDN.
type filePicker struct {
	app.Compo
	Label, Look string
	Icon        icon
	Several     bool
	Take        func(files app.Value)
}

func (f *filePicker) Render() app.UI {
	return app.Div().Class("picker").Body(
		&button{Label: f.Label, Icon: f.Icon, Look: f.Look, Do: func() { f.JSValue().Call("querySelector", "input").Call("click") }},
		app.Input().Type("file").Hidden(true).Multiple(f.Several).OnChange(f.change),
	)
}

func (f *filePicker) change(_ app.Context, e app.Event) { f.Take(listFiles(e.Get("target"))) }
