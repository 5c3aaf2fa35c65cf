package library

import (
	"context"
	"slices"
	"strings"

	"pgregory.net/rapid"

	"doublecorner/app/internal/archive"
	"doublecorner/app/internal/archive/archivetest"
	"doublecorner/app/internal/backup"
	"doublecorner/app/internal/computer"
	"doublecorner/app/internal/game"
	"doublecorner/app/internal/job"
	"doublecorner/app/internal/live"
	"doublecorner/app/internal/notes"
	"doublecorner/app/internal/outbox"
	"doublecorner/app/internal/progress"
	"doublecorner/app/internal/puzzle"
	"doublecorner/app/internal/route"
	"doublecorner/app/internal/saved"
	"doublecorner/app/internal/session"
	"doublecorner/app/internal/settings"
	"doublecorner/app/internal/store"
	"doublecorner/app/internal/store/storetest"
)

const (
	collection                       = archivetest.Collection
	firstGame, secondGame, thirdGame = archivetest.FirstGame, archivetest.SecondGame, archivetest.ThirdGame
)

var numbered = archivetest.Numbered

// device is what the tabs of one browser share.
type device struct {
	disk  *archivetest.Disk
	files *archivetest.Files
	local *storetest.Memory
}

func newDevice() *device {
	return &device{archivetest.NewDisk(), &archivetest.Files{}, storetest.New()}
}

// silence is a computer that never moves.
type silence struct{ session.Computer }

func (silence) Reply(computer.Question, func(computer.Choice, error)) job.Cancel { return func() {} }

// tab is a page and its worker. The worker takes its calls when the test says so.
type tab struct {
	*device
	t rapid.TB

	library  *library
	client   archive.Client
	outbox   *outbox.Outbox
	backup   backup.Service
	settings *settings.Store
	sessions *session.Sessions
	progress *progress.Store
	board    *notes.Editor

	worker  *archive.Archive
	calls   []func()
	notices []string
	// stopsAfter counts the calls until the worker does one and stops before it answers.
	stopsAfter int
}

// open starts a tab that is set for a game between friends.
func (d *device) open(t rapid.TB) *tab {
	p := &tab{device: d, t: t}
	p.restartWorker()
	notify := func(problem string) { p.notices = append(p.notices, problem) }
	documents := store.New(d.local, notify)
	p.client = p.newClient()
	p.outbox = outbox.New(p.client, store.NewFile[outbox.Changes](documents, "unfiled"))
	p.settings = settings.Open(store.NewFile[settings.Settings](documents, "settings"))
	p.sessions = session.NewSessions(silence{}, p.settings, func(kind game.Kind) saved.Value[session.State] {
		return store.NewFile[session.State](documents, string(kind))
	}, p.outbox.KeepPlayed)
	p.progress = progress.NewStore(store.NewFile[progress.Progress](documents, "progress"), puzzle.Today)
	p.backup = backup.Service{Archive: p.client, Outbox: p.outbox, Sessions: p.sessions, Progress: p.progress}
	p.library = &library{archive: p.client, outbox: p.outbox, backup: p.backup, problem: notify}
	p.board = notes.NewEditor(p.outbox, store.NewFile[notes.State](documents, "analysis"), store.NewFile[notes.Cursor](documents, "analysis-cursor"))
	p.outbox.OnChange(p.board.Refresh)
	if p.game().View().Opponent != game.Friend {
		p.sessions.Current().Challenge(game.Friend)
	}
	return p
}

// game is the one in progress.
func (p *tab) game() *live.Game {
	current := p.sessions.Current().Game
	current.Continue()
	return current
}

func (p *tab) scores() session.Scores { return p.sessions.Current().State().Scores }

func (p *tab) restartWorker() { p.worker = archive.New(p.disk, p.files) }

func (p *tab) newClient() archive.Client {
	type a = *archive.Archive
	return archive.Client{
		Keep: queue(p, a.Keep), List: queue(p, a.List), Revisit: queue(p, a.Revisit), LookUp: queue(p, a.LookUp), Fetch: queue(p, a.Fetch),
		Delete: queue(p, a.Delete), Undelete: queue(p, a.Undelete), Purge: queue(p, a.Purge), Export: queue(p, a.Export),
		BackUp: queue(p, a.BackUp), Commit: queue(p, a.Commit), ExportUnreadable: queue(p, a.ExportUnreadable),
		Snapshot: queue(p, a.Snapshot), Inherit: queue(p, a.Inherit),
		Restart: func(first func()) {
			unanswered := p.calls
			p.calls = nil
			p.restartWorker()
			first()
			p.calls = append(p.calls, unanswered...)
		},
		Stage: func(request archive.Import, progress func(job.Percent), answer func(*archive.Documents, error)) job.Cancel {
			return queue(p, func(worker a, ctx context.Context, request archive.Import) (*archive.Documents, error) {
				return worker.Stage(ctx, request, progress)
			})(request, answer)
		},
	}
}

