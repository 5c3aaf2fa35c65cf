package main

import (
	"runtime/debug"
	"syscall/js"

	"doublecorner/app/internal/analysis"
	"doublecorner/app/internal/archive"
	"doublecorner/app/internal/game"
	"doublecorner/app/internal/learn"
	"doublecorner/app/internal/library"
	"doublecorner/app/internal/play"
	"doublecorner/app/internal/pwa"
	"doublecorner/app/internal/store"
	"doublecorner/app/internal/ui"
	"doublecorner/app/internal/worker"
)

func main() {
	if js.Global().Get("document").IsUndefined() {
		worker.Run(archive.New(store.NewLibraryDisk(), store.Blobs{}))
	} else {
		runPage()
	}
}

// pageGarbagePercent is high because the page keeps little and draws much, and a collection holds up a tap.
const pageGarbagePercent = 250

// runPage plugs the browser's storage and the worker into the controllers, and those into the page.
func runPage() {
	debug.SetGCPercent(pageGarbagePercent)
	page := ui.NewPage()
	storage := store.OpenBrowser(page.Dispatch, page.Reload, page.Notify)
	thinker := worker.NewClient(worker.StartInBrowser, page.Dispatch)
	club := play.OpenClub(
		thinker,
		store.NewFile[play.Settings](storage.Store, "settings"),
		func(kind game.Kind) play.Saver[play.State] {
			return store.NewFile[play.State](storage.Store, string(kind))
		},
	)
	journal := learn.NewJournal(store.NewFile[learn.Progress](storage.Store, "progress"), learn.Today)
	games := library.New(thinker.Archive(), club, journal, store.NewFile[library.Outbox](storage.Store, "unfiled"), page.Notify)
	page.Run(ui.Services{
		Club: club, Library: games, Journal: journal, Coach: thinker, Solver: thinker, Download: worker.NewDownload(thinker), Installer: pwa.New(),
		Storage: storage,
		OpenAnalysis: func() *analysis.Board {
			return analysis.New(thinker, games, store.NewFile[analysis.State](storage.Store, "analysis"), store.NewFile[analysis.Cursor](storage.Store, "analysis-cursor"))
		},
	})
}
