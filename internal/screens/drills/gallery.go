// Package drills is the screens of the rated drills: a gallery of the kinds, and a board that plays one without end.
package drills

import (
	"time"

	"minofall/core"
	"minofall/internal/files/store"
	"minofall/internal/scene"
	"minofall/internal/scene/control"
	"minofall/internal/teach/drill"
	"minofall/internal/view/board"
	"minofall/internal/view/playfield"
	"minofall/internal/view/ui"
)

// Deps is what the drills need.
type Deps struct {
	Player board.Player
	// Rules are those that all of Learn plays under.
	Rules   *core.Rules
	NewSeed func() uint64
	Skills  *store.Skills
	// Clock dates the attempts.
	Clock func() time.Time
}

// Tile returns the tile that leads to the gallery.
func Tile(env *ui.Env, deps Deps) ui.Tile {
	return ui.Tile{
		Title: env.Tr("Drills"), Detail: env.Tr("Rated, and without end"),
		About:    env.Tr("Spins, digs, repairs and more, from real stacks. They follow your rating."),
		Backdrop: scene.Dunes, Piece: playfield.Emblem(core.S),
		Do: func() ui.Request {
			g := &gallery{env: env, deps: deps, page: ui.Tiles{Across: 4, NarrowAcross: 2}}
			g.Resume()
			return ui.Push(g)
		},
	}
}

// gallery has a tile for each kind of drill.
type gallery struct {
	ui.Base
	env   *ui.Env
	deps  Deps
	page  ui.Tiles
	tiles []ui.Tile
}

func (g *gallery) Name() string { return "drills" }

// Resume makes the tiles afresh, since the ratings may have changed.
func (g *gallery) Resume() {
	g.tiles = nil
	for _, kind := range drill.Kinds() {
		style := styleOf(kind)
		detail := g.env.Tr("Not rated yet")
		if g.deps.Skills.Profile().Drilled[style.skill].Attempts > 0 {
			detail = g.env.Trf("Your rating: {{.}}", scene.Count(g.deps.Skills.Rating(style.skill)))
		}
		g.tiles = append(g.tiles, ui.Tile{
			Title: g.env.Tr(style.name), Detail: detail, About: g.env.Tr(style.about),
			Note:     g.env.Tr("Only the first try counts. Taking a piece back, or being shown, is a miss."),
			Backdrop: style.backdrop, Piece: playfield.Emblem(style.emblem),
			Do: func() ui.Request { return Open(g.env, g.deps, Run{Kind: kind}) },
		})
	}
}

func (g *gallery) Handle(in control.Input) ui.Request { return g.page.Handle(g.env, in) }

func (g *gallery) Draw(c *ui.Canvas) { g.page.Draw(c, c.Page(c.Tr("Drills")), g.tiles) }
