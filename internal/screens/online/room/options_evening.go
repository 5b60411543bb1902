package room

import (
	"slices"

	"minofall/internal/online/protocol"
	"minofall/internal/scene"
	"minofall/internal/screens/online/session"
	"minofall/internal/view/ui"
)

// This file has the rows of Room options with which the host runs an evening.

// onNewServer disables an item on a server of the second release, and says why.
func (s *optionsScreen) onNewServer(item ui.Item) ui.Item {
	if s.session.HasEvening() {
		return item
	}
	return unavailable(item, s.env.Tr("The server is an older one, which cannot do this."))
}

// withNewGames disables an item while a member has the second release, and names them.
func (p *roomPage) withNewGames(item ui.Item) ui.Item {
	members := p.session.Room.Members
	if at := slices.IndexFunc(members, func(m protocol.Member) bool { return m.Older }); at >= 0 {
		why := p.env.Trf("It cannot be changed while {{.}} is here with an older game.", members[at].Name)
		return unavailable(item, why)
	}
	return item
}

func unavailable(item ui.Item, why string) ui.Item {
	item.Adjust, item.Choose, item.Help, item.HelpTone = nil, nil, why, scene.Gold
	return item
}

func (s *optionsScreen) formatItem() ui.Item {
	t, room := s.env.Translator, &s.draft.Settings
	name, about := session.AboutFormat(room.Format)
	item := ui.Item{Label: t.Tr("Format"), Value: t.Tr(name), Help: t.Tr(about), Adjust: func(step int) {
		room.Format = ui.Cycle(protocol.Formats(), room.Format, step)
		room.Teams = room.Teams && room.Format == protocol.AllAtOnce
	}}
	if s.session.Evening().Running && !s.mayChangeFormat {
		item.Adjust, item.Choose = nil, s.askToChangeFormat
	}
	return s.onNewServer(s.withNewGames(item))
}

func (s *optionsScreen) askToChangeFormat() ui.Request {
	t := s.env.Translator
	return ui.Confirm(s.env, ui.Question{
		Title: t.Tr("Change the format?"), Verb: t.Tr("Change"), Do: func() { s.mayChangeFormat = true },
		Detail: t.Tr("The pairings that are left are dropped. Matches under way go on, and the table stays."),
	})
}

func (s *optionsScreen) botsItem() ui.Item {
	t, room := s.env.Translator, &s.draft.Settings
	item := ui.Item{
		Label: t.Tr("With only computers left"), Value: t.Tr("End the round"),
		Help:   t.Tr("A round, or a pairing, in which no person is left can end at once."),
		Adjust: func(int) { room.WatchBots = !room.WatchBots },
	}
	if room.WatchBots || !s.session.HasEvening() {
		item.Value = t.Tr("Play on")
	}
	return s.onNewServer(item)
}

// hostActions returns what the host can do at once. Stopping comes last, since those rows come and go.
func (s *optionsScreen) hostActions() []ui.Item {
	t, stay := s.env.Translator, s.session
	night := ui.Item{
		Label: t.Tr("Start a new night"), Help: t.Tr("Every match stops, and the table is cleared."),
		Choose: s.askForNewNight,
	}
	items := []ui.Item{s.onNewServer(s.timerItem()), s.onNewServer(night)}
	if stay.Room.Playing && !stay.HasEvening() {
		items = append(items, s.onNewServer(ui.Item{Label: t.Tr("Stop the match")}))
	}
	for _, live := range stay.Evening().Matches {
		ask := func() ui.Request { return ui.Confirm(s.env, stay.StopQuestion(&live, backToRoom)) }
		items = append(items, ui.Item{
			Label: t.Tr("Stop the match"), Value: stay.MatchName(&live),
			Help: t.Tr("It counts for nobody."), Choose: ask,
		})
	}
	return items
}

// backToRoom closes a question, and the options under it.
func backToRoom() ui.Request { return ui.PopThen(ui.Pop()) }

func (s *optionsScreen) timerItem() ui.Item {
	t, e := s.env.Translator, s.session.Evening()
	item := ui.Item{
		Label: t.Tr("Start on a timer"), Help: t.Tr("Those who are not ready when it runs out sit out."),
		Choose: s.askForTimer,
	}
	switch {
	case e.StartsAt != 0:
		item.Label, item.Choose = t.Tr("Cancel the timer"), s.sending(&protocol.StartTimer{})
	case e.Running || s.session.Room.Playing:
		return unavailable(item, t.Tr("Play has already begun."))
	}
	return item
}

func (s *optionsScreen) askForTimer() ui.Request {
	t := s.env.Translator
	buttons := []ui.Button{{Label: t.Tr("Cancel"), Do: ui.Pop}}
	for _, seconds := range []int{15, 60, 300} {
		buttons = append(buttons, ui.Button{Label: scene.Clock(1000 * seconds).String(), Do: func() ui.Request {
			s.session.SendDelayed()
			s.session.StartTimer(seconds)
			return backToRoom()
		}})
	}
	return ui.Push(ui.NewDialog(s.env, "timer", "Cancel", ui.Dialog{
		Title: t.Tr("Start on a timer"), Detail: t.Tr("Those who are not ready when it runs out sit out."),
		Buttons: buttons,
	}))
}

func (s *optionsScreen) askForNewNight() ui.Request {
	t := s.env.Translator
	return ui.Confirm(s.env, ui.Question{
		Title: t.Tr("Start a new night?"), Detail: t.Tr("Every match stops, and the table is cleared."),
		Verb: t.Tr("Start a new night"), Then: func() ui.Request {
			s.session.NewNight()
			return backToRoom()
		},
	})
}
