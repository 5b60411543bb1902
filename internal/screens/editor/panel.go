package editor

import (
	"slices"

	"minofall/core"
	"minofall/internal/base/i18n"
	"minofall/internal/game/diagram"
	"minofall/internal/game/fumen"
	"minofall/internal/scene"
	"minofall/internal/scene/control"
	"minofall/internal/view/ui"
)

const panelGap, cardRadius, buttonRadius = 8, 12, 9

// panel is controls that stand anywhere, with one focus. They are added afresh in each frame.
type panel struct {
	grid     ui.Grid
	controls []placedControl
}

type placedControl struct {
	box ui.Box
	do  func() ui.Request
}

// tool is a button.
type tool struct {
	label i18n.Msg
	do    func() ui.Request
	// primary fills it with the accent colour. idle greys it, while it has nothing to do.
	primary, idle bool
}

func (p *panel) begin() {
	p.grid.Begin()
	p.controls = p.controls[:0]
}

func (p *panel) add(c *ui.Canvas, b ui.Box, do func() ui.Request) {
	p.grid.Add(c, b)
	p.controls = append(p.controls, placedControl{b, do})
}

// addTools draws a row of buttons.
func (p *panel) addTools(c *ui.Canvas, row ui.Box, tools ...tool) {
	for i, t := range tools {
		b, ink := row.Share(i, len(tools), panelGap), ui.Style{Size: row.H * 0.4, Align: scene.AlignCentre, Bold: true}
		switch {
		case t.primary:
			c.RoundedRect(b, scene.Accent, buttonRadius)
			ink.Tone = scene.Background
		case t.idle:
			c.Plate(b, buttonRadius)
			ink.Tone, ink.Bold = scene.Muted, false
		default:
			c.RoundedRect(b, scene.Highlight, buttonRadius)
		}
		c.Text(b.Inset(6, 0), c.Tr(t.label), ink)
		p.add(c, b, t.do)
	}
}

func (p *panel) handle(env *ui.Env, in control.Input) ui.Request {
	if p.grid.Move(env, in) && p.grid.Focus < len(p.controls) {
		return p.controls[p.grid.Focus].do()
	}
	return ui.Stay()
}

// atLeftEdge reports whether no control lies to the left of the focused one.
func (p *panel) atLeftEdge() bool {
	if p.grid.Focus >= len(p.controls) {
		return true
	}
	focus := p.controls[p.grid.Focus].box
	return !slices.ContainsFunc(p.controls, func(other placedControl) bool {
		return other.box.X < focus.X && other.box.Y < focus.Bottom() && focus.Y < other.box.Bottom()
	})
}

// mainTools returns the large buttons, which take the position somewhere else.
func (s *screen) mainTools() []tool {
	return []tool{
		{label: "Play from here", do: s.play, primary: true},
		{label: "Solve", do: func() ui.Request { return openSolve(s.env, s.Deps, s.rules.Rules, s.page().Diagram) }},
	}
}

func (s *screen) drawPanel(c *ui.Canvas, area ui.Box) {
	const paletteHeight, piecesHeight, mainHeight, toolHeight = 96, 90, 48, 40
	next := func(height float32) ui.Box {
		b := area.Row(0, height)
		area = area.Row(height+panelGap, area.H-height-panelGap)
		return b
	}
	palette, pieces := next(paletteHeight), next(piecesHeight)
	comment := next(area.H - mainHeight - 3*toolHeight - 4*panelGap)

	// The controls that come and go are added last, so that the others keep the focus.
	p := &s.panel
	p.begin()
	p.addTools(c, next(mainHeight), s.mainTools()...)
	p.addTools(c, next(toolHeight),
		tool{label: "Undo", do: ui.Staying(s.undo), idle: len(s.past) == 0}, tool{label: "Redo", do: ui.Staying(s.redo), idle: len(s.future) == 0},
		tool{label: "Mirror", do: ui.Staying(s.mirror)}, tool{label: "Clear", do: ui.Staying(s.clear)})
	p.addTools(c, next(toolHeight), tool{label: "New", do: s.startAfresh}, tool{label: "Open", do: s.openSaved}, tool{label: "Save", do: s.askForName})
	s.drawPalette(c, palette)
	s.drawPieces(c, pieces)
	sharing := []tool{{label: "Paste fumen", do: s.paste}, {label: "Copy fumen", do: ui.Staying(s.copyPosition), idle: s.traits().Width != fumen.Width}}
	if len(s.pages) > 1 {
		sharing = append(sharing, tool{label: "Copy all pages", do: ui.Staying(func() { Copy(s.env, s.pages) })})
	}
	p.addTools(c, next(toolHeight), sharing...)
	s.drawComment(c, comment)
	if s.inPanel {
		p.grid.DrawFocus(c, buttonRadius-2)
	}
}

// drawCard draws a panel under a label, and returns the room in it.
func drawCard(c *ui.Canvas, b ui.Box, title string) ui.Box {
	c.Plate(b, cardRadius)
	c.Text(b.Row(8, 18).Inset(12, 0), title, ui.Label())
	return b.Row(30, b.H-38).Inset(8, 0)
}

