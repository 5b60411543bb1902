package room

import (
	"slices"

	"minofall/internal/base/i18n"
	"minofall/internal/online/client"
	"minofall/internal/online/protocol"
	"minofall/internal/scene"
	"minofall/internal/screens/online/ownrules"
	"minofall/internal/screens/online/session"
	"minofall/internal/screens/online/tonight"
	"minofall/internal/screens/online/warmup"
	"minofall/internal/view/ui"
)

// waitsForTurn reports whether the room will call the player when it needs them, so that Ready has no use.
func (p *roomPage) waitsForTurn() bool {
	doing := p.session.Doing()
	return p.session.Evening().Running && !p.self().Watching && doing != protocol.Called && doing != protocol.Resting
}

// startsBots reports whether the player is a host who watches, in a room where only computers have seats.
func (p *roomPage) startsBots() bool {
	players := session.Seated(&p.session.Room, false)
	return p.self().Watching && p.session.IsHost() && len(players) >= 2 &&
		!slices.ContainsFunc(players, func(m protocol.Member) bool { return m.Strength == 0 })
}

func (p *roomPage) warmUp() ui.Request { return warmup.Open(p.session) }

func (p *roomPage) readRules() ui.Request { return ownrules.Open(p.session) }

// mainButton is the one that leads to the next match.
func (p *roomPage) mainButton() ui.Button {
	self, last := p.self(), p.session.Match
	b := ui.Button{ID: "main", Label: p.env.Tr("Ready"), Tone: scene.Accent}
	b.Do = ui.Staying(func() { p.session.SetReady(!p.self().Ready) })
	switch {
	case p.waitsForTurn():
		b.Label, b.Do = p.env.Tr("Warm up"), p.warmUp
	case self.Ready:
		b.Label, b.Tone = p.env.Tr("Cancel Ready"), scene.NoTone
	case p.startsBots():
		b.Label = p.env.Tr("Start")
	case self.Watching:
		b.Label, b.Do = p.env.Tr("Take a seat"), p.swapSeat
	case p.session.InPairs(), p.session.TermsChanged():
	case last != nil && last.Complete() && last.Seat != client.Watching:
		b.Label = p.env.Tr("Rematch")
	}
	return b
}

// buttonList gathers the buttons that apply to the player.
type buttonList struct {
	env     *ui.Env
	buttons []ui.Button
}

func (l *buttonList) add(applies bool, id string, label i18n.Msg, do func() ui.Request) {
	if applies {
		l.buttons = append(l.buttons, ui.Button{ID: id, Label: l.env.Tr(label), Do: do})
	}
}

// firstButtons returns those that an evening needs most.
func (s *roomScreen) firstButtons() []ui.Button {
	list, live := buttonList{s.env, []ui.Button{s.mainButton()}}, s.session.Live()
	list.add(!s.waitsForTurn(), "warm up", "Warm up", s.warmUp)
	list.add(live != nil && live.Seat == client.Watching, "match", "Watch", s.OpenMatch)
	list.add(live != nil && live.Seat != client.Watching, "match", "To the match", s.OpenMatch)
	list.add(true, "options", "Room options", func() ui.Request { return ui.Push(newRoomOptions(s.roomPage)) })
	return list.buttons
}

func (s *roomScreen) otherButtons() []ui.Button {
	list, stay, watching := buttonList{env: s.env}, s.session, s.self().Watching
	pairings := i18n.Msg("Pairings")
	if stay.Room.Settings.Format == protocol.Bracket {
		pairings = "Bracket"
	}
	// A player who gave up their seat by mistake would lose their matches, so while they have any they get a break.
	mayRest := s.waitsForTurn() && stay.Doing() != protocol.Out
	list.add(tonight.HasPairings(stay), "pairings", pairings, func() ui.Request { return tonight.OpenPairings(stay) })
	list.add(stay.IsHost(), "bot", "Add computer", s.addBot)
	list.add(ownrules.Offered(stay), "rules", "Read the rules", s.readRules)
	list.add(mayRest, "rest", "Take a break", ui.Staying(func() { stay.SetMeanwhile(protocol.Resting) }))
	list.add(watching && (s.startsBots() || s.self().Ready), "seat", "Take a seat", s.swapSeat)
	list.add(!watching && !mayRest, "seat", "Just watch", s.swapSeat)
	list.add(!watching && stay.Room.Settings.Teams, "team", "Change team", s.swapTeam)
	list.add(true, "say", "Say…", s.openPhrases)
	list.add(true, "settings", "Settings", s.openSettings)
	if count := len(session.Seated(&stay.Room, true)); count > 0 {
		open := func() ui.Request { return ui.Push(&spectatorScreen{roomPage: s.roomPage}) }
		return append(list.buttons, ui.Button{ID: "spectators", Label: s.env.Trf("{{.}} watching", count), Do: open})
	}
	return list.buttons
}
