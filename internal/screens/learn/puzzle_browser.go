package learn

import (
	"slices"

	"minofall/core"
	"minofall/internal/base/i18n"
	"minofall/internal/scene"
	"minofall/internal/scene/control"
	"minofall/internal/scene/sound"
	"minofall/internal/teach/lesson"
	"minofall/internal/view/hud"
	"minofall/internal/view/ui"
)

// puzzleTabs counts the tabs: the first shows every puzzle, and each of the others one kind.
const puzzleTabs = 1 + int(lesson.Kinds)

// puzzleBrowser shows the puzzles as pages of pictures.
type puzzleBrowser struct {
	ui.Base
	Deps
	env   *ui.Env
	lists [puzzleTabs][]numberedPuzzle
	tab   int
	focus int

	// These are from the last frame: the page's shape, and where its tiles and the tabs stood.
	across, perPage int
	tiles           []scene.Rect
	tabs            [puzzleTabs]scene.Rect
}

func newPuzzleBrowser(env *ui.Env, deps Deps, all []numberedPuzzle) *puzzleBrowser {
	b := &puzzleBrowser{Deps: deps, env: env, across: 1, perPage: 1}
	b.lists[0] = all
	for _, p := range all {
		b.lists[1+p.kind()] = append(b.lists[1+p.kind()], p)
	}
	b.Resume()
	return b
}

func (b *puzzleBrowser) Name() string { return "puzzles" }

func (b *puzzleBrowser) list() []numberedPuzzle { return b.lists[b.tab] }

func (b *puzzleBrowser) solved(p numberedPuzzle) bool { return b.Progress.Get(p.key) > 0 }

// Resume moves the focus on to a puzzle that is unsolved, if there is one.
func (b *puzzleBrowser) Resume() {
	b.focus += max(slices.IndexFunc(b.list()[b.focus:], func(p numberedPuzzle) bool { return !b.solved(p) }), 0)
}

func (b *puzzleBrowser) Handle(in control.Input) ui.Request {
	tab, focus := b.tab, b.focus
	under := func(r scene.Rect) bool { return r.Contains(in.X, in.Y) }
	chosen := in.Is(control.Confirm)
	switch {
	case in.IsBack():
		return ui.Back(b.env)
	case in.Is(control.Alternate):
		b.showTab((b.tab + 1) % puzzleTabs)
	case in.IsLeftClick() && slices.ContainsFunc(b.tabs[:], under):
		b.showTab(slices.IndexFunc(b.tabs[:], under))
	case (in.Kind == control.MouseMove || in.IsLeftClick()) && slices.ContainsFunc(b.tiles, under):
		b.focus, chosen = b.pageStart()+slices.IndexFunc(b.tiles, under), in.IsLeftClick()
	default:
		b.focus += b.step(in)
	}
	if b.focus = ui.Clamp(b.focus, 0, len(b.list())-1); b.tab != tab || b.focus != focus {
		b.env.Feedback.Cue(sound.MenuMove)
		b.env.Log.Info("focus", "row", b.focus)
	}
	if !chosen {
		return ui.Stay()
	}
	b.env.Feedback.Cue(sound.MenuSelect)
	return playPuzzles(b.env, b.Deps, b.list(), b.focus, func(i int) { b.focus = i })
}

func (b *puzzleBrowser) showTab(tab int) {
	b.tab, b.focus = tab, 0
	b.Resume()
}

// step returns how far an input moves the focus.
func (b *puzzleBrowser) step(in control.Input) int {
	switch {
	case in.Is(control.Left):
		return -1
	case in.Is(control.Right):
		return 1
	case in.Is(control.Up) && b.focus >= b.across:
		return -b.across
	case in.Is(control.Down) && b.focus/b.across < (len(b.list())-1)/b.across:
		return b.across
	case in.Is(control.PageUp):
		return -b.perPage
	case in.Is(control.PageDown):
		return b.perPage
	case in.Is(control.First):
		return -len(b.list())
	case in.Is(control.Last):
		return len(b.list())
	case in.Kind == control.Scroll:
		return -in.Notches * b.perPage
	default:
		return 0
	}
}

func (b *puzzleBrowser) pageStart() int { return b.focus / b.perPage * b.perPage }

// The browser's measures. A tile is a square picture with a caption under it.
const tileGap, captionHeight = 16, 50

