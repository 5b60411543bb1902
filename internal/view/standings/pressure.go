package standings

import (
	"minofall/internal/scene"
	"minofall/internal/view/ui"
)

// The tones that stand for the seat on show and for its opponents.
const (
	OwnTone   = scene.Accent
	RivalTone = scene.Gold
)

const legendDot = 10

// DrawLegend names one line of a chart at the left of a row, and uses that up.
func DrawLegend(c *ui.Canvas, row *ui.Box, name string, tone scene.Tone) {
	c.RoundedRect(row.CutLeft(legendDot, ui.SmallGap).Centred(legendDot, legendDot), tone, legendDot/2)
	c.Inline(row, name, ui.Small().In(tone))
}

// LegendWidth returns what DrawLegend uses up.
func LegendWidth(c *ui.Canvas, name string) float32 {
	return legendDot + ui.SmallGap + c.Width(name, ui.Small()) + ui.Gap
}

// finestDetail is about how many bumps a chart can show across its width.
const finestDetail = 70

// Smoothed returns a pressure as a chart of so many samples can show it: each value is the mean of those near it.
func Smoothed(pressure []float32, samples int) []float32 {
	reach := samples / finestDetail
	sums, means := make([]float64, len(pressure)+1), make([]float32, len(pressure))
	for i, value := range pressure {
		sums[i+1] = sums[i] + float64(value)
	}
	for i := range means {
		from, to := max(i-reach, 0), min(i+reach+1, len(pressure))
		means[i] = float32(sums[to]-sums[from]) / float32(to-from)
	}
	return means
}
