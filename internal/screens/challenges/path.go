// Package challenges is the screens of the challenges: their path, and a page for each.
package challenges

import (
	"minofall/internal/base/i18n"
	"minofall/internal/game/challenge"
	"minofall/internal/game/records"
	"minofall/internal/game/replay"
	"minofall/internal/scene"
	"minofall/internal/scene/control"
	"minofall/internal/view/medal"
	"minofall/internal/view/ui"
)

// Deps is what the screens need.
type Deps struct {
	Path []*challenge.Challenge
	// Records returns nil until they have been read.
	Records func() *records.Records
	Start   func(replay.Header) ui.Request
	// Watch opens a stored replay by its name, and WatchJournal one that is not stored.
	Watch        func(name string) ui.Request
	WatchJournal func(*replay.Journal) ui.Request
	// Customise opens Custom game on a challenge's rules.
	Customise func(*challenge.Challenge) ui.Request
}

// pathScreen shows every challenge with its medals, a stage to a row.
type pathScreen struct {
	ui.Base
	Deps
	env   *ui.Env
	panel ui.Panel
	// opening says that the page of the challenge in focus is still to be opened.
	opening bool
}

// New returns the path, with the focus on the challenge that it suggests.
func New(env *ui.Env, deps Deps) ui.Screen {
	return NewAt(env, deps, challenge.Suggested(deps.Path, deps.Records()), false)
}

// NewAt returns the path with the focus on a challenge, whose page it opens if asked to.
func NewAt(env *ui.Env, deps Deps, index int, open bool) ui.Screen {
	s := &pathScreen{Deps: deps, env: env, opening: open}
	s.panel.Focus = index
	return s
}

func (s *pathScreen) Name() string { return "challenges" }

func (s *pathScreen) Update(int) ui.Request {
	if !s.opening {
		return ui.Stay()
	}
	s.opening = false
	return s.open(s.panel.Focus)
}

func (s *pathScreen) open(index int) ui.Request {
	return ui.Push(&pageScreen{Deps: s.Deps, env: s.env, challenge: s.Path[index]})
}

func (s *pathScreen) Handle(in control.Input) ui.Request { return s.panel.Handle(s.env, in) }

// medalsOf counts the medals of some challenges.
func (s *pathScreen) medalsOf(some []*challenge.Challenge) (won, all int) {
	for _, one := range some {
		won += int(one.Won(s.Records()))
	}
	return won, len(some) * int(challenge.Gold)
}

func (s *pathScreen) Draw(c *ui.Canvas) {
	const widest = 1100
	page, head := c.WidePageWithHead(widest)
	won, all := s.medalsOf(s.Path)
	c.Pill(&head, scene.AlignRight, c.Trf("{{.Won}} of {{.All}} medals", i18n.Args{"Won": won, "All": all}), scene.Gold)
	c.Text(head, c.Tr("Challenges"), ui.Title())
	s.drawFocused(c, &page, s.Path[s.panel.Focus])

	stages, first := challenge.Stages(), 0
	s.panel.Begin()
	for i, stage := range stages {
		end := first
		for end < len(s.Path) && s.Path[end].Stage == i {
			end++
		}
		s.drawStage(c, page.Cell(i, 1, len(stages), ui.SmallGap), stage, first, end)
		first = end
	}
	s.panel.End(c)
}

// drawFocused says what a challenge asks, at the bottom of an area, and uses that up.
func (s *pathScreen) drawFocused(c *ui.Canvas, area *ui.Box, focused *challenge.Challenge) {
	room := c.Card(area.CutBottom(ui.Large().LineHeight()+ui.Body().LineHeight()+2*ui.Gap, ui.Gap), "")
	name := room.CutTop(ui.Large().LineHeight(), 0)
	c.Inline(&name, c.Tr(focused.Name), ui.Large().Strong())
	if s.isSuggested(focused) {
		c.Pill(&name, scene.AlignLeft, c.Tr("Try this next"), scene.Accent)
	}
	c.Text(room, c.Tr(focused.Task), ui.Body())
}

func (s *pathScreen) isSuggested(one *challenge.Challenge) bool {
	return one == s.Path[challenge.Suggested(s.Path, s.Records())] && one.Won(s.Records()) < challenge.Gold
}

// drawStage draws the challenges from first up to end, under their stage's name and progress.
func (s *pathScreen) drawStage(c *ui.Canvas, b ui.Box, stage challenge.Stage, first, end int) {
	const meterWidth, meterHeight = 120, 6
	head := b.CutTop(ui.Small().LineHeight(), 4)
	won, all := s.medalsOf(s.Path[first:end])
	c.Meter(head.CutRight(meterWidth, ui.Gap).Centred(meterWidth, meterHeight), float32(won)/float32(all), scene.Gold)
	c.Text(head, c.Tr(stage.Name), ui.Small().Strong().In(scene.Ink))
	across := end - first
	if c.Narrow() {
		across = (across + 1) / 2
	}
	for i := first; i < end; i++ {
		s.panel.Tile(c, b.Cell(i-first, across, (end-first+across-1)/across, ui.ButtonGap), ui.Tile{
			Do:   func() ui.Request { return s.open(i) },
			Draw: func(c *ui.Canvas, b ui.Box) { s.drawTile(c, b, s.Path[i]) },
		})
	}
}

func (s *pathScreen) drawTile(c *ui.Canvas, b ui.Box, one *challenge.Challenge) {
	const medalSize = 18
	won, ink := one.Won(s.Records()), ui.Small().Strong().In(scene.Ink).Centred()
	c.Plate(b, ui.CardRadius)
	switch {
	case s.isSuggested(one):
		c.Outline(b, scene.Accent, ui.CardRadius, 1.5)
		ink = ink.In(scene.Accent)
	case won > challenge.NoMedal:
		c.Outline(b, medal.Tone(won), ui.CardRadius, 1.5)
	}
	room := b.Centred(b.W-2*ui.SmallGap, ink.LineHeight()+4+medalSize)
	c.Text(room.CutTop(ink.LineHeight(), 4), c.Tr(one.Name), ink)
	medal.DrawThree(c, room.Centred(4*medalSize, medalSize), won)
}
