package ui

import (
	"fmt"
	"strings"

	"doublecorner/app/internal/analysis"
	"doublecorner/app/internal/game"
	"doublecorner/app/internal/learn"
	"doublecorner/app/internal/play"
)

// followLink opens a link's game, and returns the screen that shows it.
func (p *Page) followLink(fragment string) (screen, error) {
	if lesson, named := strings.CutPrefix(fragment, string(lessonScreen)+"="); named {
		if id, _, _ := strings.Cut(lesson, "&"); !p.openLesson(learn.LessonID(id)) {
			return learnScreen, fmt.Errorf("there is no lesson called %q", id)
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
		p.analysis().Open("", record)
		return analysisScreen, nil
	}
	link, err := play.ParseLink(fragment)
	if err != nil {
		return gameScreen, err
	}
	if !strings.HasPrefix(fragment, string(exploreScreen)+"&") || link.Kind != game.Line {
		return gameScreen, p.services.Club.Follow(link)
	}
	record := game.Record{Setup: link.Setup, Moves: link.Moves}
	if _, err := game.Replay(record); err != nil {
		return gameScreen, err
	}
	p.openExplorer(record)
	return exploreScreen, nil
}
