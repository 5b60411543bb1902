//go:build linux

package e2e

import (
	"fmt"
	"os"
	"strings"
	"sync"
	"testing"
	"time"
)

const (
	// stallAfter is how late the game's loop may run before it pauses play.
	stallAfter = 500 * time.Millisecond
	// stallWindow is how far back from a pause a stall can be its cause.
	stallWindow    = 2 * stallAfter
	sampleInterval = 10 * time.Millisecond
)

// sample is one reading of the kernel's view of the game.
type sample struct {
	at time.Time
	// suspended says that a signal has stopped the game.
	suspended bool
	// runDelay is the total time that the game's main thread and the X server, which it
	// waits for, have been ready to run but without a CPU.
	runDelay time.Duration
}

// watchdog measures the time that the machine takes away from a game. It asks the game nothing,
// so a game that is slow, blocked or paused by its own fault shows no lost time.
type watchdog struct {
	game, server int // process ids

	mutex   sync.Mutex
	samples []sample
}

// startWatchdog samples for as long as running returns true.
func startWatchdog(game, server int, running func() bool) *watchdog {
	w := &watchdog{game: game, server: server}
	w.sample()
	go func() {
		for running() {
			time.Sleep(sampleInterval)
			w.sample()
		}
	}()
	return w
}

// sample takes a reading and returns all readings so far.
func (w *watchdog) sample() []sample {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	s := sample{suspended: isSuspended(w.game), runDelay: runDelay(w.game) + runDelay(w.server)}
	// Without its monotonic reading, the time compares with the log's and counts a suspended machine.
	s.at = time.Now().Round(0)
	if n := len(w.samples); n > 0 {
		s.runDelay = max(s.runDelay, w.samples[n-1].runDelay) // A process that has ended reads as zero.
	}
	w.samples = append(w.samples, s)
	return w.samples
}

func isSuspended(pid int) bool {
	status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", pid))
	return strings.Contains(string(status), "State:\tT")
}

func runDelay(pid int) (delay time.Duration) {
	var onCPU time.Duration
	stats, _ := os.ReadFile(fmt.Sprintf("/proc/%d/schedstat", pid))
	_, _ = fmt.Sscan(string(stats), &onCPU, &delay)
	return delay
}

// lostBefore returns the time that the game lost in the stallWindow before a pause. It is the largest
// of three measures: the longest gap between samples, in which the machine did not run the watchdog
// either; the time spent suspended; and the time spent waiting for a CPU.
func lostBefore(samples []sample, pause time.Time) time.Duration {
	var gap, suspended, waiting time.Duration
	for i := 1; i < len(samples); i++ {
		from, to := samples[i-1], samples[i]
		if to.at.Before(pause.Add(-stallWindow)) || from.at.After(pause) {
			continue
		}
		elapsed := to.at.Sub(from.at)
		gap = max(gap, elapsed-sampleInterval)
		if from.suspended && to.suspended {
			suspended += elapsed
		}
		waiting += to.runDelay - from.runDelay
	}
	return max(gap, suspended, waiting)
}

func TestOnlyTimeLostJustBeforeAPauseCounts(t *testing.T) {
	const ms = time.Millisecond
	start := time.Unix(1e9, 0)
	// Each case loses 600 ms, from 2000 to 2600. It edits the sample at a time, or drops it by returning false.
	during := func(at time.Duration) bool { return at >= 2000*ms && at <= 2600*ms }
	for name, edit := range map[string]func(at time.Duration, s *sample) bool{
		"frozen machine": func(at time.Duration, _ *sample) bool { return at == 2000*ms || !during(at) },
		"suspended":      func(at time.Duration, s *sample) bool { s.suspended = during(at); return true },
		"no free CPU": func(at time.Duration, s *sample) bool {
			if at > 2600*ms { // The kernel adds a wait to the total when the wait ends.
				s.runDelay = 600 * ms
			}
			return true
		},
	} {
		var samples []sample
		for at := 0 * ms; at <= 5000*ms; at += sampleInterval {
			if s := (sample{at: start.Add(at)}); edit(at, &s) {
				samples = append(samples, s)
			}
		}
		for pause, want := range map[time.Duration]time.Duration{1900 * ms: 0, 2605 * ms: 600 * ms, 4000 * ms: 0} {
			if got := lostBefore(samples, start.Add(pause)); got != want {
				t.Errorf("%s: %v lost before a pause at %v, want %v", name, got, pause, want)
			}
		}
	}
}
