// Package learn is the screens that teach the game.
package learn

import (
	"strings"

	"minofall/core"
	"minofall/internal/base/i18n"
	"minofall/internal/scene"
	"minofall/internal/scene/control"
	"minofall/internal/scene/sound"
	"minofall/internal/view/hud"
	"minofall/internal/view/ui"
)

// guideScreen is How to play: six pictures, with the keys that the player really has.
type guideScreen struct {
	ui.Base
	env *ui.Env
}

// NewGuide returns the How to play screen.
func NewGuide(env *ui.Env) ui.Screen { return &guideScreen{env: env} }

func (s *guideScreen) Name() string { return "guide" }

func (s *guideScreen) Handle(in control.Input) ui.Request {
	if in.IsBack() || in.Is(control.Confirm) {
		s.env.Feedback.Cue(sound.MenuBack)
		return ui.Pop()
	}
	return ui.Stay()
}

// picture is one card of the guide. In its drawing a letter is the stack, # the piece and o its ghost.
type picture struct {
	title, about i18n.Msg
	actions      []control.Action
	piece        core.Kind
	drawing      string
}

func pictures() []picture {
	return []picture{
		{"Move", "Slide the piece to where it fits. Hold the key to keep going.", []control.Action{control.MoveLeft, control.MoveRight},
			core.T, ".#..../###.../....../....../.o..OO/ooo.OO"},
		{"Turn", "Turn it left, right or half way round.", []control.Action{control.TurnCCW, control.TurnCW, control.TurnHalf},
			core.L, "..##../...#../...#../..oo../J..oSS/JJJoSS"},
		{"Drop", "Lower it gently, or drop it onto its outline at once.", []control.Action{control.SoftDrop, control.HardDrop},
			core.S, "..##../.##.../....../....../Z.ooLL/ZooJJL"},
		{"Hold", "Put a piece by for later, and swap it back when you need it.", []control.Action{control.Hold},
			core.O, "##..../##..../....../....../oo.TTT/ooLLTZ"},
		{"Clear lines", "A full row vanishes. Four at once score the most.", nil,
			core.I, ".....#/.....#/JJSSO#/JSSOO#/LZZTOo/LLZZTo"},
		{"Stay low", "The game ends when the stack reaches the top.", nil,
			core.Empty, "..ZZ../...ZZ./.LLL../.L.OO./SS.OOJ/TSSJJJ"},
	}
}

func (s *guideScreen) Draw(c *ui.Canvas) {
	page, all := c.Page(c.Tr("How to play")), pictures()
	device := c.Devices.Last
	if device.Kind != control.Pad {
		device = control.Device{}
	}
	height := min(page.H/3, 200)
	for i, p := range all {
		card := page.Row(height*float32(i/2), height-22).Share(i%2, 2, 24)
		side := min(card.H, card.W*0.36)
		p.draw(c, ui.BoxAt(card.X+3, card.Y+3, side-6, side-6))

		card = card.Column(side+14, card.W-side-14)
		c.Text(card.Row(0, 28), c.Tr(p.title), ui.Style{Size: 22, Bold: true})
		about := card.Row(32, card.H-32)
		for j, a := range p.actions {
			if key := c.Devices.ActionLabel(device, a); key != "" {
				c.KeyCap(card.Row(34, 28).Column(0, min(card.W, 74*float32(len(p.actions)))).Share(j, len(p.actions), 6), key, scene.Ink)
			}
			about = card.Row(70, card.H-62)
		}
		c.Text(about, c.Tr(p.about), ui.Style{Size: 16, Tone: scene.Muted, Wrap: true})
	}
	c.Hint("Back", control.Back)
}

func (p *picture) draw(c *ui.Canvas, area ui.Box) {
	rows := strings.Split(p.drawing, "/")
	w, _ := hud.EmptyWell(c, area, &core.Traits{Width: len(rows[0]), Height: len(rows)})
	w.StackHeight = len(rows)
	var piece, ghost []core.Point
	for i, row := range rows {
		for x, mark := range row {
			switch at := (core.Point{X: x, Y: len(rows) - 1 - i}); mark {
			case '#':
				piece = append(piece, at)
			case 'o':
				ghost = append(ghost, at)
			default:
				w.Stack[at.Y][x], _ = core.ParseKind(mark) // a dot is no piece, and so empty
			}
		}
	}
	if p.piece == core.Empty {
		w.Frame = scene.Danger
		return
	}
	// Part of a ghost may lie hidden behind its piece.
	w.Piece = scene.Shape{Kind: p.piece, Cells: [4]core.Point(piece)}
	w.Ghost = scene.Shape{Kind: p.piece, Cells: [4]core.Point(append(ghost, piece...))}
}
