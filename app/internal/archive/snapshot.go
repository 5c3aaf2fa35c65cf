package archive

import (
	"context"

	"doublecorner/app/internal/archive/gameset"
)

// Snapshot is the games that an archive holds in memory, for the one that replaces it. It is not a file, since a
// worker's files end with it.
type Snapshot struct {
	// Records hold the games as a disk would.
	Records  [][]byte
	Revision Revision
	// Cleared is set if the disk at that revision lacked some of the games.
	Cleared bool
}

// Snapshot does not touch the disk.
func (a *Archive) Snapshot(context.Context, Nothing) (Snapshot, error) {
	return Snapshot{Records: gameset.Records(a.listed), Revision: a.revision, Cleared: a.cleared}, nil
}

// Inherit takes over the games of another archive, and does not touch the disk. They go back to it only if it has been
// cleared: otherwise a game that it lacks was deleted.
func (a *Archive) Inherit(_ context.Context, snapshot Snapshot) (Nothing, error) {
	var decoder gameset.Decoder
	for _, record := range snapshot.Records {
		decoder.Add(record)
	}
	held, err := decoder.Draft("")
	if err != nil {
		return Nothing{}, err
	}
	switch {
	case a.revision == "" && !a.cleared:
		a.adopt(snapshot.Revision.outdated(), held.Set)
		a.cleared = snapshot.Cleared
	case snapshot.Cleared || snapshot.Revision.epoch() != a.revision.epoch():
		d := a.games.Draft()
		if err := d.PutBack(held.All()); err != nil {
			return Nothing{}, err
		}
		a.adopt(a.revision, d.Set)
		a.cleared = a.cleared || d.Changed()
	}
	return Nothing{}, nil
}
