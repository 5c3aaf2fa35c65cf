package widget

import "github.com/maxence-charriere/go-app/v10/pkg/app"

// Icon is the outline of a picture, as an SVG path on a grid of 24 by 24.
type Icon string

// The icons.
const (
	BackIcon     Icon = "M15 5l-7 7 7 7"
	CloseIcon    Icon = "M6 6l12 12M18 6L6 18"
	CommentIcon  Icon = "M4 5h16v11H10l-4 4v-4H4z"
	CopyIcon     Icon = "M9 9h11v11H9zM5 15H4V4h11v1"
	ListIcon     Icon = "M4 6h16M4 12h16M4 18h16"
	DeleteIcon   Icon = "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13"
	DownIcon     Icon = "M7 10l5 5 5-5"
	DrawIcon     Icon = "M5 9h14M5 15h14"
	EditIcon     Icon = "M4 20l1-5L16 4l4 4L9 19zM13.5 6.5l4 4"
	ExploreIcon  Icon = "M10.5 4a6.5 6.5 0 100 13 6.5 6.5 0 000-13M15.2 15.2L20 20"
	FirstIcon    Icon = "M18 5l-7 7 7 7M6 5v14"
	FlipIcon     Icon = "M8 20V4M4 8l4-4 4 4M16 4v16M12 16l4 4 4-4"
	HelpIcon     Icon = "M12 2.5a9.5 9.5 0 100 19 9.5 9.5 0 000-19M9.3 9.5a2.7 2.7 0 114.2 2.2c-.9.6-1.5 1-1.5 2.1M12 17v.1"
	HintIcon     Icon = "M9.5 21h5M9 17.5h6c0-3 3.5-4 3.5-8.2a6.5 6.5 0 00-13 0c0 4.2 3.5 5.2 3.5 8.2z"
	InstallIcon  Icon = "M12 4v11M7.5 10.5L12 15l4.5-4.5M5 20h14"
	LastIcon     Icon = "M6 5l7 7-7 7M18 5v14"
	LearnIcon    Icon = "M2.5 9.5L12 5l9.5 4.5L12 14zM6.5 12v4.5c3 2.5 8 2.5 11 0V12M21.5 9.5V15"
	LibraryIcon  Icon = "M4 4h4v16H4zM8 7h4v13H8M13.5 6.5l3.6-1 3.9 13.5-3.6 1z"
	MinusIcon    Icon = "M5 12h14"
	MoreIcon     Icon = "M5 11a1 1 0 100 2 1 1 0 000-2M12 11a1 1 0 100 2 1 1 0 000-2M19 11a1 1 0 100 2 1 1 0 000-2"
	NewIcon      Icon = "M12 5v14M5 12h14"
	NextIcon     Icon = "M9 5l7 7-7 7"
	PlayIcon     Icon = "M7 4.5v15L19 12z"
	PromoteIcon  Icon = "M12 20V5M6 11l6-6 6 6"
	ResignIcon   Icon = "M6 21V4h12l-3 4.5 3 4.5H6"
	ResumeIcon   Icon = "M4 12a8 8 0 102.5-5.8L4 8.5M4 4v4.5h4.5M12 8v4.5l3 1.5"
	ReviewIcon   Icon = "M4 4v16h16M7.5 14.5l4-5 3 3 5-6"
	SettingsIcon Icon = "M4 7h8M18 7h2M4 17h2M12 17h8M15 4a3 3 0 100 6 3 3 0 000-6M9 14a3 3 0 100 6 3 3 0 000-6"
	ShareIcon    Icon = "M12 15V3M8 7l4-4 4 4M8 11H5v10h14V11h-3"
	CheckIcon    Icon = "M5 12.5l4.5 4.5L19 7.5"
	UndoIcon     Icon = "M9 4L4 9l5 5M4 9h10.5a5.5 5.5 0 010 11H10"
)

// Draw returns the picture, which screen readers pass over.
func (i Icon) Draw() app.UI {
	return app.Raw(`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d="` + string(i) + `"/></svg>`)
}
