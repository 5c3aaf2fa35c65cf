package library

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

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
	Club  play.Backup `json:"club"`
	Games []Game      `json:"games"`
}

// BackUp writes one file with the settings, the tables and every game.
func (a *Archive) BackUp(_ context.Context, club play.Backup) (Exported, error) {
	if err := a.refresh(); err != nil {
		return Exported{}, err
	}
	file := backup{backupLabel: backupLabel{backupFormat, backupVersion}, Club: club}
	for _, b := range a.batches {
		for _, e := range b.entries {
			g, err := e.game()
			if err != nil {
				return Exported{}, err
			}
			file.Games = append(file.Games, g)
		}
	}
	text, err := json.Marshal(file)
	if err != nil {
		return Exported{}, err
	}
	return Exported{File: a.files.Write(text), Games: len(a.listed)}, nil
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
	if err := file.Club.Validate(); err != nil {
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
	c.club = &file.Club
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

// restore adds a backup's games. Where both have a game, the later state stands; but notes made on this device are
// never overwritten, so later ones from the backup come in beside them.
func (d *draft) restore(entries []*entry) (added int) {
	for _, e := range entries {
		own := d.find(e.id)
		if own != nil && (own.text == e.text || own.changed >= e.changed) {
			continue
		}
		if own != nil && !own.played && own.changed != 0 {
			beside := *e
			if e, beside.id = &beside, idOf(e.text, 1); d.find(e.id) != nil {
				continue
			}
		}
		d.put(e)
		added++
	}
	return added
}
