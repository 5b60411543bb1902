package library

import (
	"slices"
	"time"

	"minofall/internal/files/config"
	"minofall/internal/files/store"
	"minofall/internal/game/records"
	"minofall/internal/game/seat"
	"minofall/internal/scene"
	"minofall/internal/scene/control"
	"minofall/internal/scene/sound"
	"minofall/internal/view/hud"
	"minofall/internal/view/label"
	"minofall/internal/view/ui"
)

// RecordsDeps is what the Records screen needs.
type RecordsDeps struct {
	// Records returns nil while they are being read or rebuilt.
	Records func() *records.Records
	Rebuild func()
	// Reviews returns nil while they are being read.
	Reviews func() *store.Reviewed
	// Watch and Review open a replay by its file's name.
	Watch, Review func(name string) ui.Request
	// Choice picks the table that is shown first.
	Choice config.GameChoice
	Rules  config.RuleFolder
	// TriedDays are those on which the daily game was begun.
	TriedDays []seat.Day
	Now       time.Time
}

// recordsScreen shows one leaderboard at a time: its ten best and its progress, with the totals below.
// After those come the calendar of daily games, the results against the computer, and accuracy over time.
type recordsScreen struct {
	ui.Base
	RecordsDeps
	env    *ui.Env
	shown  *records.Records
	pages  []recordsPage
	at     int
	list   ui.List
	turned bool // the player has chosen a page

	reviewed *store.Reviewed
	accuracy []accuracySeries
	modes    ui.Menu // of the accuracy page

	calendar   records.Calendar
	monthsBack int
	// fingerprints holds those of today's rule sets, by ID.
	fingerprints map[string]string
}

// NewRecords returns the Records screen.
func NewRecords(env *ui.Env, deps RecordsDeps) ui.Screen {
	return &recordsScreen{RecordsDeps: deps, env: env, fingerprints: map[string]string{}}
}

func (s *recordsScreen) Name() string { return "records" }

// Update follows the store's records as they change.
func (s *recordsScreen) Update(int) ui.Request {
	if latest, reviewed := s.Records(), s.Reviews(); latest != s.shown || reviewed != s.reviewed {
		s.shown, s.reviewed, s.pages = latest, reviewed, nil
		if reviewed != nil {
			s.accuracy = accuracyByMode(reviewed)
		}
		if latest != nil {
			s.listPages()
			s.describePage()
		}
	}
	return ui.Stay()
}

func (s *recordsScreen) listPages() {
	s.pages, s.calendar = tablePages(s.shown.Tables, s.fingerprint), s.shown.Calendar(s.TriedDays)
	if len(s.calendar) > 0 {
		s.pages = append(s.pages, recordsPage{kind: calendarPage})
	}
	if len(s.shown.Computer) > 0 {
		s.pages = append(s.pages, recordsPage{kind: computerPage})
	}
	if len(s.pages) > 0 || len(s.accuracy) > 0 || s.shown.Totals.Games > 0 {
		s.pages = append(s.pages, recordsPage{kind: accuracyPage})
	}
	if !s.turned || s.at >= len(s.pages) {
		s.at = max(slices.IndexFunc(s.pages, func(p recordsPage) bool {
			return p.kind == tablePage && p.table.Mode == s.Choice.Mode && p.table.Rules == s.Choice.RulesPlayed()
		}), 0)
	}
}

func (s *recordsScreen) describePage() {
	if s.at >= len(s.pages) {
		return
	}
	if p := &s.pages[s.at]; p.kind == tablePage && config.IsUnsaved(p.table.Rules) {
		p.changes = changesOf(s.env.Translator, p.table, s.Rules)
	}
}

// fingerprint returns that of a rule set as it is today, or "" if it cannot be read.
func (s *recordsScreen) fingerprint(id string) string {
	if _, known := s.fingerprints[id]; !known {
		s.fingerprints[id] = ""
		if set := s.Rules.Named(id); set.Err == nil {
			s.fingerprints[id] = records.Fingerprint(set.Rules)
		}
	}
	return s.fingerprints[id]
}

