// Package learn is the screens that teach the game: lessons, puzzles, drills and free play.
package learn

import (
	"sync"

	"minofall/core"
	"minofall/internal/base/i18n"
	"minofall/internal/files/store"
	"minofall/internal/scene"
	"minofall/internal/scene/control"
	"minofall/internal/view/board"
	"minofall/internal/view/playfield"
	"minofall/internal/view/ui"
)

// Deps is what the screens of Learn need.
type Deps struct {
	Player   board.Player
	Progress *store.Learning
	// Rules are those that all of Learn plays under: the modern ones, with a long lock delay.
	Rules *core.Rules
	// NewSeed deals a drill its pieces.
	NewSeed func() uint64
	// Editor opens the editor.
	Editor func() ui.Request
	// Coach opens the coach, and RateFinesse tells it of a first try in the finesse drill.
	Coach       func() ui.Request
	RateFinesse func(clean bool)
	// Drills, Openers and Mistakes return the tiles that lead to those.
	Drills, Openers, Mistakes func() ui.Tile
}

// hubScreen is Learn: a tile for each way to practise.
type hubScreen struct {
	ui.Base
	env   *ui.Env
	deps  Deps
	page  ui.Tiles
	tiles []ui.Tile
	// puzzles parses them only the first time.
	puzzles func() ([]numberedPuzzle, error)
}

// mistakesTile is that tile's place among the hub's.
const mistakesTile = 5

// NewHub returns the Learn screen.
func NewHub(env *ui.Env, deps Deps) ui.Screen {
	h := &hubScreen{
		env: env, deps: deps, page: ui.Tiles{Across: 3, NarrowAcross: 3}, puzzles: sync.OnceValues(loadPuzzles),
	}
	h.Resume()
	return h
}

func (h *hubScreen) Name() string { return "learn" }

// Resume makes the tiles afresh, since the progress may have changed.
func (h *hubScreen) Resume() {
	env, deps := h.env, h.deps
	h.tiles = []ui.Tile{
		lessonsTile(env, deps),
		drillTile(env, deps),
		deps.Drills(),
		deps.Openers(),
		puzzlesTile(env, deps, h.puzzles),
		mistakesTile: deps.Mistakes(),
		clearsTile(env, deps),
		{
			Title: env.Tr("Editor"), Detail: env.Tr("Your own positions"), Do: deps.Editor,
			About:    env.Tr("Paint any position, play it or solve it, and share it as a fumen."),
			Backdrop: scene.Aurora, Piece: playfield.Emblem(core.J),
		},
		howToPlayTile(env),
	}
}

// Update follows the mistakes, which are read in the background.
func (h *hubScreen) Update(int) ui.Request {
	h.tiles[mistakesTile] = h.deps.Mistakes()
	return ui.Stay()
}

func (h *hubScreen) Handle(in control.Input) ui.Request { return h.page.Handle(h.env, in) }

func (h *hubScreen) Draw(c *ui.Canvas) {
	page, head := c.PageWithHead()
	c.InlineButton(&head, scene.AlignRight, c.Tr("Coach: your skills, and Today"), control.Review)
	c.Text(head, c.Tr("Learn"), ui.Title())
	h.page.Draw(c, page, h.tiles)
	c.Shortcut("Coach", control.Review, h.deps.Coach)
}

// bestOr gives a tile's detail: the best streak, or other words until there is one.
func bestOr(env *ui.Env, best int, otherwise i18n.Msg) string {
	if best == 0 {
		return env.Tr(otherwise)
	}
	return env.Trf("Best: {{.}} in a row", best)
}

func stayOrRefuse(env *ui.Env, err error) ui.Request {
	if err != nil {
		return ui.Refuse(env, err)
	}
	return ui.Stay()
}
