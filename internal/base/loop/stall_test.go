package loop

import (
	"slices"
	"testing"
)

func TestAStallInPlayIsNoticedHoweverLongThePictureIsStill(t *testing.T) {
	for _, due := range []int{0, 100, 1000, 60_000, Forever} {
		m := newMachine(60, Display{Refresh: 60})
		m.due = InPlay(due)
		m.run(1)
		before := m.played
		m.pacer.Timeout()
		m.elapsed += millis(800) // stopped as the sleep began
		Step(m.pacer, m, []press{801})
		if m.stalls != 1 || !slices.Equal(m.handled, []int{before}) {
			t.Errorf("due in %d: %d stalls, and the key acted at %v", due, m.stalls, m.handled)
		}
	}
}

func TestInputQueuedInAStallComesStraightAfterIt(t *testing.T) {
	m := newMachine(60, Display{Refresh: 60})
	m.run(1000)
	m.elapsed += millis(800) // between fetching input and stepping
	Step[press](m.pacer, m, nil)
	stalledAt := m.played

	m.elapsed += millis(400) // a slow first frame, and only then is the queue read
	m.queue = []press{2200, 2200, 2300}
	m.run(3000)
	if len(m.handled) != 3 || m.handled[1] != stalledAt || m.handled[2] != stalledAt+500 || m.stalls != 1 {
		t.Errorf("%d stalls at %d, and keys at %v", m.stalls, stalledAt, m.handled)
	}
}

func TestASlowStartIsNeitherPlayedNorAStall(t *testing.T) {
	m := newMachine(60, Display{Refresh: 60})
	m.elapsed = millis(3000)
	m.pacer.Skip()
	m.run(4000)
	if m.stalls != 0 || m.played != 1000 {
		t.Errorf("%d stalls and %d ms played", m.stalls, m.played)
	}
}
