package play

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"doublecorner/app/internal/language"
	"doublecorner/app/internal/settings"
	"doublecorner/app/internal/text"
	"doublecorner/app/internal/widget"
)

func (p preferences) languageSheet() widget.Sheet {
	options := append([]language.Option{{Name: text.Of("The browser's language")}}, p.env.Languages.Options()...)
	return widget.Sheet{Title: text.Of("Language"), Draw: func() []app.UI {
		return []app.UI{
			widget.Menu(widget.Each(options, func(_ int, o language.Option) app.UI {
				return &widget.Button{Label: o.Name, Look: "row", Current: o.Code == p.env.Settings.Get().Language, Do: p.env.Sheets.Closing(func() { p.setLanguage(o.Code) })}
			})...),
			widget.Note(text.Of("The translations were made by a language model, and have not been checked by native speakers.")),
		}
	}}
}

func (p preferences) setLanguage(code language.Code) {
	p.env.Languages.Choose(code, func(arrived bool) {
		if arrived {
			p.env.Settings.Change(func(c *settings.Settings) { c.Language = code })
		} else {
			p.env.Notices.Problem(text.Of("That language is not on this device yet. Go online, and choose it again."))
		}
	})
}
