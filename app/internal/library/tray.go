package library

import (
	"fmt"
	"slices"

	"doublecorner/app/internal/game"
	"doublecorner/app/internal/play"
	"doublecorner/engine/pdn"
)

// traySize bounds what is written on every move while the archive takes nothing.
const traySize = 100

// tray holds games until the archive has them. It is saved before a tap returns, which the archive cannot be, and
// every tab shares it. So the game that is being played or annotated can change in the tray alone, at little cost.
type tray struct {
	saver play.Saver[[]Game]
	games []Game
	// sent is the state of each game that is on its way to the archive.
	sent    map[game.ID]Moment
	failing bool
}

// KeepNotes keeps a game that was changed on the analysis board.
func (l *Library) KeepNotes(id game.ID, record pdn.Game) {
	if l.tray.put(Game{ID: id, PDN: record.String()}); len(l.tray.games) > 1 && !l.tray.failing {
		l.File()
	}
}

// keepPlayed hears of every change at a table. It files a game once it is over or left.
func (l *Library) keepPlayed(played play.Played) {
	g := Game{ID: played.ID, Played: true}
	switch {
	case !played.Begun:
	case played.Record.Kind == game.Line:
		g.Line = &LineGame{played.Record, headingOf(played.PDN)}
		g.Line.Moves = slices.Clone(g.Line.Moves)
	default:
		g.PDN = played.PDN.String()
	}
	if g.ID != "" {
		l.tray.put(g)
	}
	if !played.Begun || played.Over || len(l.tray.games) > 1 && !l.tray.failing {
		l.File()
	}
}

// File sends the games that are waiting to the archive.
func (l *Library) File() {
	t := &l.tray
	t.load()
	games := slices.DeleteFunc(slices.Clone(t.games), func(g Game) bool { return t.sent[g.ID] == g.Changed })
	if len(games) == 0 {
		return
	}
	sent := map[game.ID]Moment{}
	for _, g := range t.games {
		sent[g.ID] = g.Changed
	}
	t.sent = sent
	l.clerk.Keep(games, func(_ Nothing, err error) {
		if err == nil {
			t.take(games)
		} else if t.sent = nil; !t.failing {
			l.notify(fmt.Sprintf("You can play on, but games are not reaching the library: %v.", err))
		}
		t.failing = err != nil
	})
}

func (t *tray) load() {
	t.saver.Load(func(games []Game) error {
		for _, g := range games {
			if g.withdrawn() {
				continue
			}
			if _, err := index(g); err != nil {
				return err
			}
		}
		t.games = games
		return nil
	})
}

func (t *tray) put(g Game) {
	t.load()
	// A browser's clock is coarse, and each state of a game needs a moment of its own.
	g.Added, g.Changed = now(), max(now(), t.sent[g.ID]+1)
	if i := slices.IndexFunc(t.games, func(old Game) bool { return old.ID == g.ID }); i >= 0 {
		g.Added, g.Changed = t.games[i].Added, max(g.Changed, t.games[i].Changed+1)
		t.games = slices.Delete(t.games, i, i+1)
	}
	t.games = append(t.games[max(0, len(t.games)+1-traySize):], g)
	t.saver.Save(t.games)
}

// take removes games that the archive now has, unless they have changed since.
func (t *tray) take(filed []Game) {
	t.load()
	t.games = slices.DeleteFunc(t.games, func(g Game) bool {
		return slices.ContainsFunc(filed, func(f Game) bool { return f.ID == g.ID && f.Changed == g.Changed })
	})
	t.saver.Save(t.games)
}
