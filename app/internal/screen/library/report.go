package library

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"doublecorner/app/internal/archive"
	"doublecorner/app/internal/movetree"
	"doublecorner/app/internal/text"
	"doublecorner/app/internal/widget"
)

// drawImportStatus shows an import under way, and then its report.
func (s *Screen) drawImportStatus() []app.UI {
	status, report := s.status, s.status.report
	closeButton := widget.IconButton(text.Of("Close the report"), widget.CloseIcon, s.dismissImport)
	switch {
	case status.step == idle:
		return nil
	case status.busy():
		return []app.UI{app.Header().Body(
			app.Label().Body(app.Text(text.Of("Importing…")), app.Progress().Max(100).Attr("value", int(status.percent))),
			&widget.Button{Label: text.Of("Cancel"), Look: "outlined", Disabled: status.step == saving, Do: s.dismissImport},
		)}
	case status.err != nil:
		return []app.UI{app.Header().Body(widget.Paragraph(text.Of("Nothing was changed: {cause}.", text.Cause(status.err))).Role("alert"), closeButton)}
	}
	return []app.UI{
		app.Header().Body(widget.Paragraph(status.summary()).Role("status"), closeButton),
		drawRemarks(text.Of("Left out"), report.Faults),
		drawRemarks(text.Of("Differences"), describeConflicts(report.Tally)),
		drawRemarks(text.Of("Notices"), report.Notices),
		widget.When(report.Full != "", &widget.Button{Label: text.Of("Save the full report"), Look: "outlined", Do: func() {
			s.env.Share.Save("Import report.txt", string(report.Full))
		}}),
	}
}

func (s importStatus) summary() string {
	r := s.report
	if !s.restored && r.Added+r.Merged+r.Known+r.Faults.Count == 0 {
		return text.Of("No games came in: the file is empty.")
	}
	return text.Sentences(
		widget.Only(s.restored, text.Of("The settings, scores and progress were restored.")),
		widget.Only(r.Added > 0 || r.Merged == 0, text.Plural(r.Added, "{n} game came in.", "{n} games came in.")),
		widget.Only(r.Merged > 0, text.Plural(r.Merged, "Moves or notes were added to {n} game.", "Moves or notes were added to {n} games.")),
		widget.Only(r.Known > 0, text.Plural(r.Known, "The library already had {n} game.", "The library already had {n} games.")),
		widget.Only(r.Faults.Count > 0, text.Plural(r.Faults.Count, "{n} game could not be read.", "{n} games could not be read.")),
	)
}

func describeConflicts(tally archive.Tally) archive.Remarks {
	remarks := archive.Remarks{Count: tally.ConflictCount}
	for _, c := range tally.Conflicts {
		remarks.First = append(remarks.First,
			text.Of("{game}: {subject} stays “{kept}”. What came in had “{dropped}”.", text.Title(c.Game), subjectOf(c.Conflict), c.Kept, c.Dropped))
	}
	return remarks
}

func subjectOf(c movetree.Conflict) string {
	switch {
	case c.Tag != "":
		return c.Tag
	case c.MainLine && c.Move == "":
		return text.Of("The main move after the start")
	case c.MainLine:
		return text.Of("The main move after {move}", string(c.Move))
	}
	return text.Of("The mark on {move}", string(c.Move))
}

func drawRemarks(title string, remarks archive.Remarks) app.UI {
	more := remarks.Count - len(remarks.First)
	return widget.When(remarks.Count > 0, app.Div().Body(
		app.H2().Text(title),
		app.Ul().Aria("label", title).TabIndex(0).Body(append(
			widget.Each(remarks.First, func(_ int, remark string) app.UI { return app.Li().Text(remark) }),
			widget.When(more > 0, app.Li().Text(text.Of("And {count} more.", text.Number(more)))),
		)...),
	))
}
