package library

import (
	"slices"
	"strconv"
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
	Today     seat.Day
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

// page returns the page on show, or nil. It follows the store's records as they change.
func (s *recordsScreen) page() *recordsPage {
	if latest, reviewed := s.Records(), s.Reviews(); latest != s.shown || reviewed != s.reviewed {
		s.shown, s.reviewed, s.pages = latest, reviewed, nil
		if reviewed != nil {
			s.accuracy = accuracyByMode(reviewed)
		}
		if latest != nil {
			s.listPages()
		}
	}
	if len(s.pages) == 0 {
		return nil
	}
	return &s.pages[s.at]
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
	p := s.page()
	switch {
	case in.IsBack():
		s.env.Feedback.Cue(sound.MenuBack)
		return ui.Pop()
	case in.Is(control.Alternate):
		return ui.Confirm(s.env, ui.Question{
			Title: s.env.Tr("Rebuild the records?"), Verb: s.env.Tr("Rebuild"), Do: s.Rebuild,
			Detail: s.env.Tr("They are worked out again from the replays. Games whose replay was deleted will no longer count."),
		})
	case p == nil:
	case in.Is(control.Left):
		s.turnTo(s.at + len(s.pages) - 1)
	case in.Is(control.Right):
		s.turnTo(s.at + 1)
	case p.kind == calendarPage && in.Is(control.Up):
		s.monthsBack++
	case p.kind == calendarPage && in.Is(control.Down):
		s.monthsBack = max(s.monthsBack-1, 0)
	case p.kind == accuracyPage:
		s.list.Move(s.env, in, len(s.accuracy))
	case p.kind == tablePage && in.Is(control.Review) && len(p.table.Best) > 0:
		return s.Review(p.table.Best[s.list.Focus].File)
	case p.kind == tablePage && s.list.Move(s.env, in, len(p.table.Best)):
		return s.Watch(p.table.Best[s.list.Focus].File)
	}
	return ui.Stay()
}

func (s *recordsScreen) turnTo(at int) {
	s.at, s.list, s.turned = at%len(s.pages), ui.List{}, true
	s.env.Feedback.Cue(sound.MenuMove)
}

func (s *recordsScreen) Draw(c *ui.Canvas) {
	page, p := c.Page(c.Tr("Records")), s.page()
	c.MouseButton(ui.BoxAt(page.Right()-212, page.Y-61, 108, 36), c.Tr("Rebuild"), control.Alternate)
	switch {
	case s.shown == nil:
		c.Placeholder(page, c.Tr("Reading the replays…"))
	case p == nil:
		c.Placeholder(page, c.Tr("Finish a game, and your best results will be here."))
	default:
		s.drawPage(c, page, p)
	}
	if s.shown != nil {
		drawTotals(c, page.Row(page.H-54, 54), s.shown.Totals)
	}
	c.Hint("Rebuild", control.Alternate)
	c.Hint("Back", control.Back)
}

func (s *recordsScreen) drawPage(c *ui.Canvas, page ui.Box, p *recordsPage) {
	head, body := page.Row(-8, 40), page.Row(42, page.H-108)
	if len(s.pages) > 1 {
		c.MouseButton(head.Column(0, 44), "◀", control.Left)
		c.MouseButton(head.Column(head.W-44, 44), "▶", control.Right)
		c.HintPair("Table", control.Left, control.Right)
	}
	head = head.Inset(54, 0)
	var title string
	switch p.kind {
	case calendarPage:
		title = c.Tr("Daily calendar")
		c.MouseButton(head.Column(0, 44), "↑", control.Up)
		c.MouseButton(head.Column(head.W-44, 44), "↓", control.Down)
		head = head.Inset(54, 0)
		hud.DrawCalendar(c, body, s.calendar, s.Today, s.monthsBack)
		c.HintPair("Month", control.Up, control.Down)
	case computerPage:
		title = c.Tr("Against the computer")
		drawTallies(c, body, s.shown.Computer)
	case accuracyPage:
		title = c.Tr("Accuracy over time")
		if s.reviewed != nil {
			s.drawAccuracy(c, body)
		}
		if len(s.accuracy) > 1 {
			c.HintPair("Mode", control.Up, control.Down)
		}
	case tablePage:
		title = label.Leaderboard(c.Translator, p.table.LeaderboardKey)
		s.drawTable(c, page, p.table, p.outdated)
		c.Hint("Watch", control.Confirm)
		c.Hint("Review", control.Review)
	}
	if p.outdated {
		until := time.Unix(lastPlayed(p.table), 0).Format(time.DateOnly)
		c.Text(head.Row(24, 20), c.Trf("Before these rules changed · last played {{.}}", until), ui.Style{Size: 15, Tone: scene.Gold, Align: scene.AlignCentre})
		head = head.Row(-4, 28)
	}
	c.Text(head, title, ui.Style{Size: 21, Align: scene.AlignCentre, Bold: true})
}

func (s *recordsScreen) drawTable(c *ui.Canvas, page ui.Box, t *records.Table, outdated bool) {
	const pitch = 30
	cols := ui.Columns{
		{Title: "", Share: 0.08, Align: scene.AlignLeft},
		{Title: label.ResultTitle(t.Mode), Share: 0.22, Align: scene.AlignRight},
		{Title: "LINES", Share: 0.16, Align: scene.AlignRight},
		{Title: "PIECES/S", Share: 0.2, Align: scene.AlignRight},
		{Title: "DATE", Share: 0.34, Align: scene.AlignRight},
	}
	cols.DrawHead(c, page.Row(38, 24))
	s.list.Draw(c, page.Row(62, 10*pitch), pitch, len(t.Best), true, func(i int, b ui.Box) {
		game, tone := &t.Best[i], scene.Ink
		if i == 0 {
			tone = scene.Gold
		}
		if c.Devices.Pointing && i == s.list.Focus {
			drawReviewButton(c, cols.Cell(b, 4).Column(0, 84))
		}
		cols.DrawRow(c, b, 1, tone, strconv.Itoa(i+1), label.Result(t.Mode, game.Result()).String(),
			scene.Count(game.Lines).String(), label.PerSecond(game.Pieces, game.Duration).String(), label.Date(game.Started))
	})
	if !outdated || len(t.History) > 1 { // no new game can join an outdated table, so it asks for none
		rows := float32(pitch * max(len(t.Best), 5))
		drawProgress(c, page.Row(70+rows, page.H-138-rows), t)
	}
}

// drawProgress charts each game as a bar, under a line for the best so far.
func drawProgress(c *ui.Canvas, b ui.Box, t *records.Table) {
	c.RoundedRect(b, scene.Panel, 12)
	b = b.Inset(20, 10)
	if len(t.History) < 2 {
		c.Text(b, c.Tr("Play again to see your progress."), ui.Style{Size: 16, Tone: scene.Muted, Align: scene.AlignCentre})
		return
	}
	since := time.Unix(t.History[0].At, 0).Format(time.DateOnly)
	c.Text(b.Row(0, 20).Column(0, b.W*0.7), gamesSince(c.Translator, t.Games, since), ui.Style{Size: 15, Tone: scene.Accent})
	c.Text(b.Row(0, 20).Column(b.W*0.7, b.W*0.3), c.Tr("Best so far"), ui.Style{Size: 15, Tone: scene.Gold, Align: scene.AlignRight})
	c.Chart(b.Row(22, b.H-18), progressChart(t))
}

// progressChart marks each game that set a record.
func progressChart(t *records.Table) ui.Chart {
	chart := ui.Chart{
		Line: ui.Series{Tone: scene.Gold, Axis: ui.Axis{Step: 1, Label: ui.CountLabel}}, Bars: ui.Series{Tone: scene.Accent},
		X: ui.Axis{Most: float32(len(t.History)), Step: 1, Label: ui.CountLabel},
	}
	if len(t.History) < t.Games {
		// A long history has been thinned, so its bars are counted back from the latest game, among those that never are.
		chart.X.Label = func(bar float32) scene.Number { return scene.Count(t.Games - len(t.History) + int(bar)) }
		chart.X.From = float32(len(t.History) - records.RecentGames + 1)
	}
	unit := float32(1)
	if t.Mode.IsTimed() {
		unit, chart.Line.Axis = 1000, ui.Axis{Seconds: true, Label: ui.ClockLabel}
	}
	var best float32
	for i, p := range t.History {
		result := float32(p.Result) / unit
		if i == 0 || (result != best && (result < best) == t.Mode.IsRace()) {
			best, chart.Marks = result, append(chart.Marks, scene.Mark{Point: i, Tone: scene.Gold})
		}
		chart.Bars.Values, chart.Line.Values = append(chart.Bars.Values, result), append(chart.Line.Values, best)
		chart.Line.Axis.Most = max(chart.Line.Axis.Most, result)
	}
	return chart
}

func drawTotals(c *ui.Canvas, b ui.Box, t records.Totals) {
	for i, l := range []ui.Stat{
		{Label: "GAMES", Number: scene.Count(t.Games)}, {Label: "LINES", Number: scene.Count(t.Lines)}, {Label: "PIECES", Number: scene.Count(t.Pieces)}, {Label: "TIME", Number: scene.Clock(int(t.Millis))},
	} {
		c.Stat(b.Share(i, 4, 12), l.Label, l.Number, scene.AlignCentre)
	}
}
