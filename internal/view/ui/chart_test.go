package ui

import (
	"slices"
	"testing"

	"minofall/internal/base/i18n"
	"minofall/internal/scene"
	"minofall/internal/scene/scenetest"
)

func TestAChartsAxesHaveRoundLabels(t *testing.T) {
	var s scene.Scene
	var c Canvas
	c.Begin(&s, &Env{Translator: new(i18n.Translator)}, scenetest.Viewport(640, 720))
	c.Chart(BoxAt(0, 0, 300, 200), Chart{
		Line: Series{Values: []float32{1, 73}, Axis: Axis{Most: 73, Step: 1, Label: CountLabel}},
		Bars: Series{Values: []float32{3, 7}, Axis: Axis{Most: 7, Step: 1, Label: CountLabel}},
		X:    Axis{Most: 130, Seconds: true, Label: ClockLabel},
	})
	var got []string
	for _, text := range s.Texts {
		got = append(got, string(text.AppendTo(nil)))
	}
	want := []string{"0", "20", "40", "60", "80", "0", "2", "4", "6", "8", "1:00", "2:00"}
	if plot := s.Charts[0]; !slices.Equal(got, want) || plot.LineTop != 80 || plot.BarTop != 8 || plot.Bands != 4 {
		t.Errorf("the labels are %q, on %+v", got, plot)
	}
}
