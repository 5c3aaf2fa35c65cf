package archive

import (
	"bytes"
	"context"
	"encoding/json"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"doublecorner/app/internal/archive/gameset"
	"doublecorner/app/internal/text"
)

const (
	backupFormat = "Double Corner backup"
	// backupVersion is the format that this release writes. Raising it needs a migration and a fixture in testdata.
	backupVersion  = 2
	maxBackupBytes = 200 << 20
)

// Documents are what a backup holds besides games. They are the page's, and the archive does not look into them.
type Documents struct {
	Sessions json.RawMessage `json:"club,omitempty"`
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
	d := a.games.Draft()
	if err := d.Keep(page.Pending); err != nil {
		return exported, err
	}
	file := backup[Game]{Format: backupFormat, Version: backupVersion, Documents: page.Documents}
	for e := range d.All() {
		file.Games = append(file.Games, e.Game)
	}
	content, err := json.Marshal(file)
	if err != nil {
		return exported, err
	}
	if len(content) > maxBackupBytes {
		return exported, text.Error("it would be larger than the {megabytes} MB that can be restored, so export and delete some games first", text.Number(maxBackupBytes>>20))
	}
	switch {
	case unread != nil:
		exported.Unread = text.Cause(unread)
	case a.games.Damaged():
		exported.Damaged = true
	}
	exported.File = a.files.Write(content)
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
	for i, content := range file.Games {
		if err := step(i, len(file.Games)); err != nil {
			return err
		}
		e, err := gameset.FromBackup(content, file.Version)
		if err != nil {
			return text.Error("game {number} of the backup is damaged: {cause}", text.Number(i+1), text.Cause(err))
		}
		s.entries = append(s.entries, e)
	}
	s.documents = &file.Documents
	if file.Version == 1 {
		s.entries, err = gameset.UpgradeAll(s.entries)
	}
	return err
}

func decodeBackup(data []byte) (file backup[json.RawMessage], err error) {
	content, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	if err == nil {
		// A field of the wrong type does not stop the others being read, so a later version still gives its number.
		err = json.Unmarshal(content, &file)
	}
	switch {
	case file.Format != backupFormat && !looksLikeBackup(content):
		return file, text.Error("this is not a backup from Double Corner")
	case file.Version > backupVersion:
		return file, text.Error("the backup is from a newer version of the app, so update the app first")
	case err != nil || file.Version < 1:
		return file, text.Error("the backup is damaged or cut short")
	}
	return file, nil
}
