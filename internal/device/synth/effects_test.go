package synth

import (
	"math"
	"slices"
	"testing"

	"minofall/internal/scene/sound"
)

func TestEveryCueIsAudibleCleanAndDistinct(t *testing.T) {
	cues := everyCue()
	var earlier []recording
	for _, cue := range cues {
		r := recordCue(cue)
		if r.peak() < 0.1 || r.seconds() > 3 || math.Abs(r.mean()) > 0.002 {
			t.Errorf("%+v: peak %.2f, %.2f s, offset %.4f", cue, r.peak(), r.seconds(), r.mean())
		}
		if start, end := r[:stepSize+4].peak(), r[len(r)-stepSize:].peak(); start > 0.01 || end > 0.01 {
			t.Errorf("%+v starts at %.3f and ends at %.3f, so it clicks", cue, start, end)
		}
		for i, other := range earlier {
			if l := correlation(r, other); l > 0.9 {
				t.Errorf("%+v is %.2f like %+v", cue, l, cues[i])
			}
		}
		earlier = append(earlier, r)
	}
}

func TestTheCommonestCuesAreShortSoftAndLow(t *testing.T) {
	for _, kind := range []sound.Kind{sound.Move, sound.Turn, sound.MenuMove} {
		r := recordCue(sound.Cue{Kind: kind})
		if r.seconds() > 0.1 || r.peak() > 0.2 || r.strongest().hertz() > 800 || r.maxSecondDifference() > 0.005 {
			t.Errorf("cue %d: %.2f s, peak %.2f, %.0f Hz, sharpest %.4f",
				kind, r.seconds(), r.peak(), r.strongest().hertz(), r.maxSecondDifference())
		}
	}
}

func TestComboRisesInPitch(t *testing.T) {
	var last pitch
	for count := 1; count <= 18; count++ {
		p := recordCue(sound.Cue{Kind: sound.Combo, Count: count}).strongest()
		if p <= last {
			t.Errorf("combo %d has pitch %d, after %d", count, p, last)
		}
		last = p
	}
}

func TestCuesOutOfRange(t *testing.T) {
	for _, c := range []struct{ cue, like sound.Cue }{
		{sound.Cue{Kind: sound.Combo, Count: 500}, sound.Cue{Kind: sound.Combo, Count: 18}},
		{sound.Cue{Kind: sound.Clear, Count: 5}, sound.Cue{Kind: sound.Clear, Count: 4}},
		{sound.Cue{Kind: sound.Spin, Count: -1}, sound.Cue{Kind: sound.Spin}},
	} {
		if !slices.Equal(recordCue(c.cue), recordCue(c.like)) {
			t.Errorf("%+v does not sound like %+v", c.cue, c.like)
		}
	}
	if len(recordCue(sound.Cue{Kind: sound.Kinds})) > 0 {
		t.Error("an unknown cue made a sound")
	}
}
