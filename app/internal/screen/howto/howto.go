package howto

import (
	"cmp"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"doublecorner/app/internal/board"
	"doublecorner/app/internal/game"
	"doublecorner/app/internal/live"
	"doublecorner/app/internal/route"
	"doublecorner/app/internal/screen"
	"doublecorner/app/internal/text"
	"doublecorner/app/internal/widget"
)

// Screen shows the page of one game.
type Screen struct {
	screen.Base
	env   *screen.Env
	pages pages
	kind  game.Kind
	// examples holds the game of each script that has been shown.
	examples map[*script]*live.Game
	viewers  map[*figure]*figureViewer
}

// New returns the screen.
func New(env *screen.Env) screen.Screen {
	return &Screen{
		env: env, pages: screen.ReadProse[pages](env, "howto"),
		examples: map[*script]*live.Game{}, viewers: map[*figure]*figureViewer{},
	}
}

// Enter sets out the page's examples and figures, or goes on with them.
func (s *Screen) Enter(to route.Route) error {
	wanted, _ := to.(route.HowToPlay)
	s.open(cmp.Or(wanted.Kind, s.env.Settings.Get().Kind()))
	return nil
}

// Bookmark names the game.
func (s *Screen) Bookmark() route.Route { return route.HowToPlay{Kind: s.kind} }

func (s *Screen) open(kind game.Kind) {
	s.kind = kind
	for _, part := range s.pages.of(s.kind) {
		switch {
		case part.Figure != nil && s.viewers[part.Figure] == nil:
			s.viewers[part.Figure] = newFigureViewer(part.kind, *part.Figure)
		case part.Example == nil:
		case s.examples[part.Example] == nil:
			s.examples[part.Example] = part.Example.start(part.kind, s.env.Computer)
		default:
			s.examples[part.Example].Continue()
		}
	}
}

// Leave stops the computer.
func (s *Screen) Leave() {
	for _, example := range s.examples {
		example.Pause()
	}
}

// Draw shows the page.
func (s *Screen) Draw(frame widget.Frame) app.UI {
	page := s.pages.of(s.kind)
	return frame.Article(text.Of("How to play"), append([]app.UI{drawContents(page)}, widget.Each(page, s.drawSection)...)...)
}

func (s *Screen) drawSection(_ int, part section) app.UI {
	switch part.Link {
	case route.Learn:
		return app.Section().Body(widget.Link(text.Of("Learn by playing"), text.Of("Short lessons on a live board, and puzzles."), s.env.GoTo(route.Learn)))
	case route.HowTo:
		return app.Section().Body(widget.Link(text.Of("All the rest"), text.Of("The rules of American checkers, from the beginning."), func() {
			s.open(s.kind.Family())
			widget.ScrollScreen(0)
		}))
	case route.Tips:
		return s.env.TipsLink()
	case route.Claims:
		return s.env.FindingsLink(route.Claims)
	}
	paragraphs := widget.Each(part.Paragraphs, func(_ int, p text.Prose) app.UI { return widget.Paragraph(p.String()) })
	return widget.Section(part.Title.String(), append(paragraphs, s.drawContent(part))...)
}

func (s *Screen) drawContent(part section) app.UI {
	switch {
	case part.Example != nil:
		return s.drawExample(part.Example)
	case part.Topics != nil:
		return &widget.Keyed{Key: string(part.kind), Draw: func() app.UI { return &topicCards{kind: part.kind, topics: part.Topics} }}
	case part.Figure != nil:
		return s.viewers[part.Figure].draw(s.env.Labels()).Class("card")
	case part.Terms != nil:
		return s.drawGlossary(part.Terms)
	}
	return widget.Nothing()
}

func (s *Screen) drawExample(script *script) app.UI {
	example := s.examples[script]
	view := example.View()
	restart := func() { example.Restart(view.Player) }
	return app.Div().Class("card example").Body(
		s.env.LiveBoard(view.Board, game.Names, example),
		app.Div().Body(
			widget.Paragraph(script.caption(view)).Class("caption").Role("status"),
			widget.Answers(
				&widget.Button{Label: text.Of("Show me"), Icon: widget.HintIcon, Look: "outlined", Disabled: !view.CanHint, Do: example.Hint},
				&widget.Button{Label: text.Of("Start again"), Icon: widget.UndoIcon, Look: "outlined", Taps: widget.OneTap, Disabled: !view.CanUndo, Do: restart},
			),
		),
	)
}

// topicCards has no exported field, so go-app draws it only once.
type topicCards struct {
	app.Compo
	kind   game.Kind
	topics []topic
}

func (c *topicCards) Render() app.UI {
	return app.Div().Class("topics").Body(widget.Each(c.topics, func(_ int, t topic) app.UI {
		return app.Div().Class("card topic").Body(
			app.Div().Body(app.H3().Text(t.Title.String()), widget.Paragraph(t.Text.String())),
			app.Figure().Body(board.SmallDiagram(t.diagram(c.kind)), app.FigCaption().Text(t.Caption.String())),
		)
	})...)
}
