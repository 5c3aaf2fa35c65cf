package library

import (
	"context"
	"errors"
	"fmt"
	"hash/fnv"
	"strconv"
	"strings"

	"doublecorner/app/internal/game"
	"doublecorner/app/internal/learn"
	"doublecorner/app/internal/play"
	"doublecorner/engine/pdn"
)

// Source is a file to bring in: games in PDN, or a backup.
type Source struct {
	Name   string
	Size   int64
	File   Address
	Backup bool
}

// checkSize refuses files before any of them is read.
func checkSize(sources []Source) error {
	var total int64
	for _, s := range sources {
		limit := int64(pdn.MaxBytes)
		if s.Backup {
			limit = maxBackupBytes
		}
		switch total += s.Size; {
		case s.Size > limit:
			return fmt.Errorf("%s is larger than %d MB, which is the limit", s.Name, limit>>20)
		case total > limit:
			return fmt.Errorf("together the files are larger than %d MB, which is the limit", limit>>20)
		}
	}
	return nil
}

// Report is what became of an import.
type Report struct {
	// Added counts the games that came in, and Known those that the library had already.
	Added, Known    int
	Faults, Notices Remarks
	// Full is a text file of every remark, if there are too many to show.
	Full Address
	// Club is what a backup holds besides games, less the games in progress that this device has met.
	Club     *play.Backup
	Progress learn.Progress
}

// Remarks are things said of games, each with its place in the file.
type Remarks struct {
	First []string
	Count int
}

const maxRemarks = 100

// consignment is what has been read of an import, and waits for the word to go in.
type consignment struct {
	entries         []*entry
	faults, notices []string
	club            *play.Backup
	progress        learn.Progress
}

// Stage reads files and changes nothing. Only [Archive.Admit] does, so a cancellation can never come too late.
func (a *Archive) Stage(ctx context.Context, sources []Source, report func(play.Percent)) (Nothing, error) {
	a.staged = nil
	c, reported := &consignment{}, play.Percent(0)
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
			err = c.readGames(data, label, step)
		case len(sources) > 1:
			err = errors.New("a backup must be restored by itself")
		default:
			err = c.readBackup(data, step)
		}
		if err != nil {
			return Nothing{}, fmt.Errorf("%s%w", label, err)
		}
	}
	a.staged = c
	return Nothing{}, nil
}

func (c *consignment) readGames(data []byte, label string, step func(done, of int) error) error {
	games, err := pdn.Read(data)
	if err != nil {
		return err
	}
	size := len(data)
	for read := range games {
		if err := step(read.Offset, size); err != nil {
			return err
		}
		remark := func(fault pdn.Fault) string {
			return fmt.Sprintf("%sGame %d, line %d: %s.", label, read.Number, fault.Line, fault.Cause)
		}
		if read.Fault != nil {
			c.faults = append(c.faults, remark(*read.Fault))
			continue
		}
		for _, notice := range read.Notices {
			c.notices = append(c.notices, remark(notice))
		}
		c.entries = append(c.entries, indexCheckers(read.Game))
	}
	return nil
}

// Admit puts what was staged into the library, all of it or none.
func (a *Archive) Admit(context.Context, Nothing) (report Report, err error) {
	c := a.staged
	if a.staged = nil; c == nil {
		return report, errors.New("it was interrupted")
	}
	err = a.change(func(d *draft) error {
		if c.club != nil {
			report.Club = new(c.club.Without(func(id game.ID) bool { return a.find(id) != nil }))
			report.Added, report.Progress = d.restore(c.entries), c.progress
		} else {
			report.Added = d.admit(c.entries)
		}
		return nil
	})
	if err != nil {
		return Report{}, err
	}
	first := func(all []string) Remarks { return Remarks{all[:min(len(all), maxRemarks)], len(all)} }
	report.Known, report.Faults, report.Notices = len(c.entries)-report.Added, first(c.faults), first(c.notices)
	if max(len(c.faults), len(c.notices)) > maxRemarks {
		report.Full = a.files.Write(fmt.Appendf(nil, "Left out:\n%s\n\nNotices:\n%s\n", strings.Join(c.faults, "\n"), strings.Join(c.notices, "\n")))
	}
	return report, nil
}

// admit adds imported games in their order. One is known by its text, or once it has been annotated by its ID, which
// comes from that text. A game that a file has twice comes in twice.
func (d *draft) admit(entries []*entry) (added int) {
	held, met, latest := d.countTexts(), map[string]int{}, now()
	for _, b := range d.batches {
		for _, e := range b.entries {
			latest = max(latest, e.added+Moment(len(entries)))
		}
	}
	for i, e := range entries {
		met[e.text]++
		e.id, e.added = idOf(e.text, met[e.text]), latest-Moment(i)
		if met[e.text] > held[e.text] && d.find(e.id) == nil {
			d.put(e)
			added++
		}
	}
	return added
}

func (d *draft) countTexts() map[string]int {
	counts := map[string]int{}
	for _, b := range d.batches {
		for _, e := range b.entries {
			counts[e.text]++
		}
	}
	return counts
}

// idOf is the ID that the nth copy of a text has on every device.
func idOf(text string, nth int) game.ID {
	digest := fnv.New64a()
	digest.Write([]byte(strconv.Itoa(nth) + text))
	return game.ID(strconv.FormatUint(digest.Sum64(), 16))
}
