// Package figures is the screen of a match's figures: every player's, for the whole match and for each round.
package figures

import (
	"context"
	"slices"

	"minofall/internal/base/i18n"
	"minofall/internal/game/battle"
	"minofall/internal/game/play"
	"minofall/internal/game/replay"
	"minofall/internal/scene"
	"minofall/internal/scene/control"
	"minofall/internal/scene/sound"
	"minofall/internal/teach/match"
	"minofall/internal/view/label"
	"minofall/internal/view/standings"
	"minofall/internal/view/ui"
)

// Match is what the screen shows.
type Match struct {
	header *replay.Header
	rounds []match.Round
	// whole is the table of the whole match.
	whole []standings.Row
}

// Analyse plays a copy of a match through. It is the work of a job.
func Analyse(ctx context.Context, viewer *play.Viewer) (Match, error) {
	rounds, err := match.RoundsOf(ctx, viewer)
	if err != nil {
		return Match{}, err
	}
	end := viewer.Fork()
	end.Seek(end.Duration())
	return Match{viewer.Header(), rounds, standings.OfMatch(end.Battle(), rounds)}, nil
}

// wholeMatch is the page before that of the first round.
const wholeMatch = -1

type screen struct {
	ui.Base
	Match
	env      *ui.Env
	practise func(seat int) ui.Request

	// page is a round, or wholeMatch. rows is its table, in which the list's focus is the seat that is charted.
	page int
	rows []standings.Row
	list ui.List
}

// New returns the screen, with the focus on a seat. practise, if set, starts a game against a seat's attacks.
func New(env *ui.Env, m Match, seat int, practise func(seat int) ui.Request) ui.Screen {
	s := &screen{Match: m, env: env, practise: practise}
	s.show(wholeMatch, seat)
	return s
}

// IsScreen reports whether a screen came from New.
func IsScreen(s ui.Screen) bool {
	_, is := s.(*screen)
	return is
}

func (s *screen) Name() string { return "figures" }

func (s *screen) seat() int { return s.rows[s.list.Focus].Seat }

func (s *screen) show(page, seat int) {
	s.page, s.rows = page, s.whole
	if page != wholeMatch {
		s.rows = standings.OfRound(&s.rounds[page])
	}
	s.list.Focus = slices.IndexFunc(s.rows, func(r standings.Row) bool { return r.Seat == seat })
}

// shown returns the rounds that the page covers.
func (s *screen) shown() []match.Round {
	if s.page == wholeMatch {
		return s.rounds
	}
	return s.rounds[s.page : s.page+1]
}

// turn goes to the next page or the one before, and from the last round to the whole match.
func (s *screen) turn(step int) ui.Request {
	pages := len(s.rounds) + 1
	s.show((s.page-wholeMatch+step+pages)%pages+wholeMatch, s.seat())
	s.env.Feedback.Cue(sound.MenuMove)
	return ui.Stay()
}

func (s *screen) Handle(in control.Input) ui.Request {
	s.list.Move(s.env, in, len(s.rows))
	return ui.Stay()
}

func (s *screen) nameOf(seat int) string {
	return label.Among(s.env.Translator, s.header.Players, seat)
}

func (s *screen) Draw(c *ui.Canvas) {
	const widest, tallest, leastChart, rowHeight = 1100, 1000, 136, 38
	page := c.Body().Inset(ui.Padding, ui.SmallGap).Within(widest, tallest)
	s.drawHead(c, page.CutTop(ui.Title().LineHeight(), 0))
	key := c.Tr("APM, APP: attack a minute, a piece. PPS: pieces a second. " +
		"VS: attack and garbage cleared, per 100 s. A KO goes to whoever's garbage rose last.")
	c.Footnote(&page, key, ui.Small().Scaled(0.87).Centred())
	s.drawTable(c, page.CutTop(min(float32(len(s.rows)+1)*rowHeight, page.H-leastChart), ui.SmallGap))
	s.drawPressure(c, page)

	c.HintPair("Player", control.Up, control.Down)
	if s.practise != nil {
		c.Shortcut("Practise against", control.Alternate, func() ui.Request { return s.practise(s.seat()) })
	}
	if len(s.rounds) > 1 {
		c.ShortcutPair("Round", control.Left, control.Right, s.turn)
		c.ShortcutPair("", control.PageUp, control.PageDown, s.turn)
	}
}

func (s *screen) drawHead(c *ui.Canvas, row ui.Box) {
	const pageWidth = 150
	c.BackButton(&row)
	if len(s.rounds) > 1 {
		page := c.Tr("Whole match")
		if s.page != wholeMatch {
			numbers := i18n.Args{"At": s.header.RoundNumber(s.page), "Count": s.header.RoundNumber(len(s.rounds) - 1)}
			page = c.Trf("Round {{.At}} of {{.Count}}", numbers)
		}
		c.InlineButton(&row, scene.AlignRight, "›", control.Right)
		c.Text(row.CutRight(pageWidth, ui.Gap), page, ui.Body().Strong().Centred())
		c.InlineButton(&row, scene.AlignRight, "‹", control.Left)
	}
	if s.practise != nil && c.Devices.Pointing {
		c.InlineButton(&row, scene.AlignRight, c.Tr("Practise against"), control.Alternate)
	}
	c.Text(row, c.Tr("Figures"), ui.Title())
}

func (s *screen) drawTable(c *ui.Canvas, card ui.Box) {
	const leastName = 60 // here the figures matter most
	c.Plate(card, ui.CardRadius)
	room := card.Inset(ui.SmallGap, 4)
	table := standings.NewTable(c, room, s.header.Players, s.rows, leastName)
	table.DrawHead(c, room.CutTop(table.Pitch, 0))
	s.list.Draw(c, room, table.Pitch, len(s.rows), true, func(i int, b ui.Box) {
		table.DrawRow(c, b.Centred(b.W, table.Pitch), &s.rows[i])
	})
}

// knockouts says who knocked the charted seat out, each name once, and how often if that was more than once.
func (s *screen) knockouts(c *ui.Canvas) string {
	var times [battle.MaxSeats]int
	for _, round := range s.shown() {
		if by, credited := round.Seats[s.seat()].KnockedOutBy(); credited {
			times[by]++
		}
	}
	var names []string
	for by, n := range times {
		if n > 1 {
			names = append(names, s.nameOf(by)+" ×"+scene.Count(n).String())
		} else if n == 1 {
			names = append(names, s.nameOf(by))
		}
	}
	if names == nil {
		return ""
	}
	return c.Trf("Knocked out by {{.}}", label.Join(names...))
}
