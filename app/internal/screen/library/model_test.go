package library

import (
	"cmp"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"doublecorner/app/internal/archive"
	"doublecorner/app/internal/game"
	"doublecorner/app/internal/movetree"
	"doublecorner/app/internal/text"
	"doublecorner/engine/draughts/pdn"
)

const (
	modelPlies = 4
	// playedMoves are those of every game that is played, and otherMove is the variation on any game's first move.
	playedMoves = "10-15 21-17 6-10 17-13"
	otherMove   = "12-16"
)

// modelGames are for importing. Each has a first move of its own, by which the look-up tells them apart.
var modelGames = map[string]string{
	"Alpha": "11-15 23-19 8-11 22-17", "Beta": "9-13 22-18 10-15 25-22", "Gamma": "10-14 24-19 6-10 22-17",
}

// movesOf takes the name of an imported game, or the ID of a played one.
func movesOf(name string) []string { return strings.Fields(cmp.Or(modelGames[name], playedMoves)) }

// modelGame is a record, and what the player has made of it.
type modelGame struct {
	// recorded counts the game's moves in its record, and plies those in its notes.
	recorded, plies int
	// comments has the ply of each.
	comments map[string]int
	site     string
	// varied is set if the notes have otherMove, and promoted if it is their main line.
	varied, promoted bool
}

func (g modelGame) equal(other modelGame) bool { return fmt.Sprint(g) == fmt.Sprint(other) }

func (g modelGame) annotated() bool {
	return !g.equal(modelGame{recorded: g.recorded, plies: g.recorded})
}

func (g modelGame) with(comments map[string]int) modelGame {
	all := map[string]int{}
	maps.Copy(all, g.comments)
	maps.Copy(all, comments)
	g.comments = all
	return g
}

// merge also counts the details of theirs that have to give way.
func (g modelGame) merge(theirs modelGame) (merged modelGame, conflicts int) {
	merged = g.with(theirs.comments)
	merged.plies, merged.site, merged.varied = max(g.plies, theirs.plies), cmp.Or(g.site, theirs.site), g.varied || theirs.varied
	if !g.annotated() {
		merged.promoted = theirs.promoted
	}
	if merged.promoted != theirs.promoted {
		conflicts++
	}
	if theirs.site != "" && merged.site != theirs.site {
		conflicts++
	}
	return merged, conflicts
}

// playedTo is the game once play has changed its record to so many moves.
func (g modelGame) playedTo(recorded int) modelGame {
	if recorded < g.recorded && g.plies == g.recorded && !slices.Contains(slices.Collect(maps.Values(g.comments)), g.plies) {
		g.plies = recorded
	}
	g.recorded, g.plies, g.promoted = recorded, max(g.plies, recorded), false
	return g
}

// modelLibrary holds games by name. A value is never changed in place.
type modelLibrary map[string]modelGame

