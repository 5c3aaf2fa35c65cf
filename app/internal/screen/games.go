package screen

import (
	"fmt"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"doublecorner/app/internal/archive"
	"doublecorner/app/internal/game"
	"doublecorner/app/internal/gameinfo"
	"doublecorner/app/internal/job"
	"doublecorner/app/internal/notice"
	"doublecorner/app/internal/route"
	"doublecorner/app/internal/text"
	"doublecorner/app/internal/widget"
)

// OpenGame fetches a game of the library and goes to the route that is made of it, or tells the player why it cannot.
func (e *Env) OpenGame(id game.ID, to func(archive.Game) (route.Route, error)) job.Cancel {
	return e.Outbox.Fetch(id, func(g archive.Game, err error) {
		var r route.Route
		if err == nil {
			r, err = to(g)
		}
		if err != nil {
			e.Notices.Problem(text.Of("That game cannot be opened: {cause}.", text.Cause(err)))
			return
		}
		e.Go(r)
	})
}

// FileName is that of a file of one game, and is the same in every language.
func FileName(title func(gameinfo.Heading) string, heading gameinfo.Heading, extension string) string {
	return text.InEnglish(func() string { return title(heading) }) + extension
}

// SaveBackup saves one file of everything.
func (e *Env) SaveBackup() {
	e.Backup.Make(func(backup archive.Exported, err error) {
		if err != nil {
			e.Notices.Problem(text.Of("No backup was made: {cause}.", text.Cause(err)))
			return
		}
		year, month, day := time.Now().Date()
		e.SaveExport(fmt.Sprintf("Double Corner backup %d-%02d-%02d.json", year, int(month), day), backup, nil)
	})
}

// SaveExport saves a file that the archive has made, and tells the player of whatever it lacks.
func (e *Env) SaveExport(name string, exported archive.Exported, err error) {
	if err != nil {
		e.Notices.Problem(text.Of("Nothing was exported: {cause}.", text.Cause(err)))
		return
	}
	if exported.File != "" {
		e.Share.SaveOnce(name, string(exported.File))
	}
	if exported.LeftOut > 0 {
		e.Notices.Post(notice.Notice{Passing: true, Message: text.Plural(exported.LeftOut,
			"Left out {n} game of 1-D checkers, which PDN cannot hold. A backup holds them all.",
			"Left out {n} games of 1-D checkers, which PDN cannot hold. A backup holds them all.")})
	}
	if exported.Warning() != "" {
		e.Notices.Problem(exported.Warning())
	}
}

// ExportUnreadableButton saves one file of what could not be opened. It closes any sheet, under which the notice that
// an iPhone needs would be out of reach.
func (e *Env) ExportUnreadableButton() app.UI {
	return &widget.Button{Label: text.Of("Export unopened data"), Icon: widget.InstallIcon, Look: "outlined", Do: e.Sheets.Closing(func() {
		e.Archive.ExportUnreadable(e.Storage.Unopened(), func(exported archive.Exported, err error) {
			e.SaveExport("Double Corner unopened data.json", exported, err)
		})
	})}
}

// ExportItems are the rows of a menu for the two ways to export games.
func (e *Env) ExportItems(label string, enabled bool, export func(mainLine bool)) []app.UI {
	mainLine := e.Sheets.Item(text.Of("Export the main line"), widget.InstallIcon, enabled, func() { export(true) })
	mainLine.Detail = text.Of("For programs that misread variations, such as CheckerBoard.")
	return []app.UI{e.Sheets.Item(label, widget.InstallIcon, enabled, func() { export(false) }), mainLine}
}
