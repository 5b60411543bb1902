package online

import (
	"slices"

	"minofall/internal/game/battle"
	"minofall/internal/game/seat"
	"minofall/internal/online/protocol"
	"minofall/internal/scene"
	"minofall/internal/scene/control"
	"minofall/internal/view/hud"
	"minofall/internal/view/label"
	"minofall/internal/view/ui"
)

func (s *resultScreen) Draw(c *ui.Canvas) {
	const headHeight, statusHeight, buttonHeight, gap = 80, 40, 44, 10
	c.Scene.Backdrop = s.run.view.Backdrop()
	page, items := c.Body().Centred(min(c.W-40, 1100), min(c.Body().H, 1000)).Inset(0, 10), s.items()
	c.Text(page.Row(0, 46), s.heading(), ui.Style{Size: 36, Align: scene.AlignCentre, Bold: true})
	c.Text(page.Row(46, 24), s.about(), ui.Style{Size: 16, Tone: scene.Muted, Align: scene.AlignCentre})

	perLine, buttons := len(items), float32(buttonHeight)
	if c.Narrow() && len(items) > 3 {
		perLine, buttons = 3, 2*buttonHeight+ui.LineGap
	}
	s.menu.DrawWrapped(c, page.Row(page.H-buttons, buttonHeight), perLine, 19, items)
	status, tone := s.status()
	c.Text(page.Row(page.H-buttons-statusHeight, statusHeight), status, ui.Style{Size: 17, Tone: tone, Align: scene.AlignCentre})

	body := page.Row(headHeight, page.H-headHeight-statusHeight-buttons)
	var figures, score, chat ui.Box
	switch {
	case s.out:
		figures = body.Centred(min(body.W, 700), min(body.H, 560))
	case body.H > body.W:
		figures = body.Row(0, body.H*0.58)
		below := body.Row(figures.H+gap, body.H-figures.H-gap)
		score, chat = below.Share(0, 2, gap), below.Share(1, 2, gap)
	default:
		side := ui.Clamp(body.W*0.3, 200, 320)
		figures, score = body.Column(0, body.W-side-gap), body.Column(body.W-side, side)
		score.H = min(body.H-gap-66, max(44+30*float32(len(seated(&s.room.session.Room, false))), body.H*0.4))
		chat = score.Row(score.H+gap, body.H-score.H-gap)
	}
	hud.DrawStandings(c, figures, s.run.Battle())
	if !s.out {
		s.drawScore(c, score)
		drawChat(c, chat, s.room.session)
	}
	if s.won() {
		s.celebration.Draw(c, page.Row(0, 46))
	}

	c.HintPair("Choose", control.Left, control.Right)
	c.Hint("Select", control.Confirm)
	c.Hint("Review", control.Review)
	if !s.out {
		c.Hint("Say…", control.Alternate)
	}
	c.Hint("Back", control.Back)
}

func (s *resultScreen) won() bool { return !s.run.isSpectator() && s.run.Battle().Won(s.run.Seat) }

func (s *resultScreen) nameOf(seat int) string {
	return label.Among(s.env.Translator, s.run.Battle().Setup().Players, seat)
}

func (s *resultScreen) heading() string {
	switch b := s.run.Battle(); {
	case b.Outcome() == seat.Stopped:
		return s.env.Tr("The match was broken off")
	case b.Winner() == battle.Nobody:
		return s.env.Tr("Nobody wins")
	case b.Setup().Players[b.Winner()].Team != 0:
		return s.env.Trf("Team {{.}} wins", b.Setup().Players[b.Winner()].Team)
	default:
		return s.env.Trf("{{.}} wins the match", s.nameOf(b.Winner()))
	}
}

func (s *resultScreen) about() string {
	t, b, header := s.env.Translator, s.run.Battle(), &s.run.Journal().Header
	var own, forfeit string
	switch {
	case s.run.isSpectator():
		own = t.Tr("You watched")
	case s.won():
		own = t.Tr("You won")
	case b.Outcome() != seat.Stopped && b.Place(s.run.Seat) > 0:
		own = t.Trf("You came #{{.}}", b.Place(s.run.Seat))
	}
	if b.Outcome() == seat.Forfeited && b.Seats() == 2 && b.Winner() != battle.Nobody {
		forfeit = t.Trf("{{.}} forfeits", s.nameOf(1-b.Winner()))
	}
	return label.Join(own, forfeit, label.Rules(t, header.RulesID), label.Goal(t, header.Mode, header.Goal), scene.Clock(max(b.Played(), 0)).String())
}

// status says what the next match waits for, or why there will be none.
func (s *resultScreen) status() (string, scene.Tone) {
	switch {
	case !s.out:
		return s.room.session.holdUp(s.env.Translator)
	case s.run.Journal().Duration() > 0:
		return label.Join(s.room.session.failure(), s.env.Tr("The replay is kept")), scene.Gold
	default:
		return s.room.session.failure(), scene.Gold
	}
}

// drawScore lists the room's players by the matches that they have won, and says who is ready.
func (s *resultScreen) drawScore(c *ui.Canvas, b ui.Box) {
	session := s.room.session
	players := seated(&session.Room, false)
	slices.SortStableFunc(players, func(a, b protocol.Member) int { return b.Wins - a.Wins })
	c.Plate(b, roomRadius)
	b = b.Inset(12, 8)
	c.Text(b.Row(0, 24), c.Tr("MATCHES WON"), ui.Label())
	pitch := min((b.H-26)/float32(max(len(players), 1)), 30)
	for i := range players {
		m, row, ink := &players[i], b.Row(26+pitch*float32(i), pitch), ui.Style{Size: min(pitch*0.72, 17)}
		c.Number(row.Column(0, 24), "", scene.Count(m.Wins), ui.Style{Size: ink.Size, Tone: scene.Gold, Bold: true})
		name := row.Column(32, row.W-32)
		if state, tone := memberState(m); state != "" {
			c.PillIn(row.Column(row.W-62, 62).Centred(62, min(pitch-1, 22)), c.Tr(state), tone)
			name.W -= 66
		}
		if m.ID == session.Welcome.Member {
			ink.Tone, ink.Bold = scene.Accent, true
		}
		c.Text(name, session.memberName(m), ink)
	}
}
