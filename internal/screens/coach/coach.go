// Package coach is the screen of the player's skills and of Today, and the background work that feeds it.
package coach

import (
	"minofall/internal/game/records"
	"minofall/internal/game/seat"
	"minofall/internal/scene"
	"minofall/internal/scene/control"
	"minofall/internal/teach/drill"
	"minofall/internal/teach/progress"
	"minofall/internal/view/label"
	"minofall/internal/view/ui"
)

// Deps is what the coach needs.
type Deps struct {
	*Analyst
	// MistakesDue counts the mistakes that are due. It returns false until they have been read.
	MistakesDue func() (int, bool)
	// DrillsOf returns the drills that rate a skill. Only finesse has none.
	DrillsOf func(progress.Skill) []drill.Kind
	// These each open so many placements, exercises or mistakes, and call each as one is tried.
	Finesse, Mistakes func(count int, each func()) ui.Request
	Drill             func(kind drill.Kind, count int, each func()) ui.Request
	Lesson            func(id string) ui.Request
	Play              func(seat.Mode) ui.Request
	// Leaderboard returns the one that Play plays on.
	Leaderboard func(seat.Mode) records.LeaderboardKey
}

type screen struct {
	ui.Base
	Deps
	env   *ui.Env
	panel ui.Panel

	// ready says that the files have been read. Nothing below is set until then.
	ready   bool
	plan    progress.Plan
	lesson  lessonTitle
	skills  []skillRow
	weakest progress.Skill
	target  progress.Target
	// best is the player's best in the plan's game, or nil.
	best          *records.Summary
	games, streak int
	boards        map[seat.Mode]records.LeaderboardKey
}

// New returns the coach's screen.
func New(deps Deps) ui.Screen {
	deps.LookAgain()
	return &screen{Deps: deps, env: deps.Env, boards: map[seat.Mode]records.LeaderboardKey{}}
}

func (s *screen) Name() string { return "coach" }

func (s *screen) profile() *progress.Profile { return s.Store.Skills().Profile() }

// Update works everything out afresh, which is quick, since games and reviews come in while the screen is open.
func (s *screen) Update(int) ui.Request {
	due, read := s.MistakesDue()
	s.ready = read && s.Store.Skills().Ready() && s.Store.Learning().Ready()
	if !s.ready {
		return ui.Stay()
	}
	profile, today := s.profile(), progress.DayOf(s.Clock())
	s.followPlan(today, due)
	s.skills = s.skills[:0]
	for _, skill := range progress.Skills() {
		s.skills = append(s.skills, newSkillRow(profile.Standing(skill), profile.Trend(skill, today)))
	}
	s.weakest, _ = profile.Weakest()
	s.streak, s.best = profile.DaysInARow(today), s.bestOf(s.plan.Mode())
	s.target = profile.NextTarget(millisOf(s.bestOf(seat.Sprint)))
	s.games = profile.Games
	if r := s.Store.Records(); r != nil {
		s.games = profile.GamesPlayed(r.Totals.Games)
	}
	return ui.Stay()
}

func (s *screen) bestOf(mode seat.Mode) *records.Summary {
	if _, ok := s.boards[mode]; !ok {
		s.boards[mode] = s.Leaderboard(mode) // too slow for every turn
	}
	return s.Store.Records().Best(s.boards[mode])
}

// millisOf is zero for no game.
func millisOf(game *records.Summary) int {
	if game == nil {
		return 0
	}
	return game.Duration
}

// practise opens so many exercises of a skill, or with zero as many as the player likes.
func (s *screen) practise(skill progress.Skill, count int, each func()) ui.Request {
	if skill == progress.Finesse {
		return s.Finesse(count, each)
	}
	kinds := s.DrillsOf(skill)
	// A skill's drills take turns by the day, once the first has given it a rating.
	turn := 0
	if s.profile().Standing(skill).Known() {
		turn = max(int(s.plan.Day), 0) % len(kinds)
	}
	return s.Drill(kinds[turn], count, each)
}

func (s *screen) Handle(in control.Input) ui.Request { return s.panel.Handle(s.env, in) }

func (s *screen) Draw(c *ui.Canvas) {
	const targetHeight, todayWidth, tallest, portraitHeight = 96, 340, 620, 1000
	c.Scene.Backdrop = scene.Aurora
	page, head := c.PageWithHead()
	c.Inline(&head, c.Tr("Coach"), ui.Title())
	if !s.ready {
		return
	}
	s.drawHead(c, head)
	var left, target ui.Box
	if c.H > portraitHeight {
		left = page.CutTop(page.H*0.4, ui.Gap)
		target = page.CutBottom(targetHeight, ui.Gap)
	} else {
		page = page.CutTop(tallest, 0)
		left = page.CutLeft(max(page.W*0.41, todayWidth), ui.Gap)
		target = left.CutBottom(targetHeight, ui.Gap)
	}
	s.panel.Begin()
	s.drawToday(c, left)
	s.drawSkills(c, page)
	s.panel.End(c)
	s.drawTarget(c, target)
}

func (s *screen) drawHead(c *ui.Canvas, head ui.Box) {
	note := ui.Small().Right()
	switch {
	case !*s.Enabled:
		c.Inline(&head, c.Tr("Reviewing games is off in Settings"), note)
	case s.measures() && len(s.unseen) > 0:
		c.Inline(&head, c.Trf("Games left to look at: {{.}}", scene.Count(len(s.unseen))), note.In(scene.Accent))
	case s.games > 0:
		c.Inline(&head, c.Trf("Games: {{.}}", scene.Count(s.games)), note)
	}
	if s.streak > 1 {
		c.Inline(&head, c.Trf("{{.}} days in a row", scene.Count(s.streak)), note.In(scene.Gold))
	}
}

func (s *screen) drawTarget(c *ui.Canvas, card ui.Box) {
	const meterHeight = 8
	room := c.Card(card, c.Tr("NEXT TARGET"))
	c.Meter(room.CutBottom(meterHeight, ui.SmallGap), s.target.Share(), scene.Gold)
	goal, toGo := targetWords(c.Translator, s.target)
	c.Inline(&room, toGo, ui.Small().In(scene.Gold).Strong().Right())
	c.Text(room, goal, ui.Large().Strong())
}

// drawPair writes a name over a detail, in the middle of a row. It returns the room after the name.
func drawPair(c *ui.Canvas, row ui.Box, name, detail string) ui.Box {
	strong := ui.Body().Strong()
	row = row.Within(row.W, strong.LineHeight()+ui.Small().LineHeight())
	first := row.CutTop(row.H*0.52, 0)
	c.Inline(&first, name, strong)
	c.Text(row, detail, ui.Small())
	return first
}

func resultWords(game *records.Summary) string {
	return label.Result(game.Mode, game.Result()).String()
}
