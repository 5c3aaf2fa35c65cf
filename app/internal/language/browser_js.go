package language

import (
	"syscall/js"

	"doublecorner/app/internal/text"
	"doublecorner/engine/draughts"
)

func loader() js.Value { return js.Global().Get("doubleCorner").Get("language") }

// Follow has package text use the loader's language, now and whenever that changes, which changed then hears of.
func Follow(changed func()) {
	use := func() { text.Use(languageOf(loader().Get("current"))) }
	use()
	loader().Set("onchange", js.FuncOf(func(js.Value, []js.Value) any { use(); changed(); return nil }))
}

// languageOf copies each message into Go when it is first wanted, since a start needs few of them.
func languageOf(translation js.Value) text.Language {
	if !translation.Truthy() {
		return text.Language{}
	}
	messages, found := translation.Get("messages"), map[string][]string{}
	rules, _ := draughts.ParseRules(translation.Get("rules").String()) // The builder has checked them.
	return text.Language{Forms: translation.Get("forms").String(), Rules: rules, Find: func(english string) []string {
		forms, known := found[english]
		if !known {
			if texts := messages.Get(english); texts.Type() == js.TypeObject {
				for i := range texts.Length() {
					forms = append(forms, texts.Index(i).String())
				}
			}
			found[english] = forms
		}
		return forms
	}}
}

// Loaded is the [Chooser] of the page. Dispatch runs a function between taps.
type Loaded struct{ Dispatch func(func()) }

// Options lists English and the translations.
func (Loaded) Options() (options []Option) {
	all := loader().Get("options")
	for i := range all.Length() {
		options = append(options, Option{Code(all.Index(i).Get("code").String()), all.Index(i).Get("name").String()})
	}
	return options
}

// Choose implements [Chooser].
func (l Loaded) Choose(code Code, done func(arrived bool)) {
	var settled js.Func
	settled = js.FuncOf(func(_ js.Value, arguments []js.Value) any {
		settled.Release()
		if outcome := arguments[0].String(); outcome != "superseded" {
			l.Dispatch(func() { done(outcome == "used") })
		}
		return nil
	})
	loader().Call("choose", string(code)).Call("then", settled)
}