func queue[Q, A any](p *tab, do func(*archive.Archive, context.Context, Q) (A, error)) archive.Call[Q, A] {
	return func(question Q, answer func(A, error)) job.Cancel {
		ctx, cancel := context.WithCancel(context.Background())
		p.calls = append(p.calls, func() {
			value, err := do(p.worker, ctx, question)
			p.stopsAfter--
			if p.stopsAfter == 0 {
				p.restartWorker()
				value, err = do(p.worker, ctx, question)
			}
			if err != nil {
				value = *new(A) // A message holds an answer or an error.
			}
			if ctx.Err() == nil {
				answer(value, err)
			}
		})
		return job.Cancel(cancel)
	}
}

// work lets the worker catch up.
func (p *tab) work() {
	for len(p.calls) > 0 {
		call := p.calls[0]
		p.calls = p.calls[1:]
		call()
	}
}

func (p *tab) play(moves ...game.Notation) {
	for _, move := range moves {
		p.game().Play(move)
	}
}

func (p *tab) file(text string) archive.Source {
	return archive.Source{Name: "games.pdn", Size: int64(len(text)), File: p.files.Write([]byte(text))}
}

func (p *tab) bringIn(text string) importStatus {
	p.library.startImport(p.file(text))
	p.work()
	return p.library.status
}

func (p *tab) search(text string) archive.Listing {
	p.t.Helper()
	p.library.search(text)
	p.work()
	if p.library.listing.Err != nil {
		p.t.Fatal(p.library.listing.Err)
	}
	return p.library.listing.Value
}

func (p *tab) wantTitles(search string, want ...string) {
	p.t.Helper()
	got := archivetest.Titles(p.search(search).Page)
	if !slices.Equal(got, want) {
		p.t.Fatalf("searching for %q lists %q, want %q", search, got, want)
	}
}

func (p *tab) read(exported archive.Exported) string {
	if exported.File == "" {
		return ""
	}
	content, _ := p.files.Read(exported.File)
	return string(content)
}

// await returns the file that a request makes.
func (p *tab) await(request func(done func(archive.Exported, error))) (file archive.Exported) {
	request(func(exported archive.Exported, err error) {
		if err != nil {
			p.t.Fatal(err)
		}
		file = exported
	})
	p.work()
	return file
}

func (p *tab) export() string { return p.exportAs(archive.Export{}) }

func (p *tab) exportAs(request archive.Export) string {
	return p.read(p.await(func(done func(archive.Exported, error)) { p.library.export(request, done) }))
}

func (p *tab) backUp() string { return p.read(p.await(p.backup.Make)) }

// routeTo fetches a game, and returns the route that is made of it.
func (p *tab) routeTo(id game.ID, to func(archive.Game) (route.Route, error)) (made route.Route) {
	p.outbox.Fetch(id, func(g archive.Game, err error) {
		if err == nil {
			made, err = to(g)
		}
		if err != nil {
			p.t.Fatal(err)
		}
	})
	p.work()
	return made
}

func (p *tab) latest() game.ID { return p.search("").Rows[0].ID }

// analyse opens a game of the library on the analysis board.
func (p *tab) analyse(id game.ID) {
	p.board.Open(p.routeTo(id, toStudy).(route.AnalyseGame))
}

// analyseCurrent opens the game in progress on the analysis board.
func (p *tab) analyseCurrent() {
	view := p.game().View()
	p.board.Open(route.AnalyseGame{ID: view.ID, Lineup: new(view.Lineup()), Game: p.game().PDN()})
	p.board.Refresh()
	p.work()
}

// comment writes on the move that is some plies along the main line of the analysis board.
func (p *tab) comment(plies int, text string) {
	p.goTo(plies)
	p.board.SetComment(text)
	p.work()
}

func (p *tab) goTo(plies int) {
	p.board.First()
	for range plies {
		p.board.Forward()
	}
}

func (p *tab) annotateLatest(comment string) {
	p.analyse(p.latest())
	p.comment(1, comment)
}

func (p *tab) remove(selection archive.Selection) (deleted int) {
	p.library.delete(selection, func(count int) { deleted = count })
	p.work()
	return deleted
}

// stats is what the look-up says of the position after some moves.
func (p *tab) stats(moves ...string) archive.PositionStats {
	var answer archive.Answer[archive.PositionStats]
	p.outbox.Send()
	archive.AskAgain(&answer, p.client.LookUp, archivetest.After(moves...), nil)
	p.work()
	return answer.Value
}

func (p *tab) look(moves ...string) string { return archivetest.Summary(p.stats(moves...)) }

// wantExport checks that the export of all games has each of some texts once.
func (p *tab) wantExport(parts ...string) {
	p.t.Helper()
	text := p.export()
	for _, part := range parts {
		if strings.Count(text, part) != 1 {
			p.t.Errorf("want %q once in\n%s", part, text)
		}
	}
}
