package play

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"doublecorner/app/internal/language"
	"doublecorner/app/internal/settings"
	"doublecorner/app/internal/text"
	"doublecorner/app/internal/widget"
)

func (v settingsView) languageSheet() widget.Sheet {
	options := append([]language.Option{{Name: text.Of("The browser's language")}}, v.env.Languages.Options()...)
	return widget.Sheet{Title: text.Of("Language"), Draw: func() []app.UI {
		return []app.UI{
			widget.Menu(widget.Each(options, func(_ int, o language.Option) app.UI {
				return &widget.Button{Label: o.Name, Look: "row", Current: o.Code == v.env.Settings.Get().Language, Do: v.env.Sheets.Closing(func() { v.setLanguage(o.Code) })}
			})...),
			widget.Note(text.Of("The translations were made by a language model, and have not been checked by native speakers.")),
		}
	}}
}

func (v settingsView) setLanguage(code language.Code) {
	v.env.Languages.Choose(code, func(arrived bool) {
		if arrived {
			v.env.Settings.Change(func(c *settings.Settings) { c.Language = code })
		} else {
			v.env.Notices.Problem(text.Of("That language is not on this device yet. Go online, and choose it again."))
		}
	})
}
