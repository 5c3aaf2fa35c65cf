// Package backup makes and restores the one file that holds everything: games, settings, scores and progress.
// The archive writes and reads the file and its games. This package supplies and takes back the rest.
package backup

import (
	"cmp"
	"encoding/json"
	"slices"

	"doublecorner/app/internal/archive"
	"doublecorner/app/internal/game"
	"doublecorner/app/internal/outbox"
	"doublecorner/app/internal/progress"
	"doublecorner/app/internal/session"
	"doublecorner/app/internal/text"
)

// Service backs up the app's data.
type Service struct {
	Archive  archive.Client
	Outbox   *outbox.Outbox
	Sessions *session.Sessions
	Progress *progress.Store
}

// Make has the archive write the file.
func (s Service) Make(done func(archive.Exported, error)) {
	sessions, sessionsErr := json.Marshal(s.Sessions.Backup())
	learnt, progressErr := json.Marshal(s.Progress.Read())
	if err := cmp.Or(sessionsErr, progressErr); err != nil {
		done(archive.Exported{}, err)
		return
	}
	s.Archive.BackUp(archive.BackupData{Documents: archive.Documents{Sessions: sessions, Progress: learnt}, Pending: s.Outbox.Pending()}, done)
}

// Contents is what a backup holds besides games.
type Contents struct {
	sessions session.Backup
	progress progress.Progress
}

// Read checks the documents of a backup, so that restoring them cannot fail.
func Read(documents archive.Documents) (Contents, error) {
	var c Contents
	err := json.Unmarshal(documents.Sessions, &c.sessions)
	if documents.Progress != nil {
		err = cmp.Or(err, json.Unmarshal(documents.Progress, &c.progress))
	}
	if err != nil {
		return c, text.Error("the backup is damaged or cut short")
	}
	if err := cmp.Or(c.sessions.Validate(), c.progress.Validate()); err != nil {
		return c, text.Error("the backup is damaged: {cause}", text.Cause(err))
	}
	return c, nil
}

// InProgress names the games that could be played on.
func (c Contents) InProgress() []game.ID { return c.sessions.InProgress() }

// Restore adds the contents to the device's own. It leaves out the games in progress that the library already knew,
// since this device's state of them may be later.
func (s Service) Restore(c Contents, known []game.ID) {
	s.Sessions.Restore(c.sessions.Without(func(id game.ID) bool { return slices.Contains(known, id) }))
	s.Progress.Restore(c.progress)
}
