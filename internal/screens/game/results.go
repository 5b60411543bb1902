package game

import (
	"minofall/internal/base/i18n"
	"minofall/internal/game/records"
	"minofall/internal/game/seat"
	"minofall/internal/scene"
	"minofall/internal/scene/control"
	"minofall/internal/view/hud"
	"minofall/internal/view/label"
	"minofall/internal/view/ui"
)

type resultsScreen struct {
	ui.Base
	*outcome
	env     *ui.Env
	deps    Deps
	seating control.Seating

	backdrop    scene.Backdrop
	celebration hud.Celebration
	menu        ui.Menu
}

func (r *resultsScreen) Name() string { return "results" }

func (r *resultsScreen) again() ui.Request {
	return r.deps.again(r.journal, r.result.Battle, r.seating)
}

func (r *resultsScreen) items() []ui.Item {
	again := r.env.Tr("Play again")
	if r.isVersus() {
		again = r.env.Tr("Rematch")
	}
	return []ui.Item{
		{Label: again, Choose: r.again},
		{Label: r.env.Tr("Watch replay"), Choose: func() ui.Request { return r.deps.Watch(r.journal) }},
		{Label: r.env.Tr("Review"), Choose: func() ui.Request { return r.deps.Review(r.journal) }},
		{Label: r.env.Tr("Main menu"), Choose: ui.Home},
	}
}

func (r *resultsScreen) Handle(in control.Input) ui.Request {
	switch {
	case in.Does(control.HardDrop) && in.Command == control.Confirm:
		// The key that drops pieces is pressed too often to be trusted with starting a game.
	case in.DoesInMenu(control.Restart):
		return r.again()
	case in.Is(control.Review):
		return r.deps.Review(r.journal)
	default:
		return r.menu.HandleOrBack(r.env, ui.Sideways(in), r.items())
	}
	return ui.Stay()
}

func (r *resultsScreen) heading() i18n.Msg {
	switch outcome := r.summary.Outcome; {
	case outcome == seat.ToppedOut && !r.result.Battle.Seat(0).Game().Status().Completed:
		return "Game over"
	case outcome != seat.Reached:
		return "Game ended"
	case r.summary.Mode.Spec().Unit == seat.Minutes:
		return "Time is up"
	case r.summary.Mode.Spec().Ranking == seat.ByCombo && !r.result.Battle.Seat(0).Game().Status().Completed:
		return "Combo broken"
	default:
		return "Complete"
	}
}

func (r *resultsScreen) Draw(c *ui.Canvas) {
	c.Scene.Backdrop = r.backdrop
	page := c.Body().Centred(min(c.W-48, 1100), min(c.Body().H, 900)).Inset(0, 14)
	statistics := page.Row(0, page.H-58)
	if r.isVersus() {
		r.drawVersus(c, statistics)
	} else {
		r.drawSolo(c, statistics)
	}
	r.menu.DrawAcross(c, page.Row(page.H-46, 46), 20, r.items())
	c.HintPair("Choose", control.Left, control.Right)
	c.Hint("Select", control.Confirm)
	c.Hint("Review", control.Review)
	c.Hint("Main menu", control.Back)
}

func (r *resultsScreen) drawSolo(c *ui.Canvas, b ui.Box) {
	s, game := &r.summary, r.result.Battle.Seat(0).Game()
	const headHeight, gap = 136, 12
	r.drawCourseAndSplits(c, b.Row(headHeight+statsHeight+gap, b.H-headHeight-statsHeight-gap))
	b.H = headHeight + statsHeight
	if !c.Narrow() {
		traits := game.Rules().Traits()
		width := min((b.H-8)*float32(traits.Width)/float32(traits.Height), 240)
		hud.DrawPicture(c, b.Column(4, width).Inset(0, 4), game)
		b = b.Column(width+26, b.W-width-26)
	}
	c.Text(b.Row(0, 44), c.Tr(r.heading()), ui.Style{Size: 36, Bold: true})
	about := label.Leaderboard(c.Translator, s.LeaderboardKey)
	if s.Mode.Spec().OncePerDay && !r.result.Header.TakenOver {
		about = label.Join(about, seat.DayOf(s.Started).String())
	}
	c.Text(b.Row(44, 24), about, ui.Style{Size: 16, Tone: scene.Muted})

	headline := b.Row(66, 64)
	r.drawHeadline(c, headline.Column(0, b.W*0.6))
	r.drawStanding(c, headline.Column(b.W*0.62, b.W*0.38))
	r.drawStats(c, b.Row(headHeight, statsHeight))
	if r.place == 1 {
		r.celebration.Draw(c, headline)
	}
}

// drawHeadline writes the result large, or after the grade under rules that give one.
func (r *resultsScreen) drawHeadline(c *ui.Canvas, b ui.Box) {
	s, ink := &r.summary, ui.Style{Size: 56, Tone: scene.Accent, Bold: true}
	if grade := r.result.Battle.Seat(0).Game().Status().Grade; grade != "" {
		c.Text(b.Column(0, b.W*0.62), c.Trf("Grade {{.}}", ui.Printable(grade)), ui.Style{Size: 50, Tone: scene.Gold, Bold: true})
		b, ink.Size = b.Column(b.W*0.64, b.W*0.36), 26
	}
	if s.Mode.IsRace() && s.Outcome != seat.Reached {
		c.Text(b, c.Tr("Unfinished"), ui.Style{Size: min(ink.Size, 40), Tone: scene.Muted, Bold: true})
	} else {
		c.Number(b, "", label.Result(s.Mode, s.Result()), ink)
	}
}

// drawStanding says how the game compares with the records.
func (r *resultsScreen) drawStanding(c *ui.Canvas, b ui.Box) {
	note := ui.Style{Size: 16, Tone: scene.Muted, Align: scene.AlignRight}
	switch {
	case r.place == 1:
		badge := ui.BoxAt(b.Right()-160, b.Y+2, 160, 36)
		c.RoundedRect(badge, scene.Gold, 18)
		c.Text(badge.Inset(10, 0), c.Tr("★ New best"), ui.Style{Size: 19, Tone: scene.Background, Align: scene.AlignCentre, Bold: true})
	case r.place > 1:
		c.Number(b.Row(6, 30), "Place {{.}}", scene.Count(r.place), ui.Style{Size: 20, Tone: scene.Gold, Align: scene.AlignRight, Bold: true})
	case !r.summary.Ranked && (!records.Rankable(r.result) || r.summary.Outcome == seat.Reached):
		c.Text(b.Row(6, 30), c.Tr("Unranked"), note)
	}
	switch best := r.best; {
	case best != nil && r.place == 1:
		c.Text(b.Row(42, 22), label.Join(c.Trf("Was {{.}}", label.Result(best.Mode, best.Result())), r.margin(c)), note)
	case best != nil:
		c.Number(b.Row(42, 22), "Best {{.}}", label.Result(best.Mode, best.Result()), note)
	}
}

// margin says by how much a new best beat the old one.
func (r *resultsScreen) margin(c *ui.Canvas) string {
	gap := r.summary.Result() - r.best.Result()
	return c.Trf("{{.}} ahead", label.Result(r.summary.Mode, max(gap, -gap)))
}
