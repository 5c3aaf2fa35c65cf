package library

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"doublecorner/app/internal/archive"
	"doublecorner/engine/pdn"
)

const modelPlies = 4

// modelGames each have a first move of their own, by which the look-up tells them apart.
var modelGames = map[string]string{
	"Alpha": "11-15 23-19 8-11 22-17", "Beta": "9-13 22-18 10-15 25-22", "Gamma": "10-14 24-19 6-10 22-17",
}

// modelNotes is what the player has made of a game: how much of it is left, and the ply of each comment.
type modelNotes struct {
	plies    int
	comments map[string]int
}

// modelLibrary holds notes by the name of their game. A value is never changed in place.
type modelLibrary map[string]modelNotes

// take merges in other games, as an import, a restore and an undo all should.
func (m modelLibrary) take(other modelLibrary) (tally archive.Tally) {
	for name, theirs := range other {
		ours, had := m[name]
		merged := modelNotes{max(ours.plies, theirs.plies), map[string]int{}}
		maps.Copy(merged.comments, ours.comments)
		maps.Copy(merged.comments, theirs.comments)
		m[name] = merged
		switch {
		case !had:
			tally.Added++
		case merged.plies > ours.plies || len(merged.comments) > len(ours.comments):
			tally.Merged++
		default:
			tally.Known++
		}
	}
	return tally
}

type modelBackup struct {
	file  string
	games modelLibrary
}

// modelDevice is a device beside what it should hold.
type modelDevice struct {
	*tab
	games, deleted modelLibrary
}

// model is two devices that exchange backups.
type model struct {
	devices  []*modelDevice
	backups  []modelBackup
	comments int
}

func (m *model) device(t *rapid.T) *modelDevice {
	d := m.devices[rapid.IntRange(0, len(m.devices)-1).Draw(t, "device")]
	d.stopsAfter = rapid.IntRange(0, 8).Draw(t, "calls until the worker stops")
	return d
}

// openAny puts one of the games on the analysis board, at one of its moves.
func (d *modelDevice) openAny(t *rapid.T) (name string, ply int) {
	if len(d.games) == 0 {
		t.Skip("there is no game")
	}
	name = rapid.SampledFrom(slices.Sorted(maps.Keys(d.games))).Draw(t, "game")
	ply = rapid.IntRange(1, d.games[name].plies).Draw(t, "ply")
	d.analyse(d.search(name).Cards[0].ID)
	d.goTo(ply)
	return name, ply
}

func wantTally(t *rapid.T, got, want archive.Tally) {
	t.Helper()
	if got.Added != want.Added || got.Merged != want.Merged || got.Known != want.Known || got.ConflictCount > 0 {
		t.Fatalf("the report is %+v, want %+v", got, want)
	}
}

func (m *model) Import(t *rapid.T) {
	d, text, games := m.device(t), "", modelLibrary{}
	for _, name := range rapid.SliceOfNDistinct(rapid.SampledFrom(slices.Sorted(maps.Keys(modelGames))), 1, 3, rapid.ID).Draw(t, "games") {
		text += fmt.Sprintf("[Event %q] %s 1-0\n", name, modelGames[name])
		games[name] = modelNotes{plies: modelPlies}
	}
	wantTally(t, d.bringIn(text).Report.Tally, d.games.take(games))
}

func (m *model) Comment(t *rapid.T) {
	d := m.device(t)
	name, ply := d.openAny(t)
	m.comments++
	comment := fmt.Sprintf("note%04d", m.comments)
	d.board.SetComment(strings.TrimSpace(d.board.View().Comment + "\n" + comment))
	d.games.take(modelLibrary{name: {comments: map[string]int{comment: ply}}})
}

