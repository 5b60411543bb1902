package seat

import (
	"minofall/core"
	"minofall/internal/base/i18n"
)

// Mode names a row of the table of modes. It is stored in replays, records and settings.
type Mode string

// The modes. Code asks a mode's [Spec] what to do, and never compares it with one of these.
const (
	Marathon Mode = "marathon"
	Sprint   Mode = "sprint"
	Ultra    Mode = "ultra"
	Dig      Mode = "dig"
	Zen      Mode = "zen"
	Survival Mode = "survival"
	Combo    Mode = "combo"
	Daily    Mode = "daily"
	Versus   Mode = "versus"
)

// MaxPlayers is the most players that any mode takes.
const MaxPlayers = 16

// MaxGoal is the highest goal of any mode.
const MaxGoal = 10_000

// Unit is what a mode's goal counts.
type Unit uint8

// The units.
const (
	NoUnit  Unit = iota
	Lines        // to clear
	Minutes      // to play for
	Rows         // of garbage to dig through
	Rounds       // to win; a referee decides them
)

// Ranking is how a mode's games are compared.
type Ranking uint8

// The rankings.
const (
	ByScore     Ranking = iota // the most points
	ByTime                     // the least time to the goal
	ByEndurance                // the most time before a top-out
	ByCombo                    // the longest combo
	Unranked
	ByCount // the most of what the rules' goal counts
)

// Spec is everything that sets one mode apart from the others.
type Spec struct {
	Mode        Mode
	Name, About i18n.Msg

	Unit Unit
	// Goals are the goals that menus offer. The slice is shared: do not change it.
	Goals []int
	// Endless says that the goal may be zero, which plays on to the rules' own end.
	Endless bool
	Ranking Ranking
	// StartOptions lets the player choose a starting level and garbage. Without it
	// everyone starts alike, so that records compare.
	StartOptions bool
	// Practice allows undo, hints and play without gravity, and empties the field in place of a top-out.
	Practice bool
	// Splits says that the time of each line is kept, to be compared with the record's.
	Splits bool
	// QuickRestart says that players restart so often that it never needs confirming.
	QuickRestart bool
	// FaultOptions offers a sound on a finesse fault, and a restart on one.
	FaultOptions bool
	// Rivals says that a replay of the mode can be raced.
	Rivals bool
	// Rising says that garbage rises by the clock. See RiseInterval.
	Rising bool
	// Custom says that the goal is in the rules.
	Custom bool
	// OncePerDay says that everyone plays the same game, with the usual goal, DailyRules and the
	// day's seed, and that only the first try of a day is ranked.
	OncePerDay         bool
	MinSeats, MaxSeats int

	// width, if not zero, replaces that of the rules' field. board is what a game starts on if its setup has none.
	width int
	board []string
	// aboutAtOneSpeed replaces an About that would be untrue under rules that never speed up.
	aboutAtOneSpeed i18n.Msg
	usualGoal       func(*core.Rules) int
	// goalMet is asked after each lock. A goal in minutes or rounds is met by the clock or the referee instead.
	goalMet func(*Seat) bool
}