func (s *recordsScreen) Handle(in control.Input) ui.Request {
	if len(s.pages) == 0 {
		return ui.Stay()
	}
	switch p := s.pages[s.at]; {
	case p.kind == accuracyPage:
		s.modes.Move(s.env, in, len(s.accuracy))
	case p.kind == tablePage && s.list.Move(s.env, in, len(p.table.Best)):
		return s.Watch(p.table.Best[s.list.Focus].File)
	}
	return ui.Stay()
}

func (s *recordsScreen) turnPage(step int) ui.Request {
	if count := len(s.pages); count > 0 { // a rebuild may have taken them away since they were drawn
		s.at, s.list, s.turned = (s.at+step+count)%count, ui.List{}, true
		s.describePage()
		s.env.Feedback.Cue(sound.MenuMove)
	}
	return ui.Stay()
}

func (s *recordsScreen) askToRebuild() ui.Request {
	return ui.Confirm(s.env, ui.Question{
		Title: s.env.Tr("Rebuild the records?"), Verb: s.env.Tr("Rebuild"), Do: s.Rebuild,
		Detail: s.env.Tr("They are worked out again from the replays. Games whose replay was deleted will no longer count."),
	})
}

func (s *recordsScreen) Draw(c *ui.Canvas) {
	page, head := c.PageWithHead()
	c.InlineButton(&head, scene.AlignRight, c.Tr("Rebuild"), control.Alternate)
	c.Text(head, c.Tr("Records"), ui.Title())
	if s.shown != nil {
		drawTotals(c, &page, s.shown.Totals)
	}
	switch {
	case s.shown == nil:
		c.Placeholder(c.Card(page, ""), c.Tr("Reading the replays…"))
	case len(s.pages) == 0:
		c.Placeholder(c.Card(page, ""), c.Tr("Finish a game, and your best results will be here."))
	default:
		s.drawPage(c, page, &s.pages[s.at])
	}
	c.Shortcut("Rebuild", control.Alternate, s.askToRebuild)
}

func (s *recordsScreen) drawPage(c *ui.Canvas, page ui.Box, p *recordsPage) {
	const headHeight = 36
	head := page.CutTop(headHeight, ui.ButtonGap)
	if len(s.pages) > 1 {
		c.InlineButton(&head, scene.AlignLeft, "◀", control.Left)
		c.InlineButton(&head, scene.AlignRight, "▶", control.Right)
		c.ShortcutPair("Table", control.Left, control.Right, s.turnPage)
	}
	var title string
	switch p.kind {
	case calendarPage:
		title = c.Tr("Daily calendar")
		c.InlineButton(&head, scene.AlignLeft, "↑", control.Up)
		c.InlineButton(&head, scene.AlignRight, "↓", control.Down)
		hud.DrawCalendar(c, page, s.calendar, s.Now, s.monthsBack)
		c.ShortcutPair("Month", control.Up, control.Down, func(step int) ui.Request {
			s.monthsBack = max(s.monthsBack-step, 0)
			return ui.Stay()
		})
	case computerPage:
		title = c.Tr("Against the computer")
		drawTallies(c, c.Card(page, ""), s.shown.Computer)
	case accuracyPage:
		title = c.Tr("Accuracy over time")
		if s.reviewed != nil {
			s.drawAccuracy(c, c.Card(page, ""))
		}
	case tablePage:
		title = label.Leaderboard(c.Translator, p.table.LeaderboardKey)
		s.drawTable(c, c.Card(page, ""), p)
	}
	c.Text(head, title, ui.Large().Strong().Centred())
}

// drawTotals uses up the bottom of the page.
func drawTotals(c *ui.Canvas, page *ui.Box, t records.Totals) {
	row := page.CutBottom(ui.Label().LineHeight()+ui.Heading().LineHeight(), ui.Gap)
	stats := []ui.Stat{
		{Label: "GAMES", Number: scene.Count(t.Games)}, {Label: "LINES", Number: scene.Count(t.Lines)},
		{Label: "PIECES", Number: scene.Count(t.Pieces)}, {Label: "TIME", Number: scene.Clock(int(t.Millis))},
	}
	for i, stat := range stats {
		c.Stat(row.Share(i, len(stats), ui.Gap), stat.Label, stat.Number, scene.AlignCentre)
	}
}
