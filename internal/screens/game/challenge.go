package game

import (
	"minofall/internal/base/i18n"
	"minofall/internal/game/challenge"
	"minofall/internal/game/records"
	"minofall/internal/scene"
	"minofall/internal/scene/control"
	"minofall/internal/view/label"
	"minofall/internal/view/medal"
	"minofall/internal/view/ui"
)

// This file is what the results add for a challenge.

// leastChartHeight is the room that the medal must leave for the chart to be shown too.
const leastChartHeight = 110

// medal returns the one that the game won, and whether it is better than any before.
func (o *outcome) medal() (won challenge.Medal, isNew bool) {
	won = o.challenge.MedalOf(&o.summary)
	return won, won > o.challenge.MedalOf(o.best)
}

func (r *resultsScreen) nextChallenge() ui.Request { return r.deps.Challenges(r.challenge, 1) }

func (r *resultsScreen) backToPath() ui.Request { return r.deps.Challenges(r.challenge, 0) }

// challengeButtons leads with the next challenge once this one has its gold.
func (r *resultsScreen) challengeButtons() []ui.Button {
	buttons := []ui.Button{
		{Label: r.env.Tr("Retry"), Do: r.again},
		{Label: r.env.Tr("Next challenge"), Do: r.nextChallenge},
		{Label: r.env.Tr("Watch replay"), Do: r.watch},
		{Label: r.env.Tr("Review"), Do: r.review},
		{Label: r.env.Tr("Challenges"), Do: r.backToPath},
	}
	if won, _ := r.medal(); won == challenge.Gold {
		buttons[0], buttons[1] = buttons[1], buttons[0]
	}
	buttons[0].Tone = scene.Accent
	return buttons
}

func (r *resultsScreen) addChallengeShortcuts(c *ui.Canvas) {
	c.ActionShortcut("Retry", control.Restart, r.again)
	c.Shortcut("Next challenge", control.Figures, r.nextChallenge)
	c.Shortcut("", control.Review, r.review)
	c.OnBack("Challenges", r.backToPath)
}

// drawMedal shows the medal won and the way to the next, at the top of an area, and uses that up.
func (r *resultsScreen) drawMedal(c *ui.Canvas, area *ui.Box) {
	const height = 76
	won, isNew := r.medal()
	row := c.Card(area.CutTop(height, ui.Gap), "")
	medal.Draw(c, row.CutLeft(row.H, ui.Gap), won, won > challenge.NoMedal)
	name := row.CutTop(row.H*0.56, 0)
	c.Inline(&name, c.Tr(won.Name()), ui.Heading().In(medal.Tone(won)))
	if isNew {
		c.Pill(&name, scene.AlignLeft, c.Tr("New medal"), medal.Tone(won))
	}
	c.Text(row, r.wayToNextMedal(c, won), ui.Body())
}

func (r *resultsScreen) wayToNextMedal(c *ui.Canvas, won challenge.Medal) string {
	if won == challenge.Gold {
		return c.Tr(r.challenge.Task)
	}
	s, next := &r.summary, won+1
	needs := c.Trf("{{.Medal}} needs {{.Mark}}",
		i18n.Args{"Medal": c.Tr(next.Name()), "Mark": medal.Mark(r.challenge, next)})
	switch gap := r.challenge.Mark(next) - s.Result(); {
	case !records.Rankable(r.result):
		return c.Tr("Unranked")
	case s.Unfinished():
		return c.Tr(r.challenge.Task)
	case s.Mode.IsRace() && gap < 0:
		return label.Join(needs, c.Trf("{{.}} too slow", label.Result(s.Mode, -gap)))
	case !s.Mode.IsRace() && gap > 0:
		return label.Join(needs, c.Trf("{{.}} to go", label.Result(s.Mode, gap)))
	default:
		return c.Tr("Unranked") // its result would have been enough
	}
}
