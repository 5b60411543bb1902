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
	"minofall/internal/view/hud"
	"minofall/internal/view/label"
	"minofall/internal/view/ui"
)

// galleryScreen shows a card for each mode, with the player's best under the rules that were last chosen.
type galleryScreen struct {
	ui.Base
	Deps
	env   *ui.Env
	grid  ui.Grid
	modes []galleryMode
}

type galleryMode struct {
	key   records.LeaderboardKey
	rules *core.Rules // nil if their file is broken
}

// NewGallery returns the Modes screen.
func NewGallery(env *ui.Env, deps Deps) ui.Screen {
	g := &galleryScreen{Deps: deps, env: env}
	g.grid.Focus = max(slices.Index(seat.SoloModes(), deps.Choice.Mode), 0)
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

func (g *galleryScreen) Handle(in control.Input) ui.Request {
	if in.IsBack() {
		return ui.Back(g.env)
	}
	if !g.grid.Move(g.env, in) {
		return ui.Stay()
	}
	return ui.Push(NewOptions(g.env, g.Deps, g.modes[g.grid.Focus].key.Mode))
}

func (g *galleryScreen) Draw(c *ui.Canvas) {
	const gap, footHeight = 16, 76
	page, across := c.Page(c.Tr("Modes")), 4
	if c.Narrow() {
		across = 2
	}
	down := float32((len(g.modes) + across - 1) / across)
	height := min((page.H-footHeight)/down-gap, 215)
	g.grid.Begin()
	for i, mode := range g.modes {
		b := page.Row(float32(i/across)*(height+gap), height).Share(i%across, across, gap)
		g.grid.Add(c, b)
		c.Tile(b, g.tile(mode.key, core.I+core.Kind(i)%(core.L-core.I+1)))
	}
	g.grid.DrawFocus(c, ui.TileRadius)

	mode, foot := g.modes[g.grid.Focus], page.Row(down*(height+gap)+8, footHeight-8)
	if mode.rules != nil {
		c.Text(foot.Row(0, 28), c.Tr(mode.key.Mode.About(mode.rules)), ui.Style{Size: 19, Align: scene.AlignCentre})
		c.Text(foot.Row(32, 24), label.Leaderboard(c.Translator, mode.key), ui.Style{Size: 16, Tone: scene.Muted, Align: scene.AlignCentre})
	}
	c.HintPair("Choose", control.Left, control.Right)
	c.Hint("Select", control.Confirm)
	c.Hint("Back", control.Back)
}

func (g *galleryScreen) tile(key records.LeaderboardKey, piece core.Kind) ui.Tile {
	t := ui.Tile{
		Title: label.Mode(g.env.Translator, key.Mode), Detail: g.env.Tr("No record yet"), DetailTone: scene.Muted,
		Backdrop: hud.ModeBackdrop(key.Mode), Piece: hud.Emblem(piece),
	}
	if best := g.Records().Best(key); best != nil {
		t.Detail, t.DetailTone = g.env.Trf("Best {{.}}", label.Result(key.Mode, best.Result())), scene.Gold
	}
	return t
}
