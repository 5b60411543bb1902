package library

import (
	"math"
	"slices"
	"time"

	"minofall/internal/base/i18n"
	"minofall/internal/files/store"
	"minofall/internal/game/seat"
	"minofall/internal/scene"
	"minofall/internal/view/label"
	"minofall/internal/view/ui"
)

// The chart shows so many of the latest games, under a line that averages so many.
const chartedGames, averagedGames = 100, 5

// accuracySeries is the player's reviewed games of one mode, in the order played. With no mode, it is all of them.
type accuracySeries struct {
	mode  seat.Mode
	games []*store.Review
}

// accuracyByMode returns all of the player's games, and then each mode's if there are several modes.
func accuracyByMode(reviewed *store.Reviewed) (all []accuracySeries) {
	var own []*store.Review
	for i := range reviewed.Games {
		if reviewed.Games[i].Own {
			own = append(own, &reviewed.Games[i])
		}
	}
	slices.SortStableFunc(own, func(a, b *store.Review) int { return a.Started.Compare(b.Started) })
	for _, mode := range seat.Modes() {
		if games := slices.DeleteFunc(slices.Clone(own), func(r *store.Review) bool { return r.Mode != mode }); len(games) > 0 {
			all = append(all, accuracySeries{mode, games})
		}
	}
	if len(all) > 1 {
		all = slices.Insert(all, 0, accuracySeries{games: own})
	}
	return all
}

// average returns the mean accuracy of the last few games, up to one of them.
func (s *accuracySeries) average(last int) float64 {
	games, sum := s.games[max(last+1-averagedGames, 0):last+1], 0.0
	for _, game := range games {
		sum += game.Accuracy
	}
	return sum / float64(len(games))
}

func (s *accuracySeries) chart() ui.Chart {
	first := max(len(s.games)-chartedGames, 0)
	chart := ui.Chart{
		Line: ui.Series{Tone: scene.Gold, Axis: ui.Axis{Most: 100, Step: 10, Label: func(v float32) scene.Number { return percent(float64(v)) }}},
		Bars: ui.Series{Tone: scene.Accent},
		X:    ui.Axis{Most: float32(len(s.games) - first), Step: 1, Label: func(bar float32) scene.Number { return scene.Count(first + int(bar)) }},
	}
	for i := first; i < len(s.games); i++ {
		chart.Bars.Values, chart.Line.Values = append(chart.Bars.Values, float32(s.games[i].Accuracy)), append(chart.Line.Values, float32(s.average(i)))
	}
	chart.Marks = []scene.Mark{{Point: len(chart.Line.Values) - 1, Tone: scene.Gold}}
	return chart
}

func percent(accuracy float64) scene.Number { return scene.Percent(int(math.Round(accuracy))) }

// drawAccuracy lists the modes beside the chart of the one that has the focus, or above it in a narrow window.
func (s *recordsScreen) drawAccuracy(c *ui.Canvas, body ui.Box) {
	const pitch, listWidth, gap = 36, 210, 14
	if len(s.accuracy) == 0 {
		c.RoundedRect(body, scene.Panel, 12)
		c.Placeholder(body.Inset(20, 10), c.Tr("Finish a game and choose Review. Each game of yours that you review is a point on this chart."))
		return
	}
	modes, panel := body.Column(0, listWidth), body.Column(listWidth+gap, body.W-listWidth-gap)
	if c.Narrow() {
		modes = body.Row(0, pitch*float32(min(len(s.accuracy), 4)))
		panel = body.Row(modes.H+gap, body.H-modes.H-gap)
	}
	s.list.Focus = min(s.list.Focus, len(s.accuracy)-1)
	s.list.Draw(c, modes, pitch, len(s.accuracy), true, func(i int, b ui.Box) {
		series, name := &s.accuracy[i], c.Tr("All modes")
		if series.mode != "" {
			name = label.Mode(c.Translator, series.mode)
		}
		b = b.Inset(14, 0)
		c.Text(b.Column(0, b.W-60), name, ui.Style{Size: 18})
		c.Number(b.Column(b.W-60, 60), "", percent(series.average(len(series.games)-1)), ui.Style{Size: 18, Tone: scene.Gold, Align: scene.AlignRight, Bold: true})
	})

	series := &s.accuracy[s.list.Focus]
	c.RoundedRect(panel, scene.Panel, 12)
	panel = panel.Inset(20, 12)
	head, since := panel.Row(0, 20), series.games[0].Started.Local().Format(time.DateOnly)
	c.Text(head.Column(0, head.W*0.55), gamesSince(c.Translator, len(series.games), since), ui.Style{Size: 15, Tone: scene.Accent})
	c.Text(head.Column(head.W*0.55, head.W*0.45), c.Trf("Average of the last {{.}}", averagedGames), ui.Style{Size: 15, Tone: scene.Gold, Align: scene.AlignRight})
	c.Chart(panel.Row(26, panel.H-22), series.chart())
}

func gamesSince(tr *i18n.Translator, games int, date string) string {
	words := i18n.Plural{One: "{{.Count}} game since {{.Date}}", Other: "{{.Count}} games since {{.Date}}"}
	return tr.Trnf(words, games, i18n.Args{"Count": scene.Count(games), "Date": date})
}
