package library

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"doublecorner/app/internal/archive"
	"doublecorner/app/internal/game"
	"doublecorner/app/internal/learn"
	"doublecorner/app/internal/play"
)

// BackUp makes one file of everything.
func (l *Library) BackUp(done func(archive.Exported)) {
	const failure = "No backup was made"
	club, clubErr := json.Marshal(l.club.Backup())
	progress, progressErr := json.Marshal(l.journal.Read())
	if l.failed(failure, cmp.Or(clubErr, progressErr)) {
		return
	}
	data := archive.BackupData{Documents: archive.Documents{Club: club, Progress: progress}, Pending: l.outbox.read().changes()}
	l.client.BackUp(data, l.deliver(failure, done))
}

// backupDocuments is what a backup holds besides games.
type backupDocuments struct {
	club     play.Backup
	progress learn.Progress
}

func readDocuments(documents archive.Documents) (read backupDocuments, err error) {
	if json.Unmarshal(documents.Club, &read.club) != nil || documents.Progress != nil && json.Unmarshal(documents.Progress, &read.progress) != nil {
		return read, errors.New("the backup is damaged or cut short")
	}
	if err := cmp.Or(read.club.Validate(), read.progress.Validate()); err != nil {
		return read, fmt.Errorf("the backup is damaged: %w", err)
	}
	return read, nil
}

// restore leaves out the games in progress that the library has met, since this device's state of them may be later.
func (l *Library) restore(documents backupDocuments, met []game.ID) {
	l.club.Restore(documents.club.Without(func(id game.ID) bool { return slices.Contains(met, id) }))
	l.journal.Restore(documents.progress)
}
