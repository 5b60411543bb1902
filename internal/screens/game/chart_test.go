package game

import (
	"slices"
	"testing"

	"minofall/internal/files/store"
	"minofall/internal/game/play"
)

func TestTheChartReachesTheEndOfTheGame(t *testing.T) {
	journal, _, err := store.ReadReplay("../../game/play/testdata/v1/sprint.mfr")
	if err != nil {
		t.Fatal(err)
	}
	result, err := play.Finish(journal)
	if err != nil {
		t.Fatal(err)
	}
	samples, end := samplesToEnd(result), result.Battle.Seat(0)
	want := play.Sample{Pieces: end.Stats().Pieces, Height: end.Game().StackHeight()}
	if got := samples[len(samples)-1]; got != want {
		t.Errorf("the last sample is %+v, want %+v", got, want)
	}
}

func TestASteadyPaceIsLevelThroughAShortLastSample(t *testing.T) {
	for _, interval := range []int{1000, 8000} {
		var samples []play.Sample
		for i := range 6 {
			samples = append(samples, play.Sample{Pieces: 2 * (i + 1) * interval / 1000})
		}
		samples = append(samples, play.Sample{Pieces: samples[5].Pieces + 1})
		pace, _ := paceAndHeights(samples, interval, 6*interval+500)
		if want := slices.Repeat([]float32{2}, 7); !slices.Equal(pace, want) {
			t.Errorf("every %d ms: the pace is %v, want %v", interval, pace, want)
		}
	}
}
