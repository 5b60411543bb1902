package loop

import (
	"fmt"
	"slices"
	"testing"
	"time"
)

type press int64

func (p press) Time() int64 { return int64(p) }

// machine is a fake clock, display and event queue, and a game that notes what it is told.
type machine struct {
	pacer   *Pacer
	elapsed time.Duration
	display Display
	hertz   float64 // the display's true rate
	due     int     // passed to Drew after every frame
	queue   []press

	played, stalls, turns int
	handled               []int // the game's time at each event
	frames                []time.Duration
	blocked               time.Duration // the longest wait for a vertical blank
}

func newMachine(hertz float64, display Display) *machine {
	m := &machine{hertz: hertz, display: display}
	m.pacer = New(func() time.Time { return time.Unix(1e9, 0).Add(m.elapsed) })
	return m
}

func (m *machine) Advance(ms int) { m.played += ms }
func (m *machine) Handle(press)   { m.handled = append(m.handled, m.played) }
func (m *machine) Stall()         { m.stalls++ }

// run is the main loop, until the clock reads so many milliseconds.
func (m *machine) run(until int) {
	for end := millis(until); m.elapsed < end; m.turns++ {
		Step(m.pacer, m, m.wait(end))
		if m.pacer.FrameDue() {
			m.present()
			m.pacer.Drew(m.due, true, m.display)
		}
		m.elapsed += 20 * time.Microsecond
	}
}

func (m *machine) wait(end time.Duration) (events []press) {
	if timeout := m.pacer.Timeout(); timeout != Forever {
		end = min(end, m.elapsed+millis(timeout))
	}
	if len(m.queue) > 0 {
		end = min(end, millis(int(m.queue[0])))
	}
	m.elapsed = max(m.elapsed, end)
	for len(m.queue) > 0 && millis(int(m.queue[0])) <= m.elapsed {
		events, m.queue = append(events, m.queue[0]), m.queue[1:]
	}
	return events
}

func (m *machine) present() {
	m.elapsed += 500 * time.Microsecond
	if m.display.VSync {
		period := time.Duration(float64(time.Second) / m.hertz)
		wait := period - m.elapsed%period
		m.elapsed += wait
		m.display.Blocked = wait
		if m.elapsed > time.Second {
			m.blocked = max(m.blocked, wait)
		}
	}
	m.frames = append(m.frames, m.elapsed)
}

func millis(n int) time.Duration { return time.Duration(n) * time.Millisecond }

func TestTheDisplayNeverChangesTheGame(t *testing.T) {
	for _, c := range []struct {
		hertz    float64
		reported int
	}{{30, 30}, {59.94, 59}, {59.94, 60}, {60, 60}, {144, 144}, {240, 240}, {60, 0}, {144, 0}} {
		for _, display := range []Display{{}, {VSync: true}, {Cap: 25}, {VSync: true, Cap: 25}} {
			display.Refresh = c.reported
			t.Run(fmt.Sprintf("%g Hz %+v", c.hertz, display), func(t *testing.T) {
				m := newMachine(c.hertz, display)
				m.queue = []press{5, 5, 6, 1001, 33_333, 59_900}
				m.run(60_000)
				Step[press](m.pacer, m, nil)
				if m.played != int(m.elapsed.Milliseconds()) || m.stalls != 0 {
					t.Errorf("%d ms played in %v, with %d stalls", m.played, m.elapsed, m.stalls)
				}
				if want := []int{5, 5, 6, 1001, 33_333, 59_900}; !slices.Equal(m.handled, want) {
					t.Errorf("events applied at %v, want %v", m.handled, want)
				}
				if m.turns > 3*len(m.frames) {
					t.Errorf("the loop spins: %d turns for %d frames", m.turns, len(m.frames))
				}
			})
		}
	}
}

