package worker

import (
	"context"

	"doublecorner/app/internal/game"
	"doublecorner/app/internal/library"
	"doublecorner/app/internal/play"
)

// libraryTask begins the name of each task of the library. These take turns among themselves, beside the engine's.
const libraryTask = "library/"

const (
	keepGames     task[[]library.Game, nothing, library.Nothing]        = libraryTask + "keep"
	listGames     task[library.Query, nothing, library.Listing]         = libraryTask + "list"
	lookUp        task[library.Probe, nothing, library.Precedents]      = libraryTask + "look"
	fetchGame     task[game.ID, nothing, library.Game]                  = libraryTask + "fetch"
	deleteGames   task[library.Selection, nothing, int]                 = libraryTask + "delete"
	undeleteGames task[library.Nothing, nothing, library.Nothing]       = libraryTask + "undelete"
	exportGames   task[library.Selection, nothing, library.Exported]    = libraryTask + "export"
	backUp        task[library.Belongings, nothing, library.Exported]   = libraryTask + "backup"
	salvage       task[library.Documents, nothing, library.Exported]    = libraryTask + "salvage"
	stageFiles    task[[]library.Source, play.Percent, library.Nothing] = libraryTask + "stage"
	admitFiles    task[library.Nothing, nothing, library.Report]        = libraryTask + "admit"
)

// Clerk reaches the archive in the worker.
func (c *Client) Clerk() library.Clerk {
	return library.Clerk{
		Keep: call(c, keepGames), List: call(c, listGames), Look: call(c, lookUp), Fetch: call(c, fetchGame),
		Delete: call(c, deleteGames), Undelete: call(c, undeleteGames), Export: call(c, exportGames),
		BackUp: call(c, backUp), Salvage: call(c, salvage), Admit: call(c, admitFiles),
		Stage: func(sources []library.Source, progress func(play.Percent), answer func(library.Nothing, error)) play.Cancel {
			return ask(c, stageFiles, sources, progress, answer)
		},
	}
}

func call[Q, A any](c *Client, task task[Q, nothing, A]) library.Call[Q, A] {
	return func(question Q, answer func(A, error)) play.Cancel { return ask(c, task, question, nil, answer) }
}

// Host lets the page reach an archive. It must come before Serve.
func (s *Server) Host(archive *library.Archive) {
	handleCall(s, keepGames, archive.Keep)
	handleCall(s, listGames, archive.List)
	handleCall(s, lookUp, archive.Look)
	handleCall(s, fetchGame, archive.Fetch)
	handleCall(s, deleteGames, archive.Delete)
	handleCall(s, undeleteGames, archive.Undelete)
	handleCall(s, exportGames, archive.Export)
	handleCall(s, backUp, archive.BackUp)
	handleCall(s, salvage, archive.Salvage)
	handleCall(s, admitFiles, archive.Admit)
	handle(s, stageFiles, archive.Stage)
}

func handleCall[Q, A any](s *Server, task task[Q, nothing, A], do func(context.Context, Q) (A, error)) {
	handle(s, task, func(ctx context.Context, question Q, _ func(nothing)) (A, error) { return do(ctx, question) })
}