// take merges in other games, as an import, a restore and an undo all should.
func (m modelLibrary) take(other modelLibrary) (tally archive.Tally) {
	for name, theirs := range other {
		ours, had := m[name]
		merged, conflicts := ours.merge(theirs)
		switch {
		case !had:
			merged = theirs
			tally.Added++
		case merged.equal(ours):
			tally.Known++
		default:
			tally.Merged++
		}
		m[name], tally.ConflictCount = merged, tally.ConflictCount+conflicts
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
	// playing names the game in progress, if one is under way.
	playing string
}

// model is two devices that exchange backups.
type model struct {
	devices []*modelDevice
	backups []modelBackup
	texts   int
}

func (m *model) device(t *rapid.T) *modelDevice {
	d := m.devices[rapid.IntRange(0, len(m.devices)-1).Draw(t, "device")]
	d.stopsAfter = rapid.IntRange(0, 8).Draw(t, "calls until the worker stops")
	return d
}

// newText returns a comment or a tag's value that no game has.
func (m *model) newText() string {
	m.texts++
	return fmt.Sprintf("note%04d", m.texts)
}

func (p *tab) idOf(name string) game.ID {
	if modelGames[name] == "" {
		return game.ID(name)
	}
	return p.search(name).Rows[0].ID
}

// openAny puts one of the games, or only its record, on the analysis board at one of its moves.
func (d *modelDevice) openAny(t *rapid.T, record bool) (name string, ply int) {
	if len(d.games) == 0 {
		t.Skip("there is no game")
	}
	// A played game's ID is random, so the list gives the order.
	cards := d.device.copy().open(t).search("").Rows
	card := cards[rapid.IntRange(0, len(cards)-1).Draw(t, "game")]
	name = string(card.ID)
	if modelGames[text.Title(card.Heading)] != "" {
		name = text.Title(card.Heading)
	}
	plies, open := d.games[name].plies, d.analyse
	if record {
		plies, open = d.games[name].recorded, d.analyseRecord
	}
	open(card.ID)
	ply = rapid.IntRange(1, plies).Draw(t, "ply")
	d.board.First()
	for _, move := range movesOf(name)[:ply] {
		d.board.Play(game.Notation(move))
	}
	return name, ply
}

func wantTally(t *rapid.T, got, want archive.Tally) {
	t.Helper()
	if got.Added != want.Added || got.Merged != want.Merged || got.Known != want.Known || got.ConflictCount != want.ConflictCount {
		t.Fatalf("the report is %+v, want %+v", got, want)
	}
}

func (m *model) Import(t *rapid.T) {
	d, text, games := m.device(t), "", modelLibrary{}
	for _, name := range rapid.SliceOfNDistinct(rapid.SampledFrom(slices.Sorted(maps.Keys(modelGames))), 1, 3, rapid.ID).Draw(t, "games") {
		text += fmt.Sprintf("[Event %q] %s 1-0\n", name, modelGames[name])
		games[name] = modelGame{recorded: modelPlies, plies: modelPlies}
	}
	wantTally(t, d.bringIn(text).report.Tally, d.games.take(games))
}

func (m *model) Move(t *rapid.T) {
	d := m.device(t)
	g := d.games[d.playing]
	if g.recorded == modelPlies {
		d.resign()
		return
	}
	d.play(game.Notation(movesOf(d.playing)[g.recorded]))
	d.playing = string(d.game().View().ID)
	d.follow(g.recorded + 1)
}

func (m *model) TakeBack(t *rapid.T) {
	d := m.device(t)
	if recorded := d.games[d.playing].recorded; recorded > 1 {
		d.game().Undo()
		d.follow(recorded - 1)
	}
}

// follow sends the game in progress, with any notes that were waiting.
func (d *modelDevice) follow(recorded int) {
	d.outbox.Send()
	d.work()
	d.games[d.playing] = d.games[d.playing].playedTo(recorded)
}

// resign ends any game in progress. Only finished games are deleted or backed up here.
func (d *modelDevice) resign() {
	if d.playing != "" {
		d.game().Resign()
		d.sessions.Current().NewGame()
		d.follow(d.games[d.playing].recorded)
		d.playing = ""
	}
}

func (m *model) Comment(t *rapid.T) {
	d, comment := m.device(t), m.newText()
	name, ply := d.openAny(t, rapid.Bool().Draw(t, "without notes"))
	d.board.SetComment(strings.TrimSpace(d.board.View().Comment + "\n" + comment))
	g := d.games[name].with(map[string]int{comment: ply})
	g.plies = max(g.plies, ply)
	d.games[name] = g
}

func (m *model) SetTag(t *rapid.T) {
	d, site, record := m.device(t), m.newText(), rapid.Bool().Draw(t, "without notes")
	name, _ := d.openAny(t, record)
	d.board.SetTag("Site", site)
	g := d.games[name]
	if record && g.site != "" {
		g = g.with(map[string]int{site: 0})
	} else {
		g.site = site
	}
	d.games[name] = g
}

func (m *model) Promote(t *rapid.T) {
	d := m.device(t)
	name, _ := d.openAny(t, false)
	g := d.games[name]
	if !g.promoted {
		d.board.First()
		d.board.Play(otherMove)
	}
	d.board.Promote()
	g.varied, g.promoted = true, !g.promoted
	d.games[name] = g
}

func (m *model) Cut(t *rapid.T) {
	d := m.device(t)
	name, ply := d.openAny(t, false)
	if ply == 1 {
		return
	}
	undo := d.board.Cut()
	if rapid.Bool().Draw(t, "undone") {
		d.search("")
		undo()
		return
	}
	g := d.games[name].with(nil)
	maps.DeleteFunc(g.comments, func(_ string, at int) bool { return at >= ply })
	g.plies = ply - 1
	d.games[name] = g
}

func (m *model) Delete(t *rapid.T) {
	d, search := m.device(t), rapid.SampledFrom([]string{"", "Alpha", "Beta"}).Draw(t, "search")
	d.resign()
	found := maps.Clone(d.games)
	maps.DeleteFunc(found, func(name string, _ modelGame) bool { return search != "" && name != search })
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
	d.library.dismissImport()
	d.library.undelete()
	d.work()
	if want := d.games.take(d.deleted); want.Merged+want.Known > 0 {
		wantTally(t, d.library.status.report.Tally, want)
	}
	d.deleted = nil
}

func (m *model) BackUp(t *rapid.T) {
	d := m.device(t)
	d.resign()
	m.backups = append(m.backups, modelBackup{d.backUp(), maps.Clone(d.games)})
}

func (m *model) Restore(t *rapid.T) {
	if len(m.backups) == 0 {
		t.Skip("there is no backup")
	}
	d, backup := m.device(t), m.backups[rapid.IntRange(0, len(m.backups)-1).Draw(t, "backup")]
	wantTally(t, d.bringIn(backup.file).report.Tally, d.games.take(backup.games))
}

func (m *model) Reopen(t *rapid.T) {
	d := m.device(t)
	d.tab = d.open(t)
}

var modelComment = regexp.MustCompile(`note\d{4}`)

// Check looks from a new tab, which has only what was saved. It leaves the outbox as it was.
func (m *model) Check(t *rapid.T) {
	for _, d := range m.devices {
		d.check(t, d.device.copy().open(t))
	}
}

func (d *device) copy() *device {
	c := newDevice()
	c.disk.Head, c.disk.Records, c.local.Texts = d.disk.Head, maps.Clone(d.disk.Records), maps.Clone(d.local.Texts)
	return c
}

func (d *modelDevice) check(t *rapid.T, p *tab) {
	if listing := p.search(""); listing.Stored != len(d.games) || listing.Deleted != len(d.deleted) {
		t.Fatalf("the list is %+v, want %v and the deleted %v", listing, d.games, d.deleted)
	}
	for name, want := range d.games {
		p.analyse(p.idOf(name))
		if got := notesOf(p.board.Game(), want.recorded); !got.equal(want) {
			t.Fatalf("got\n%s\nwant %+v", p.board.Game(), want)
		}
		for plies := want.recorded; plies <= min(want.recorded+1, modelPlies); plies++ {
			moves := movesOf(name)[:plies]
			if got, want := p.stats(moves...).Found, d.games.recordsWith(moves); got != want {
				t.Fatalf("the look-up finds %d games after %v, want %d", got, moves, want)
			}
		}
	}
	if got := p.look(otherMove); got != "0" {
		t.Fatalf("the look-up counts a variation as %s", got)
	}
}

func (m modelLibrary) recordsWith(moves []string) (count int) {
	for name, g := range m {
		if g.recorded >= len(moves) && movesOf(name)[0] == moves[0] {
			count++
		}
	}
	return count
}

func notesOf(notes pdn.Game, recorded int) modelGame {
	g := modelGame{recorded: recorded, comments: map[string]int{}, site: notes.Tag("Site")}
	for n := range movetree.New(notes).All() {
		if n.Ply == 1 && n.Move.String() == otherMove {
			g.varied, g.promoted = true, n.Rank() == 0
		} else if n.Ply > 0 {
			g.plies++
		}
		for _, comment := range modelComment.FindAllString(n.Comment, -1) {
			g.comments[comment] = n.Ply
		}
	}
	return g
}

// In whatever order things are done, each game has one row, only play changes its record, no note is lost unless it is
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
