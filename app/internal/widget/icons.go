package widget

import "github.com/maxence-charriere/go-app/v10/pkg/app"

// Icon is the outline of a picture, as an SVG path on a grid of 24 by 24.
type Icon string

// The icons.
const (
	AboutIcon    Icon = "M12 2.5a9.5 9.5 0 100 19 9.5 9.5 0 000-19M12 11v6M12 7.4v.1"
	BackIcon     Icon = "M15 5l-7 7 7 7"
	CheckIcon    Icon = "M5 12.5l4.5 4.5L19 7.5"
	CheckersIcon Icon = "M12 5c-5 0-9 2-9 4.5S7 14 12 14s9-2 9-4.5S17 5 12 5M3 9.5v5C3 17 7 19 12 19s9-2 9-4.5v-5M12 8c-2.2 0-4 .7-4 1.5S9.8 11 12 11s4-.7 4-1.5S14.2 8 12 8"
	CloseIcon    Icon = "M6 6l12 12M18 6L6 18"
	CommentIcon  Icon = "M4 5h16v11H10l-4 4v-4H4z"
	CopyIcon     Icon = "M9 9h11v11H9zM5 15H4V4h11v1"
	DeleteIcon   Icon = "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13"
	DownIcon     Icon = "M7 10l5 5 5-5"
	DrawIcon     Icon = "M5 9h14M5 15h14"
	EditIcon     Icon = "M4 20l1-5L16 4l4 4L9 19zM13.5 6.5l4 4"
	ExploreIcon  Icon = "M10.5 4a6.5 6.5 0 100 13 6.5 6.5 0 000-13M15.2 15.2L20 20"
	FirstIcon    Icon = "M18 5l-7 7 7 7M6 5v14"
	FlameIcon    Icon = "M12 3c.5 4 6.5 6 6.5 11.5a6.5 6.5 0 01-13 0c0-2 1-3.5 2.5-5 .3 1.5 1 2.3 2 2.5C9.5 8.5 10 5.5 12 3z"
	FlipIcon     Icon = "M8 20V4M4 8l4-4 4 4M16 4v16M12 16l4 4 4-4"
	HelpIcon     Icon = "M12 2.5a9.5 9.5 0 100 19 9.5 9.5 0 000-19M9.3 9.5a2.7 2.7 0 114.2 2.2c-.9.6-1.5 1-1.5 2.1M12 17v.1"
	HintIcon     Icon = "M9.5 21h5M9 17.5h6c0-3 3.5-4 3.5-8.2a6.5 6.5 0 00-13 0c0 4.2 3.5 5.2 3.5 8.2z"
	InstallIcon  Icon = "M12 4v11M7.5 10.5L12 15l4.5-4.5M5 20h14"
	LanguageIcon Icon = "M12 2.5a9.5 9.5 0 100 19 9.5 9.5 0 000-19M2.5 12h19M12 2.5c-5.5 5-5.5 14 0 19 5.5-5 5.5-14 0-19"
	LastIcon     Icon = "M6 5l7 7-7 7M18 5v14"
	LearnIcon    Icon = "M2.5 9.5L12 5l9.5 4.5L12 14zM6.5 12v4.5c3 2.5 8 2.5 11 0V12M21.5 9.5V15"
	LibraryIcon  Icon = "M4 4h4v16H4zM8 7h4v13H8M13.5 6.5l3.6-1 3.9 13.5-3.6 1z"
	LineIcon     Icon = "M5.5 8.5a3.5 3.5 0 100 7 3.5 3.5 0 000-7M18.5 8.5a3.5 3.5 0 100 7 3.5 3.5 0 000-7M11.5 12h1M2 19h20"
	ListIcon     Icon = "M4 6h16M4 12h16M4 18h16"
	MinusIcon    Icon = "M5 12h14"
	MoreIcon     Icon = "M5 11a1 1 0 100 2 1 1 0 000-2M12 11a1 1 0 100 2 1 1 0 000-2M19 11a1 1 0 100 2 1 1 0 000-2"
	MutedIcon    Icon = "M3.5 9.5v5h3.5l5 4v-13l-5 4zM16 9.5l5 5M21 9.5l-5 5"
	NewIcon      Icon = "M12 5v14M5 12h14"
	NextIcon     Icon = "M9 5l7 7-7 7"
	PauseIcon    Icon = "M9 5v14M15 5v14"
	PlayIcon     Icon = "M7 4.5v15L19 12z"
	ProgressIcon Icon = "M5 20v-6M12 20V9.5M19 20V4"
	PromoteIcon  Icon = "M12 20V5M6 11l6-6 6 6"
	PuzzleIcon   Icon = "M4 8h4.3a2.8 2.8 0 113.4 0H16v4.3a2.8 2.8 0 110 3.4V20H4v-4.3a2.5 2.5 0 100-3.4z"
	ResignIcon   Icon = "M6 21V4h12l-3 4.5 3 4.5H6"
	ResumeIcon   Icon = "M4 12a8 8 0 102.5-5.8L4 8.5M4 4v4.5h4.5M12 8v4.5l3 1.5"
	ReviewIcon   Icon = "M4 4v16h16M7.5 14.5l4-5 3 3 5-6"
	SettingsIcon Icon = "M4 7h8M18 7h2M4 17h2M12 17h8M15 4a3 3 0 100 6 3 3 0 000-6M9 14a3 3 0 100 6 3 3 0 000-6"
	ShareIcon    Icon = "M12 15V3M8 7l4-4 4 4M8 11H5v10h14V11h-3"
	SoundIcon    Icon = "M3.5 9.5v5h3.5l5 4v-13l-5 4zM15.5 9a4.2 4.2 0 010 6M18.3 6.2a8.2 8.2 0 010 11.6"
	TrophyIcon   Icon = "M7 4h10v5a5 5 0 01-10 0zM7 6H3.5c0 3 1.5 5 4 5M17 6h3.5c0 3-1.5 5-4 5M12 14v6M8 20h8"
	UndoIcon     Icon = "M9 4L4 9l5 5M4 9h10.5a5.5 5.5 0 010 11H10"
)

// Draw returns the picture, which screen readers pass over.
func (i Icon) Draw() app.UI {
	return app.Raw(`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d="` + string(i) + `"/></svg>`)
}