func (b *puzzleBrowser) Draw(c *ui.Canvas) {
	const tabsHeight, footHeight = 50, 44
	page := c.Page(c.Tr("Puzzles"))
	b.drawTabs(c, page.Row(0, tabsHeight))

	area := page.Row(tabsHeight+tileGap, page.H-tabsHeight-tileGap-footHeight)
	if b.across = 5; c.Narrow() {
		b.across = 4
	}
	width := area.Share(0, b.across, tileGap).W
	down := max(int(area.H/(width+captionHeight+tileGap)+0.25), 1)
	pitch := area.H / float32(down)
	b.perPage, b.tiles = b.across*down, b.tiles[:0]
	for i, p := range b.list()[b.pageStart():min(b.pageStart()+b.perPage, len(b.list()))] {
		place := area.Row(float32(i/b.across)*pitch, pitch-tileGap).Share(i%b.across, b.across, tileGap)
		tile := b.drawTile(c, place, p)
		b.tiles = append(b.tiles, c.Rect(tile))
		if b.pageStart()+i == b.focus {
			c.Outline(tile.Inset(-7, -7), scene.Ink, 12, 3)
		}
	}
	b.drawFoot(c, page.Row(page.H-footHeight, footHeight))

	c.HintPair("Choose", control.Left, control.Right)
	c.HintPair("Page", control.PageUp, control.PageDown)
	c.Hint("Kind", control.Alternate)
	c.Hint("Play", control.Confirm)
	c.Hint("Back", control.Back)
}

func (b *puzzleBrowser) drawTabs(c *ui.Canvas, row ui.Box) {
	for i, list := range b.lists {
		tab, name := row.Share(i, puzzleTabs, 8), i18n.Msg("All")
		if i > 0 {
			name = styleOf(lesson.PuzzleKind(i - 1)).plural
		}
		title, count := ui.Style{Size: 17, Bold: true, Align: scene.AlignCentre}, ui.Style{Size: 14, Tone: scene.Muted, Align: scene.AlignCentre}
		if i == b.tab {
			c.RoundedRect(tab, scene.Accent, 10)
			title.Tone, count.Tone = scene.Background, scene.Background
		} else {
			c.Plate(tab, 10)
		}
		c.Text(tab.Row(4, 24).Inset(4, 0), c.Tr(name), title)
		c.Text(tab.Row(27, 19), ofWords(c, countSolved(b.Progress, list), len(list)), count)
		b.tabs[i] = c.Rect(tab)
	}
}

func ofWords(c *ui.Canvas, at, count int) string {
	return c.Trf("{{.At}} of {{.Count}}", i18n.Args{"At": scene.Count(at), "Count": scene.Count(count)})
}

// drawTile shows a puzzle's board, number, difficulty and kind, and returns their bounds.
func (b *puzzleBrowser) drawTile(c *ui.Canvas, place ui.Box, p numberedPuzzle) ui.Box {
	traits := b.Rules.Traits()
	traits.Height = lesson.MaxPuzzleRows
	well, picture := hud.EmptyWell(c, place.Row(0, place.H-captionHeight).Inset(2, 2), &traits)
	fillStack(well, p.Board)
	caption := picture.Row(picture.H+6, captionHeight-6).Inset(2, 0)
	c.Number(caption.Row(0, 24).Column(0, caption.W*0.35), "", scene.Count(p.number), ui.Style{Size: 19, Bold: true})
	c.Text(caption.Row(0, 24).Column(caption.W*0.35, caption.W*0.65), starsOf(p), ui.Style{Size: 14, Tone: scene.Gold, Align: scene.AlignRight})
	c.Text(caption.Row(23, 20), c.Tr(styleOf(p.kind()).name), ui.Style{Size: 15, Tone: scene.Muted})
	if b.solved(p) {
		well.Frame = scene.Good
		mark := ui.BoxAt(picture.Right()-34, picture.Y+6, 28, 28)
		c.RoundedRect(mark, scene.Good, mark.H/2)
		c.Text(mark, "✓", ui.Style{Size: 17, Tone: scene.Background, Align: scene.AlignCentre, Bold: true})
	}
	return picture.Row(0, picture.H+captionHeight)
}

// drawFoot shows the focused puzzle's pieces and goal, and the buttons that turn the page.
func (b *puzzleBrowser) drawFoot(c *ui.Canvas, row ui.Box) {
	const pieceWidth, button, pagesWidth = 40, 40, 160
	p := b.list()[b.focus]
	for i, letter := range p.Queue {
		kind, _ := core.ParseKind(letter) // a test plays every puzzle
		place := c.Rect(row.Column(float32(i)*pieceWidth, pieceWidth))
		c.Scene.Previews = append(c.Scene.Previews, scene.Preview{Rect: place, Shape: hud.Emblem(kind), Cell: c.Pixels(9), Look: scene.StandardLook})
	}
	used := float32(len(p.Queue))*pieceWidth + 10
	goal := row.Column(used, row.W-used-pagesWidth-10)
	c.Text(goal, goalWords(c.Translator, &p.Exercise), ui.Style{Size: 17, Wrap: textHeight(goalWords(c.Translator, &p.Exercise), goal.W) > row.H/2})

	pages := row.Column(row.W-pagesWidth, pagesWidth).Inset(0, 4)
	c.MouseButton(pages.Column(0, button), "‹", control.PageUp)
	c.Text(pages.Inset(button+2, 0), ofWords(c, b.focus/b.perPage+1, (len(b.list())-1)/b.perPage+1), ui.Style{Size: 16, Tone: scene.Muted, Align: scene.AlignCentre})
	c.MouseButton(pages.Column(pages.W-button, button), "›", control.PageDown)
}
