package coach

import (
	"math"
	"slices"

	"minofall/internal/base/i18n"
	"minofall/internal/files/store"
	"minofall/internal/game/records"
	"minofall/internal/scene"
	"minofall/internal/teach/progress"
)

// Remark says what a game that has just ended did better than those before it, or returns "".
// Its answer changes as the game is measured, and then reviewed.
func (a *Analyst) Remark(game *records.Summary) string {
	if !*a.Enabled || a.measures() || !a.Store.Skills().Ready() {
		return ""
	}
	tr := a.Env.Translator
	if gain, ok := a.Store.Skills().Profile().Improvement(game.Started); ok {
		return tr.Trf("{{.Skill}} is up: {{.Now}} (lately: {{.Before}})", i18n.Args{
			"Skill": tr.Tr(styleOf(gain.Skill).name),
			"Now":   tallyWords(tr, gain.Skill, gain.Now), "Before": tallyWords(tr, gain.Skill, gain.Before),
		})
	}
	if before, now, ok := accuracyGain(a.Store.Reviews(), game); ok {
		return tr.Trf("Accuracy is up: {{.Now}} (lately: {{.Before}})",
			i18n.Args{"Now": scene.Percent(now), "Before": scene.Percent(before)})
	}
	return ""
}

// accuracyGain compares a game's review with the latest of the player's earlier games in its mode.
func accuracyGain(reviews *store.Reviewed, game *records.Summary) (before, now int, found bool) {
	// One game's accuracy varies by 5 to 7 points, so a smaller gain says nothing.
	const leastGain, compared = 8, 5
	this := reviews.Of(store.IDOfListed(game))
	if this == nil || !this.Own {
		return 0, 0, false
	}
	sum, count := 0.0, 0.0
	for _, r := range slices.Backward(reviews.Games) {
		if count < compared && r.Own && r.Mode == game.Mode && r.Started.Before(game.Started) {
			sum, count = sum+r.Accuracy, count+1
		}
	}
	before, now = int(math.Round(sum/max(count, 1))), int(math.Round(this.Accuracy))
	return before, now, count > 0 && now-before >= leastGain
}

// CountsForToday ticks off Today's game, and reports whether a game that has just ended was it.
// The skills must have been read.
func (a *Analyst) CountsForToday(game *records.Summary) bool {
	profile := a.Store.Skills().Profile()
	waits := func(s progress.Step) bool { return s.Activity == progress.RealGame && s.Left() > 0 }
	counts := profile.Begun(progress.DayOf(game.Started)) && slices.ContainsFunc(profile.Today.Steps, waits) &&
		game.Mode == profile.Today.Mode() && !game.Trivial()
	if counts {
		a.Store.Skills().Change(func(p *progress.Profile) { p.Advance(progress.RealGame, 1) })
	}
	return counts
}
