// Package title is the first screen: the main menu.
package title

import (
	"minofall/core"
	"minofall/internal/files/config"
	"minofall/internal/game/records"
	"minofall/internal/game/replay"
	"minofall/internal/scene"
	"minofall/internal/scene/control"
	"minofall/internal/scene/sound"
	"minofall/internal/view/hud"
	"minofall/internal/view/label"
	"minofall/internal/view/ui"
)

// Deps is what the title screen needs.
type Deps struct {
	// Choice is what Play starts.
	Choice *config.GameChoice
	// Unfinished returns the game that can be continued, or nil.
	Unfinished func() *replay.Journal
	// Records returns nil until they have been read.
	Records func() *records.Records
	// Course returns false until the progress has been read.
	Course func() (Course, bool)
	// FirstLesson is offered to a new player.
	FirstLesson func() ui.Request
	// These are where the entries lead.
	Continue, Play, Modes, Learn, Versus, Online, Replays, OpenRecords, Settings func() ui.Request
}

type titleScreen struct {
	ui.Base
	Deps
	env     *ui.Env
	grid    ui.Grid
	offered *replay.Journal // by Continue, when the screen was last on top

	course      Course
	courseKnown bool
	smallCards  bool
	offer       scene.Rect // where the first lesson is offered
}

// New returns the title screen.
func New(env *ui.Env, deps Deps) ui.Screen {
	return &titleScreen{Deps: deps, env: env, offered: deps.Unfinished()}
}

func (t *titleScreen) Name() string { return "title" }

// Resume puts the focus back at the top if Continue has come or gone, which moves every row.
func (t *titleScreen) Resume() {
	t.courseKnown = false
	if game := t.Unfinished(); game != t.offered {
		t.offered, t.grid.Focus = game, 0
	}
}

// rows returns the entries down the left. The first is the large button.
func (t *titleScreen) rows() []ui.Item {
	tr := t.env.Translator
	var items []ui.Item
	if journal := t.Unfinished(); journal != nil {
		about := label.Join(label.Game(tr, journal.Header.Mode, journal.Header.RulesID), scene.Clock(journal.Duration()).String())
		items = append(items, ui.Item{Label: tr.Tr("Continue"), Value: about, Choose: t.Continue})
	}
	return append(items,
		ui.Item{Label: tr.Tr("Play"), Value: label.Game(tr, t.Choice.Mode, t.Choice.RulesPlayed()), Choose: t.Play},
		ui.Item{Label: tr.Tr("Replays"), Choose: t.Replays},
		ui.Item{Label: tr.Tr("Records"), Choose: t.OpenRecords},
		ui.Item{Label: tr.Tr("Settings"), Choose: t.Settings},
		ui.Item{Label: tr.Tr("Quit"), Choose: ui.Quit},
	)
}

func (t *titleScreen) Handle(in control.Input) ui.Request {
	if in.Is(control.Leave) {
		return ui.Quit()
	}
	if t.takesOffer(in) {
		t.env.Feedback.Cue(sound.MenuSelect)
		return t.FirstLesson()
	}
	if !t.grid.Move(t.env, in) {
		return ui.Stay()
	}
	rows := t.rows()
	if t.grid.Focus < len(rows) {
		return rows[t.grid.Focus].Choose()
	}
	return t.cards()[t.grid.Focus-len(rows)].choose()
}

func (t *titleScreen) Draw(c *ui.Canvas) {
	c.Scenery(scene.Peaks)
	page := c.Body().Centred(min(c.W-80, 1140), min(c.Body().H-40, 620))
	menu := page.Column(0, min(page.W*0.39, 380))
	cards := page.Column(page.W-min(page.W*0.56, 650), min(page.W*0.56, 650)).Row(142, 0)
	cards.H = min(cards.W*0.76, page.Bottom()-cards.Y)
	if c.H > 1000 { // portrait: the cards go below
		page = c.Body().Centred(c.W-80, 920)
		menu, cards = page, page.Row(550, 370)
	} else if c.Narrow() {
		menu.W = page.W * 0.45
		cards = page.Column(menu.W+22, page.W-menu.W-22).Row(142, 330)
	}

	c.Text(menu.Row(14, 100).Column(0, 340), "Minofall", ui.Style{Size: 84, Bold: true})
	c.Scene.Previews = append(c.Scene.Previews, scene.Preview{
		Rect: c.Rect(menu.Row(34, 64).Column(352, 84)), Cell: c.Pixels(27), Shape: hud.Emblem(core.T),
	})
	t.smallCards = cards.W < 480
	t.grid.Begin()
	below := t.drawRows(c, menu.Row(142, 0))
	for i, card := range t.cards() {
		b := cards.Row(float32(i/2)*(cards.H+20)/2, (cards.H-20)/2).Share(i%2, 2, 20)
		t.grid.Add(c, b)
		c.Tile(b, card.Tile)
	}
	t.grid.DrawFocus(c, ui.TileRadius)
	t.drawOffer(c, below.Row(12, 44))

	c.HintPair("Choose", control.Up, control.Down)
	c.Hint("Select", control.Confirm)
	c.Hint("Fullscreen", control.ToggleFullscreen)
}

// drawRows returns the edge below them.
func (t *titleScreen) drawRows(c *ui.Canvas, top ui.Box) ui.Box {
	const pitch = 54
	rows, button := t.rows(), top.Row(0, 88)
	t.grid.Add(c, button)
	c.RoundedRect(button, scene.Accent, ui.TileRadius)
	c.Text(button.Row(10, 42).Inset(26, 0), rows[0].Label, ui.Style{Size: 33, Tone: scene.Background, Bold: true})
	c.Text(button.Row(52, 24).Inset(26, 0), rows[0].Value, ui.Style{Size: 16, Tone: scene.Background})

	list := top.Row(button.H+20, pitch*float32(len(rows)-1)+16)
	c.Card(list, ui.TileRadius)
	for i, row := range rows[1:] {
		b, ink := list.Row(8+pitch*float32(i), pitch).Inset(12, 3), ui.Style{Size: 23, Tone: scene.Muted}
		if t.grid.Add(c, b) {
			ink.Tone, ink.Bold = scene.Ink, true
		}
		b = b.Inset(14, 0)
		if row.Value != "" {
			const labelWidth = 96
			c.Text(b.Column(labelWidth, b.W-labelWidth), row.Value, ui.Style{Size: 15, Tone: scene.Muted, Align: scene.AlignRight})
			b.W = labelWidth - 4
		}
		c.Text(b, row.Label, ink)
	}
	return list.Row(list.H, 0)
}
