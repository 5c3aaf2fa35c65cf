package library

import (
	"context"
	"encoding/json"
	"errors"
	"maps"
	"slices"
	"strconv"

	"pgregory.net/rapid"

	"doublecorner/app/internal/game"
	"doublecorner/app/internal/learn"
	"doublecorner/app/internal/play"
)

// device is what the tabs of one browser share: a Disk, Files, and local storage.
type device struct {
	revision Revision
	records  map[int][]byte
	full     bool
	// beforeWrite runs once, between a tab's reading and its writing.
	beforeWrite func()

	files [][]byte
	local map[string][]byte
}

func newDevice() *device { return &device{records: map[int][]byte{}, local: map[string][]byte{}} }

func (d *device) Read(known Revision, visit func([]byte)) (Revision, error) {
	if known != d.revision {
		for number := range len(d.records) {
			visit(d.records[number])
		}
	}
	return d.revision, nil
}

func (d *device) Dump() ([][]byte, error) { return slices.Collect(maps.Values(d.records)), nil }

func (d *device) Write(from, to Revision, records map[int][]byte) (bool, error) {
	if interrupt := d.beforeWrite; interrupt != nil {
		d.beforeWrite = nil
		interrupt()
	}
	if d.full {
		return false, errors.New("the disk is full")
	}
	if from != d.revision {
		return false, nil
	}
	d.revision = to
	maps.Copy(d.records, records)
	return true, nil
}

type files struct{ *device }

func (f files) Read(address Address) ([]byte, error) {
	number, err := strconv.Atoi(string(address))
	return f.files[number], err
}

func (f files) Write(content []byte) Address {
	f.files = append(f.files, content)
	return Address(strconv.Itoa(len(f.files) - 1))
}

type document[T any] struct {
	*device
	key, known string
}

func (d *document[T]) Load(accept func(T) error) {
	var value T
	if d.known != string(d.local[d.key]) && json.Unmarshal(d.local[d.key], &value) == nil {
		d.known = string(d.local[d.key])
		if err := accept(value); err != nil {
			panic(err)
		}
	}
}

func (d *document[T]) Save(value T) {
	d.local[d.key], _ = json.Marshal(value)
	d.known = string(d.local[d.key])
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
	calls   []func()
	notices []string
}

// open starts a tab whose tables are set for two friends.
func (d *device) open(t rapid.TB) *tab {
	p, a := &tab{device: d, t: t}, NewArchive(d, files{d})
	club := play.OpenClub(silence{}, &document[play.Settings]{device: d, key: "settings"}, func(kind game.Kind) play.Saver[play.State] {
		return &document[play.State]{device: d, key: string(kind)}
	})
	p.Library = New(Clerk{
		Keep: queue(p, a.Keep), List: queue(p, a.List), Look: queue(p, a.Look), Fetch: queue(p, a.Fetch), Delete: queue(p, a.Delete),
		Undelete: queue(p, a.Undelete), Export: queue(p, a.Export), BackUp: queue(p, a.BackUp), Admit: queue(p, a.Admit),
		Salvage: queue(p, a.Salvage),
		Stage: func(sources []Source, progress func(play.Percent), answer func(Nothing, error)) play.Cancel {
			return queue(p, func(ctx context.Context, sources []Source) (Nothing, error) { return a.Stage(ctx, sources, progress) })(sources, answer)
		},
	}, club, learn.NewJournal(&document[learn.Progress]{device: d, key: "progress"}, learn.Today), &document[[]Game]{device: d, key: "unfiled"}, func(problem string) { p.notices = append(p.notices, problem) })
	if club.Table().View().Match.Opponent != play.Friend {
		club.Table().SetOpponent(play.Friend)
	}
	return p
}

func queue[Q, A any](p *tab, do func(context.Context, Q) (A, error)) Call[Q, A] {
	return func(question Q, answer func(A, error)) play.Cancel {
		ctx, cancel := context.WithCancel(context.Background())
		p.calls = append(p.calls, func() {
			if value, err := do(ctx, question); ctx.Err() == nil {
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

func (p *tab) file(text string) Source {
	return Source{Name: "games.pdn", Size: int64(len(text)), File: files{p.device}.Write([]byte(text))}
}

func (p *tab) bringIn(text string) Intake {
	p.Import(p.file(text))
	p.work()
	return p.Intake()
}

func (p *tab) search(text string) Listing {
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

func (p *tab) read(exported Exported) string {
	if exported.File == "" {
		return ""
	}
	content, _ := files{p.device}.Read(exported.File)
	return string(content)
}

func (p *tab) export() (text string) {
	p.Export(Selection{}, func(exported Exported) { text = p.read(exported) })
	p.work()
	return text
}

func (p *tab) backUp() (text string) {
	p.BackUp(func(exported Exported) { text = p.read(exported) })
	p.work()
	return text
}
