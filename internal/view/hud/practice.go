package hud

import (
	"slices"

	"minofall/core"
	"minofall/internal/base/i18n"
	"minofall/internal/scene"
	"minofall/internal/view/playfield"
	"minofall/internal/view/ui"
)

// Practice is what is shown around a well that is played for practice.
type Practice struct {
	Backdrop scene.Backdrop
	Outlines []scene.Outline
	// HidePiece leaves out the piece in play and its ghost, for when the attempt is over.
	HidePiece bool
	// Figures go under the queue.
	Figures [2]Progress
	// Opponent, if set, is shown in a small well at the right.
	Opponent *core.Game
}

// Progress is one labelled value. One without a label is left out.
type Progress struct {
	Label i18n.Msg
	// Value is put into the message Around, if there is one.
	Value  scene.Number
	Around i18n.Msg
	// Part of Whole segments are lit under the value, unless Whole is zero.
	Part, Whole int
}

// DrawPractice shows the first seat without a mode's figures. It returns the room for a card of
// words, which is beside the well, or above it in a window that is taller than it is wide.
func (v *View) DrawPractice(c *ui.Canvas, area ui.Box, p *Practice) (card ui.Box) {
	const margin, widestCard, narrowestCard, cardAbove, sides = 14, 340, 250, 210, 2 * (narrowestColumn + 21)
	v.hidden = false
	c.Scenery(p.Backdrop)
	var beside ui.Box
	const leastForTwoWells = 1.3 // of the width to the height, with the card beside them
	if area.H > area.W || (p.Opponent != nil && area.W < leastForTwoWells*area.H) {
		area.CutTop(margin, 0)
		card = area.CutTop(cardAbove, 0).Inset(margin, 0)
		beside = cutOpponent(&area, p)
	} else {
		beside = cutOpponent(&area, p)
		// The well stays in the middle for as long as that leaves the card its room.
		well := sides + area.H*float32(v.traits.Width)/float32(v.traits.Height+2)
		width := ui.Clamp(area.W-well-2*margin, narrowestCard, widestCard)
		x := max((area.W-well)/2-width-margin, margin)
		card = ui.BoxAt(area.X+x, area.Y+area.H/11, width, area.H*10/11-4)
		area = area.Column(x+width, min(well+2*margin, area.W-x-width))
	}
	l, game := v.layOut(c, area, 0, narrowestColumn, usualColumn, usualHeight), v.game(0)
	well := &c.Scene.Wells[len(c.Scene.Wells)-1]
	copy(well.Outlines[:], p.Outlines)
	if p.HidePiece {
		well.Piece, well.Ghost = scene.Shape{}, scene.Shape{}
	}
	well.GreyGhost = slices.ContainsFunc(p.Outlines, isColoured)
	v.drawHold(c, &l.left, 0)
	v.drawIncoming(c, l.bounds, 0, l.left.CutBottom(36, panelGap))

	var figures [len(p.Figures)]figure
	for i, f := range p.Figures {
		figures[i] = figure{label: f.Label, value: reading{around: f.Around, number: f.Value}}
		if f.Whole > 0 {
			figures[i].meter = meter{part: f.Part, whole: f.Whole, tone: scene.Good, segmented: true}
		}
	}
	if figures[0].label != "" {
		l.right.below(c, figures[:]...)
	}
	v.drawNext(c, &l.right, game)
	v.drawCallouts(c, &l, 0)
	if p.Opponent != nil {
		drawPracticeOpponent(c, beside, p.Opponent)
	}
	return card
}

func isColoured(o scene.Outline) bool {
	return o.Shape.Kind != core.Empty && o.Tone != scene.NoTone && o.Tone != scene.Ink
}

// cutOpponent uses up the room for the opponent, if there is one.
func cutOpponent(area *ui.Box, p *Practice) ui.Box {
	if p.Opponent == nil {
		return ui.Box{}
	}
	return area.CutRight(ui.Clamp(area.W/5, 130, 220), 0).Inset(ui.SmallGap, 0)
}

// drawPracticeOpponent shows a game's stack and waiting garbage, under its next pieces in the order of play.
func drawPracticeOpponent(c *ui.Canvas, area ui.Box, game *core.Game) {
	const pieces, piecesHeight = 3, 30
	traits := game.Rules().Traits()
	wellHeight := (area.W - 2*ui.Padding) * float32(traits.Height) / float32(traits.Width)
	card := area.Within(area.W, wellHeight+piecesHeight+ui.Label().LineHeight()+4*ui.Gap)
	head := card.CutTop(ui.Label().LineHeight()+piecesHeight+2*ui.Gap, ui.Gap)
	room := c.Card(head, c.Tr("OPPONENT"))
	room.H = piecesHeight
	piece, ok := game.Piece()
	for i := 0; ok && i < pieces; i++ {
		box := c.Rect(room.Share(i, pieces, ui.SmallGap))
		c.Scene.Previews = append(c.Scene.Previews, playfield.PreviewOf(game, piece, box, box.W/4))
		piece, ok = game.Next(i)
	}
	well := playfield.DrawPicture(c, card.Inset(ui.Padding, 0), game)
	if game.Over() {
		well.GreyRows, well.Frame = well.StackHeight, scene.Danger
	}
	playfield.DrawIncoming(c, playfield.BoundsOf(c, well), game)
}
