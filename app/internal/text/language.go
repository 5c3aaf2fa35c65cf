package text

import "doublecorner/engine/draughts"

// Language is a translation of the messages. The zero Language is English.
type Language struct {
	// Find returns the translation of a message, or nothing. One with a count has a text for each plural form.
	Find func(english string) []string
	// Forms has a digit for each count below 200: the plural form that goes with it. Larger counts follow 100 to 199.
	Forms string
	// Rules is the game that most of its speakers play.
	Rules draughts.Rules
}

var (
	// language holds for all that the page or the worker words.
	language Language
	switches int
)

// Use has everything worded in a language from now on.
func Use(l Language) { language, switches = l, switches+1 }

// LocalRules is the game that most speakers of the language play.
func LocalRules() draughts.Rules { return language.Rules }

// InEnglish words something that must be the same in every language, such as the name of a file.
func InEnglish(word func() string) string {
	defer func(own Language) { language = own }(language)
	language = Language{}
	return word()
}

// Switches counts the calls of [Use], so that whatever keeps words can tell when they are out of date.
func Switches() int { return switches }

// translate returns the text of a message for a count, if the language has one.
func translate(english string, count int) (string, bool) {
	if language.Find == nil {
		return "", false
	}
	forms := language.Find(english)
	if len(forms) == 0 {
		return "", false
	}
	count = max(count, -count)
	if count >= len(language.Forms) {
		count = 100 + count%100
	}
	return forms[min(int(language.Forms[count]-'0'), len(forms)-1)], true
}

// translated is a message in the language, or else in English, with its places still to fill.
func translated(english string) string {
	if words, ok := translate(english, 1); ok {
		return words
	}
	return english
}
