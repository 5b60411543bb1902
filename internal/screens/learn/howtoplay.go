package learn

import (
	"strings"

	"minofall/core"
	"minofall/internal/base/i18n"
	"minofall/internal/scene"
	"minofall/internal/scene/control"
	"minofall/internal/view/playfield"
	"minofall/internal/view/ui"
)

// howToPlayScreen is six pictures, with the keys that the player really has.
type howToPlayScreen struct {
	ui.Base
	env *ui.Env
}

func howToPlayTile(env *ui.Env) ui.Tile {
	return ui.Tile{
		Title: env.Tr("How to play"), Detail: env.Tr("Keys and moves"),
		About:    env.Tr("The rules and your keys, on one page."),
		Backdrop: scene.Clouds, Piece: playfield.Emblem(core.L),
		Do: func() ui.Request { return ui.Push(&howToPlayScreen{env: env}) },
	}
}

func (s *howToPlayScreen) Name() string { return "guide" }

func (s *howToPlayScreen) Handle(in control.Input) ui.Request {
	if in.Is(control.Confirm) {
		return ui.Back(s.env)
	}
	return ui.Stay()
}

// picture is one part of the page. In its drawing a letter is the stack, # the piece and o its ghost.
type picture struct {
	title, about i18n.Msg
	actions      []control.Action
	piece        core.Kind
	drawing      string
}

func pictures() []picture {
	return []picture{
		{"Move", "Slide the piece to where it fits. Hold the key to keep going.",
			[]control.Action{control.MoveLeft, control.MoveRight}, core.T,
			".#..../###.../....../....../.o..OO/ooo.OO"},
		{"Turn", "Turn it left, right or half way round.",
			[]control.Action{control.TurnCCW, control.TurnCW, control.TurnHalf}, core.L,
			"..##../...#../...#../..oo../J..oSS/JJJoSS"},
		{"Drop", "Lower it gently, or drop it onto its outline at once.",
			[]control.Action{control.SoftDrop, control.HardDrop}, core.S,
			"..##../.##.../....../....../Z.ooLL/ZooJJL"},
		{"Hold", "Put a piece by for later, and swap it back when you need it.",
			[]control.Action{control.Hold}, core.O,
			"##..../##..../....../....../oo.TTT/ooLLTZ"},
		{"Clear lines", "A full row vanishes. Four at once score more than four one by one.",
			nil, core.I,
			".....#/.....#/JJSSO#/JSSOO#/LZZTOo/LLZZTo"},
		{"Stay low", "The game ends when the stack reaches the top.",
			nil, core.Empty,
			"..ZZ../...ZZ./.LLL../.L.OO./SS.OOJ/TSSJJJ"},
	}
}

func (s *howToPlayScreen) Draw(c *ui.Canvas) {
	const tallest = 600
	page := c.Page(c.Tr("How to play"))
	page = page.CutTop(tallest, 0)
	for i, p := range pictures() {
		part := page.Cell(i, 2, 3, 2*ui.Gap)
		well := part.CutLeft(min(part.H, part.W/3), ui.Padding)
		p.draw(c, well.CutTop(well.W, 0))
		c.Line(&part, c.Tr(p.title), ui.Heading())
		p.drawKeys(c, &part)
		c.Paragraph(&part, c.Tr(p.about), ui.Body().In(scene.Muted))
	}
}

// drawKeys shows the keyboard's keys to a player with a mouse.
func (p *picture) drawKeys(c *ui.Canvas, part *ui.Box) {
	const capWidth = 74
	if len(p.actions) == 0 {
		return
	}
	device := c.Devices.Last
	if device.Kind != control.Pad {
		device = control.Device{}
	}
	row := part.CutTop(ui.Large().LineHeight(), ui.SmallGap)
	row = row.CutLeft(capWidth*float32(len(p.actions)), 0)
	for i, action := range p.actions {
		if key := c.Devices.ActionLabel(device, action); key != "" {
			c.KeyCap(row.Share(i, len(p.actions), ui.SmallGap), key, scene.Ink)
		}
	}
}

func (p *picture) draw(c *ui.Canvas, area ui.Box) {
	rows := strings.Split(p.drawing, "/")
	w, _ := playfield.Empty(c, area, &core.Traits{Width: len(rows[0]), Height: len(rows)})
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
