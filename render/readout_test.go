package render

import (
	"testing"
	"time"

	"minofall/internal/scene"
	"minofall/internal/scene/scenetest"
)

func TestTheReadoutShowsTheSlowestFrame(t *testing.T) {
	var r readout
	r.record(1230 * time.Microsecond)
	r.record(time.Millisecond)
	var s scene.Scene
	r.addTo(&s, scenetest.Viewport(640, 480), time.Now())
	if got := wordsOf(s.Texts[0]); got != "1.23 ms" {
		t.Errorf("it shows %q", got)
	}
}
