package library

import (
	"math"
	"slices"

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
		games := slices.DeleteFunc(slices.Clone(own), func(r *store.Review) bool { return r.Mode != mode })
		if len(games) > 0 {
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
	percentLabel := func(accuracy float32) scene.Number { return percent(float64(accuracy)) }
	gameLabel := func(bar float32) scene.Number { return scene.Count(first + int(bar)) }
	chart := ui.Chart{
		Line: ui.Series{Tone: scene.Gold, Axis: ui.Axis{Most: 100, Step: 10, Label: percentLabel}},
		Bars: ui.Series{Tone: scene.Accent},
		X:    ui.Axis{Most: float32(len(s.games) - first), Step: 1, Label: gameLabel},
	}
	for i := first; i < len(s.games); i++ {
		chart.Bars.Values = append(chart.Bars.Values, float32(s.games[i].Accuracy))
		chart.Line.Values = append(chart.Line.Values, float32(s.average(i)))
	}
	chart.Marks = []scene.Mark{{Point: len(chart.Line.Values) - 1, Tone: scene.Gold}}
	return chart
}

func percent(accuracy float64) scene.Number { return scene.Percent(int(math.Round(accuracy))) }

// drawAccuracy lists the modes beside the chart of the one that has the focus, or above it in a narrow window.
func (s *recordsScreen) drawAccuracy(c *ui.Canvas, room ui.Box) {
	const pitch, listWidth, mostAbove = 36, 200, 4
	if len(s.accuracy) == 0 {
		c.Placeholder(room,
			c.Tr("Finish a game and choose Review. Each game of yours that you review is a point on this chart."))
		return
	}
	var items []ui.Item
	for _, series := range s.accuracy {
		name := c.Tr("All modes")
		if series.mode != "" {
			name = label.Mode(c.Translator, series.mode)
		}
		latest := percent(series.average(len(series.games) - 1))
		items = append(items, ui.Item{Label: name, Value: latest.String(), Tone: scene.Gold})
	}
	var list ui.Box
	if c.Narrow() {
		list = room.CutTop(pitch*float32(min(len(items), mostAbove)), ui.Gap)
	} else {
		list = room.CutLeft(listWidth, ui.Padding)
	}
	s.modes.DrawRows(c, list, pitch, ui.Body(), items)
	series := &s.accuracy[s.modes.Focus]
	lineName := c.Trf("Average of the last {{.}}", averagedGames)
	drawGames(c, room, series.chart(), len(series.games), series.games[0].Started, lineName)
}
