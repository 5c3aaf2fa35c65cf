package archive

import "doublecorner/app/internal/play"

// Call puts a question to the archive. The answer comes later, between taps, and never once it is cancelled.
type Call[Q, A any] func(question Q, answer func(A, error)) play.Cancel

// Client reaches the methods of an Archive in the worker, which takes the calls in the order in which they were made.
type Client struct {
	Keep             Call[[]Change, Nothing]
	List             Call[Query, Listing]
	Revisit          Call[Nothing, Health]
	Look             Call[Probe, Precedents]
	Fetch            Call[GameRequest, Game]
	Delete           Call[Deletion, int]
	Undelete         Call[Ticket, Tally]
	Purge            Call[Nothing, Nothing]
	Export           Call[Export, Exported]
	BackUp           Call[BackupData, Exported]
	ExportUnreadable Call[Texts, Exported]
	Stage            func(request Import, progress func(play.Percent), answer func(*Documents, error)) play.Cancel
	Admit            Call[Import, Report]
	// Restart replaces the worker, and repeats the calls that it had not answered.
	Restart func()
}