func TestFrameRates(t *testing.T) {
	for _, c := range []struct {
		hertz       float64
		display     Display
		least, most int // frames in ten seconds
	}{
		{30, Display{Refresh: 30, VSync: true}, 299, 301},
		{59.94, Display{Refresh: 59, VSync: true}, 598, 601},
		{59.94, Display{Refresh: 60, VSync: true}, 598, 601},
		{60, Display{Refresh: 60, VSync: true}, 599, 601},
		{144, Display{Refresh: 144, VSync: true}, 1439, 1441},
		{240, Display{Refresh: 240, VSync: true}, 2399, 2401},
		{60, Display{VSync: true}, 599, 601},
		{60, Display{Refresh: 60}, 600, 630},
		{60, Display{}, 600, 630},
		{144, Display{Refresh: 144, Cap: 30}, 285, 301},
		{144, Display{Refresh: 144, Cap: 60, VSync: true}, 550, 601},
	} {
		m := newMachine(c.hertz, c.display)
		m.run(10_000)
		if len(m.frames) < c.least || len(m.frames) > c.most {
			t.Errorf("%+v: %d frames", c, len(m.frames))
		}
	}
}

func TestVSyncLeavesLittleTimeWithInputUnread(t *testing.T) {
	for _, hertz := range []int{30, 60, 144, 240} {
		m := newMachine(float64(hertz), Display{Refresh: hertz, VSync: true})
		m.run(10_000)
		if m.blocked > drawMargin {
			t.Errorf("%d Hz: a frame blocked for %v", hertz, m.blocked)
		}
	}
}

func TestAStillPictureWaitsForInput(t *testing.T) {
	m := newMachine(60, Display{Refresh: 60})
	m.due, m.queue = Forever, []press{3_600_000}
	m.run(3_600_000)
	if m.turns != 2 || m.stalls != 0 || len(m.frames) != 2 || m.frames[1] > millis(3_600_001) {
		t.Errorf("%d turns and %d stalls, with frames at %v", m.turns, m.stalls, m.frames)
	}
}

func TestTheLoopSleepsUntilThePictureIsDue(t *testing.T) {
	m := newMachine(60, Display{Refresh: 60})
	m.due = 1000
	m.run(10_000)
	if m.turns != 11 || m.played != 10_000 || m.stalls != 0 {
		t.Errorf("%d turns played %d ms, with %d stalls", m.turns, m.played, m.stalls)
	}
}

func TestAStallIsDroppedButAShortDelayIsPlayed(t *testing.T) {
	for late, stalls := range map[int]int{400: 0, 600: 1, 3_600_000: 1} {
		m := newMachine(60, Display{Refresh: 60})
		m.run(1000)
		m.elapsed += millis(late)
		m.queue = []press{1100}
		m.run(2000 + late)
		if want := 2000 + late*(1-stalls); m.stalls != stalls || m.played < want-1 || m.played > want+1 {
			t.Errorf("%d ms late: %d stalls and %d ms played, want %d and %d", late, m.stalls, m.played, stalls, want)
		}
		if len(m.handled) != 1 {
			t.Errorf("%d ms late: the event in between was lost", late)
		}
	}
}

func TestASuspendIsAStallThoughTheMonotonicClockStopped(t *testing.T) {
	m := newMachine(60, Display{Refresh: 60})
	m.run(1000)
	// A time.Time cannot be built with wall and monotonic readings that disagree, so move the pacer's last wall
	// reading back.
	m.pacer.wallTime = m.pacer.wallTime.Add(-time.Hour)
	m.run(2000)
	if m.stalls != 1 || m.played > 2000 {
		t.Errorf("%d stalls and %d ms played", m.stalls, m.played)
	}
}

func TestTimeNeverRunsBackOrAhead(t *testing.T) {
	m := newMachine(60, Display{})
	m.elapsed = millis(50)
	Step(m.pacer, m, []press{30, 10, 80})
	if want := []int{30, 30, 50}; !slices.Equal(m.handled, want) {
		t.Errorf("events applied at %v, want %v", m.handled, want)
	}
}
