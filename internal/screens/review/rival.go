package review

import (
	"math"

	"minofall/core"
	"minofall/internal/game/play"
	"minofall/internal/scene"
	"minofall/internal/teach/match"
	"minofall/internal/view/label"
	"minofall/internal/view/playfield"
	"minofall/internal/view/standings"
	"minofall/internal/view/ui"
)

const ownTone, rivalTone = standings.OwnTone, standings.RivalTone

// rival is the opponent who matters at the move on show.
type rival struct {
	seat int
	// viewer is at that move. It is the screen's own, since the replay that Watch opens moves the other.
	viewer *play.Viewer
	threat match.Threat
	// pressures are the lines of the chart: the seat's, and then the opponent's for as long.
	pressures [2][]float32
}

func (r *rival) game() *core.Game { return r.viewer.Battle().Seat(r.seat).Game() }

func (s *Screen) findRival(at int) {
	r, round := &s.rival, &s.game.rounds[s.round]
	r.seat = round.Rival(s.viewer.Header().Allies, s.seat, at)
	if i := s.momentOf(s.cursor()); i >= 0 && s.moments[i].IsSpike() {
		r.seat = s.moments[i].Other
	}
	if r.viewer == nil {
		r.viewer = s.viewer.Fork()
	}
	r.viewer.Seek(max(at, round.Seats[r.seat].Start)) // online, a round starts a little later for some
	r.threat = match.ThreatOf(r.game())
	own, theirs := s.own().Pressure, round.Seats[r.seat].Pressure
	theirs = theirs[:min(len(theirs), len(own))]
	r.pressures = [2][]float32{standings.Smoothed(own, len(own)), standings.Smoothed(theirs, len(own))}
}

// drawRival shows the opponent's board, and what they had ready.
func (s *Screen) drawRival(c *ui.Canvas, area ui.Box, t *core.Traits) {
	const meterRoom = 8
	ink, note := ui.Body().Strong().In(rivalTone), ui.Small().In(scene.Ink)
	name, lines := area.CutTop(nameHeight, 0), 3
	if area.H < figuresHeight {
		lines = 2
	}
	c.Text(name, c.Shorten(s.nameOf(c.Translator, s.rival.seat), ink, name.W), ink)
	room := area.Inset(meterRoom, 0)
	room.H = min(room.H-float32(lines)*note.LineHeight()-ui.SmallGap, room.W*float32(t.Height)/float32(t.Width))
	area.CutTop(room.H, ui.SmallGap)

	game := s.rival.game()
	w := playfield.DrawPicture(c, room, game)
	playfield.DrawIncoming(c, playfield.BoundsOf(c, w), game)
	words := label.Threat(c.Translator, s.rival.threat)
	if game.Over() {
		w.GreyRows, words = w.StackHeight, []string{c.Tr("Out of the round")}
	}
	for _, line := range words[:min(len(words), lines)] {
		c.Line(&area, line, note)
	}
}

// drawFigures compares the seat's round with the opponent's.
func (s *Screen) drawFigures(c *ui.Canvas, card ui.Box) {
	c.Plate(card, ui.CardRadius)
	room := card.Inset(ui.Gap, ui.SmallGap)
	if card.H >= roomyFigures {
		room = room.Inset(0, ui.SmallGap/2)
		c.Text(room.CutTop(ui.Label().LineHeight(), ui.SmallGap), c.Tr("THIS ROUND"), ui.Label())
	}
	names := [...]string{c.Tr("Accuracy"), c.Tr("Attack a piece"), c.Tr("Pieces a second"), c.Tr("Rows dug")}
	own, theirs := s.figuresOf(s.seat), s.figuresOf(s.rival.seat)
	for i, name := range names {
		b := room.Cell(i, 1, len(names), 0)
		c.Line(&b, name, ui.Small())
		b = b.CutTop(ui.Body().LineHeight(), 0)
		c.Text(b.Share(0, 2, 0), own[i], ui.Body().Strong().In(ownTone))
		c.Text(b.Share(1, 2, 0), theirs[i], ui.Body().In(rivalTone).Right())
	}
}

func (s *Screen) figuresOf(seat int) [4]string {
	played, accuracy := &s.game.rounds[s.round].Seats[seat], "…"
	switch a := s.game.parts[part{seat, s.round}]; {
	case a == nil || !a.complete:
	case a.report.Counted() == 0:
		accuracy = "–"
	default:
		accuracy = scene.Percent(int(math.Round(a.report.Accuracy()))).String()
	}
	return [...]string{
		accuracy,
		standings.Hundredths(played.AttackPerPiece()),
		standings.Hundredths(played.PiecesPerSecond()),
		scene.Count(played.Dug).String(),
	}
}
