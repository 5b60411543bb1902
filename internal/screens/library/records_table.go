package library

import (
	"strconv"
	"time"

	"minofall/internal/base/i18n"
	"minofall/internal/game/records"
	"minofall/internal/scene"
	"minofall/internal/view/label"
	"minofall/internal/view/ui"
)

// drawTable lists a leaderboard's best games, over a chart of all of them.
func (s *recordsScreen) drawTable(c *ui.Canvas, room ui.Box, p *recordsPage) {
	const pitch, result, date = 28, 1, 4
	t, outdated := p.table, p.outdated
	cols := ui.Columns{
		{Title: "", Share: 0.08, Align: scene.AlignLeft},
		result: {Title: label.ResultTitle(t.Mode), Share: 0.22, Align: scene.AlignRight},
		{Title: "LINES", Share: 0.16, Align: scene.AlignRight},
		{Title: "PIECES/S", Share: 0.2, Align: scene.AlignRight},
		date: {Title: "DATE", Share: 0.34, Align: scene.AlignRight},
	}
	if outdated {
		until := time.Unix(lastPlayed(t), 0).Format(time.DateOnly)
		c.Paragraph(&room, c.Trf("Before these rules changed · last played {{.}}", until),
			ui.Small().In(scene.Gold).Centred())
	}
	if p.changes != "" {
		const mostLines = 2 // the ten best need the rest
		style := ui.Small().Centred()
		height := min(c.ParagraphHeight(p.changes, style, room.W), mostLines*style.LineHeight()+ui.SmallGap)
		c.Text(room.CutTop(height-ui.SmallGap, ui.SmallGap), p.changes, style.Wrapped())
	}
	cols.DrawHead(c, room.CutTop(ui.Label().LineHeight(), 0))
	rows := room.CutTop(pitch*float32(len(t.Best)), ui.Gap)
	s.list.Draw(c, rows, pitch, len(t.Best), true, func(i int, row ui.Box) {
		game, tone := &t.Best[i], scene.Ink
		if i == 0 {
			tone = scene.Gold
		}
		if c.Devices.Pointing && i == s.list.Focus {
			drawReviewButton(c, cols.Cell(row, date).Share(0, 3, 0))
		}
		cols.DrawRow(c, row, result, tone, strconv.Itoa(i+1), label.Result(t.Mode, game.Result()).String(),
			scene.Count(game.Lines).String(),
			label.PerSecond(game.Pieces, game.Duration).String(), label.Date(game.Started))
	})
	if len(t.Best) > 0 {
		addReplayShortcuts(c, t.Best[s.list.Focus].File, s.Watch, s.Review)
	}
	switch {
	case len(t.History) > 1:
		drawGames(c, room, progressChart(t), t.Games, time.Unix(t.History[0].At, 0), c.Tr("Best so far"))
	case !outdated: // no new game can join an outdated table
		c.Placeholder(room, c.Tr("Play again to see your progress."))
	}
}

// drawGames draws a chart with a bar for each game, under a legend in the tones of its bars and its line.
func drawGames(c *ui.Canvas, b ui.Box, chart ui.Chart, games int, since time.Time, lineName string) {
	legend := b.CutTop(ui.Small().LineHeight(), ui.SmallGap)
	c.Inline(&legend, lineName, ui.Small().In(chart.Line.Tone).Right())
	words := i18n.Plural{One: "{{.Count}} game since {{.Date}}", Other: "{{.Count}} games since {{.Date}}"}
	args := i18n.Args{"Count": scene.Count(games), "Date": since.Local().Format(time.DateOnly)}
	c.Text(legend, c.Trnf(words, games, args), ui.Small().In(chart.Bars.Tone))
	c.Chart(b, chart)
}

// progressChart has a bar for each game, under a line for the best so far. It marks each game that set a record.
func progressChart(t *records.Table) ui.Chart {
	chart := ui.Chart{
		Line: ui.Series{Tone: scene.Gold, Axis: ui.Axis{Step: 1, Label: ui.CountLabel}},
		Bars: ui.Series{Tone: scene.Accent},
		X:    ui.Axis{Most: float32(len(t.History)), Step: 1, Label: ui.CountLabel},
	}
	if len(t.History) < t.Games {
		// A long history keeps only some of its older games, so only the recent bars can be numbered.
		chart.X.Label = func(bar float32) scene.Number { return scene.Count(t.Games - len(t.History) + int(bar)) }
		chart.X.From = float32(len(t.History) - records.RecentGames + 1)
	}
	unit := float32(1)
	if t.Mode.IsTimed() {
		unit, chart.Line.Axis = 1000, ui.Axis{Seconds: true, Label: ui.ClockLabel}
	}
	var best float32
	for i, p := range t.History {
		result := float32(p.Result) / unit
		if i == 0 || (result != best && (result < best) == t.Mode.IsRace()) {
			best, chart.Marks = result, append(chart.Marks, scene.Mark{Point: i, Tone: scene.Gold})
		}
		chart.Bars.Values, chart.Line.Values = append(chart.Bars.Values, result), append(chart.Line.Values, best)
		chart.Line.Axis.Most = max(chart.Line.Axis.Most, result)
	}
	return chart
}