func (s *screen) drawPalette(c *ui.Canvas, card ui.Box) {
	row, all := drawCard(c, card, c.Tr("COLOUR")), brushes()
	for i, kind := range all {
		b, name := row.Share(i, len(all), 2), ui.Style{Size: 14, Tone: scene.Muted, Align: scene.AlignCentre, Bold: true}
		if kind == s.painter.brush {
			c.RoundedRect(b, scene.Highlight, buttonRadius)
			c.Outline(b, scene.Accent, buttonRadius, 2)
			name.Tone = scene.Ink
		}
		side := min(b.W-10, 28)
		swatch := b.Row(4, 34).Centred(side, side)
		if kind == core.Empty {
			c.Outline(swatch, scene.Muted, 4, 2)
			c.Text(swatch, "×", ui.Style{Size: 18, Tone: scene.Muted, Align: scene.AlignCentre, Bold: true})
		} else {
			s.drawShape(c, swatch.Inset(-3, -3), scene.Shape{Kind: kind}, side)
		}
		c.Number(b.Row(38, 18), "", scene.Count(i+1), name)
		s.panel.add(c, b, ui.Staying(func() {
			s.painter.brush = kind
			s.inPanel = s.env.Devices.Last.Kind == control.Mouse // a colour is chosen to paint with
		}))
	}
}

// drawPieces shows the hold and the start of the queue.
func (s *screen) drawPieces(c *ui.Canvas, b ui.Box) {
	const holdWidth, slotWidth = 84, 56
	page := s.page()
	if s.traits().Hold {
		hold := b.Column(0, holdWidth)
		b = b.Column(holdWidth+panelGap, b.W-holdWidth-panelGap)
		room := drawCard(c, hold, c.Tr("HOLD"))
		if s.drawPiece(c, room, kindIn(page.Hold)); page.Hold == "" {
			c.Text(room, "+", ui.Style{Size: 26, Tone: scene.Muted, Align: scene.AlignCentre})
		}
		s.panel.add(c, hold, ui.Staying(s.cycleHold))
	}
	s.panel.add(c, b, s.openQueue)
	room := drawCard(c, b, c.Tr("QUEUE"))
	if page.Queue == "" {
		c.Text(room.Inset(4, 0), c.Tr("Random. Choose to set pieces."), ui.Style{Size: 16, Tone: scene.Muted})
	}
	slots := max(int(room.W/slotWidth), 1)
	for i, letter := range page.Queue[:min(len(page.Queue), slots)] {
		s.drawPiece(c, room.Share(i, slots, 2), diagram.KindOf(letter))
	}
	if more := len(page.Queue) - slots; more > 0 {
		c.Number(b.Row(8, 18).Inset(12, 0).Column(b.W-124, 100), "{{.}} more", scene.Count(more), ui.Style{Size: 14, Tone: scene.Muted, Align: scene.AlignRight})
	}
}

func (s *screen) cycleHold() {
	s.edit(func(p *fumen.QueuedPage) {
		p.Hold = ui.Cycle([]string{"", "I", "O", "T", "S", "Z", "J", "L"}, p.Hold, 1)
	})
}

// drawComment shows the page's comment, under the way to the other pages if there are any.
func (s *screen) drawComment(c *ui.Canvas, card ui.Box) {
	const arrowWidth, longestShown = 44, 400
	title, paged := c.Tr("COMMENT"), len(s.pages) > 1
	if paged {
		title = c.Trf("PAGE {{.Page}} OF {{.Pages}}", i18n.Args{"Page": scene.Count(s.at + 1), "Pages": scene.Count(len(s.pages))})
	}
	room := drawCard(c, card, title)
	if paged {
		room = room.Row(16, room.H-16)
	}
	s.panel.add(c, room, s.askForComment)
	words, ink := []rune(ui.Printable(s.page().Comment)), ui.Style{Size: 17, Wrap: true}
	if len(words) == 0 {
		words, ink.Tone = []rune(c.Tr("Choose to add a comment.")), scene.Muted
	}
	if len(words) > longestShown { // choosing it shows the rest
		words = append(words[:longestShown], '…')
	}
	c.Text(room.Inset(4, 2), string(words), ink)
	if !paged {
		return
	}
	arrows := ui.BoxAt(card.Right()-2*arrowWidth-2*panelGap, card.Y+7, 2*arrowWidth+panelGap, 32)
	c.Meter(ui.BoxAt(card.X+12, card.Y+32, arrows.X-card.X-24, 5), float32(s.at+1)/float32(len(s.pages)), scene.Accent)
	for i, sign := range [...]string{"‹", "›"} {
		b := arrows.Share(i, 2, panelGap)
		c.RoundedRect(b, scene.Highlight, buttonRadius)
		c.Text(b.Row(-2, b.H), sign, ui.Style{Size: 24, Align: scene.AlignCentre, Bold: true})
		s.panel.add(c, b, ui.Staying(func() { s.turnTo(s.at + 2*i - 1) }))
	}
}

func (s *screen) askForComment() ui.Request {
	// This many characters fit a fumen's comment in any language.
	const longest = 500
	old := s.page().Comment
	return ui.Ask(s.env, ui.Prompt{
		Title: s.env.Tr("Comment"), Detail: s.env.Tr("It is saved with the position, and copied with it."), Text: old, Limit: max(longest, len([]rune(old))),
		Accept: func(text string) ui.Request {
			s.edit(func(p *fumen.QueuedPage) { p.Comment = text })
			return ui.Stay()
		},
	})
}
