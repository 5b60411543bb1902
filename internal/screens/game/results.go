package game

import (
	"slices"

	"minofall/internal/base/i18n"
	"minofall/internal/game/battle"
	"minofall/internal/game/records"
	"minofall/internal/game/seat"
	"minofall/internal/scene"
	"minofall/internal/scene/control"
	"minofall/internal/view/label"
	"minofall/internal/view/playfield"
	"minofall/internal/view/standings"
	"minofall/internal/view/ui"
)

// Coach is what the results need of the coach.
type Coach struct {
	// Remark says what has improved, or returns "".
	Remark func(*records.Summary) string
	// CountsForToday is asked once. If it says yes, the results lead back to Today.
	CountsForToday func(*records.Summary) bool
	Today          func() ui.Request
}

// resultsScreen shows how a game went, and how it compares with the records.
type resultsScreen struct {
	ui.Base
	*outcome
	env     *ui.Env
	deps    Deps
	seating control.Seating

	backdrop    scene.Backdrop
	celebration playfield.Celebration
	panel       ui.Panel
	standings   standings.Card // of a match

	// coach is zero until it is ready.
	coach    Coach
	forToday bool
	remark   string
}

func (r *resultsScreen) Name() string { return "results" }

func (r *resultsScreen) Close() { r.standings.Close() }

// Update follows the figures and the coach, which study the game in the background.
func (r *resultsScreen) Update(int) ui.Request {
	r.standings.Update(r.env)
	if r.coach.Remark == nil {
		coach, ready := r.deps.Coach()
		if !ready {
			return ui.Stay()
		}
		r.coach, r.forToday = coach, coach.CountsForToday(&r.summary)
	}
	if r.remark == "" {
		r.remark = r.coach.Remark(&r.summary)
	}
	return ui.Stay()
}

func (r *resultsScreen) again() ui.Request {
	return r.deps.again(r.journal, r.result.Battle, r.seating)
}

func (r *resultsScreen) review() ui.Request { return r.deps.Review(r.journal) }

func (r *resultsScreen) figures() ui.Request { return r.deps.Figures(r.journal) }

func (r *resultsScreen) watch() ui.Request { return r.deps.Watch(r.journal) }

func (r *resultsScreen) buttons() []ui.Button {
	if r.challenge != nil {
		return r.challengeButtons()
	}
	again := r.env.Tr("Play again")
	if r.isVersus() {
		again = r.env.Tr("Rematch")
	}
	buttons := []ui.Button{
		{Label: r.env.Tr("Back to Today"), Do: r.coach.Today},
		{Label: again, Do: r.again},
		{Label: r.env.Tr("Watch replay"), Do: r.watch},
		{Label: r.env.Tr("Review"), Do: r.review},
	}
	if back := r.deps.BackToRules; back != nil {
		buttons = slices.Insert(buttons, 2, ui.Button{Label: r.env.Tr("Change rules"), Do: back})
	}
	if r.isVersus() {
		buttons = append(buttons, ui.Button{Label: r.env.Tr("Figures"), Do: r.figures})
	}
	buttons = append(buttons, ui.Button{Label: r.env.Tr("Main menu"), Do: ui.Home})
	if !r.forToday {
		buttons = buttons[1:]
	}
	buttons[0].Tone = scene.Accent
	return buttons
}

func (r *resultsScreen) Handle(in control.Input) ui.Request {
	if in.Does(control.HardDrop) && in.Is(control.Confirm) {
		return ui.Stay() // the key that drops pieces is pressed too often to be trusted with starting a game
	}
	return r.panel.Handle(r.env, in)
}

func (r *resultsScreen) heading() i18n.Msg {
	own := r.result.Battle.Seat(0)
	switch outcome := r.summary.Outcome; {
	case outcome == seat.ToppedOut && !own.Game().Status().Completed:
		return "Game over"
	case outcome == seat.Failed:
		return label.Failure(own.Failure())
	case outcome != seat.Reached:
		return "Game ended"
	case r.summary.Mode.Spec().Unit == seat.Minutes, r.summary.Mode == seat.Custom && own.Now() == own.Deadline():
		return "Time is up"
	case r.summary.Mode.Spec().Ranking == seat.ByCombo && !own.Game().Status().Completed:
		return "Combo broken"
	default:
		return "Complete"
	}
}

func (r *resultsScreen) Draw(c *ui.Canvas) {
	const widest, tallest = 1100, 900
	c.Scene.Backdrop = r.backdrop
	page := c.Body().Within(widest+4*ui.Gap, tallest).Inset(2*ui.Gap, ui.Gap)
	r.panel.Begin()
	r.panel.Foot(c, &page, r.buttons()...)
	r.panel.End(c)
	if r.remark != "" {
		ink := ui.Body().Strong().In(scene.Good).Centred()
		c.Text(page.CutBottom(ink.LineHeight(), ui.SmallGap), r.remark, ink)
	}
	if r.isVersus() {
		r.drawVersus(c, page)
	} else {
		r.drawSolo(c, page)
	}
	if r.challenge != nil {
		r.addChallengeShortcuts(c)
		return
	}
	c.ActionShortcut("", control.Restart, r.again)
	c.Shortcut("Review", control.Review, r.review)
	if r.isVersus() {
		c.Shortcut("Figures", control.Figures, r.figures)
	}
	c.OnBack("Main menu", ui.Pop)
	if back := r.deps.BackToRules; back != nil {
		c.OnBack("Change rules", back)
	}
}

