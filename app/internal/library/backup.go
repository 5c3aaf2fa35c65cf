package library

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"doublecorner/app/internal/learn"
	"doublecorner/app/internal/play"
)

const (
	backupFormat = "Double Corner backup"
	// backupVersion is the format that this release writes. Raising it needs a migration and a fixture in testdata.
	backupVersion  = 1
	maxBackupBytes = 200 << 20
)

type backupLabel struct {
	Format  string `json:"format"`
	Version int    `json:"version"`
}

type backup struct {
	backupLabel
	Club     play.Backup    `json:"club"`
	Progress learn.Progress `json:"progress,omitzero"`
	Games    []Game         `json:"games"`
}

// Belongings are what the page holds that a backup must too.
type Belongings struct {
	Club     play.Backup
	Progress learn.Progress
	// Unfiled are the games that a full disk may have kept out of the archive.
	Unfiled []Game
}

// BackUp writes one file with the settings, the tables, the progress in learning and every game.
func (a *Archive) BackUp(ctx context.Context, page Belongings) (Exported, error) {
	if err := a.refresh(); err != nil {
		return Exported{}, err
	}
	all, file := a.draft(), backup{backupLabel: backupLabel{backupFormat, backupVersion}, Club: page.Club, Progress: page.Progress}
	if err := all.keep(page.Unfiled); err != nil {
		return Exported{}, err
	}
	for _, b := range all.batches {
		for _, e := range b.entries {
			g, err := e.game()
			if err = cmp.Or(err, ctx.Err()); err != nil {
				return Exported{}, err
			}
			file.Games = append(file.Games, g)
		}
	}
	text, err := json.Marshal(file)
	if err != nil {
		return Exported{}, err
	}
	if len(text) > maxBackupBytes {
		return Exported{}, fmt.Errorf("it would be larger than the %d MB that can be restored, so export and delete some games first", maxBackupBytes>>20)
	}
	exported := Exported{File: a.files.Write(text)}
	if a.damaged() {
		exported.Warning = "The backup lacks the games that are damaged. The library can export those as they are."
	}
	return exported, nil
}

func looksLikeBackup(data []byte) bool {
	return bytes.Contains(data[:min(len(data), 64)], []byte(`{"format":"`+backupFormat))
}

// readBackup takes a backup only if all of it is sound.
func (c *consignment) readBackup(data []byte, step func(done, of int) error) error {
	file, err := decodeBackup(data)
	if err != nil {
		return err
	}
	if err := cmp.Or(file.Club.Validate(), file.Progress.Validate()); err != nil {
		return fmt.Errorf("the backup is damaged: %w", err)
	}
	for i, g := range file.Games {
		if err := step(i, len(file.Games)); err != nil {
			return err
		}
		e, err := newEntry(g)
		if err != nil {
			return fmt.Errorf("game %d of the backup is damaged: %w", i+1, err)
		}
		c.entries = append(c.entries, e)
	}
	c.club, c.progress = &file.Club, file.Progress
	return nil
}

func decodeBackup(data []byte) (file backup, err error) {
	text, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	if err == nil {
		// A field of the wrong type does not stop the others being read, so a later version still gives its number.
		err = json.Unmarshal(text, &file)
	}
	switch {
	case file.Format != backupFormat && !looksLikeBackup(text):
		return file, errors.New("this is not a backup from Double Corner")
	case file.Version > backupVersion:
		return file, errors.New("the backup is from a newer version of the app, so update the app first")
	case err != nil || file.Version < 1:
		return file, errors.New("the backup is damaged or cut short")
	}
	return file, nil
}

// restore adds a backup's games. It replaces none, since a table or the analysis board may yet write to its ID: a state
// that holds something new comes in as a copy.
func (d *draft) restore(entries []*entry) (added int) {
	for _, e := range entries {
		source, _ := original(e.id)
		if own := d.find(source); own != nil && own.text == e.text {
			continue
		}
		if own := d.find(e.id); own != nil {
			beside := *e
			beside.id += "." + idOf(e.text, 1)
			if own.text == e.text || e.changed == 0 || own.covers(e) || d.find(beside.id) != nil {
				continue
			}
			e = &beside
		}
		d.put(e)
		added++
	}
	return added
}
