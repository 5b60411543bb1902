package room

import (
	"cmp"
	"slices"

	"minofall/internal/base/i18n"
	"minofall/internal/game/battle"
	"minofall/internal/game/play"
	"minofall/internal/game/records"
	"minofall/internal/game/replay"
	"minofall/internal/game/seat"
	"minofall/internal/online/protocol"
	"minofall/internal/scene"
	"minofall/internal/scene/control"
	"minofall/internal/screens/online/match"
	"minofall/internal/screens/online/ownrules"
	"minofall/internal/screens/online/reach"
	"minofall/internal/screens/online/session"
	"minofall/internal/view/label"
	"minofall/internal/view/playfield"
	"minofall/internal/view/standings"
	"minofall/internal/view/ui"
)

// resultScreen shows how a match came out, and who is ready for the next.
type resultScreen struct {
	ui.Base
	room roomPage
	env  *ui.Env
	run  *match.Run

	watch, review func(*replay.Journal) ui.Request
	celebration   playfield.Celebration
	panel         ui.Panel
	standings     standings.Card
	// summary is nil until every seat's journal has come in full. remark is the coach's.
	summary *records.Summary
	remark  string
	// stopCause is kept here, since the room forgets it once everyone has been sent another match.
	stopCause protocol.StopCause
	// out says that the player is no longer in the room.
	out bool
}

// NewResult returns the screen of a match that has ended.
func NewResult(stay *session.Session, run *match.Run) ui.Screen {
	room := newPage(stay)
	s := &resultScreen{
		room: room, env: room.env, run: run, celebration: playfield.NewCelebration(room.Look, room.env.Now),
	}
	s.watch, s.review = room.Replay()
	if !run.Complete() {
		s.analyse()
	}
	return s
}

func (s *resultScreen) analyse() { s.standings.Analyse(s.env.Jobs, new(*s.run.Journal())) }

func (s *resultScreen) Close() { s.standings.Close() }

func (s *resultScreen) Name() string { return "match result" }

func (s *resultScreen) Update(int) ui.Request {
	if s.summary == nil && s.run.Complete() {
		s.summary = new(records.Summarise(play.Result{Header: &s.run.Journal().Header, Battle: s.run.Battle()}))
		s.analyse()
	}
	s.standings.Update(s.env)
	s.stopCause = cmp.Or(s.stopCause, s.room.session.Evening().Stopped[s.run.Number()])
	if s.summary != nil && s.remark == "" && !s.run.IsSpectator() {
		s.remark = s.room.Remark(s.summary)
	}
	if !s.out && s.room.session.WhyEnded() != "" {
		s.out, s.panel = true, ui.Panel{} // the buttons change
	}
	return ui.Stay()
}

// opening gives a route a copy of the journal, which grows until the slowest player has heard the result.
func (s *resultScreen) opening(route func(*replay.Journal) ui.Request) func() ui.Request {
	return func() ui.Request { return route(new(*s.run.Journal())) }
}

func (s *resultScreen) buttons() []ui.Button {
	watch := ui.Button{Label: s.env.Tr("Watch replay"), Do: s.opening(s.watch)}
	review := ui.Button{Label: s.env.Tr("Review"), Do: s.opening(s.review)}
	figures := ui.Button{Label: s.env.Tr("Figures"), Do: s.opening(s.room.Figures)}
	if s.out {
		return []ui.Button{{Label: s.env.Tr("Back"), Do: ui.Pop}, review, watch, figures}
	}
	buttons := []ui.Button{
		s.room.mainButton(), review, watch, figures,
		{Label: s.env.Tr("Say…"), Do: s.room.openPhrases}, {Label: s.env.Tr("Back to the room"), Do: ui.Pop},
	}
	if stay := s.room.session; stay.TermsChanged() && ownrules.Offered(stay) {
		buttons = append(buttons, ui.Button{Label: s.env.Tr("Read the rules"), Do: s.room.readRules})
	}
	return buttons
}

func (s *resultScreen) Handle(in control.Input) ui.Request {
	if !s.out && s.room.chat.Handle(in) {
		return ui.Stay()
	}
	if in.Does(control.HardDrop) && in.Is(control.Confirm) {
		return ui.Stay() // the key that drops pieces is pressed too often to be trusted with starting a match
	}
	return s.panel.Handle(s.env, in)
}

func (s *resultScreen) Draw(c *ui.Canvas) {
	const widest, tallest, widestAlone, tallestAlone = 1100, 1000, 700, 560
	c.Scene.Backdrop = s.run.Backdrop()
	page := c.Body().Within(widest+4*ui.Gap, tallest).Inset(2*ui.Gap, ui.SmallGap)
	title := page.CutTop(ui.Title().LineHeight(), 0)
	c.Text(title, s.heading(), ui.Title().Centred())
	c.Text(page.CutTop(ui.Body().LineHeight(), ui.SmallGap), s.about(), ui.Body().In(scene.Muted).Centred())
	s.drawAmongFriends(c, &page)
	s.panel.Begin()
	s.panel.Foot(c, &page, s.buttons()...)
	status, tone := s.status()
	c.Text(page.CutBottom(ui.Body().LineHeight(), ui.SmallGap), status, ui.Body().In(tone).Centred())
	s.drawNewTerms(c, &page)
	if s.remark != "" {
		ink := ui.Body().Strong().In(scene.Good).Centred()
		c.Text(page.CutBottom(ink.LineHeight(), 0), s.remark, ink)
	}
	if s.out {
		page = page.Within(widestAlone, tallestAlone)
	} else {
		s.drawRoom(c, &page)
	}
	s.panel.End(c)
	s.standings.Draw(c, page, s.run.Battle())
	if s.won() {
		s.celebration.Draw(c, title)
	}

	if !s.out && !s.room.self().Watching {
		c.ActionShortcut("", control.Restart, ui.Staying(func() { s.room.session.SetReady(true) }))
	}
	c.Shortcut("Review", control.Review, s.opening(s.review))
	c.Shortcut("Figures", control.Figures, s.opening(s.room.Figures))
	c.OnBack("Back", ui.Pop)
	if !s.out {
		s.room.chat.Shortcuts(c)
	}
	reach.TakeReply(c, s.room.session)
}