func (r *resultsScreen) drawSolo(c *ui.Canvas, page ui.Box) {
	headHeight := ui.Title().LineHeight() + ui.Small().LineHeight() + ui.Display().LineHeight()
	top := page.CutTop(headHeight+statsHeight(), ui.Gap)
	if game := r.result.Battle.Seat(0).Game(); !c.Narrow() {
		const widest, frame = 240, 4
		traits := game.Rules().Traits()
		width := min(top.H*float32(traits.Width)/float32(traits.Height), widest)
		playfield.DrawPicture(c, top.CutLeft(width, ui.Padding).Inset(frame, frame), game)
	}
	r.drawStats(c, top.CutBottom(statsHeight(), 0))
	if r.challenge != nil {
		r.drawMedal(c, &page)
	}
	if r.challenge == nil || page.H >= leastChartHeight {
		r.drawChartAndSplits(c, page)
	}

	about := label.Leaderboard(c.Translator, r.summary.LeaderboardKey)
	if r.summary.Mode.Spec().OncePerDay && !r.result.Header.TakenOver {
		about = label.Join(about, seat.DayOf(r.summary.Started).String())
	}
	if r.summary.Mode.Spec().Custom && r.challenge == nil { // a challenge has its medal instead
		about = label.Join(about, label.Target(c.Translator, r.result.Header.Rules.Goal()))
	}
	title := top.CutTop(ui.Title().LineHeight(), 0)
	r.drawRace(c, &title)
	c.Text(title, c.Tr(r.heading()), ui.Title())
	c.Line(&top, label.Join(about, r.aboutRival(c, top.W/4)), ui.Small())
	r.drawStanding(c, top.CutRight(top.W*0.38, ui.Gap).Inset(0, ui.SmallGap))
	r.drawHeadline(c, top)
	if r.place == 1 {
		r.celebration.Draw(c, top)
	}
}

// drawHeadline writes the result large, or after the grade under rules that give one.
func (r *resultsScreen) drawHeadline(c *ui.Canvas, row ui.Box) {
	s, style := &r.summary, ui.Display()
	if grade := r.result.Battle.Seat(0).Game().Status().Grade; grade != "" {
		words := c.Trf("Grade {{.}}", ui.Printable(grade))
		c.Text(row.CutLeft(min(c.Width(words, style), row.W*2/3), ui.Gap), words, style.In(scene.Gold))
		style = ui.Heading()
	}
	switch unfinished := s.Mode.IsRace() && s.Outcome != seat.Reached; {
	case unfinished && s.Mode.Spec().Custom:
		target := r.result.Header.Rules.Goal().Target
		c.Text(row, scene.Count(s.Count).String()+" / "+scene.Count(target).String(), style.In(scene.Muted))
	case unfinished:
		c.Text(row, c.Tr("Unfinished"), style.In(scene.Muted))
	default:
		c.Number(row, "", label.Result(s.Mode, s.Result()), style.In(scene.Accent))
	}
}

// drawStanding says how the game compares with the records.
func (r *resultsScreen) drawStanding(c *ui.Canvas, b ui.Box) {
	note := ui.Body().In(scene.Muted).Right()
	old := b.CutBottom(note.LineHeight(), 0)
	switch {
	case r.place == 1:
		c.Pill(&b, scene.AlignRight, c.Tr("★ New best"), scene.Gold)
	case r.place > 1:
		c.Number(b, "Place {{.}}", scene.Count(r.place), ui.Heading().In(scene.Gold).Right())
	case !r.summary.Ranked && (!records.Rankable(r.result) || r.summary.Outcome == seat.Reached):
		c.Text(b, c.Tr("Unranked"), note)
	}
	switch best := r.best; {
	case best != nil && r.place == 1:
		c.Text(old, label.Join(c.Trf("Was {{.}}", label.Result(best.Mode, best.Result())), r.margin(c)), note)
	case best != nil:
		c.Number(old, "Best {{.}}", label.Result(best.Mode, best.Result()), note)
	}
}

// margin says by how much a new best beat the old one.
func (r *resultsScreen) margin(c *ui.Canvas) string {
	gap := r.summary.Result() - r.best.Result()
	return c.Trf("{{.}} ahead", label.Result(r.summary.Mode, max(gap, -gap)))
}

func (r *resultsScreen) drawVersus(c *ui.Canvas, page ui.Box) {
	const widest, tallest = 760, 600
	b := r.result.Battle
	name := func(index int) string { return label.Among(c.Translator, r.result.Header.Players, index) }
	heading, about := c.Tr("Game ended"), label.Leaderboard(c.Translator, r.summary.LeaderboardKey)
	if b.Winner() != battle.Nobody {
		heading = c.Trf("{{.}} wins", name(b.Winner()))
	}
	if b.Outcome() == seat.Forfeited && b.Seats() == 2 {
		about = c.Trf("{{.}} forfeits", name(1-b.Winner()))
		if r.forfeit != nil {
			about = label.Join(about, ui.Printable(r.forfeit.Error()))
		}
	}
	page = page.Within(widest, tallest)
	title := page.CutTop(ui.Title().LineHeight(), 0)
	c.Text(title, heading, ui.Title().Centred())
	// A bot's error can be of any length, so its lines are limited.
	style := ui.Body().In(scene.Muted).Centred().Wrapped()
	c.Text(page.CutTop(min(c.ParagraphHeight(about, style, page.W), 3*style.LineHeight()), ui.SmallGap), about, style)
	r.standings.Draw(c, page, b)
	if r.won() {
		r.celebration.Draw(c, title)
	}
}