func (m *model) Cut(t *rapid.T) {
	d := m.device(t)
	name, ply := d.openAny(t)
	if ply == 1 {
		return
	}
	undo := d.board.Cut()
	if rapid.Bool().Draw(t, "undone") {
		d.search("")
		undo()
		return
	}
	left := maps.Clone(d.games[name].comments)
	maps.DeleteFunc(left, func(_ string, at int) bool { return at >= ply })
	d.games[name] = modelNotes{ply - 1, left}
}

func (m *model) Delete(t *rapid.T) {
	d, search := m.device(t), rapid.SampledFrom([]string{"", "Alpha", "Beta"}).Draw(t, "search")
	found := maps.Clone(d.games)
	maps.DeleteFunc(found, func(name string, _ modelNotes) bool { return search != "" && name != search })
	if got := d.remove(archive.Selection{Search: search}); got != len(found) {
		t.Fatalf("it deleted %d games, want %d", got, len(found))
	}
	if len(found) > 0 {
		d.deleted = found
	}
	for name := range found {
		delete(d.games, name)
	}
}

func (m *model) Undelete(t *rapid.T) {
	d := m.device(t)
	d.Dismiss()
	d.Undelete()
	d.work()
	if want := d.games.take(d.deleted); want.Merged+want.Known > 0 {
		wantTally(t, d.Intake().Report.Tally, want)
	}
	d.deleted = nil
}

func (m *model) BackUp(t *rapid.T) {
	d := m.device(t)
	m.backups = append(m.backups, modelBackup{d.backUp(), maps.Clone(d.games)})
}

func (m *model) Restore(t *rapid.T) {
	if len(m.backups) == 0 {
		t.Skip("there is no backup")
	}
	d, backup := m.device(t), m.backups[rapid.IntRange(0, len(m.backups)-1).Draw(t, "backup")]
	wantTally(t, d.bringIn(backup.file).Report.Tally, d.games.take(backup.games))
}

func (m *model) Reopen(t *rapid.T) {
	d := m.device(t)
	d.tab = d.open(t)
}

var modelComment = regexp.MustCompile(`note\d{4}`)

// Check looks from a new tab, which has only what was saved. It leaves the outbox as it was.
func (m *model) Check(t *rapid.T) {
	for _, d := range m.devices {
		p := newDevice()
		p.disk.Head, p.disk.Records, p.local.Texts = d.disk.Head, maps.Clone(d.disk.Records), maps.Clone(d.local.Texts)
		d.check(t, p.open(t))
	}
}

func (d *modelDevice) check(t *rapid.T, p *tab) {
	if listing := p.search(""); listing.Stored != len(d.games) || listing.Deleted != len(d.deleted) {
		t.Fatalf("the list is %+v, want %v and the deleted %v", listing, d.games, d.deleted)
	}
	for name, want := range d.games {
		p.analyse(p.search(name).Cards[0].ID)
		if got := notesOf(p.board.Game()); got.plies != want.plies || !maps.Equal(got.comments, want.comments) {
			t.Fatalf("got\n%s\nwant %+v", p.board.Game(), want)
		}
		record := strings.Fields(modelGames[name])
		if got, want := p.look(record[:modelPlies-1]...), "1, "+record[modelPlies-1]+" in 1 for 0%"; got != want {
			t.Fatalf("the look-up says %s, want %s", got, want)
		}
	}
}

func notesOf(record pdn.Game) modelNotes {
	notes := modelNotes{len(record.Plies), map[string]int{}}
	for i, ply := range record.Plies {
		for _, comment := range modelComment.FindAllString(ply.Comment, -1) {
			notes.comments[comment] = i + 1
		}
	}
	return notes
}

// In whatever order things are done, each game has one row, its record stays as it came, no note is lost unless it is
// deleted, and every count is true.
func TestTheLibraryFollowsItsModel(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m := &model{}
		for range 2 {
			m.devices = append(m.devices, &modelDevice{tab: newDevice().open(t), games: modelLibrary{}})
		}
		t.Repeat(rapid.StateMachineActions(m))
	})
}
