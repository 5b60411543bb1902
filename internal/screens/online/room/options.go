package room

import (
	"errors"
	"slices"
	"strconv"

	"minofall/core"
	"minofall/internal/base/i18n"
	"minofall/internal/files/config"
	"minofall/internal/game/seat"
	"minofall/internal/online/protocol"
	"minofall/internal/scene"
	"minofall/internal/scene/control"
	"minofall/internal/screens/online/chat"
	"minofall/internal/screens/online/reach"
	"minofall/internal/screens/online/session"
	"minofall/internal/screens/rulepicker"
	"minofall/internal/view/label"
	"minofall/internal/view/ui"
)

// mostRuleBytes leaves room in a client's message for the rest of a Hello.
const mostRuleBytes = protocol.MaxClientMessage - 1<<10

// withRules returns a room's configuration under a rule set. Its error says why no room can have that one.
func withRules(t *i18n.Translator, settings protocol.Settings, set config.RuleSet) (protocol.Configure, error) {
	if set.Err != nil {
		return protocol.Configure{}, set.Err
	}
	c := protocol.Configure{Settings: settings}
	c.Settings.Rules, c.Settings.Own = rulesLabel(set.ID), !slices.Contains(core.BuiltinNames(), set.ID)
	if c.Settings.Own {
		c.SetRuleFile(set.Rules)
	}
	return c, checkSize(t, &c)
}

func checkSize(t *i18n.Translator, c *protocol.Configure) error {
	if len(protocol.Encode(c)) > mostRuleBytes {
		return errors.New(t.Trf("These rules are too large to send. The limit is {{.}} KB", mostRuleBytes>>10))
	}
	return nil
}

// rulesLabel fits a rule file's name to the protocol.
func rulesLabel(id string) string {
	letters := []rune(id)
	if name := string(letters[:min(len(letters), protocol.MaxName)]); protocol.CheckName(name) == nil {
		return name
	}
	return "?"
}

// Remembered returns the room as the player last hosted it. If its rules cannot be used, it has the default ones.
func Remembered(t *i18n.Translator, deps session.Deps) session.Target {
	choice := deps.Choice
	settings := protocol.DefaultSettings()
	settings.Seats = choice.Seats
	settings.Rounds = choice.Rounds
	settings.Teams = choice.Teams
	settings.Listed = choice.Listed
	settings.Format = choice.Format
	c, err := withRules(t, settings, deps.Rules.Named(choice.Rules))
	if err != nil {
		warning := t.Trf("The room has the League rules instead. {{.}}", err.Error())
		return session.Target{Create: &protocol.Configure{Settings: settings}, Warning: warning}
	}
	return session.Target{Create: &c}
}

// Again is [Remembered] for a room that had a custom game, which is in no file. That may be nil.
func Again(t *i18n.Translator, deps session.Deps, custom *protocol.Configure) session.Target {
	if custom == nil {
		return Remembered(t, deps)
	}
	return session.Target{Create: custom}
}

// optionsScreen is the host's choices, which the others can read.
type optionsScreen struct {
	roomPage
	draft  protocol.Configure
	picker rulepicker.Picker
	picked string
	// refusal is why the picked rules are not the room's.
	refusal error
	menu    ui.Menu
	// seen is the room's settings as of the last update.
	seen protocol.Settings
	// mayChangeFormat says that the host has agreed to drop the pairings.
	mayChangeFormat bool
}

func newRoomOptions(page roomPage) *optionsScreen {
	s := &optionsScreen{roomPage: page, draft: protocol.Configure{Settings: page.session.Room.Settings}}
	s.seen, s.picked = s.draft.Settings, s.draft.Settings.Rules
	if s.picked == rulesLabel(s.Choice.Rules) || config.IsUnsaved(s.draft.Settings.Rules) {
		s.picked = s.Choice.Rules
	}
	s.picker, s.menu.Adjusted = rulepicker.New(s.Rules, &s.picked), s.changed
	return s
}

func (s *optionsScreen) Name() string { return "room options" }

// Update follows the room's settings, unless the host has changes that are still to be sent.
func (s *optionsScreen) Update(int) ui.Request {
	if now := s.session.Room.Settings; now != s.seen && !s.session.HasDelayed() {
		s.seen, s.draft.Settings = now, now
	}
	return s.session.StayWhile(true)
}

// Resume reads the rule files again, since a custom game may have been saved.
func (s *optionsScreen) Resume() { s.picker = rulepicker.New(s.Rules, &s.picked) }

