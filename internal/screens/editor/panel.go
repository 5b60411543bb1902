package editor

import (
	"minofall/core"
	"minofall/internal/base/i18n"
	"minofall/internal/game/diagram"
	"minofall/internal/game/fumen"
	"minofall/internal/scene"
	"minofall/internal/scene/control"
	"minofall/internal/view/ui"
)

func (s *screen) drawPanel(c *ui.Canvas, area ui.Box) {
	const paletteHeight, piecesHeight, toolsHeight = 102, 88, 222
	s.panel.Begin()
	s.drawTools(c, area.CutBottom(toolsHeight, ui.Gap))
	s.drawPalette(c, area.CutTop(paletteHeight, ui.Gap))
	s.drawPieces(c, area.CutTop(piecesHeight, ui.Gap))
	s.drawComment(c, area)
	s.panel.End(c)
}

func (s *screen) drawTools(c *ui.Canvas, area ui.Box) {
	sharing := []ui.Button{
		{Label: c.Tr("Paste fumen"), Do: s.paste},
		{Label: c.Tr("Copy fumen"), Do: ui.Staying(s.copyPosition), Dimmed: s.traits().Width != fumen.Width},
	}
	if len(s.pages) > 1 {
		copyAll := ui.Staying(func() { copyPages(s.env, s.pages) })
		sharing = append(sharing, ui.Button{Label: c.Tr("Copy all pages"), Do: copyAll})
	}
	rows := [][]ui.Button{
		{{Label: c.Tr("Play from here"), Do: s.play, Tone: scene.Accent}, {Label: c.Tr("Solve"), Do: s.openSolve}},
		{
			{Label: c.Tr("Goal"), Do: s.openGoal},
			{Label: c.Tr("Pattern"), Do: s.askForPattern},
			{Label: c.Tr("Solutions"), Do: s.openSolutions},
			{Label: c.Tr("Train"), Do: s.train},
		},
		{
			{Label: c.Tr("Undo"), Do: ui.Staying(s.undo), Dimmed: len(s.past) == 0},
			{Label: c.Tr("Redo"), Do: ui.Staying(s.redo), Dimmed: len(s.future) == 0},
			{Label: c.Tr("Mirror"), Do: ui.Staying(s.mirror)},
			{Label: c.Tr("Clear"), Do: ui.Staying(s.clear)},
		},
		{
			{Label: c.Tr("New"), Do: s.startAfresh},
			{Label: c.Tr("Open"), Do: s.openSaved},
			{Label: c.Tr("Save"), Do: s.askForName},
		},
		sharing,
	}
	for i, row := range rows {
		s.panel.Row(c, area.Cell(i, 1, len(rows), ui.ButtonGap), row...)
	}
}

// drawPalette shows each colour over the digit that chooses it.
func (s *screen) drawPalette(c *ui.Canvas, card ui.Box) {
	const swatchSide = 26
	row, all := c.Card(card, c.Tr("COLOUR")).Inset(-ui.SmallGap, -ui.SmallGap/2), brushes()
	for i, kind := range all {
		b, digit := row.Share(i, len(all), 0), ui.Small().Strong().Centred()
		s.panel.Add(c, b, "", ui.Staying(func() {
			s.painter.brush = kind
			s.panel.Idle = s.env.Devices.Last.Kind != control.Mouse // the keys go back to the well, to paint with it
		}))
		if kind == s.painter.brush {
			c.RoundedRect(b, scene.Highlight, ui.ButtonRadius)
			c.Outline(b, scene.Accent, ui.ButtonRadius, 2)
			digit = digit.In(scene.Ink)
		}
		c.Number(b.CutBottom(digit.LineHeight(), 0), "", scene.Count(i+1), digit)
		swatch := b.Centred(swatchSide, swatchSide)
		if kind == core.Empty {
			c.Outline(swatch, scene.Muted, 4, 2)
			c.Text(swatch, "×", ui.Small().Strong().Centred())
		} else {
			s.drawShape(c, swatch.Inset(-3, -3), scene.Shape{Kind: kind}, swatch.W)
		}
	}
}

// drawPieces shows the hold and the start of the queue.
func (s *screen) drawPieces(c *ui.Canvas, row ui.Box) {
	const holdWidth = 92
	if s.traits().Hold {
		s.panel.Tile(c, row.CutLeft(holdWidth, ui.Gap), ui.Tile{Draw: s.drawHold, Do: ui.Staying(s.cycleHold)})
	}
	tile := ui.Tile{Draw: s.drawQueue, Do: s.openQueue}
	if s.page().Pattern != "" {
		tile = ui.Tile{Draw: s.drawPattern, Do: s.askForPattern}
	}
	s.panel.Tile(c, row, tile)
}

