package route

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"doublecorner/app/internal/game"
	"doublecorner/app/internal/gameinfo"
	"doublecorner/app/internal/text"
	"doublecorner/engine/draughts"
)

// The names of the fields that hold a link's subject. That of a game's positions is in the table of games.
const (
	positionField  = "analyse"
	gameField      = "pdn"
	reviewField    = "review"
	idField        = "id"
	drillField     = "drill"
	printField     = "print"
	lessonField    = "lesson"
	kindField      = "game"
	rulesField     = "rules"
	negotiateField = "negotiate"
)

// Parse reads a fragment, without its "#". It passes over fields that it does not know, which chat apps add.
// IsScreen reports whether the app has a screen of some name.
func Parse(fragment string, isScreen func(Screen) bool) (Route, error) {
	fields, err := split(fragment)
	if err != nil {
		return nil, err
	}
	first := fields[0].bare()
	if first.name == lessonField {
		return Lesson{ID: first.value}, nil
	}
	if first.name == kindField && slices.Contains(game.Families(), game.Kind(first.value)) {
		return Game{game.Kind(first.value)}, nil
	}
	var link gameLink
	for _, f := range fields {
		if slices.Contains([]string{positionField, gameField, reviewField, printField}, f.name) || f.name == drillField && f.value != "" {
			return parseStudy(f, fields)
		}
		err = cmp.Or(err, link.set(f))
	}
	named := Screen(first.name)
	switch {
	case err != nil:
		return nil, err
	case link.Kind != "" || link.rules != nil || first.name == turnField:
		return link.route(named, fields)
	case named == Claims && link.SetsJumps:
		return Findings{link.OptionalJumps}, nil
	case isScreen(named) && !slices.Contains([]Screen{ReviewScreen, LineReviewScreen, PrintScreen}, named): // which need a game
		return named, nil
	}
	return nil, text.Error("it names no position, as in #fen=W:W17,22,25:B9,11,12 or #line=4-1-4")
}

// parseStudy reads a field that holds a position or a game to study, with the others of its link.
func parseStudy(f field, all []field) (Route, error) {
	if f.name == positionField {
		rules, err := draughts.ParseRules(cmp.Or(valueOf(all, rulesField), draughts.American.String()))
		if err != nil {
			return nil, err
		}
		position, err := rules.ParseFEN(f.value)
		return AnalysePosition{position}, err
	}
	record, terminated, err := game.ReadPDN(f.value)
	switch {
	case !terminated && strings.HasPrefix(f.value, "["):
		// Only this guards a link that has no check.
		return nil, text.Error("it has been cut short")
	case !game.KindOf(record.Rules()).Supports(game.Coaching) && (f.name == reviewField || f.name == drillField):
		return nil, text.Error("the coach knows only American checkers")
	case f.name == reviewField:
		return Review{record, game.ID(valueOf(all, idField)), gameinfo.LineupOf(record)}, err
	case f.name == drillField:
		return parseDrill(record, all), err
	case f.name == printField:
		return Print{record}, err
	}
	return AnalyseGame{Game: record}, err
}

// gameLink collects the fields of a link to a game.
type gameLink struct {
	NewGame
	moves []game.Notation
	// rules is nil if the link names none.
	rules *draughts.Rules
}

func (l *gameLink) set(f field) error {
	word := strings.ToLower(strings.TrimSpace(f.value))
	for _, kind := range game.Families() {
		if f.name == kind.PositionField() {
			l.Kind, l.Start, l.Negotiated = kind, f.value, false
		}
	}
	switch f.name {
	case negotiateField:
		squares, err := strconv.Atoi(word)
		if err != nil || squares < 1 || squares > game.MaxLine {
			return text.Error("{value} is not a length from 1 to {most} squares", strconv.Quote(f.value), text.Number(game.MaxLine))
		}
		empty := game.Negotiated(squares)
		l.Kind, l.Start, l.Negotiated = empty.Kind, empty.Start, true
	case "jumps":
		if word != "compulsory" && word != "optional" {
			return text.Error("{value} is not a rule for jumps: choose compulsory or optional", strconv.Quote(f.value))
		}
		l.SetsJumps, l.OptionalJumps = true, word == "optional"
	case rulesField:
		if word != "" { // Alone, it is the name of a screen.
			l.rules = new(draughts.Rules)
			return l.rules.UnmarshalText([]byte(f.bare().value))
		}
	case "moves":
		for move := range strings.FieldsFuncSeq(word, func(r rune) bool { return r == ',' || r == ' ' }) {
			l.moves = append(l.moves, game.Notation(move))
		}
	case "vs":
		l.Opponent = game.Opponent(word)
		if rung := l.Opponent.Rung(); rung > 0 {
			l.Opponent = game.Level(rung)
		}
	}
	return nil
}

// takeRules gives a link that has no position the start of its rules.
func (l *gameLink) takeRules() error {
	kind := game.KindOf(*cmp.Or(l.rules, new(draughts.American)))
	switch {
	case l.Kind == "":
		l.Setup = kind.Standard()
	case l.Kind.Supports(game.RuleSets):
		l.Kind = kind
	case l.rules != nil:
		return text.Error("{game} has no rule sets", text.Game(l.Kind))
	}
	return nil
}

// route leads to Explore or a review if the link names that screen and the game can be solved. A new game takes no moves.
func (l *gameLink) route(named Screen, fields []field) (Route, error) {
	if err := l.takeRules(); err != nil {
		return nil, err
	}
	if named == turnField {
		return parseMessage(l.Setup, fields)
	}
	if err := cmp.Or(l.Opponent, game.Friend).Validate(l.Kind); err != nil {
		return nil, err
	}
	if named != Explorer && named != LineReviewScreen || !l.Kind.Supports(game.Solving) {
		return l.NewGame, nil
	}
	record := game.Record{Setup: l.Setup, Moves: l.moves}
	_, err := game.Replay(record)
	if named == Explorer {
		return Explore{record}, err
	}
	return parseLineReview(record, fields), err
}

// FragmentIn finds a link among the words of a message, and returns what follows its "#". A link inside a tag or a
// comment is part of a game, and is passed over.
func FragmentIn(message string) (fragment string) {
	if strings.Contains(message, ` "`) && strings.Contains(message, `"]`) {
		return ""
	}
	for word := range strings.FieldsSeq(message) {
		page, fragment, _ := strings.Cut(word, "#")
		if strings.Contains(word, "{") {
			return ""
		}
		bare := strings.TrimSpace(message) == word
		if strings.Contains(page, "://") && (bare || strings.Contains(fragment, "=")) {
			return strings.TrimRight(fragment, ".,;:!?)]>\"'”’»")
		}
	}
	return ""
}
