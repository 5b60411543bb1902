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
	"minofall/internal/view/label"
	"minofall/internal/view/playfield"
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
	Challenges                                                                   func() ui.Request
	// Today opens the coach.
	Today func() ui.Request
	// Paste opens the diagram or the invite that is on the clipboard.
	Paste func() ui.Request
	// Greet is called once, when the screen first has a turn. It may open another over it.
	Greet func() ui.Request
}

type titleScreen struct {
	ui.Base
	Deps
	env     *ui.Env
	panel   ui.Panel
	offered *replay.Journal // by Continue, when the screen was last on top

	course      Course
	courseKnown bool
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
		t.offered, t.panel.Focus = game, 0
	}
}

// rows returns the entries down the left. The first is the large button.
func (t *titleScreen) rows() []ui.Item {
	tr := t.env.Translator
	var items []ui.Item
	if journal := t.Unfinished(); journal != nil {
		about := label.Join(label.Game(tr, journal.Header.Mode, journal.Header.RulesID),
			scene.Clock(journal.Duration()).String())
		items = append(items, ui.Item{Label: tr.Tr("Continue"), Value: about, Choose: t.Continue})
	}
	return append(items,
		ui.Item{Label: tr.Tr("Play"), Value: label.Game(tr, t.Choice.Mode, t.Choice.RulesPlayed()), Choose: t.Play},
		ui.Item{Label: tr.Tr("Challenges"), Choose: t.Challenges},
		ui.Item{Label: tr.Tr("Replays"), Choose: t.Replays},
		ui.Item{Label: tr.Tr("Records"), Choose: t.OpenRecords},
		ui.Item{Label: tr.Tr("Settings"), Choose: t.Settings},
		ui.Item{Label: tr.Tr("Quit"), Choose: ui.Quit},
	)
}

// Update asks for the course until it has been read.
func (t *titleScreen) Update(int) ui.Request {
	if !t.courseKnown {
		t.course, t.courseKnown = t.Course()
	}
	if greet := t.Greet; greet != nil {
		t.Greet = nil
		return greet()
	}
	return ui.Stay()
}

func (t *titleScreen) Handle(in control.Input) ui.Request { return t.panel.Handle(t.env, in) }

func (t *titleScreen) Draw(c *ui.Canvas) {
	const margin, portraitHeight = 40, 1000
	c.Scenery(scene.Peaks)
	page := c.Body().Inset(margin, margin/2)
	var tiles ui.Box
	if c.H > portraitHeight {
		page = page.Within(page.W, 940)
		t.drawHead(c, &page)
		tiles = page.CutBottom(page.H*0.45, ui.Gap)
	} else {
		page = page.Within(1100, 620)
		t.drawHead(c, &page)
		tiles = page.CutRight(page.W*0.56, page.W*0.04)
		tiles = tiles.CutTop(tiles.W*0.76+c.H/c.W*40, 0)
	}

	t.panel.Begin()
	t.drawRows(c, &page)
	for i, tile := range t.tiles(tiles.W < 480) {
		t.panel.Tile(c, tiles.Cell(i, 2, 2, ui.Padding), tile)
	}
	t.panel.End(c)
	t.drawOffer(c, page.CutTop(ui.ButtonHeight, 0))
	c.Shortcut("", control.Paste, t.Paste)
	c.Hint("Fullscreen", control.ToggleFullscreen)
	c.Shortcut("", control.Leave, ui.Quit)
}

// drawLogo returns the room beside it.
func drawLogo(c *ui.Canvas, page *ui.Box) ui.Box {
	const cell = 27
	ink := ui.Display().Scaled(1.5)
	ink.Backed = c.Scene.Style.Photo != nil // only the scenery is sure to have a clear sky here
	row := page.CutTop(ink.LineHeight(), 2*ui.Gap)
	c.Inline(&row, "Minofall", ink)
	if ink.Backed {
		row.CutLeft(ui.Padding, 0) // the panel is wider than the word
	}
	c.Scene.Previews = append(c.Scene.Previews, scene.Preview{
		Rect: c.Rect(row.CutLeft(3*cell+ui.Gap, 0)), Cell: c.Pixels(cell), Shape: playfield.Emblem(core.T),
	})
	return row
}

// drawHead draws the logo, with the Today button beside it or below.
// The button looks the same whether or not the day's practice has been done.
func (t *titleScreen) drawHead(c *ui.Canvas, page *ui.Box) {
	const width, height = 230, 62
	row := drawLogo(c, page)
	row.CutLeft(ui.Padding, 0)
	if row.W < width*0.8 {
		row = page.CutTop(height, ui.Padding)
	}
	b := row.CutLeft(width, 0)
	b = t.drawKeyed(c, b.Within(b.W, height), control.Review, scene.Accent, t.Today)
	c.Text(b.CutTop(b.H*0.55, 0), c.Tr("Today"), ui.Large().Strong())
	c.Text(b, c.Tr("Ten minutes of training"), ui.Small())
}

// drawKeyed draws a button that has a key and never takes the focus, so that Enter still plays.
// It returns the room for its words.
func (t *titleScreen) drawKeyed(
	c *ui.Canvas, b ui.Box, action control.MenuAction, tone scene.Tone, do func() ui.Request,
) ui.Box {
	const capHeight = 30
	c.Shortcut("", action, func() ui.Request {
		t.env.Feedback.Cue(sound.MenuSelect)
		return do()
	})
	c.RoundedRect(b, scene.Background, ui.ButtonRadius) // the moon may be behind it
	c.MouseButton(b, "", action)
	c.Outline(b, tone, ui.ButtonRadius, 2)
	b = b.Inset(ui.Gap, ui.SmallGap)
	if key := c.MenuLabel(action); key != "" {
		place := b.CutRight(capHeight+ui.SmallGap, ui.SmallGap)
		c.KeyCap(place.Within(place.W, capHeight), key, tone)
	}
	return b
}

// drawRows draws the first row as a large button, and the rest on a card.
func (t *titleScreen) drawRows(c *ui.Canvas, area *ui.Box) {
	rows, button := t.rows(), area.CutTop(2*ui.RowHeight, ui.Padding)
	t.panel.Tile(c, button, ui.Tile{Do: rows[0].Choose, Draw: func(c *ui.Canvas, b ui.Box) {
		c.RoundedRect(b, scene.Accent, ui.CardRadius)
		words := b.Inset(2*ui.Gap, ui.SmallGap)
		c.Line(&words, rows[0].Label, ui.Title().In(scene.Background))
		c.Line(&words, rows[0].Value, ui.Body().In(scene.Background))
	}})
	// The rows close up in a narrow window, to leave room for the offer below them.
	pitch := min(ui.RowHeight, (area.H-ui.ButtonHeight-3*ui.Gap)/float32(len(rows)-1))
	c.FittedCard(area, "", func(room *ui.Box) {
		for _, row := range rows[1:] {
			b, ink := room.CutTop(pitch, 0), ui.Large().In(scene.Muted)
			if t.panel.Add(c, b.Inset(0, 2), "", row.Choose) {
				ink = ui.Large().Strong()
			}
			b = b.Inset(ui.Gap, 0)
			c.Inline(&b, row.Label, ink)
			c.Text(b, row.Value, ui.Small().Right())
		}
	})
}
