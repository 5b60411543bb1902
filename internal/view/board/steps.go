package board

import (
	"slices"
	"strconv"

	"minofall/core"
	"minofall/internal/base/i18n"
	"minofall/internal/game/finesse"
	"minofall/internal/scene"
	"minofall/internal/scene/control"
	"minofall/internal/view/hud"
	"minofall/internal/view/label"
	"minofall/internal/view/playfield"
	"minofall/internal/view/ui"
)

// This file is how a player follows and controls a screen's demonstration.

// The actions that control it. They have no other use meanwhile, since the player is not moving the piece.
const stepBackKey, stepOnKey, pauseKey = control.MoveLeft, control.MoveRight, control.HardDrop

func (b *Board) controlDemonstration(in control.Input) {
	switch {
	case in.Does(stepBackKey):
		b.stepBack()
	case in.Does(stepOnKey):
		b.stepOn()
	case in.Does(pauseKey):
		b.demo.paused = !b.demo.paused
	}
}

func (d *demonstration) pauseLabel() i18n.Msg {
	if d.paused {
		return "Resume"
	}
	return "Pause"
}

func (d *demonstration) drawHints(c *ui.Canvas) {
	if c.Devices.Last.Kind != control.Mouse {
		c.HintAction("Step", stepBackKey, stepOnKey)
		c.HintAction(d.pauseLabel(), pauseKey, control.NoAction)
	}
}

func buttonOf(move core.Move) core.Button {
	return [...]core.Button{
		core.MoveLeft: core.Left, core.MoveRight: core.Right, core.MoveHold: core.Hold,
		core.MoveDown: core.SoftDrop, core.MoveSonic: core.SoftDrop, core.MoveHard: core.HardDrop,
		core.MoveCW: core.TurnCW, core.MoveCCW: core.TurnCCW, core.MoveHalf: core.TurnHalf,
	}[move]
}

func isShift(move core.Move) bool { return move == core.MoveLeft || move == core.MoveRight }

// keysFor returns the key for each move. Shifts that carry a piece as far as it goes are one held key.
func keysFor(game core.Game, moves []core.Move) []finesse.Key {
	keys := make([]finesse.Key, len(moves))
	for i, move := range moves {
		game.Do(move, nil)
		keys[i].Button = buttonOf(move)
		further := game
		if isShift(move) && i > 0 && moves[i-1] == move && len(further.Do(move, nil)) == 0 {
			for j := i; j >= 0 && moves[j] == move; j-- {
				keys[j].Held = true
			}
		}
	}
	return keys
}

// pieceKeys returns the keys of the piece that moved last, and which of them was pressed last. That is -1 at the start.
func (d *demonstration) pieceKeys() (keys []finesse.Key, lit int) {
	lit = -1
	for i, key := range d.keys {
		stillDown := (key.Held || key.Button == core.SoftDrop) && i > 0 && d.keys[i-1] == key
		if !stillDown {
			keys = append(keys, key)
		}
		if i < d.made {
			lit = len(keys) - 1
		}
		if key.Button == core.HardDrop {
			if i+1 >= d.made {
				break
			}
			keys = nil
		}
	}
	return keys, lit
}

// drawSteps takes the place of a card's detail: the keys, what the lit one did, and buttons for the mouse.
func (d *demonstration) drawSteps(c *ui.Canvas, room *ui.Box) {
	const rowHeight, arrowWidth = 28, 44
	keys, lit := d.pieceKeys()
	hud.DrawLitKeys(c, room.CutTop(rowHeight, ui.SmallGap/2), keys, lit)
	words := ""
	if lit >= 0 {
		words = label.Action(c.Translator, control.MoveLeft+control.Action(keys[lit].Button))
	}
	if d.kick != (kick{}) {
		words = c.Trf("{{.Turn}}: blocked, so it kicks {{.Way}}", i18n.Args{"Turn": words, "Way": d.kick.way()})
	}
	c.Text(room.CutTop(ui.Small().LineHeight(), ui.SmallGap/2), words, ui.Small().In(scene.Ink))
	row := room.CutTop(rowHeight, ui.SmallGap)
	c.ActionButton(row.CutLeft(arrowWidth, ui.SmallGap), "‹", stepBackKey)
	c.ActionButton(row.CutRight(arrowWidth, ui.SmallGap), "›", stepOnKey)
	c.ActionButton(row, c.Tr(d.pauseLabel()), pauseKey)
}

// way writes how far the kick moved the piece, as in "←1 ↓2".
func (k kick) way() (words string) {
	add := func(cells int, arrow string) {
		if cells > 0 {
			words += " " + arrow + strconv.Itoa(cells)
		}
	}
	add(k.blocked.X-k.landed.X, "←")
	add(k.landed.X-k.blocked.X, "→")
	add(k.landed.Y-k.blocked.Y, "↑")
	add(k.blocked.Y-k.landed.Y, "↓")
	return words[1:]
}

// outlineKick adds a dashed outline of where the latest turn would have left the piece without its kick.
func (b *Board) outlineKick(around *hud.Practice) {
	if k := b.demo.kick; k != (kick{}) {
		blocked := scene.Outline{Shape: playfield.ShapeOf(b.Game().Rules(), k.blocked), Tone: scene.Gold, Dashed: true}
		around.Outlines = slices.Concat([]scene.Outline{blocked}, around.Outlines)
	}
}

// drawKick draws a trail of growing dots over the well, from the middle of that outline to the middle of the piece.
func (b *Board) drawKick(c *ui.Canvas) {
	k, rules := b.demo.kick, b.Game().Rules()
	if k == (kick{}) {
		return
	}
	well := b.view.Bounds(0)
	cell := well.W / float32(b.view.Traits().Width)
	x, y := well.X, well.Bottom()
	for _, at := range rules.Cells(k.blocked) {
		x += (float32(at.X) + 0.5) * cell / 4
		y -= (float32(at.Y) + 0.5) * cell / 4
	}
	dx, dy := float32(k.landed.X-k.blocked.X)*cell, float32(k.blocked.Y-k.landed.Y)*cell
	const dots = 5
	for i := range dots {
		along := float32(i) / (dots - 1)
		size := cell * (0.16 + 0.24*along)
		dot := ui.BoxAt(x+dx*along, y+dy*along, 0, 0).Centred(size, size)
		c.RoundedRect(dot.Inset(-1.5, -1.5), scene.Background, size)
		c.RoundedRect(dot, scene.Gold, size)
	}
}
