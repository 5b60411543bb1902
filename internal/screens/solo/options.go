package solo

import (
	"slices"
	"strconv"
	"time"

	"minofall/core"
	"minofall/internal/files/config"
	"minofall/internal/game/records"
	"minofall/internal/game/replay"
	"minofall/internal/game/seat"
	"minofall/internal/scene"
	"minofall/internal/scene/control"
	"minofall/internal/screens/rulepicker"
	"minofall/internal/view/hud"
	"minofall/internal/view/label"
	"minofall/internal/view/playfield"
	"minofall/internal/view/ui"
)

// Deps is what the gallery and the options need.
type Deps struct {
	// Choice is changed by the screen, which then calls Save.
	Choice  *config.GameChoice
	OnFault *config.OnFault
	Save    func()
	Look    *config.Look
	Rules   config.RuleFolder
	Replays Replays
	Start   func(replay.Header) ui.Request
	// Custom opens the Custom game screen.
	Custom func() ui.Request
	// Records returns nil until they have been read.
	Records func() *records.Records
	// Calendar returns the daily games so far. It may wait for the disk.
	Calendar func() records.Calendar
	Clock    func() time.Time
}

// optionsScreen chooses a mode's rules and options, which Play then remembers.
type optionsScreen struct {
	ui.Base
	Deps
	env    *ui.Env
	picker rulepicker.Picker
	menu   ui.Menu
	sample *core.Game
	// These are read when the daily game is first shown.
	calendar   records.Calendar
	dailyRules config.RuleSet
}

// NewOptions makes a mode the chosen one, and returns the screen of its options.
func NewOptions(env *ui.Env, deps Deps, mode seat.Mode) ui.Screen {
	*deps.Choice = withMode(*deps.Choice, mode)
	deps.Save()
	m := &optionsScreen{Deps: deps, env: env, menu: ui.Menu{Adjusted: deps.Save}}
	m.reload()
	return m
}

func (m *optionsScreen) Name() string { return "options" }

func (m *optionsScreen) reload() {
	m.picker = rulepicker.New(m.Rules, &m.Choice.Rules)
	m.updateSample()
}

func (m *optionsScreen) updateSample() {
	if m.isDaily() && m.calendar == nil {
		m.calendar, m.dailyRules = m.Calendar(), m.Rules.Named(seat.DailyRules)
	}
	m.sample = nil
	switch set := m.rules(); {
	case set.Err != nil:
	case m.Choice.Mode.Spec().Ranking == seat.ByCombo:
		// Its well is not the rules' own, so the picture is of its start.
		if start, err := seat.New(Header(Fit(*m.Choice, set.Rules), set).Setup, 0); err == nil {
			m.sample = start.Game()
		}
	default:
		m.sample = playfield.SampleGame(set.Rules, Fit(*m.Choice, set.Rules).Garbage)
	}
}

func (m *optionsScreen) isDaily() bool { return m.Choice.Mode.Spec().OncePerDay }

// rules returns the rule set that Start would play by.
func (m *optionsScreen) rules() config.RuleSet {
	if m.isDaily() {
		return m.dailyRules
	}
	return m.picker.Current()
}

func (m *optionsScreen) start() ui.Request {
	set := m.rules()
	if set.Err != nil {
		return ui.Refuse(m.env, set.Err)
	}
	if m.lacksReplay() {
		return m.openPicker()
	}
	return m.Start(Header(Fit(*m.Choice, set.Rules), set))
}

func (m *optionsScreen) items() []ui.Item {
	t, choice := m.env.Translator, m.Choice
	items := []ui.Item{
		m.picker.Item(t, func() {
			// Levels and a marathon's length mean something else under other rules.
			choice.Level, choice.Garbage = 0, 0
			if choice.Mode.Spec().StartOptions {
				choice.Goal = config.UsualGoal
			}
			m.updateSample()
		}),
	}
	if m.isDaily() {
		items[0] = ui.Item{Label: t.Tr("Rules"), Value: label.Rules(t, seat.DailyRules)}
	}
	if set := m.rules(); set.Err == nil {
		items = append(append(items, m.options(set.Rules)...), ui.Item{Label: t.Tr("Start")})
	}
	for i := range items {
		if items[i].Choose == nil {
			items[i].Choose, items[i].Verb = m.start, "Start"
		}
	}
	return items
}

