package archive_test

import (
	"context"
	"slices"

	"pgregory.net/rapid"

	"doublecorner/app/internal/archive"
	"doublecorner/app/internal/archive/archivetest"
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
}

func newDevice() device { return device{archivetest.NewDisk(), &archivetest.Files{}} }

// tab is the archive of one tab.
type tab struct {
	*archive.Archive
	device
	t rapid.TB
}

func (d device) open(t rapid.TB) *tab { return &tab{archive.New(d.disk, d.files), d, t} }

// ask makes a request that must not fail.
func ask[Q, A any](p *tab, request func(context.Context, Q) (A, error), question Q) A {
	p.t.Helper()
	answer, err := request(context.Background(), question)
	if err != nil {
		p.t.Fatal(err)
	}
	return answer
}

func (p *tab) file(content string) archive.Source {
	return archive.Source{Name: "games.pdn", Size: int64(len(content)), File: p.files.Write([]byte(content))}
}

func (p *tab) read(file archive.Address) string {
	p.t.Helper()
	content, err := p.files.Read(file)
	if err != nil {
		p.t.Fatal(err)
	}
	return string(content)
}

func (p *tab) bringIn(content string) archive.Report {
	p.t.Helper()
	return ask(p, p.Commit, archive.Import{Ticket: archive.NewTicket(), Sources: []archive.Source{p.file(content)}})
}

func (p *tab) search(words string) archive.Listing {
	p.t.Helper()
	listing := ask(p, p.List, archive.Query{Search: words})
	if listing.Failure != "" {
		p.t.Fatal(listing.Failure)
	}
	return listing
}

func (p *tab) wantTitles(words string, want ...string) {
	p.t.Helper()
	got := archivetest.Titles(p.search(words).Page)
	if !slices.Equal(got, want) {
		p.t.Fatalf("searching for %q lists %q, want %q", words, got, want)
	}
}

func (p *tab) look(moves ...string) string {
	p.t.Helper()
	return archivetest.Summary(ask(p, p.LookUp, archivetest.After(moves...)))
}
