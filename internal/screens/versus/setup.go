// Package versus is the screens that set up a game for two sides at one machine.
package versus

import (
	"slices"
	"strconv"
	"strings"

	"minofall/core"
	"minofall/internal/base/i18n"
	"minofall/internal/bots/bot"
	"minofall/internal/bots/botplay"
	"minofall/internal/bots/tbp"
	"minofall/internal/files/config"
	"minofall/internal/game/records"
	"minofall/internal/game/replay"
	"minofall/internal/game/seat"
	"minofall/internal/scene/control"
	"minofall/internal/screens/rulepicker"
	"minofall/internal/view/label"
	"minofall/internal/view/ui"
)

// Deps is what the Versus screen needs.
type Deps struct {
	// Choice is changed by the screen, which then calls Save.
	Choice *config.VersusChoice
	Save   func()
	Bots   []config.OutsideBot
	Rules  config.RuleFolder
	Start  func(replay.Header) ui.Request
	Custom rulepicker.OpenEditor
	// Records returns nil while they are being read.
	Records func() *records.Records
}

// setupScreen chooses who plays whom, and how.
type setupScreen struct {
	ui.Base
	Deps
	env    *ui.Env
	picker rulepicker.Picker
	menu   ui.Menu
}

// NewSetup returns the Versus screen. A seat whose setting names an unknown bot goes back to its default.
func NewSetup(env *ui.Env, deps Deps) ui.Screen {
	s := &setupScreen{
		Deps: deps, env: env, picker: rulepicker.New(deps.Rules, &deps.Choice.Rules),
		menu: ui.Menu{Adjusted: deps.Save},
	}
	known := s.seatSettings()
	for seat, setting := range s.Choice.Seats {
		if at := slices.IndexFunc(known, func(name string) bool { return strings.EqualFold(name, setting) }); at >= 0 {
			s.Choice.Seats[seat] = known[at]
			continue
		}
		env.Warn(env.Trf("There is no bot named “{{.}}” in the settings", setting))
		s.Choice.Seats[seat] = config.Default().Versus.Seats[seat]
	}
	return s
}

func (s *setupScreen) Name() string { return "versus" }

// Resume reads the rule files again, since a custom game may have been saved.
func (s *setupScreen) Resume() { s.picker = rulepicker.New(s.Rules, &s.Choice.Rules) }

// seatSettings returns every value that a seat's setting can have.
func (s *setupScreen) seatSettings() []string {
	all := []string{config.Human}
	for strength := 1; strength <= bot.MaxStrength; strength++ {
		all = append(all, strconv.Itoa(strength))
	}
	for _, b := range s.Bots {
		if !slices.Contains(all, b.Name) {
			all = append(all, b.Name)
		}
	}
	return all
}

// playerFor turns one of the seatSettings into a player.
func playerFor(setting string) seat.Player {
	switch strength, _ := strconv.Atoi(setting); {
	case setting == config.Human:
		return seat.Player{}
	case strength >= 1 && strength <= bot.MaxStrength:
		return seat.Player{Strength: strength}
	default:
		return seat.Player{Strength: bot.MaxStrength, Name: setting}
	}
}

func (s *setupScreen) players(rules *core.Rules) []seat.Player {
	players := []seat.Player{playerFor(s.Choice.Seats[0]), playerFor(s.Choice.Seats[1])}
	most := rules.Traits().Height / 2
	players[0].Rubble = ui.Clamp(-s.Choice.Handicap, 0, most)
	players[1].Rubble = ui.Clamp(s.Choice.Handicap, 0, most)
	switch boost := s.Choice.Boost; {
	case boost < 0:
		players[0].Attack = 100 - boost
	case boost > 0:
		players[1].Attack = 100 + boost
	}
	return players
}

func (s *setupScreen) seatItem(side string, seat int) ui.Item {
	setting := &s.Choice.Seats[seat]
	item := ui.Item{
		Label: side, Value: label.Player(s.env.Translator, playerFor(*setting), seat),
		Help:   s.env.Tr("A person, or the computer at a strength from 1 to 10. Outside bots from the settings file are here too."),
		Adjust: func(step int) { *setting = ui.Cycle(s.seatSettings(), *setting, step) },
	}
	if p := playerFor(*setting); p.IsBot() && p.Name == "" {
		item.Label = label.Join(side, s.pace(p.Strength))
		if tally := s.tallies()[p.Strength]; tally != (records.Tally{}) {
			item.Help = s.env.Trf("You have won {{.Wins}} and lost {{.Losses}} at this strength.",
				i18n.Args{"Wins": tally.Wins, "Losses": tally.Losses})
		}
	}
	return item
}