func (m *optionsScreen) options(rules *core.Rules) []ui.Item {
	t, choice, now, traits := m.env.Translator, m.Choice, Fit(*m.Choice, rules), rules.Traits()
	mode := now.Mode.Spec()
	var items []ui.Item
	if goals := slices.Clone(mode.Goals); len(goals) > 1 {
		if usual := now.Mode.UsualGoal(rules); !slices.Contains(goals, usual) {
			goals = append(goals, usual)
		}
		name := label.Goal(t, now.Mode, now.Goal)
		if now.Goal == 0 && traits.MarathonLines == 0 {
			name = t.Tr("To the end")
		}
		items = append(items, ui.Item{Label: t.Tr("Goal"), Value: name, Adjust: func(step int) {
			choice.Goal = ui.Cycle(goals, now.Goal, step)
			*choice = withoutChosenRival(*choice)
		}})
	}
	if mode.FaultOptions {
		items = append(items,
			ui.Toggle(t, "Finesse fault sound", "", &m.OnFault.Sound),
			ui.Toggle(t, "Restart on a fault", "", &m.OnFault.Restart))
	}
	if mode.Rivals {
		items = append(items, m.raceItems()...)
	}
	if !mode.StartOptions {
		return items
	}
	if traits.LastMenuLevel > traits.FirstLevel {
		items = append(items, ui.Item{Label: t.Tr("Level"), Value: strconv.Itoa(now.Level), Adjust: func(step int) {
			choice.Level = ui.Cycle(ui.Span(traits.FirstLevel, traits.LastMenuLevel, traits.LevelStep), now.Level, step)
		}})
	}
	if traits.Rubble > 0 {
		items = append(items, ui.Item{
			Label: t.Tr("Garbage"), Value: label.Rows(t, now.Garbage), Adjust: func(step int) {
				choice.Garbage = ui.Cycle(ui.Span(0, traits.Rubble, 1), now.Garbage, step)
				m.updateSample()
			},
		})
	}
	if mode.Practice {
		items = append(items, ui.Toggle(t, "Gravity", "", &choice.Gravity))
	}
	return items
}

func (m *optionsScreen) Handle(in control.Input) ui.Request {
	if in.Kind == control.FocusGained {
		m.reload() // the player may be back from editing a rule file
	}
	return m.menu.Handle(m.env, in, m.items())
}

func (m *optionsScreen) Draw(c *ui.Canvas) {
	mode, set := m.Choice.Mode, m.rules()
	aboutMode, ownTiming, aboutRace := mode.Spec().About, "", ""
	page := c.Page(label.Mode(c.Translator, mode))
	c.Scene.Backdrop = playfield.ModeBackdrop(mode)
	if set.Err == nil {
		traits := set.Rules.Traits()
		aboutMode, ownTiming = mode.About(set.Rules), label.OwnTiming(c.Translator, set.ID, traits)
		aboutRace = m.aboutRace(set)
		// This is the game's own backdrop, which is then ready when it starts.
		c.Scene.Backdrop = playfield.Backdrop(mode, &traits, Fit(*m.Choice, set.Rules).Level)
	}
	playfield.DrawSample(c, page.CutPicture(), m.sample, m.Look.Ghost)
	m.menu.Draw(c, &page, m.items())

	page = page.Inset(ui.Padding, 0)
	if aboutRace != "" { // there is no room for both
		c.Paragraph(&page, aboutRace, ui.Body().In(scene.Gold))
	} else {
		c.Paragraph(&page, c.Tr(aboutMode), ui.Body())
	}
	if m.isDaily() {
		m.drawDaily(c, page)
		return
	}
	aboutRules, tone := m.picker.About(c.Translator)
	c.Paragraph(&page, aboutRules, ui.Body().In(tone))
	c.Paragraph(&page, ownTiming, ui.Body().In(scene.Gold))
}

func (m *optionsScreen) drawDaily(c *ui.Canvas, b ui.Box) {
	const tallestCalendar = 330
	now := m.Clock()
	c.WakeIn(int(hud.NextDaily(now).Sub(now).Milliseconds()) + 1)
	if m.calendar.Tried(seat.DayOf(now)) {
		c.Paragraph(&b, c.Tr("Today's ranked try is used. This one is practice."), ui.Body().In(scene.Muted))
	} else {
		c.Paragraph(&b, c.Tr("Today's ranked try is waiting."), ui.Body().In(scene.Good))
	}
	hud.DrawCalendar(c, b.CutTop(tallestCalendar, 0), m.calendar, now, 0)
}
