package learn

import (
	"minofall/core"
	"minofall/internal/scene"
	"minofall/internal/scene/control"
	"minofall/internal/teach/opener"
	"minofall/internal/view/hud"
	"minofall/internal/view/label"
	"minofall/internal/view/ui"
)

// The keys of the player's progress. A level counts the steps by which an opener's outlines have faded.
const openersBuiltKey = "opener.built"

func levelKey(o *opener.Opener) string { return "opener." + o.ID + ".level" }
func builtKey(o *opener.Opener) string { return "opener." + o.ID + ".built" }

// learntLevel is the level at which no outline is left.
const learntLevel = 4

func (d Deps) levelOf(o *opener.Opener) int {
	return ui.Clamp(d.Progress.Get(levelKey(o)), 0, learntLevel)
}

func openersEntry(env *ui.Env, deps Deps) entry {
	e := entry{
		title: "Openers", about: "Set shapes for the first pieces of a game, which lead to T-spins or a perfect clear.",
		progress: env.Tr("TKI, DT and more"), backdrop: scene.City, piece: core.Z,
		open: func() ui.Request { return openOpeners(env, deps) },
	}
	if built := deps.Progress.Get(openersBuiltKey); built > 0 {
		e.progress = env.Trf("Built: {{.}}", built)
	}
	return e
}

// openersScreen is the gallery of openers. Its last tile stands for any of them.
type openersScreen struct {
	ui.Base
	Deps
	env     *ui.Env
	book    *opener.Book
	gallery gallery
}

// openOpeners opens the gallery of openers.
func openOpeners(env *ui.Env, deps Deps) ui.Request {
	book, err := opener.Load(deps.Rules)
	if err != nil {
		return ui.Refuse(env, err)
	}
	return ui.Push(&openersScreen{Deps: deps, env: env, book: book})
}

func (s *openersScreen) Name() string { return "openers" }

func (s *openersScreen) Handle(in control.Input) ui.Request {
	return s.gallery.handle(s.env, in, func(tile int) ui.Request {
		offered := s.book.Openers
		if tile < len(offered) {
			offered = offered[tile : tile+1]
		}
		return openTrainer(s.env, s.Deps, s.book, offered)
	})
}

func (s *openersScreen) Draw(c *ui.Canvas) {
	g, openers := &s.gallery, s.book.Openers
	style := galleryStyle{across: 4, narrowAcross: 3, gap: 16, tallestTile: 235, footHeight: 72, footSize: 19}
	g.layOut(c, c.Tr("Openers"), style, len(openers)+1)
	foot := c.Tr("A random bag, and every opener that it can build. Follow the outlines, or start any of the others.")
	for i, o := range openers {
		name, about := label.Opener(c.Translator, o.ID)
		s.drawTile(c, g.place(i), o, name)
		if focused := g.Add(c, g.place(i)); focused {
			foot = about
		}
	}
	b := g.place(len(openers))
	g.Add(c, b)
	c.Tile(b, ui.Tile{Title: c.Tr("Any"), Detail: c.Tr("Whatever the bag allows"), Backdrop: scene.City, Piece: hud.Emblem(core.T)})
	g.drawFoot(c, foot)
}

func (s *openersScreen) drawTile(c *ui.Canvas, b ui.Box, o *opener.Opener, name string) {
	const wordsHeight = 70
	// A panel would dim the well, which is drawn before it, so the tile is a picture with a panel at its foot.
	c.Tile(b, ui.Tile{Backdrop: scene.City})
	c.Plate(b.Row(b.H-wordsHeight-20, wordsHeight+20), ui.CardRadius)
	b = b.Inset(14, 13)
	drawShape(c, b.Row(0, b.H-wordsHeight-18), o.Variations[0].Picture)
	words := b.Row(b.H-wordsHeight, wordsHeight)
	c.Text(words.Row(0, 32), name, ui.Style{Size: 24, Bold: true})
	share := scene.Percent((100*o.Bags + opener.AllBags/2) / opener.AllBags)
	c.Number(words.Row(32, 22), "{{.}} of bags", share, ui.Style{Size: 15, Tone: scene.Muted})
	if built := s.Progress.Get(builtKey(o)); built > 0 {
		c.Number(words.Row(32, 22), "×{{.}}", scene.Count(built), ui.Style{Size: 15, Tone: scene.Good, Bold: true, Align: scene.AlignRight})
	}
	c.Segments(words.Row(61, 8), s.levelOf(o), learntLevel, scene.Good)
}

// drawShape shows an opener's first shape in a short well.
func drawShape(c *ui.Canvas, area ui.Box, rows []string) {
	const usualHeight = 6
	w, _ := hud.EmptyWell(c, area, &core.Traits{Width: len(rows[0]), Height: max(len(rows), usualHeight), Look: string(scene.StandardLook)})
	fillStack(w, rows)
}
