package archive

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"doublecorner/app/internal/game"
	"doublecorner/app/internal/play"
	"doublecorner/engine/pdn"
)

const (
	// MaxMoves is the most moves that a game may bring in, its variations included.
	MaxMoves   = 10_000
	maxRemarks = 100
)

// Source is a file to bring in: games in PDN, or a backup.
type Source struct {
	Name   string
	Size   int64
	File   Address
	Backup bool
}

// CheckSize refuses files before any of them is read.
func CheckSize(sources []Source) error {
	var total int64
	for _, s := range sources {
		limit := int64(pdn.MaxBytes)
		if s.Backup {
			limit = maxBackupBytes
		}
		total += s.Size
		switch {
		case s.Size > limit:
			return fmt.Errorf("%s is larger than %d MB, which is the limit", s.Name, limit>>20)
		case total > limit:
			return fmt.Errorf("together the files are larger than %d MB, which is the limit", limit>>20)
		}
	}
	return nil
}

// Import asks to bring in files.
type Import struct {
	Ticket  Ticket
	Sources []Source
	// InProgress names the games that a backup has at its tables.
	InProgress []game.ID
}

// Report is what became of an import.
type Report struct {
	Tally
	Faults, Notices Remarks
	// Full is a text file of every remark, if there are too many to show.
	Full Address
	// Met lists the games in progress that the library already had.
	Met []game.ID
}

// Remarks are things said of games, each with its place in the file.
type Remarks struct {
	First []string
	Count int
}

// stagedImport is what has been read of an import, and waits for the word to go in.
type stagedImport struct {
	ticket          Ticket
	entries         []*entry
	faults, notices []string
	// documents is set for a backup.
	documents *Documents
}

// Stage reads files and changes nothing. Only [Archive.Admit] does, so a cancellation can never come too late.
// For a backup it returns what that holds besides games, for the page to check.
func (a *Archive) Stage(ctx context.Context, request Import, report func(play.Percent)) (*Documents, error) {
	a.staged = nil
	staged, sources, reported := &stagedImport{ticket: request.Ticket}, request.Sources, play.Percent(0)
	for i, source := range sources {
		step := func(done, of int) error {
			if percent := play.Percent((100*int64(i) + 100*int64(done)/int64(max(of, 1))) / int64(len(sources))); percent != reported {
				reported = percent
				report(percent)
			}
			return ctx.Err()
		}
		label := ""
		if len(sources) > 1 {
			label = source.Name + ": "
		}
		data, err := a.files.Read(source.File)
		switch {
		case err != nil:
		case !source.Backup && !looksLikeBackup(data):
			err = staged.readGames(data, label, step)
		case len(sources) > 1:
			err = errors.New("a backup must be restored by itself")
		default:
			err = staged.readBackup(data, step)
		}
		if err != nil {
			return nil, fmt.Errorf("%s%w", label, err)
		}
	}
	a.staged = staged
	return staged.documents, nil
}

func (s *stagedImport) readGames(data []byte, label string, step func(done, of int) error) error {
	games, err := pdn.Read(data)
	if err != nil {
		return err
	}
	for read := range games {
		if err := step(read.Offset, len(data)); err != nil {
			return err
		}
		remark := func(fault pdn.Fault) string {
			return fmt.Sprintf("%sGame %d, line %d: %s.", label, read.Number, fault.Line, fault.Cause)
		}
		switch moves := countMoves(read.Game.Line); {
		case read.Fault != nil:
			s.faults = append(s.faults, remark(*read.Fault))
		case moves > MaxMoves:
			s.faults = append(s.faults, fmt.Sprintf("%sGame %d: it has %d moves with its variations, and the limit is %d.", label, read.Number, moves, MaxMoves))
		default:
			for _, notice := range read.Notices {
				s.notices = append(s.notices, remark(notice))
			}
			s.entries = append(s.entries, indexCheckers(Game{Record: read.Game.String()}, read.Game))
		}
	}
	return nil
}

func countMoves(line pdn.Line) int {
	moves := len(line.Plies)
	for _, ply := range line.Plies {
		for _, variation := range ply.Variations {
			moves += countMoves(variation)
		}
	}
	return moves
}

// Admit puts what was staged into the library, all of it or none. A worker that is new since then reads the files again.
func (a *Archive) Admit(ctx context.Context, request Import) (Report, error) {
	if a.staged == nil || a.staged.ticket != request.Ticket {
		if _, err := a.Stage(ctx, request, func(play.Percent) {}); err != nil {
			return Report{}, err
		}
	}
	staged := a.staged
	a.staged = nil
	report, err := once(a, request.Ticket, func(d *draft) (report Report, err error) {
		report.Met = slices.DeleteFunc(slices.Clone(request.InProgress), func(id game.ID) bool { return d.find(id) == nil })
		if staged.documents != nil {
			return report, d.restore(staged.entries, &report.Tally)
		}
		return report, d.admit(staged.entries, &report.Tally)
	})
	if err != nil {
		return report, err
	}
	first := func(all []string) Remarks { return Remarks{all[:min(len(all), maxRemarks)], len(all)} }
	report.Faults, report.Notices = first(staged.faults), first(staged.notices)
	if max(len(staged.faults), len(staged.notices)) > maxRemarks {
		report.Full = a.files.Write(fmt.Appendf(nil, "Left out:\n%s\n\nNotices:\n%s\n", strings.Join(staged.faults, "\n"), strings.Join(staged.notices, "\n")))
	}
	return report, nil
}

// admit adds imported games in their order. One is known if the library would export the same game, and is otherwise
// merged with the game of its ID, which comes from its text. A game that a file has twice comes in twice.
func (d *draft) admit(entries []*entry, tally *Tally) error {
	exports, met := d.countExports(), map[string]int{}
	entries, err := d.recognise(d.number(entries))
	if err != nil {
		return err
	}
	for _, e := range entries {
		met[e.Record]++
		if d.find(e.ID) == nil && met[e.Record] <= exports[e.Record] {
			tally.Known++
		} else if _, err := d.absorb(e, tally); err != nil {
			return err
		}
	}
	return nil
}

// number gives imported games their IDs, and their places at the top of the list.
func (d *draft) number(entries []*entry) (numbered []*entry) {
	met, latest := map[string]int{}, Now()
	for e := range d.all() {
		latest = max(latest, e.Added+Moment(len(entries)))
	}
	for i, e := range entries {
		met[e.Record]++
		e = e.withID(ImportID(e.Record, met[e.Record]))
		e.Added = latest - Moment(i)
		numbered = append(numbered, e)
	}
	return numbered
}

// countExports counts the games by the text that each would have if it were exported and imported.
func (d *draft) countExports() map[string]int {
	exports := map[string]int{}
	for e := range d.all() {
		text, _ := e.exported() // A game that cannot be read matches nothing.
		if e.Notes != "" {
			text = reread(text)
		}
		exports[text]++
	}
	return exports
}