// drawNewTerms uses up a line if Ready would agree to something other than the match that the page describes.
func (s *resultScreen) drawNewTerms(c *ui.Canvas, page *ui.Box) {
	if stay := s.room.session; !s.out && stay.TermsChanged() {
		words := c.Trf("Next match: {{.}}", session.AboutRoom(c.Translator, stay.Room.Settings))
		style := ui.Body().Strong().In(scene.Gold).Centred()
		c.Text(page.CutBottom(style.LineHeight(), 0), c.Shorten(words, style, page.W), style)
	}
}

// drawRoom uses up the right of a page, or the bottom of a tall one, for the room's score and chat.
func (s *resultScreen) drawRoom(c *ui.Canvas, page *ui.Box) {
	var score, chat ui.Box
	if page.H > page.W {
		below := page.CutBottom(page.H*0.42, ui.Gap)
		score, chat = below.Share(0, 2, ui.Gap), below.Share(1, 2, ui.Gap)
	} else {
		chat = page.CutRight(ui.Clamp(page.W*0.3, 200, 320), ui.Gap)
		rows, leastChat := len(session.Seated(&s.room.session.Room, false))+1, 2*ui.Small().LineHeight()+5*ui.Gap
		score = chat.CutTop(ui.Clamp(float32(rows)*ui.Large().LineHeight()+2*ui.Gap,
			chat.H*0.4, chat.H-leastChat), ui.Gap)
	}
	s.drawScore(c, c.Card(score, c.Tr("MATCHES WON")))
	s.room.chat.Draw(c, &s.panel, chat)
}

func (s *resultScreen) won() bool { return !s.run.IsSpectator() && s.run.Battle().Won(s.run.Seat) }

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
	case b.Outcome() == seat.Stopped && !s.out:
		own = label.Join(t.Tr(whyStopped(s.stopCause)), t.Tr("No result"))
	case s.run.IsSpectator():
		own = t.Tr("You watched")
	case s.won():
		own = t.Tr("You won")
	case b.Outcome() != seat.Stopped && b.Place(s.run.Seat) > 0:
		own = t.Trf("You came #{{.}}", b.Place(s.run.Seat))
	}
	if b.Outcome() == seat.Forfeited && b.Seats() == 2 && b.Winner() != battle.Nobody {
		forfeit = t.Trf("{{.}} forfeits", s.nameOf(1-b.Winner()))
	}
	for index := range b.Seats() {
		switch {
		case !b.Seat(index).NoShow():
		case index == s.run.Seat:
			own, forfeit = t.Tr("You were away too long, and forfeited the match"), ""
		case !b.Seat(max(s.run.Seat, 0)).NoShow() || s.run.IsSpectator():
			forfeit = t.Trf("{{.}} did not come back, and forfeits", s.nameOf(index))
		}
	}
	length := scene.Clock(s.standings.Length(b)).String()
	return label.Join(own, forfeit, label.Rules(t, header.RulesID), label.Goal(t, header.Mode, header.Goal), length)
}

func whyStopped(cause protocol.StopCause) i18n.Msg {
	switch cause {
	case protocol.HostAsked:
		return "The host stopped it"
	case protocol.NobodyPlayed:
		return "Nobody was playing"
	default:
		return ""
	}
}

// status says what the next match waits for, or why there will be none.
func (s *resultScreen) status() (string, scene.Tone) {
	switch {
	case !s.out:
		status, tone := s.room.session.WaitingFor()
		if champion := s.room.session.AboutChampion(); champion != "" {
			return label.Join(champion, status), scene.Gold
		}
		return status, tone
	case s.run.Journal().Duration() > 0:
		return label.Join(s.room.session.WhyEnded(), s.env.Tr("The replay is kept")), scene.Gold
	default:
		return s.room.session.WhyEnded(), scene.Gold
	}
}

// drawScore lists the room's players by the matches that they have won, and says who is ready.
func (s *resultScreen) drawScore(c *ui.Canvas, b ui.Box) {
	stay := s.room.session
	players := session.Seated(&stay.Room, false)
	slices.SortStableFunc(players, func(a, b protocol.Member) int { return b.Wins - a.Wins })
	pitch := min(b.H/float32(max(len(players), 1)), ui.Large().LineHeight())
	style := ui.Body().Scaled(min(pitch/ui.Body().LineHeight(), 1)) // smaller in a full room
	wins := style.In(scene.Gold).Strong()
	for _, m := range players {
		row := b.CutTop(pitch, 0)
		c.Number(row.CutLeft(c.Width("00", wins), ui.SmallGap), "", scene.Count(m.Wins), wins)
		state, tone := memberState(&m)
		c.Inline(&row, c.Tr(state), style.In(tone).Strong().Right())
		c.Text(row, stay.MemberName(&m), style.In(stay.ToneOf(m.ID)))
	}
}
