// Package solo is the screens that set up a game for one: a gallery of the modes, and each mode's options.
package solo

import (
	"slices"

	"minofall/core"
	"minofall/internal/files/config"
	"minofall/internal/game/records"
	"minofall/internal/game/seat"
	"minofall/internal/scene"
	"minofall/internal/scene/control"
	"minofall/internal/view/label"
	"minofall/internal/view/playfield"
	"minofall/internal/view/ui"
)

// galleryScreen shows a tile for each mode, with the player's best under the rules that were last chosen.
type galleryScreen struct {
	ui.Base
	Deps
	env   *ui.Env
	tiles ui.Tiles
	modes []galleryMode
}

type galleryMode struct {
	key   records.LeaderboardKey
	rules *core.Rules // nil if their file is broken
}

// NewGallery returns the Solo screen.
func NewGallery(env *ui.Env, deps Deps) ui.Screen {
	g := &galleryScreen{Deps: deps, env: env, tiles: ui.Tiles{Across: 3, NarrowAcross: 3}}
	g.tiles.Focus = max(slices.Index(seat.SoloModes(), deps.Choice.Mode), 0)
	g.Resume()
	return g
}

func (g *galleryScreen) Name() string { return "modes" }

// Resume finds each mode's leaderboard, since the rules or the goal may have changed.
func (g *galleryScreen) Resume() {
	g.modes = nil
	sets := map[string]config.RuleSet{}
	for _, mode := range seat.SoloModes() {
		choice := withMode(*g.Choice, mode)
		id := choice.RulesPlayed()
		if _, read := sets[id]; !read {
			sets[id] = g.Rules.Named(id)
		}
		entry := galleryMode{key: records.LeaderboardKey{Mode: mode, Rules: id}}
		if set := sets[id]; set.Err == nil {
			header := Header(Fit(choice, set.Rules), set)
			entry = galleryMode{records.KeyOf(&header), set.Rules}
		}
		g.modes = append(g.modes, entry)
	}
}

func (g *galleryScreen) Handle(in control.Input) ui.Request { return g.tiles.Handle(g.env, in) }

func (g *galleryScreen) Draw(c *ui.Canvas) {
	var tiles []ui.Tile
	for i, mode := range g.modes {
		tiles = append(tiles, g.tile(mode, core.I+core.Kind(i)%(core.L-core.I+1)))
	}
	tiles = append(tiles, ui.Tile{
		Title: label.Mode(c.Translator, seat.Custom), Detail: c.Tr("Your own rules"), DetailTone: scene.Muted,
		About:    c.Tr("Choose the goal, the field, the pieces, the speed and the garbage, and add twists."),
		Backdrop: scene.Aurora, Piece: playfield.Emblem(core.T), Do: g.Custom,
	})
	g.tiles.Draw(c, c.Page(c.Tr("Solo")), tiles)
}

func (g *galleryScreen) tile(mode galleryMode, piece core.Kind) ui.Tile {
	key := mode.key
	t := ui.Tile{
		Title: label.Mode(g.env.Translator, key.Mode), Detail: g.env.Tr("No record yet"), DetailTone: scene.Muted,
		Backdrop: playfield.ModeBackdrop(key.Mode), Piece: playfield.Emblem(piece),
		Do: func() ui.Request { return ui.Push(NewOptions(g.env, g.Deps, key.Mode)) },
	}
	if mode.rules != nil {
		t.About, t.Note = g.env.Tr(key.Mode.About(mode.rules)), label.Leaderboard(g.env.Translator, key)
	}
	if best := g.Records().Best(key); best != nil {
		t.Detail, t.DetailTone = g.env.Trf("Best {{.}}", label.Result(key.Mode, best.Result())), scene.Gold
	}
	return t
}