// modes is in menu order.
//
//nolint:gochecknoglobals // never written; Go has no constant tables, and building one would allocate
var modes = [...]Spec{
	{
		Mode: Marathon, Name: "Marathon", About: "Score all you can while the pieces get faster.",
		aboutAtOneSpeed: "Score all you can, at a speed that never changes.",
		Unit:            Lines, Goals: []int{150, 0}, Endless: true,
		usualGoal: marathonLines, goalMet: linesClearedOrCompleted,
		Ranking: ByScore, StartOptions: true, MinSeats: 1, MaxSeats: 1,
	},
	{
		Mode: Sprint, Name: "Sprint", About: "Clear the lines as fast as you can.",
		Unit: Lines, Goals: []int{20, 40, 100}, usualGoal: always(40), goalMet: linesCleared,
		Ranking: ByTime, Splits: true, QuickRestart: true, FaultOptions: true, Rivals: true, MinSeats: 1, MaxSeats: 1,
	},
	{
		Mode: Ultra, Name: "Ultra", About: "Score all you can before the time is up.",
		Unit: Minutes, Goals: []int{2, 3}, usualGoal: always(2), goalMet: completed,
		Ranking: ByScore, Rivals: true, MinSeats: 1, MaxSeats: 1,
	},
	{
		Mode: Dig, Name: "Dig", About: "Race down through rows of garbage.",
		Unit: Rows, Goals: []int{10, 18, 100}, usualGoal: always(10), goalMet: garbageCleared,
		Ranking: ByTime, Rivals: true, MinSeats: 1, MaxSeats: 1,
	},
	{
		Mode: Zen, Name: "Zen", About: "No way to lose, and any piece can be taken back.",
		Unit: NoUnit, Goals: []int{0}, Endless: true, usualGoal: always(0), goalMet: completed,
		Ranking: ByScore, StartOptions: true, Practice: true, MinSeats: 1, MaxSeats: 1,
	},
	{
		Mode: Survival, Name: "Survival", About: "Last as long as you can while garbage rises ever faster.",
		Unit: NoUnit, Goals: []int{0}, Endless: true, usualGoal: always(0), goalMet: completed,
		Ranking: ByEndurance, Rising: true, MinSeats: 1, MaxSeats: 1,
	},
	{
		Mode: Combo, Name: "Combo",
		About: "Clear a line with every piece in a four-wide well. It ends when your combo breaks.",
		Unit:  NoUnit, Goals: []int{0}, Endless: true, usualGoal: always(0), goalMet: comboBroken,
		Ranking: ByCombo, QuickRestart: true, MinSeats: 1, MaxSeats: 1,
		width: 4, board: []string{"X...", "XX.."},
	},
	{
		Mode: Daily, Name: "Daily",
		About: "Two minutes, with the same pieces for everyone. Only the day's first try is ranked.",
		Unit:  Minutes, Goals: []int{2}, usualGoal: always(2), goalMet: completed,
		Ranking: ByScore, OncePerDay: true, MinSeats: 1, MaxSeats: 1,
	},
	{
		Mode: Versus, Name: "Versus", About: "Clear lines to send garbage to the other side.",
		Unit: Rounds, Goals: []int{1, 2, 3, 5, 7}, usualGoal: always(2),
		Ranking: Unranked, MinSeats: 2, MaxSeats: MaxPlayers,
	},
	customSpec(Custom, ByScore), customSpec(customRace, ByTime),
	customSpec(customSurvival, ByEndurance), customSpec(customCount, ByCount),
}

func always(goal int) func(*core.Rules) int { return func(*core.Rules) int { return goal } }

func marathonLines(rules *core.Rules) int { return rules.Traits().MarathonLines }

// completed reports whether the game has passed the rules' last level.
func completed(s *Seat) bool { return s.game.Status().Completed }

func linesCleared(s *Seat) bool { return s.setup.Goal > 0 && s.game.Status().Lines >= s.setup.Goal }

func linesClearedOrCompleted(s *Seat) bool { return linesCleared(s) || completed(s) }

func garbageCleared(s *Seat) bool { return s.game.GarbageLeft() == 0 }

// Modes returns every mode, in menu order.
func Modes() []Mode { return modesFor(MaxPlayers) }

// SoloModes returns the modes for one player, in menu order.
func SoloModes() []Mode { return modesFor(1) }

// modesFor returns the modes that need no more than so many players.
func modesFor(players int) []Mode {
	found := make([]Mode, 0, len(modes))
	for i := range modes {
		if modes[i].MinSeats <= players && !modes[i].Custom {
			found = append(found, modes[i].Mode)
		}
	}
	return found
}

// row returns nil for an unknown mode.
func (m Mode) row() *Spec {
	for i := range modes {
		if modes[i].Mode == m {
			return &modes[i]
		}
	}
	return nil
}

// Spec returns the mode's row of the table, or an empty row if the mode is unknown.
func (m Mode) Spec() Spec {
	if row := m.row(); row != nil {
		return *row
	}
	return Spec{}
}

// UsualGoal returns the goal of a player who has not chosen one.
func (m Mode) UsualGoal(rules *core.Rules) int {
	if row := m.row(); row != nil {
		return row.usualGoal(rules)
	}
	return 0
}

// About returns the mode's description, made true of a rule set.
func (m Mode) About(rules *core.Rules) i18n.Msg {
	spec := m.Spec()
	if spec.aboutAtOneSpeed != "" && !rules.Traits().SpeedsUp {
		return spec.aboutAtOneSpeed
	}
	return spec.About
}

// AllowsGoal reports whether a goal makes sense in the mode, whether or not menus offer it.
func (m Mode) AllowsGoal(goal int) bool {
	spec := m.Spec()
	if spec.OncePerDay {
		return goal == spec.Goals[0]
	}
	if goal == 0 {
		return spec.Endless
	}
	return spec.Unit != NoUnit && goal > 0 && goal <= MaxGoal
}

// IsTimed reports whether a game's result is its time.
func (m Mode) IsTimed() bool { return m.IsRace() || m.Spec().Ranking == ByEndurance }

// IsRace reports whether less time, rather than more points, makes a better game.
func (m Mode) IsRace() bool { return m.Spec().Ranking == ByTime }
