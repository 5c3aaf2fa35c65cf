package worker

import (
	"context"

	"doublecorner/app/internal/archive"
	"doublecorner/app/internal/play"
)

// libraryTask begins the name of each task of the library. These take turns among themselves, beside the engine's.
const libraryTask = "library/"

const (
	keepGames        task[[]archive.Change, nothing, archive.Nothing]       = libraryTask + "keep"
	listGames        task[archive.Query, nothing, archive.Listing]          = libraryTask + "list"
	revisitDisk      task[archive.Nothing, nothing, archive.Health]         = libraryTask + "revisit"
	lookUp           task[archive.Probe, nothing, archive.Precedents]       = libraryTask + "look"
	fetchGame        task[archive.GameRequest, nothing, archive.Game]       = libraryTask + "fetch"
	deleteGames      task[archive.Deletion, nothing, int]                   = libraryTask + "delete"
	undeleteGames    task[archive.Ticket, nothing, archive.Tally]           = libraryTask + "undelete"
	purgeGames       task[archive.Nothing, nothing, archive.Nothing]        = libraryTask + "purge"
	exportGames      task[archive.Export, nothing, archive.Exported]        = libraryTask + "export"
	backUp           task[archive.BackupData, nothing, archive.Exported]    = libraryTask + "backup"
	exportUnreadable task[archive.Texts, nothing, archive.Exported]         = libraryTask + "unreadable"
	stageFiles       task[archive.Import, play.Percent, *archive.Documents] = libraryTask + "stage"
	admitFiles       task[archive.Import, nothing, archive.Report]          = libraryTask + "admit"
)

// Archive reaches the archive in the worker.
func (c *Client) Archive() archive.Client {
	return archive.Client{
		Keep: call(c, keepGames), List: call(c, listGames), Revisit: call(c, revisitDisk), Look: call(c, lookUp), Fetch: call(c, fetchGame),
		Delete: call(c, deleteGames), Undelete: call(c, undeleteGames), Purge: call(c, purgeGames), Export: call(c, exportGames),
		BackUp: call(c, backUp), ExportUnreadable: call(c, exportUnreadable), Admit: call(c, admitFiles), Restart: c.restart,
		Stage: func(request archive.Import, progress func(play.Percent), answer func(*archive.Documents, error)) play.Cancel {
			return ask(c, stageFiles, request, progress, answer)
		},
	}
}

func call[Q, A any](c *Client, task task[Q, nothing, A]) archive.Call[Q, A] {
	return func(question Q, answer func(A, error)) play.Cancel { return ask(c, task, question, nil, answer) }
}

// Host lets the page reach an archive. It must come before Serve.
func (s *Server) Host(games *archive.Archive) {
	handleCall(s, keepGames, games.Keep)
	handleCall(s, listGames, games.List)
	handleCall(s, revisitDisk, games.Revisit)
	handleCall(s, purgeGames, games.Purge)
	handleCall(s, lookUp, games.Look)
	handleCall(s, fetchGame, games.Fetch)
	handleCall(s, deleteGames, games.Delete)
	handleCall(s, undeleteGames, games.Undelete)
	handleCall(s, exportGames, games.Export)
	handleCall(s, backUp, games.BackUp)
	handleCall(s, exportUnreadable, games.ExportUnreadable)
	handleCall(s, admitFiles, games.Admit)
	handle(s, stageFiles, games.Stage)
}

func handleCall[Q, A any](s *Server, task task[Q, nothing, A], do func(context.Context, Q) (A, error)) {
	handle(s, task, func(ctx context.Context, question Q, _ func(nothing)) (A, error) { return do(ctx, question) })
}
