package ui

import (
	"errors"
	"fmt"
	"slices"

	"doublecorner/app/internal/analysis"
	"doublecorner/app/internal/game"
	"doublecorner/app/internal/learn"
	"doublecorner/app/internal/play"
)

// followLink opens a link's game, if it has one, and returns the screen to show.
func (p *Page) followLink(fragment string) (screen, error) {
	first := play.FirstField(fragment)
	named := screen(first.Name)
	if named == lessonScreen {
		if !p.openLesson(learn.LessonID(first.Value)) {
			return learnScreen, fmt.Errorf("there is no lesson called %q", first.Value)
		}
		return lessonScreen, nil
	}
	switch record, field, err := analysis.ParseLink(fragment); {
	case err != nil:
		return gameScreen, err
	case field == analysis.ReviewField:
		p.openReview(record)
		return reviewScreen, nil
	case field != "":
		p.analysis().Open(analysis.Source{Game: record})
		return analysisScreen, nil
	}
	switch link, err := play.ParseLink(fragment); {
	case errors.Is(err, play.ErrNoPosition) && slices.Contains(screens(), named):
		return named, nil
	case err != nil:
		return gameScreen, err
	case named == exploreScreen && link.Kind == game.Line:
		return p.followExploreLink(link)
	default:
		return gameScreen, p.services.Club.Follow(link)
	}
}

func (p *Page) followExploreLink(link play.Link) (screen, error) {
	record := game.Record{Setup: link.Setup, Moves: link.Moves}
	if _, err := game.Replay(record); err != nil {
		return gameScreen, err
	}
	p.openExplorer(record)
	return exploreScreen, nil
}