func (s *setupScreen) pace(strength int) string {
	return s.env.Trf("{{.}} pieces/s", label.Pace(botplay.PaceOf(strength).PiecesPerSecond))
}

// tallies returns nil until the wins and losses are known.
func (s *setupScreen) tallies() records.Tallies {
	if r := s.Records(); r != nil {
		return r.Computer
	}
	return nil
}

// challengeItem starts a match against a strength, on level terms.
func (s *setupScreen) challengeItem(strength int) ui.Item {
	return ui.Item{
		Label: s.env.Tr("Next to beat"),
		Value: label.Join(label.Player(s.env.Translator, seat.Player{Strength: strength}, 0), s.pace(strength)),
		Help:  s.env.Tr("Play the next strength that you have not beaten, with no handicap."),
		Choose: func() ui.Request {
			s.Choice.Seats, s.Choice.Handicap = [...]string{config.Human, strconv.Itoa(strength)}, 0
			s.Choice.Boost = 0
			s.Save()
			return s.start()
		},
	}
}

func (s *setupScreen) items() []ui.Item {
	t := s.env.Translator
	rules := s.picker.Item(t, func() {})
	rules.Help, _ = s.picker.About(t)
	items := []ui.Item{
		s.seatItem(t.Tr("Left side"), 0), s.seatItem(t.Tr("Right side"), 1), rules,
		ui.Stepper(t, "Rounds", "", &s.Choice.Rounds, seat.Versus.Spec().Goals,
			func(n int) string { return label.Goal(t, seat.Versus, n) }),
		ui.Stepper(t, "Handicap", "One side starts each round on rows of garbage.",
			&s.Choice.Handicap, ui.Span(-10, 10, 1), s.handicapName),
		ui.Stepper(t, "Stronger attack", "One side sends and cancels more rows with each clear.",
			&s.Choice.Boost, ui.Span(-100, 100, 25), s.boostName),
		{Label: t.Tr("Start")},
	}
	for i := range items {
		items[i].Choose, items[i].Verb = s.start, "Start"
	}
	items = append(items, s.Custom.Item(t, s.startWith))
	if tallies := s.tallies(); tallies != nil {
		if next := tallies.NextUnbeaten(bot.MaxStrength); next > 0 {
			items = append(items, s.challengeItem(next))
		}
	}
	return items
}

func (s *setupScreen) handicapName(rows int) string {
	switch {
	case rows < 0:
		return s.env.Trf("Left side, {{.}}", -rows)
	case rows > 0:
		return s.env.Trf("Right side, {{.}}", rows)
	default:
		return s.env.Tr("None")
	}
}

func (s *setupScreen) boostName(boost int) string {
	switch {
	case boost < 0:
		return s.env.Tr("Left side") + " " + label.Times(100-boost)
	case boost > 0:
		return s.env.Tr("Right side") + " " + label.Times(100+boost)
	default:
		return s.env.Tr("None")
	}
}

func (s *setupScreen) start() ui.Request { return s.startWith(s.picker.Current()) }

func (s *setupScreen) startWith(set config.RuleSet) ui.Request {
	if set.Err != nil {
		return ui.Refuse(s.env, set.Err)
	}
	players := s.players(set.Rules)
	if slices.ContainsFunc(players, func(p seat.Player) bool { return p.Name != "" }) && !tbp.Supports(set.Rules) {
		s.env.Warn(s.env.Tr("Outside bots can only play with the modern field and pieces."))
		return ui.Stay()
	}
	return s.Start(replay.Header{
		RulesID: set.ID,
		Setup:   seat.Setup{Mode: seat.Versus, Rules: set.Rules, Goal: s.Choice.Rounds, Players: players},
	})
}

func (s *setupScreen) Handle(in control.Input) ui.Request {
	return s.menu.Handle(s.env, in, s.items())
}

func (s *setupScreen) Draw(c *ui.Canvas) {
	page := c.Page(c.Tr("Versus"))
	s.menu.Draw(c, &page, s.items())
}
