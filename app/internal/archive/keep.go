package archive

import (
	"cmp"
	"context"

	"doublecorner/app/internal/archive/gameset"
	"doublecorner/app/internal/game"
	"doublecorner/app/internal/text"
)

// Keep stores changes, in order. Storing them again changes nothing.
func (a *Archive) Keep(_ context.Context, changes []Change) (Nothing, error) {
	return Nothing{}, a.change(func(d *gameset.Draft) error { return d.Keep(changes) })
}

// GameRequest asks for a game, as it will be once some changes that are waiting have been stored.
type GameRequest struct {
	ID      game.ID
	Pending []Change
}

// Fetch returns a whole game. While the disk cannot be read, that is as much of it as is known.
func (a *Archive) Fetch(_ context.Context, request GameRequest) (Game, error) {
	unread := a.read()
	d := a.games.Draft()
	if err := d.Keep(request.Pending); err != nil {
		return Game{}, err
	}
	if e := d.Find(request.ID); e != nil {
		return e.Game, nil
	}
	return Game{}, cmp.Or(unread, text.Error("it is no longer in the library"))
}
