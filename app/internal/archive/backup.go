package archive

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const (
	backupFormat = "Double Corner backup"
	// backupVersion is the format that this release writes. Raising it needs a migration and a fixture in testdata.
	backupVersion  = 2
	maxBackupBytes = 200 << 20
)

// Documents are what a backup holds besides games. They are the page's, and the archive does not look into them.
type Documents struct {
	Club     json.RawMessage `json:"club,omitempty"`
	Progress json.RawMessage `json:"progress,omitempty"`
}

type backup[G any] struct {
	Format  string `json:"format"`
	Version int    `json:"version"`
	Documents
	Games []G `json:"games"`
}

// BackupData is what the page holds that a backup must too.
type BackupData struct {
	Documents
	// Pending are the changes that a full disk may have kept out of the archive.
	Pending []Change
}

// BackUp writes one file with the page's documents and every game. It does so even while the disk cannot be read, when
// that is the only way to save what is waiting, and says so.
func (a *Archive) BackUp(_ context.Context, page BackupData) (exported Exported, err error) {
	unread := a.read()
	d := a.draft()
	if err := d.keep(page.Pending); err != nil {
		return exported, err
	}
	file := backup[Game]{Format: backupFormat, Version: backupVersion, Documents: page.Documents}
	for e := range d.all() {
		file.Games = append(file.Games, e.Game)
	}
	text, err := json.Marshal(file)
	if err != nil {
		return exported, err
	}
	if len(text) > maxBackupBytes {
		return exported, fmt.Errorf("it would be larger than the %d MB that can be restored, so export and delete some games first", maxBackupBytes>>20)
	}
	switch {
	case unread != nil:
		exported.Warning = fmt.Sprintf("The backup may lack games, since the library cannot be read: %v. Keep your earlier backups too.", unread)
	case a.damaged():
		exported.Warning = "The backup lacks the games that are damaged. The library can export those as they are."
	}
	exported.File = a.files.Write(text)
	return exported, nil
}

func looksLikeBackup(data []byte) bool {
	return bytes.Contains(data[:min(len(data), 64)], []byte(`{"format":"`+backupFormat))
}

// readBackup takes a backup only if all of it is sound.
func (s *stagedImport) readBackup(data []byte, step func(done, of int) error) error {
	file, err := decodeBackup(data)
	if err != nil {
		return err
	}
	for i, text := range file.Games {
		if err := step(i, len(file.Games)); err != nil {
			return err
		}
		e, err := decodeGame(text, file.Version)
		if err != nil {
			return fmt.Errorf("game %d of the backup is damaged: %w", i+1, err)
		}
		s.entries = append(s.entries, e)
	}
	s.documents = &file.Documents
	if file.Version == 1 {
		s.entries, err = upgradeAll(s.entries)
	}
	return err
}

var errDamagedBackup = errors.New("the backup is damaged or cut short")

func decodeBackup(data []byte) (file backup[json.RawMessage], err error) {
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
		return file, errDamagedBackup
	}
	return file, nil
}

func decodeGame(text []byte, version int) (*entry, error) {
	var g Game
	var err error
	if version == 1 {
		var old Format1Game
		err = json.Unmarshal(text, &old)
		g = old.upgrade()
	} else {
		err = json.Unmarshal(text, &g)
	}
	if err != nil {
		return nil, errors.New("it has a value of the wrong kind")
	}
	return newEntry(g)
}

func (d *draft) restore(entries []*entry, tally *Tally) error {
	entries, err := d.recognise(entries)
	if err != nil {
		return err
	}
	for _, e := range entries {
		if _, err := d.absorb(e, tally); err != nil {
			return err
		}
	}
	return nil
}
