package main

import (
	"runtime/debug"
	"syscall/js"

	"doublecorner/app/internal/analysis"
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
		worker.Run(library.NewArchive(&store.Database{}, store.Blobs{}))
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
	storage := store.OpenLocal()
	thinker := worker.NewClient(worker.StartInBrowser, page.Dispatch)
	club := play.OpenClub(
		thinker,
		store.NewFile[play.Settings](storage, "settings", page.Notify),
		func(kind game.Kind) play.Saver[play.State] {
			return store.NewFile[play.State](storage, string(kind), page.Notify)
		},
	)
	journal := learn.NewJournal(store.NewFile[learn.Progress](storage, "progress", page.Notify), learn.Today)
	games := library.New(thinker.Clerk(), club, journal, store.NewFile[[]library.Game](storage, "unfiled", page.Notify), page.Notify)
	storage.Watch(func() { page.Dispatch(page.Reload) })
	page.Run(ui.Services{
		Club: club, Library: games, Journal: journal, Coach: thinker, Solver: thinker, Download: worker.NewDownload(thinker), Installer: pwa.New(),
		Unopened: func() library.Documents { return store.Unopened(storage) },
		OpenAnalysis: func() *analysis.Board {
			return analysis.New(thinker, games.KeepNotes, store.NewFile[analysis.State](storage, "analysis", page.Notify))
		},
	})
}
