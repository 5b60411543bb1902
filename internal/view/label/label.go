// Package label gives the game's things their names in the player's language:
// modes, goals, rule sets, seats, devices and results.
package label

import (
	"math"
	"slices"
	"strings"
	"time"

	"minofall/internal/base/i18n"
	"minofall/internal/game/challenge"
	"minofall/internal/game/records"
	"minofall/internal/game/seat"
	"minofall/internal/scene"
)

// Join puts a dot between the parts that are not empty.
func Join(parts ...string) string {
	return strings.Join(slices.DeleteFunc(parts, func(p string) bool { return p == "" }), " · ")
}

// Sentences puts one after another, with a space if the language has one there. Either may be empty.
func Sentences(t *i18n.Translator, first, second string) string {
	if first == "" || second == "" {
		return first + second
	}
	return t.Trf("{{.Advice}} {{.Outcome}}", i18n.Args{"Advice": first, "Outcome": second})
}

// Mode names a mode.
func Mode(t *i18n.Translator, mode seat.Mode) string { return t.Tr(mode.Spec().Name) }

// Goal names a goal, such as "40 lines".
func Goal(t *i18n.Translator, mode seat.Mode, goal int) string {
	switch unit := mode.Spec().Unit; {
	case goal == 0:
		return t.Tr("Endless")
	case unit == seat.Minutes:
		return t.Trn(i18n.Plural{One: "{{.}} minute", Other: "{{.}} minutes"}, goal)
	case unit == seat.Rows:
		return Rows(t, goal)
	case unit == seat.Rounds:
		return t.Trf("First to {{.}}", goal)
	default:
		return t.Trn(i18n.Plural{One: "{{.}} line", Other: "{{.}} lines"}, goal)
	}
}

// Rows counts rows of garbage.
func Rows(t *i18n.Translator, rows int) string {
	return t.Trn(i18n.Plural{One: "{{.}} row", Other: "{{.}} rows"}, rows)
}

// Game names a game in a few words, such as "Sprint · Modern".
func Game(t *i18n.Translator, mode seat.Mode, rules string) string {
	if name := challenge.NameOf(rules); name != "" && mode.Spec().Custom {
		return Join(t.Tr("Challenge"), t.Tr(name))
	}
	return Join(Mode(t, mode), Rules(t, rules))
}

// Leaderboard is Game with the goal too.
func Leaderboard(t *i18n.Translator, key records.LeaderboardKey) string {
	if key.Goal == 0 {
		return Game(t, key.Mode, key.Rules) // whether it is endless depends on the rules
	}
	return Join(Mode(t, key.Mode), Goal(t, key.Mode, key.Goal), Rules(t, key.Rules))
}

// Wins writes the rounds that two sides have won.
func Wins(t *i18n.Translator, first, second int) string {
	return t.Trf("{{.First}} – {{.Second}}", i18n.Args{"First": first, "Second": second})
}

// Result returns the number that a mode is ranked by, as a time or as a count.
func Result(mode seat.Mode, result int64) scene.Number {
	if mode.IsTimed() {
		return scene.ExactTime(int(result))
	}
	return scene.Count(result)
}

// ResultTitle heads the number that a mode is ranked by.
func ResultTitle(mode seat.Mode) i18n.Msg {
	switch {
	case mode.IsTimed():
		return "TIME"
	case mode.Spec().Ranking == seat.ByCombo:
		return "COMBO"
	case mode.Spec().Ranking == seat.ByCount:
		return "COUNT"
	default:
		return "SCORE"
	}
}

// PerSecond returns a rate to two decimal places.
func PerSecond(count, ms int) scene.Number {
	return scene.Hundredths(int64(count) * 100_000 / int64(max(ms, 1)))
}

// Pace returns a bot's pieces a second, as PerSecond writes a player's.
func Pace(piecesPerSecond float64) scene.Number {
	return scene.Hundredths(int64(math.Round(100 * piecesPerSecond)))
}

// Date writes a moment in local time.
func Date(t time.Time) string { return t.Local().Format("2006-01-02 15:04") }
