package learn

import (
	"slices"

	"minofall/core"
	"minofall/internal/base/i18n"
	"minofall/internal/scene"
	"minofall/internal/scene/control"
	"minofall/internal/scene/sound"
	"minofall/internal/teach/lesson"
	"minofall/internal/view/board"
	"minofall/internal/view/label"
	"minofall/internal/view/playfield"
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

	// tiles holds the page that the focus is on. The mouse alone works tabs.
	tiles, tabs ui.Panel
	// across and perPage are the page's shape in the last frame.
	across, perPage int
}

func newPuzzleBrowser(env *ui.Env, deps Deps, all []numberedPuzzle) *puzzleBrowser {
	b := &puzzleBrowser{Deps: deps, env: env, tabs: ui.Panel{Idle: true}, across: 1, perPage: 1}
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

// Handle moves the focus itself, since that runs on from page to page.
func (b *puzzleBrowser) Handle(in control.Input) ui.Request {
	if in.Kind == control.MouseMove || in.IsLeftClick() {
		b.tabs.Handle(b.env, in)
	} else if !in.Is(control.Confirm) {
		return b.moveFocus(b.step(in))
	}
	start := b.pageStart()
	b.tiles.Focus = b.focus - start
	request := b.tiles.Handle(b.env, in)
	b.focus = min(start+b.tiles.Focus, len(b.list())-1)
	return request
}

func (b *puzzleBrowser) moveFocus(by int) ui.Request {
	if to := ui.Clamp(b.focus+by, 0, len(b.list())-1); to != b.focus {
		b.focus = to
		b.env.Feedback.Cue(sound.MenuMove)
		b.env.Log.Info("focus", "row", b.focus)
	}
	return ui.Stay()
}

func (b *puzzleBrowser) nextTab() {
	b.env.Feedback.Cue(sound.MenuMove)
	b.showTab((b.tab + 1) % puzzleTabs)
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

func captionHeight() float32 { return ui.Large().LineHeight() + ui.Small().LineHeight() }

func (b *puzzleBrowser) Draw(c *ui.Canvas) {
	page := c.Page(c.Tr("Puzzles"))
	b.drawTabs(c, page.CutTop(ui.RowHeight+ui.SmallGap, ui.Padding))
	foot := page.CutBottom(ui.RowHeight, ui.Gap)

	b.across = 5
	if c.Narrow() {
		b.across = 4
	}
	// A tile is a square picture over a caption. It may shrink a little, if that makes room for another row.
	tallest := page.Share(0, b.across, ui.Padding).W + captionHeight()
	down := max(int(page.H/(tallest+ui.Padding)+0.4), 1)
	if b.perPage != b.across*down { // the tiles have moved, so the focus must not glide from where it stood
		b.perPage, b.tiles = b.across*down, ui.Panel{}
	}
	start := b.pageStart()
	b.tiles.Begin()
	b.tiles.Focus = b.focus - start
	for i, p := range b.list()[start:min(start+b.perPage, len(b.list()))] {
		tile := b.drawTile(c, page.Cell(i, b.across, down, ui.Padding).Within(c.W, tallest), p)
		b.tiles.Add(c, tile, "", func() ui.Request {
			return playPuzzles(b.env, b.Deps, b.list(), start+i, func(opened int) { b.focus = opened })
		})
	}
	b.tiles.End(c)
	b.drawFoot(c, foot)
	turnPage := func(step int) ui.Request { return b.moveFocus(step * b.perPage) }
	c.ShortcutPair("Page", control.PageUp, control.PageDown, turnPage)
	c.Shortcut("Kind", control.Alternate, ui.Staying(b.nextTab))
}

func (b *puzzleBrowser) drawTabs(c *ui.Canvas, row ui.Box) {
	b.tabs.Begin()
	for i, list := range b.lists {
		tab, name, ink := row.Share(i, puzzleTabs, ui.SmallGap), i18n.Msg("All"), scene.NoTone
		if i > 0 {
			name = styleOf(lesson.PuzzleKind(i - 1)).plural
		}
		b.tabs.Add(c, tab, "", ui.Staying(func() { b.showTab(i) }))
		if i == b.tab {
			c.RoundedRect(tab, scene.Accent, ui.ButtonRadius)
			ink = scene.Background
		} else {
			c.Plate(tab, ui.ButtonRadius)
		}
		words := tab.Inset(ui.SmallGap/2, ui.SmallGap/2)
		c.Line(&words, c.Tr(name), ui.Body().Strong().Centred().In(ink))
		c.Line(&words, ofWords(c, countSolved(b.Progress, list), len(list)), ui.Small().Centred().In(ink))
	}
	b.tabs.End(c)
}

func ofWords(c *ui.Canvas, at, count int) string {
	return c.Trf("{{.At}} of {{.Count}}", i18n.Args{"At": scene.Count(at), "Count": scene.Count(count)})
}

// drawTile shows a puzzle's board, number, difficulty and kind, and returns their bounds.
func (b *puzzleBrowser) drawTile(c *ui.Canvas, place ui.Box, p numberedPuzzle) ui.Box {
	place.CutBottom(captionHeight(), 0)
	well, tile := board.DrawRows(c, place, p.Board, b.Rules.Traits().Width, lesson.MaxPuzzleRows)
	if b.solved(p) {
		well.Frame = scene.Good
		corner := tile.Inset(ui.SmallGap, ui.SmallGap)
		corner = corner.CutTop(ui.Large().LineHeight(), 0)
		c.Pill(&corner, scene.AlignRight, "✓", scene.Good)
	}
	tile.H += captionHeight()
	caption := tile.Inset(ui.SmallGap/2, 0)
	c.Text(caption.CutBottom(ui.Small().LineHeight(), 0), c.Tr(styleOf(p.kind()).name), ui.Small())
	row := caption.CutBottom(ui.Large().LineHeight(), 0)
	c.Inline(&row, scene.Count(p.number).String(), ui.Large().Strong())
	c.Text(row, starsOf(p), ui.Small().In(scene.Gold).Right())
	return tile.Inset(-ui.SmallGap/2, -ui.SmallGap/2)
}

// drawFoot shows the focused puzzle's pieces and goal, and the buttons that turn the page.
func (b *puzzleBrowser) drawFoot(c *ui.Canvas, row ui.Box) {
	pages, small := (len(b.list())-1)/b.perPage+1, ui.Small().Centred()
	c.InlineButton(&row, scene.AlignRight, "›", control.PageDown)
	// The count has room for its last page, so that the buttons stay under the pointer.
	c.Text(row.CutRight(c.Width(ofWords(c, pages, pages), small), ui.Gap),
		ofWords(c, b.focus/b.perPage+1, pages), small)
	c.InlineButton(&row, scene.AlignRight, "‹", control.PageUp)

	p := b.list()[b.focus]
	for _, letter := range p.Queue {
		kind, _ := core.ParseKind(letter) // a test plays every puzzle
		drawSmallPiece(c, &row, playfield.Emblem(kind))
	}
	row.CutLeft(ui.Gap, 0)
	goal, ink := label.ExerciseGoal(c.Translator, &p.Goal), ui.Body()
	if c.Width(goal, ink) > row.W {
		ink = ink.Wrapped()
	}
	c.Text(row, goal, ink)
}
