//go:build linux

package e2e

import (
	"errors"
	"fmt"
	"regexp"
	"strings"
	"testing"
	"time"
)

const maxAttempts = 4

// unexpectedPause is the panic that abandons an attempt at a test, because the game paused by itself.
type unexpectedPause struct {
	// lost is the time that the watchdog saw the game lose just before it paused.
	lost time.Duration
	log  string
}

func (p *unexpectedPause) Error() string {
	return fmt.Sprintf("the game paused by itself, having lost %v to the machine (a stall is over %v); its log:\n%s",
		p.lost, stallAfter, p.log)
}

func (p *unexpectedPause) isStall() bool { return p.lost > stallAfter }

// retryOnStall runs attempt again if a proven stall paused the game, which is what a stall should do.
// It returns any other unexpected pause as an error at once.
func retryOnStall(t *testing.T, attempt func()) error {
	t.Helper()
	for range maxAttempts {
		switch pause := catchPause(attempt); {
		case pause == nil:
			return nil
		case !pause.isStall():
			return pause
		default:
			t.Logf("the machine stalled for %v; starting again", pause.lost)
		}
	}
	return fmt.Errorf("the machine stalled in all %d attempts", maxAttempts)
}

func catchPause(do func()) (pause *unexpectedPause) {
	defer func() {
		switch reason := recover().(type) {
		case nil:
		case *unexpectedPause:
			pause = reason
		default:
			panic(reason)
		}
	}()
	do()
	return nil
}

// pauses returns the log's line for each time that the pause screen has opened, except on the way to quitting.
func (g *game) pauses() []string {
	log, _, _ := strings.Cut(g.process.Log(), "msg=quitting\n")
	return regexp.MustCompile(`(?m)^.*msg=screen name=pause$`).FindAllString(log, -1)
}

// pauseAt looks up the evidence for one of the game's pauses, counted from zero.
func (g *game) pauseAt(index int) *unexpectedPause {
	g.Helper()
	at := g.timeOf(line(g.pauses()[index]))
	return &unexpectedPause{lost: lostBefore(g.watchdog.sample(), at), log: g.process.Log()}
}

// checkNotPaused abandons the attempt if the log holds a pause that the test has not expected.
func (g *game) checkNotPaused() {
	g.Helper()
	if len(g.pauses()) > g.pausesRead {
		panic(g.pauseAt(g.pausesRead))
	}
}

func TestOnlyAStallIsRetried(t *testing.T) {
	const stall, none = stallAfter + time.Millisecond, -1
	for name, c := range map[string]struct {
		lost  []time.Duration // before the pause in each attempt that must be made
		fails bool
	}{
		"no pause":                  {[]time.Duration{none}, false},
		"two stalls":                {[]time.Duration{stall, stall, none}, false},
		"a pause with no time lost": {[]time.Duration{0}, true},
		"a delay short of a stall":  {[]time.Duration{stallAfter}, true},
		"a stall, then a fault":     {[]time.Duration{stall, 0}, true},
		"nothing but stalls":        {[]time.Duration{stall, stall, stall, stall}, true},
	} {
		attempts := 0
		err := retryOnStall(t, func() {
			attempts++
			if attempts <= len(c.lost) && c.lost[attempts-1] != none {
				panic(&unexpectedPause{lost: c.lost[attempts-1]})
			}
		})
		if attempts != len(c.lost) || (err != nil) != c.fails {
			t.Errorf("%s: %d attempts ended with %v", name, attempts, err)
		}
	}
}

func TestTheWatchdogProvesARealStall(t *testing.T) {
	t.Parallel()
	attempts := 0
	err := tryWithFixture(t, func(f *fixture) {
		attempts++
		if attempts == 1 {
			g := f.start("marathon")
			g.stall()
			g.expectLock(1) // The pause comes instead.
		}
	})
	if err != nil || attempts != 2 {
		t.Errorf("%d attempts ended with %v, want a second that passes", attempts, err)
	}
}

func TestTheWatchdogDoesNotExcuseAnotherPause(t *testing.T) {
	t.Parallel()
	err := tryWithFixture(t, func(f *fixture) {
		g := f.start("marathon")
		g.must(g.window.Blur())
		g.expectLock(1) // The pause comes instead.
	})
	if !errors.As(err, new(*unexpectedPause)) {
		t.Errorf("got %v, want the pause as an error", err)
	}
}
