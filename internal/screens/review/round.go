package review

import (
	"slices"

	"minofall/core"
	"minofall/internal/base/i18n"
	"minofall/internal/game/seat"
	"minofall/internal/scene"
	"minofall/internal/scene/control"
	"minofall/internal/teach/match"
	"minofall/internal/view/label"
	"minofall/internal/view/ui"
)

// roundLayout is where the parts of a round's page go.
type roundLayout struct{ head, board, rival, figures, move, chart, moments ui.Box }

const (
	// nameHeight is that of the name over a board, and of the row with the round's number.
	nameHeight = 36
	// momentsHeight suits three cards side by side, or three rows.
	momentsHeight = 140
	// The card of figures needs figuresHeight, and has a heading from roomyFigures on.
	figuresHeight, roomyFigures = 200, 250
)

func layOutRound(c *ui.Canvas, page ui.Box, t *core.Traits) (l roundLayout) {
	const moveHeight, rivalWidth, tallest = 188, 156, 1000
	headHeight := ui.Title().LineHeight() + nameHeight
	if c.Narrow() {
		l.head = page.CutTop(headHeight, ui.SmallGap)
	}
	switch {
	case c.Narrow() && c.H >= tallest: // the boards stand over the rest
		l.board = page.CutTop(page.H-moveHeight-2*momentsHeight-3*ui.Gap, ui.Gap)
		l.rival = l.board.CutRight(2*rivalWidth-ui.Padding, ui.Gap)
		l.figures = l.rival.CutRight(rivalWidth, ui.Gap).Within(rivalWidth, roomyFigures)
	case c.Narrow(): // the opponent stands under the board
		l.board = page.CutLeft(page.W*0.45, ui.Gap)
		l.rival = l.board.CutBottom(figuresHeight, ui.Gap)
		l.figures = l.rival.CutRight(l.rival.W/2, ui.SmallGap)
	default:
		l.board = page.CutLeft(min(boardWidth(t, page.H-nameHeight), page.W*0.32), ui.Gap)
		l.rival = page.CutLeft(min(rivalWidth, page.W*0.23), ui.Gap)
		l.figures = l.rival.CutBottom(roomyFigures, ui.SmallGap)
		l.head = page.CutTop(headHeight, ui.SmallGap)
	}
	if page.W < oneRowOfButtons {
		l.move = page.CutTop(moveHeight+ui.ButtonGap+ui.ButtonHeight+ui.Gap, ui.Gap)
	} else {
		l.move = page.CutTop(moveHeight, ui.Gap)
	}
	l.moments = page.CutBottom(momentsHeight, ui.Gap)
	l.chart = page
	return l
}

// own returns the part that the seat on show had in the round on show.
func (s *Screen) own() *match.SeatRound { return &s.game.rounds[s.round].Seats[s.seat] }

func (s *Screen) nameOf(t *i18n.Translator, seat int) string {
	return label.Among(t, s.viewer.Header().Players, seat)
}

// drawRound is the page of a match.
func (s *Screen) drawRound(c *ui.Canvas) {
	traits := s.viewer.Battle().Seat(s.seat).Game().Rules().Traits()
	l := layOutRound(c, c.Body().Inset(ui.Padding, ui.Gap).Within(1280, 1080), &traits)
	row := l.board.CutTop(nameHeight, 0)
	name := c.Shorten(s.nameOf(c.Translator, s.seat), ui.Body().Strong(), row.W-c.ButtonWidth(" ›"))
	c.InlineButton(&row, scene.AlignLeft, name+" ›", control.Alternate)
	answers := l.board.CutBottom(answersHeight, ui.SmallGap)
	s.drawBoard(c, l.board, &traits)
	s.drawRival(c, l.rival, &traits)
	s.drawFigures(c, l.figures)

	s.panel.Begin()
	s.drawMove(c, l.move)
	s.panel.Tile(c, l.chart, ui.Tile{Draw: s.drawPressure, Do: func() ui.Request { return s.stepMoment(1) }})
	s.drawAnswerButtons(c, answers)
	s.drawRoundHead(c, l.head)
	s.drawMoments(c, l.moments)
	s.panel.End(c)
	s.addMoveShortcuts(c)
	if len(s.game.rounds) > 1 {
		c.KeyShortcutPair("Round", control.KeyLeftBracket, control.KeyRightBracket, s.stepRound)
	}
	c.Shortcut("Other player", control.Alternate, ui.Staying(s.nextSeat))
}