// adopt gives the room a rule set, or says why it cannot have that one.
func (s *optionsScreen) adopt(set config.RuleSet) error {
	c, err := withRules(s.env.Translator, s.draft.Settings, set)
	if err == nil && s.session.Room.OnOlderServer() && c.NeedsNewerServer() {
		err = errors.New(s.env.Tr(protocol.ServerOlder.Message()))
	}
	if err != nil {
		return err
	}
	s.draft = c
	if !config.IsUnsaved(s.draft.Settings.Rules) {
		s.picked, s.Choice.Rules = set.ID, set.ID
	}
	return nil
}

func (s *optionsScreen) pick() { s.refusal = s.adopt(s.picker.Current()) }

// useCustom takes the editor's rules, and goes back to the room.
func (s *optionsScreen) useCustom(set config.RuleSet) ui.Request {
	if !s.session.IsHost() {
		return ui.Pop() // the role passed on meanwhile, as the options say
	}
	if err := s.adopt(set); err != nil {
		return ui.Refuse(s.env, err)
	}
	s.changed()
	return backToRoom()
}

func (s *optionsScreen) changed() {
	if s.draft.Settings == s.seen && s.draft.RuleFile == "" && !s.session.HasDelayed() {
		return // typed chat is not among the settings
	}
	s.session.SendSoon(new(s.draft))
	room, choice := s.draft.Settings, s.Choice
	choice.Rounds, choice.Seats, choice.Teams, choice.Listed = room.Rounds, room.Seats, room.Teams, room.Listed
	choice.Format = room.Format
	s.Save()
}

func (s *optionsScreen) items() []ui.Item {
	t, room := s.env.Translator, &s.draft.Settings
	rules := s.picker.Item(t, s.pick)
	rules.Help, rules.HelpTone = s.picker.About(t)
	if config.IsUnsaved(s.draft.Settings.Rules) && s.refusal == nil {
		rules.Value, rules.Help, rules.Tone = label.Rules(t, room.Rules), "", scene.Ink
	}
	if s.refusal != nil && s.picker.Current().Err == nil {
		rules.Help, rules.HelpTone, rules.Tone = s.refusal.Error(), scene.Danger, scene.Danger
	}
	fewestSeats := ui.Clamp(len(session.Seated(&s.session.Room, false)), 2, seat.MaxPlayers)
	goal := func(rounds int) string { return label.Goal(t, seat.Versus, rounds) }
	sides := ui.Item{
		Label: t.Tr("Sides"), Value: t.Tr(session.SidesName(room.Teams)),
		Adjust: func(int) { room.Teams = !room.Teams },
		Help:   t.Tr("For a player's team or handicap, choose them in the room."),
	}
	if room.Format != protocol.AllAtOnce {
		sides = unavailable(sides, t.Tr("Teams need the format Everyone at once."))
	}
	items := []ui.Item{
		rules,
		ui.Stepper(t, "Rounds", "", &room.Rounds, ui.Span(1, protocol.MaxRounds, 1), goal),
		s.formatItem(),
		ui.Stepper(t, "Seats", "Those who come when every seat is taken watch.",
			&room.Seats, ui.Span(fewestSeats, seat.MaxPlayers, 1), strconv.Itoa),
		sides,
		{
			Label: t.Tr("Who can join"), Value: t.Tr(session.ListedName(room.Listed)),
			Adjust: func(int) { room.Listed = !room.Listed },
			Help:   t.Tr("Anyone who can reach a listed room sees it under Join. Otherwise they need the invite."),
		},
		s.botsItem(),
		chat.AllowItem(s.session),
	}
	if s.session.IsHost() {
		return slices.Concat(items, []ui.Item{s.Custom.Item(t, s.useCustom)}, s.hostActions())
	}
	// The rules may not be in this player's folder.
	items[0] = ui.Item{Label: rules.Label, Value: session.RoomRulesName(t, *room)}
	for i := range items {
		items[i].Adjust, items[i].Choose, items[i].Tone = nil, nil, scene.Ink
	}
	return items
}

func (s *optionsScreen) Handle(in control.Input) ui.Request {
	if !s.session.HasDelayed() {
		s.draft.RuleFile, s.draft.NewKeys = "", "" // the room has it, and would take it again as a change of rules
	}
	return s.menu.Handle(s.env, in, s.items())
}

func (s *optionsScreen) Draw(c *ui.Canvas) {
	page, about := c.Page(c.Tr("Room options")), session.AboutRoom(c.Translator, s.draft.Settings)
	if !s.session.IsHost() {
		about = c.Trf("Only the host, {{.}}, can change these.", s.session.NameOf(s.session.Room.Host))
	}
	c.Paragraph(&page, about, ui.Large().In(scene.Accent).Strong())
	s.menu.Draw(c, &page, s.items())
	reach.TakeReply(c, s.session)
}
