// Package openers is the screens that teach set shapes for the start of a game: a tile for each, and the trainer.
package openers

import (
	"minofall/core"
	"minofall/internal/base/i18n"
	"minofall/internal/files/store"
	"minofall/internal/scene"
	"minofall/internal/scene/control"
	"minofall/internal/teach/opener"
	"minofall/internal/view/board"
	"minofall/internal/view/label"
	"minofall/internal/view/playfield"
	"minofall/internal/view/ui"
)

// Deps is what the screens of the openers need.
type Deps struct {
	Player   board.Player
	Progress *store.Learning
	Rules    *core.Rules
	// NewSeed deals the trainer its bags.
	NewSeed func() uint64
}

// The keys of the player's progress. A level counts the steps by which an opener's outlines have faded.
const openersBuiltKey = "opener.built"

// halfTurnsKey is 1 if the player wants bags that need a half turn too.
const halfTurnsKey = "opener.half_turns"

func levelKey(o *opener.Opener) string { return "opener." + o.ID + ".level" }
func builtKey(o *opener.Opener) string { return "opener." + o.ID + ".built" }

// learntLevel is the level at which no outline is left.
const learntLevel = 4

func (d Deps) levelOf(o *opener.Opener) int {
	return ui.Clamp(d.Progress.Get(levelKey(o)), 0, learntLevel)
}

func (d Deps) halfTurns() bool { return d.Progress.Get(halfTurnsKey) == 1 }

// Tile returns the way in from the Learn screen.
func Tile(env *ui.Env, deps Deps) ui.Tile {
	tile := ui.Tile{
		Title: env.Tr("Openers"), Detail: env.Tr("TKI, DT and more"),
		About:    env.Tr("Set shapes for the first pieces of a game, which lead to T-spins or a perfect clear."),
		Backdrop: scene.City, Piece: playfield.Emblem(core.Z),
		Do: func() ui.Request { return openList(env, deps) },
	}
	if built := deps.Progress.Get(openersBuiltKey); built > 0 {
		tile.Detail = env.Trf("Built: {{.}}", built)
	}
	return tile
}

// listScreen has a tile for each opener, and a last one that stands for any of them.
type listScreen struct {
	ui.Base
	Deps
	env   *ui.Env
	page  ui.Tiles
	tiles []ui.Tile
}

func openList(env *ui.Env, deps Deps) ui.Request {
	book, err := opener.Load(deps.Rules)
	if err != nil {
		return ui.Refuse(env, err)
	}
	train := func(offered ...*opener.Opener) func() ui.Request {
		return func() ui.Request {
			book.HalfTurns = deps.halfTurns()
			return ui.Push(newTrainer(env, deps, book, offered))
		}
	}
	s := &listScreen{Deps: deps, env: env, page: ui.Tiles{Across: 4, NarrowAcross: 3}}
	for _, o := range book.Openers {
		name, about := label.Opener(env.Translator, o.ID)
		draw := func(c *ui.Canvas, b ui.Box) { s.drawTile(c, b, o, name) }
		s.tiles = append(s.tiles, ui.Tile{About: about, Draw: draw, Do: train(o)})
	}
	s.tiles = append(s.tiles, ui.Tile{
		Title: env.Tr("Any"), Detail: env.Tr("Whatever the bag allows"), Do: train(book.Openers...),
		About:    env.Tr("A random bag, and every opener that it can build. Follow the outlines, or start any of the others."),
		Backdrop: scene.City, Piece: playfield.Emblem(core.T),
	})
	return ui.Push(s)
}

func (s *listScreen) Name() string { return "openers" }

func (s *listScreen) Handle(in control.Input) ui.Request { return s.page.Handle(s.env, in) }

func (s *listScreen) Draw(c *ui.Canvas) {
	page, head := c.PageWithHead()
	state, next := i18n.Msg("Half turns: off"), 1
	if s.halfTurns() {
		state, next = "Half turns: on", 0
	}
	c.InlineButton(&head, scene.AlignRight, c.Tr(state), control.Alternate)
	c.Shortcut("Half turns", control.Alternate, ui.Staying(func() { s.Progress.Set(halfTurnsKey, next) }))
	c.Text(head, c.Tr("Openers"), ui.Title())
	s.page.Draw(c, page, s.tiles)
}

// drawTile shows an opener's first shape in a short well, over a card. A card behind the well would dim it.
func (s *listScreen) drawTile(c *ui.Canvas, b ui.Box, o *opener.Opener, name string) {
	const wellRows, barHeight = 6, 8
	c.TilePicture(b, ui.Tile{Backdrop: scene.City})
	room := c.Card(b.CutBottom(ui.Heading().LineHeight()+ui.Small().LineHeight()+barHeight+ui.SmallGap+2*ui.Gap, 0), "")
	b.CutTop(ui.SmallGap, 0)
	board.DrawRows(c, b.Inset(ui.Gap, ui.SmallGap), o.Variations[0].Picture, s.Rules.Traits().Width, wellRows)

	c.Line(&room, name, ui.Heading())
	row := room.CutTop(ui.Small().LineHeight(), ui.SmallGap)
	if built := s.Progress.Get(builtKey(o)); built > 0 {
		c.Inline(&row, c.Trf("×{{.}}", scene.Count(built)), ui.Small().In(scene.Good).Strong().Right())
	}
	c.Number(row, "{{.}} of bags", scene.Percent((100*o.Bags+opener.AllBags/2)/opener.AllBags), ui.Small())
	c.Segments(room, s.levelOf(o), learntLevel, scene.Good)
}
