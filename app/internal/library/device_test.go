package library

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"pgregory.net/rapid"

	"doublecorner/app/internal/analysis"
	"doublecorner/app/internal/archive"
	"doublecorner/app/internal/archive/archivetest"
	"doublecorner/app/internal/game"
	"doublecorner/app/internal/learn"
	"doublecorner/app/internal/play"
	"doublecorner/app/internal/store"
	"doublecorner/app/internal/store/storetest"
	"doublecorner/engine/pdn"
	"doublecorner/engine/rules"
)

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
type silence struct{ play.Thinker }

func (silence) Reply(play.Question, func(play.Choice, error)) play.Cancel   { return func() {} }
func (silence) Suggest(play.Question, func(play.Choice, error)) play.Cancel { return func() {} }
func (silence) WeighDraw(play.Question, func(bool, error)) play.Cancel      { return func() {} }

// tab is a page and its worker. The worker takes its calls when the test says so.
type tab struct {
	*Library
	*device
	t       rapid.TB
	board   *analysis.Board
	worker  *archive.Archive
	calls   []func()
	notices []string
	// stopsAfter counts the calls until the worker does one and stops before it answers.
	stopsAfter int
}

// open starts a tab whose tables are set for two friends.
func (d *device) open(t rapid.TB) *tab {
	p := &tab{device: d, t: t}
	p.restartWorker()
	notify := func(problem string) { p.notices = append(p.notices, problem) }
	documents := store.New(d.local, notify)
	club := play.OpenClub(silence{}, store.NewFile[play.Settings](documents, "settings"), func(kind game.Kind) play.Saver[play.State] {
		return store.NewFile[play.State](documents, string(kind))
	})
	journal := learn.NewJournal(store.NewFile[learn.Progress](documents, "progress"), learn.Today)
	p.Library = New(p.newClient(), club, journal, store.NewFile[Outbox](documents, "unfiled"), notify)
	p.board = analysis.New(nil, p.Library, store.NewFile[analysis.State](documents, "analysis"), store.NewFile[analysis.Cursor](documents, "analysis-cursor"))
	p.OnChange(p.board.Refresh)
	if club.Table().View().Match.Opponent != play.Friend {
		club.Table().SetOpponent(play.Friend)
	}
	return p
}

func (p *tab) restartWorker() { p.worker = archive.New(p.disk, p.files) }

func (p *tab) newClient() archive.Client {
	type a = *archive.Archive
	return archive.Client{
		Keep: queue(p, a.Keep), List: queue(p, a.List), Revisit: queue(p, a.Revisit), Look: queue(p, a.Look), Fetch: queue(p, a.Fetch),
		Delete: queue(p, a.Delete), Undelete: queue(p, a.Undelete), Purge: queue(p, a.Purge), Export: queue(p, a.Export),
		BackUp: queue(p, a.BackUp), Admit: queue(p, a.Admit), ExportUnreadable: queue(p, a.ExportUnreadable), Restart: p.restartWorker,
		Stage: func(request archive.Import, progress func(play.Percent), answer func(*archive.Documents, error)) play.Cancel {
			return queue(p, func(worker a, ctx context.Context, request archive.Import) (*archive.Documents, error) {
				return worker.Stage(ctx, request, progress)
			})(request, answer)
		},
	}
}

func queue[Q, A any](p *tab, do func(*archive.Archive, context.Context, Q) (A, error)) archive.Call[Q, A] {
	return func(question Q, answer func(A, error)) play.Cancel {
		ctx, cancel := context.WithCancel(context.Background())
		p.calls = append(p.calls, func() {
			value, err := do(p.worker, ctx, question)
			p.stopsAfter--
			if p.stopsAfter == 0 {
				p.restartWorker()
				value, err = do(p.worker, ctx, question)
			}
			if ctx.Err() == nil {
				answer(value, err)
			}
		})
		return play.Cancel(cancel)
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
		p.club.Table().Play(move)
	}
}

func (p *tab) file(text string) archive.Source {
	return archive.Source{Name: "games.pdn", Size: int64(len(text)), File: p.files.Write([]byte(text))}
}

func (p *tab) bringIn(text string) Intake {
	p.Import(p.file(text))
	p.work()
	return p.Intake()
}

func (p *tab) search(text string) archive.Listing {
	p.t.Helper()
	p.Search(text)
	if p.work(); p.Listing().Err != nil {
		p.t.Fatal(p.Listing().Err)
	}
	return p.Listing().Value
}

func (p *tab) wantTitles(search string, want ...string) {
	p.t.Helper()
	var got []string
	for _, card := range p.search(search).Cards {
		got = append(got, card.Title)
	}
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

func (p *tab) export() (text string) {
	p.Export(archive.Export{}, func(exported archive.Exported) { text = p.read(exported) })
	p.work()
	return text
}

func (p *tab) backUp() (text string) {
	p.BackUp(func(exported archive.Exported) { text = p.read(exported) })
	p.work()
	return text
}

func (p *tab) latest() game.ID { return p.search("").Cards[0].ID }

// analyse opens a game of the library on the analysis board.
func (p *tab) analyse(id game.ID) {
	p.Open(id, func(g archive.Game) error {
		record, err := pdn.Parse(g.Text())
		p.board.Open(analysis.Source{ID: g.ID, Lineup: g.Lineup, Game: record})
		return err
	})
	p.work()
}

// analyseTable opens the game in progress on the analysis board.
func (p *tab) analyseTable() {
	view := p.club.Table().View()
	p.board.Open(analysis.Source{ID: view.Match.ID, Lineup: new(view.Match.Lineup()), Game: view.Transcript()})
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
	p.Delete(selection, func(count int) { deleted = count })
	p.work()
	return deleted
}

// look sums up what the look-up says of the position after some moves.
func (p *tab) look(moves ...string) string {
	p.t.Helper()
	position := rules.Start()
	for _, text := range moves {
		move, err := position.ParseMove(text)
		if err != nil {
			p.t.Fatal(err)
		}
		position = position.Play(move)
	}
	p.Look(archive.Probe{Position: position.String()})
	p.work()
	text := fmt.Sprint(p.Precedents().Value.Found)
	for _, c := range p.Precedents().Value.Moves {
		percent, _ := c.Score()
		text += fmt.Sprintf(", %s in %d for %d%%", c.Move.Notation, c.Games, percent)
	}
	return text
}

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