func (s *screen) drawHold(c *ui.Canvas, card ui.Box) {
	room, held := c.Card(card, c.Tr("HOLD")), kindIn(s.page().Hold)
	if held == core.Empty {
		c.Text(room, "+", ui.Heading().In(scene.Muted).Centred())
	}
	s.drawPiece(c, room, held)
}

func (s *screen) drawQueue(c *ui.Canvas, card ui.Box) {
	const slotWidth = 52
	room, queue := c.Card(card, ""), s.page().Queue
	head, slots := room.CutTop(ui.Label().LineHeight(), ui.SmallGap), max(int(room.W/slotWidth), 1)
	c.Text(head, c.Tr("QUEUE"), ui.Label())
	if more := len(queue) - slots; more > 0 {
		c.Number(head, "{{.}} more", scene.Count(more), ui.Small().Right())
	}
	if queue == "" {
		c.Text(room, c.Tr("Random. Choose to set pieces."), ui.Small())
	}
	for i, letter := range queue[:min(len(queue), slots)] {
		s.drawPiece(c, room.Share(i, slots, 2), diagram.KindOf(letter))
	}
}

func (s *screen) cycleHold() {
	s.edit(func(p *fumen.QueuedPage) {
		p.Hold = ui.Cycle([]string{"", "I", "O", "T", "S", "Z", "J", "L"}, p.Hold, 1)
	})
}

// drawComment shows the page's goal and comment, under the buttons for the pages.
func (s *screen) drawComment(c *ui.Canvas, card ui.Box) {
	const longestShown = 400
	room := c.Card(card, "")
	s.drawPager(c, room.CutTop(pagerHeight, ui.SmallGap))
	if goal := s.page().Goal; goal.Kind != diagram.NoGoal {
		c.Line(&room, goalWords(c.Translator, goal), ui.Small().Strong().In(scene.Accent))
	}
	s.panel.Add(c, room.Inset(-ui.SmallGap, 0), "", s.askForComment)
	words, ink := []rune(ui.Printable(s.page().Comment)), ui.Body().Wrapped()
	if len(words) == 0 {
		words, ink = []rune(c.Tr("Choose to add a comment.")), ink.In(scene.Muted)
	}
	if len(words) > longestShown { // choosing it shows the rest
		words = append(words[:longestShown], '…')
	}
	c.Text(room, string(words), ink)
}

const pagerHeight = 30

func (s *screen) drawPager(c *ui.Canvas, row ui.Box) {
	const buttonsWidth = 176
	alone := len(s.pages) == 1
	s.panel.Row(c, row.CutRight(buttonsWidth, ui.Gap),
		ui.Button{Label: "‹", Do: func() ui.Request { return s.turnPages(-1) }, Dimmed: alone},
		ui.Button{Label: "›", Do: func() ui.Request { return s.turnPages(1) }, Dimmed: alone},
		ui.Button{Label: "+", Do: ui.Staying(s.addPageIfRoom)},
		ui.Button{Label: "−", Do: ui.Staying(s.removePage), Dimmed: alone})
	place := i18n.Args{"Page": scene.Count(s.at + 1), "Pages": scene.Count(len(s.pages))}
	c.Text(row.CutTop(ui.Label().LineHeight(), ui.SmallGap), c.Trf("PAGE {{.Page}} OF {{.Pages}}", place), ui.Label())
	c.Meter(row, float32(s.at+1)/float32(len(s.pages)), scene.Accent)
}

func (s *screen) addPageIfRoom() {
	if len(s.pages) == fumen.MaxPages {
		s.env.Notices.Inform(s.env.Trf("A position holds {{.}} pages at most", scene.Count(fumen.MaxPages)))
		return
	}
	s.addPage()
}

func (s *screen) askForComment() ui.Request {
	// This many characters fit a fumen's comment in any language.
	const longest = 500
	old := s.page().Comment
	return ui.Ask(s.env, ui.Prompt{
		Title: s.env.Tr("Comment"), Detail: s.env.Tr("It is saved with the position, and copied with it."),
		Text: old, Limit: max(longest, len([]rune(old))),
		Accept: func(text string) ui.Request {
			s.edit(func(p *fumen.QueuedPage) { p.Comment = text })
			return ui.Stay()
		},
	})
}
