package custom

import (
	"slices"

	"minofall/core"
	"minofall/internal/base/i18n"
	"minofall/internal/files/config"
	"minofall/internal/scene"
	"minofall/internal/view/playfield"
	"minofall/internal/view/ui"
)

// The preview moves in steps, with nothing to draw between them.
const (
	stepTime    = 250 // milliseconds
	stepsAPiece = 3
)

// preview plays a game by itself, to show the rules at work.
type preview struct {
	setup   core.Setup
	game    core.Game
	view    playfield.View
	stacker playfield.Stacker
	events  []core.Event
	// look is the player's without effects, which would need every frame.
	look config.Look
	// hasGarbage says that the rules would bring garbage. The preview sends some early, so that it can be seen.
	hasGarbage bool

	// waited is the milliseconds since the last step, and steps counts those of the piece in play.
	waited, steps int
	moving        bool
}

func (p *preview) start(env *ui.Env, rules *core.Rules, look *config.Look, inMatch bool) {
	p.look, p.look.Effects = *look, 0
	p.setup = core.Setup{Rules: rules, Seed: 12, Versus: inMatch, Handling: core.DefaultHandling()}
	p.hasGarbage = inMatch || rules.Traits().SoloGarbage || rules.Goal().Count == core.CountDug
	p.deal(env)
}

// deal begins a game and plays its first pieces at once, so that even a still picture has a stack.
func (p *preview) deal(env *ui.Env) {
	game, err := core.New(p.setup)
	if err != nil {
		env.WarnOf(err)
		return
	}
	p.game, p.waited, p.steps = game, 0, 0
	p.view = playfield.NewView(&p.look, &p.game)
	t := p.setup.Rules.Traits()
	if p.hasGarbage {
		p.game.Receive(max(t.Height/5, 1))
	}
	p.stacker.Clears = false
	for range stepsAPiece * playfield.SamplePieces(t.Width, t.Height*3/4) {
		if !p.isFull() {
			p.step(env)
		}
	}
	p.stacker.Clears = true
	p.step(env)
}

func (p *preview) isFull() bool {
	return p.game.Over() || p.game.StackHeight() > p.setup.Rules.Traits().Height*3/5
}

func (p *preview) advance(env *ui.Env, ms int) {
	p.moving = !env.ReducedMotion && env.Devices.Focused
	if !p.moving {
		return
	}
	p.waited += ms
	if p.waited < stepTime {
		return
	}
	p.waited = 0
	if p.isFull() && p.steps == 0 {
		p.setup.Seed++
		p.deal(env)
		return
	}
	p.step(env)
}

// step aims a new piece, lets it fall by the rules' own gravity, or drops it.
func (p *preview) step(env *ui.Env) {
	const piecesAnAttack = 12
	game, before := &p.game, p.game.Status().Pieces
	_, inPlay := game.Piece()
	p.events = p.events[:0]
	switch {
	case !inPlay:
	case p.steps == 0:
		turns, column := p.stacker.Choose(game)
		p.events = playfield.Aim(game, turns, column, p.events)
		for range game.Rules().Traits().Height / 6 { // out from behind the pills
			p.events = game.Do(core.MoveDown, p.events)
		}
		p.steps++
	case p.steps < stepsAPiece-1:
		p.steps++
	default:
		p.events = game.Do(core.MoveHard, p.events)
	}
	p.events = game.Advance(stepTime, p.events)
	if pieces := game.Status().Pieces; pieces != before {
		p.steps = 0
		if p.hasGarbage && pieces%piecesAnAttack == 0 {
			game.Receive(2)
		}
	}
	p.view.Fading = p.view.Fading.After(game, p.events)
	p.view.React(env, game, p.events, playfield.Audience{})
}

func (p *preview) draw(c *ui.Canvas, area ui.Box, twists []i18n.Msg) {
	const queueHeight, meterWidth, leastPillRoom = 40, 14, 180
	traits := p.setup.Rules.Traits()
	area.CutLeft(meterWidth, 0)
	c.Line(&area, c.Tr("LIVE PREVIEW"), ui.Label().Centred())
	p.drawQueue(c, area.CutTop(queueHeight, ui.SmallGap), traits.Previews)
	height := area.W * float32(traits.Height) / float32(traits.Width)
	w, well := playfield.Empty(c, area.CutTop(height, ui.Gap).Inset(2, 2), &traits)
	// The pills stand in the well, unless there is more room under it.
	if area.H < well.H/2 {
		area = well.Centred(max(well.W, min(area.W, leastPillRoom)), well.H).Inset(ui.SmallGap, ui.SmallGap)
	}
	drawPills(c, area, twists)
	due := c.Scene.Due
	p.view.Fill(c, w, &p.game)
	c.Scene.Due = due // the game's clock moves only in steps, so a fading stack needs no frames of its own
	w.StackHeight = min(w.StackHeight, w.Rows)
	if slices.ContainsFunc(w.Piece.Cells[:], func(cell core.Point) bool { return cell.Y >= w.Rows }) {
		w.Piece = scene.Shape{} // it would cover the queue
	}
	playfield.DrawIncoming(c, well, &p.game)
	if p.moving {
		c.WakeIn(stepTime - p.waited)
	}
}

func drawPills(c *ui.Canvas, room ui.Box, twists []i18n.Msg) {
	const height = 26
	var row ui.Box
	for _, twist := range twists {
		if c.Width(c.Tr(twist), ui.Small().Strong())+height > row.W {
			row = room.CutTop(height, ui.SmallGap)
		}
		c.Pill(&row, scene.AlignLeft, c.Tr(twist), scene.Gold)
	}
}

func (p *preview) drawQueue(c *ui.Canvas, queue ui.Box, count int) {
	const widestSlot = 52
	slot := min(widestSlot, queue.W/float32(max(count, 1)))
	queue = queue.Within(slot*float32(count), queue.H)
	for i := range count {
		next, _ := p.game.Next(i)
		place := queue.CutLeft(slot, 0)
		c.Scene.Previews = append(c.Scene.Previews,
			playfield.PreviewOf(&p.game, next, c.Rect(place.Inset(3, 0)), c.Pixels(slot/5)))
		if p.game.DividerBefore(i) {
			c.RoundedRect(place.Column(-1, 2).Inset(0, 4), scene.Gold, 1)
		}
	}
}
