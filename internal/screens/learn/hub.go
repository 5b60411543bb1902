package learn

import (
	"sync"

	"minofall/core"
	"minofall/internal/base/i18n"
	"minofall/internal/files/store"
	"minofall/internal/scene"
	"minofall/internal/scene/control"
	"minofall/internal/view/hud"
	"minofall/internal/view/ui"
)

// entry is one tile of the hub.
type entry struct {
	title i18n.Msg
	// about is shown under the tiles while this one has the focus.
	about i18n.Msg
	// progress is the tile's second line, translated.
	progress string
	backdrop scene.Backdrop
	piece    core.Kind
	open     func() ui.Request
}

// hubScreen is Learn: a gallery of the ways to practise.
type hubScreen struct {
	ui.Base
	Deps
	env     *ui.Env
	gallery gallery
	entries []entry
	// mistakes is what the tiles were made from.
	mistakes *store.Mistakes
	// puzzles parses them only the first time.
	puzzles func() ([]numberedPuzzle, error)
}

// NewHub returns the Learn screen.
func NewHub(env *ui.Env, deps Deps) ui.Screen {
	h := &hubScreen{Deps: deps, env: env, puzzles: sync.OnceValues(loadPuzzles)}
	h.Resume()
	return h
}

func (h *hubScreen) Name() string { return "learn" }

// Resume makes the tiles afresh, since the progress may have changed.
func (h *hubScreen) Resume() {
	env, deps := h.env, h.Deps
	h.mistakes = deps.Mistakes.Mistakes()
	h.entries = []entry{
		lessonsEntry(env, deps),
		drillEntry(env, deps),
		openersEntry(env, deps),
		puzzlesEntry(env, deps, h.puzzles),
		mistakesEntry(env, deps),
		clearsEntry(env, deps),
		editorEntry(env, deps),
		guideEntry(env),
	}
}

func guideEntry(env *ui.Env) entry {
	return entry{
		title: "How to play", about: "The rules and your keys, on one page.", progress: env.Tr("Keys and moves"), backdrop: scene.Clouds, piece: core.L,
		open: func() ui.Request { return ui.Push(NewGuide(env)) },
	}
}

func (h *hubScreen) Handle(in control.Input) ui.Request {
	return h.gallery.handle(h.env, in, func(tile int) ui.Request { return h.entries[tile].open() })
}

func (h *hubScreen) Draw(c *ui.Canvas) {
	if h.Mistakes.Mistakes() != h.mistakes {
		h.Resume() // they are read in the background
	}
	// If the places do not come out even, the first tile takes two.
	g, spare := &h.gallery, len(h.entries)%2
	style := galleryStyle{across: 4, narrowAcross: 2, gap: 16, tallestTile: 215, footHeight: 60, footSize: 19}
	g.layOut(c, c.Tr("Learn"), style, len(h.entries)+spare)
	for i, e := range h.entries {
		b := g.place(i + spare)
		if i == 0 {
			b.X, b.W = g.page.X, b.Right()-g.page.X
		}
		g.Add(c, b)
		c.Tile(b, ui.Tile{Title: c.Tr(e.title), Detail: e.progress, Backdrop: e.backdrop, Piece: hud.Emblem(e.piece)})
	}
	g.drawFoot(c, c.Tr(h.entries[g.Focus].about))
}