func (s *Screen) drawRoundHead(c *ui.Canvas, b ui.Box) {
	row := b.CutTop(ui.Title().LineHeight(), 0)
	c.BackButton(&row)
	title, ink := s.question(c, row.W), ui.Title()
	if c.Width(title, ink) > row.W {
		ink = ui.Heading()
	}
	c.Text(row, title, ink)
	if count := len(s.game.rounds); count > 1 {
		arrow := func(sign string, step int) {
			place := b.CutRight(nameHeight, ui.SmallGap).Inset(0, 2)
			s.panel.Row(c, place, ui.Button{Label: sign, Do: func() ui.Request { return s.stepRound(step) }})
		}
		arrow("›", 1)
		numbers := i18n.Args{"At": s.roundNumber(s.round), "Count": s.roundNumber(count - 1)}
		place := c.Trf("Round {{.At}} of {{.Count}}", numbers)
		c.Text(b.CutRight(c.Width(place, ui.Body().Strong()), ui.SmallGap), place, ui.Body().Strong())
		arrow("‹", -1)
	}
	// The facts come in the order of their importance, for as long as they fit.
	facts := scene.Clock(s.own().End - s.own().Start).String()
	t := c.Translator
	for _, more := range [...]string{s.score(t), s.ending(t), s.source(t)} {
		if longer := label.Join(facts, more); c.Width(longer, ui.Small()) <= b.W {
			facts = longer
		}
	}
	c.Text(b, facts, ui.Small())
}

func (s *Screen) roundNumber(round int) int { return s.viewer.Header().RoundNumber(round) }

func (s *Screen) source(t *i18n.Translator) string {
	if s.viewer.Header().Import != nil {
		return "TETR.IO"
	}
	return label.Leaderboard(t, s.key)
}

// question is the title, with any name shortened to suit a width.
func (s *Screen) question(c *ui.Canvas, width float32) string {
	header, own := s.viewer.Header(), s.own()
	winner := slices.ContainsFunc(s.game.rounds[s.round].Seats, func(r match.SeatRound) bool { return r.Won })
	name := c.Shorten(s.nameOf(c.Translator, s.seat), ui.Heading(), width/2)
	args := i18n.Args{"Round": s.roundNumber(s.round), "Name": name}
	team := header.Players[s.seat].Team
	if team != 0 {
		args["Name"] = c.Trf("Team {{.}}", team)
	}
	switch you := team == 0 && isYou(&header.Setup, s.seat); {
	case !s.game.rounds[s.round].Decided:
		return c.Trf("Round {{.Round}} was not finished", args)
	case !winner:
		return c.Trf("Round {{.Round}} was a draw", args)
	case you && own.Won:
		return c.Trf("Why you won round {{.Round}}", args)
	case you:
		return c.Trf("Why you lost round {{.Round}}", args)
	case own.Won:
		return c.Trf("Why {{.Name}} won round {{.Round}}", args)
	default:
		return c.Trf("Why {{.Name}} lost round {{.Round}}", args)
	}
}

// isYou reports whether a seat can only be that of whoever is looking. Two people may have shared this machine.
func isYou(setup *seat.Setup, index int) bool {
	unnamed := 0
	for _, p := range setup.Players {
		if !p.IsBot() && p.Name == "" {
			unnamed++
		}
	}
	return setup.PlayedHere(index) && unnamed <= 1
}

// ending says how the round ended for the seat or, if it stayed in, for the last opponent to go out.
func (s *Screen) ending(t *i18n.Translator) string {
	seats, out := s.game.rounds[s.round].Seats, s.seat
	if s.own().Ending == match.StayedIn {
		for other := range seats {
			if !s.viewer.Header().Allies(s.seat, other) && (out == s.seat || seats[other].End > seats[out].End) {
				out = other
			}
		}
	}
	switch seats[out].Ending {
	case match.KnockedOut:
		return t.Trf("{{.}} topped out", s.nameOf(t, out))
	case match.GaveUp:
		return t.Trf("{{.}} gave up", s.nameOf(t, out))
	default:
		return ""
	}
}

// score is the seat's wins after the round, against those of the best opponent.
// It is empty after a round that an import left out.
func (s *Screen) score(t *i18n.Translator) string {
	round, best := &s.game.rounds[s.round], 0
	if !round.Decided || len(s.game.rounds) == 1 || s.roundNumber(s.round) != s.round+1 {
		return ""
	}
	for other := range round.Seats {
		if !s.viewer.Header().Allies(s.seat, other) {
			best = max(best, round.Seats[other].Wins)
		}
	}
	return label.Wins(t, s.own().Wins, best)
}
