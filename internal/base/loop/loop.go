// Package loop paces the game: how long to wait for input, how much time to
// step, and when a frame may be drawn.
//
// The game is advanced to the clock's reading in whole milliseconds, never by adding up frame times. So its
// time cannot drift, and the frame rate cannot change it.
package loop

import "time"

// Forever is the timeout that means: wait until input arrives.
const Forever = -1

const (
	// stallAfter is how late the loop may run before the lost time is dropped instead of played.
	stallAfter = 500
	// longestSleep applies during play, because a stall that begins and ends within one sleep cannot be seen.
	longestSleep = 200
	// defaultRefresh stands in for a display that reports 0 Hz.
	defaultRefresh = 60
	// drawMargin is the time kept before a vertical blank for stepping and drawing.
	drawMargin = 3 * time.Millisecond
	// shortestBlock is the least time in presenting that counts as waiting for a vertical blank.
	// It is less on a display of over 125 Hz.
	shortestBlock = time.Millisecond
	// timerSlack is how late a sleep may end, as timeouts are in whole milliseconds.
	timerSlack = 2 * time.Millisecond
)

// Event is an input that knows when it arrived, by Pacer.Now.
type Event interface{ Time() int64 }

// Game is all that the loop knows of what it runs.
type Game[E Event] interface {
	// Advance lets ms milliseconds pass. Every step ends with it, even if that is none.
	Advance(ms int)
	// Handle applies an event at the current time.
	Handle(event E)
	// Stall says that time was lost and will not be played.
	Stall()
}

// Display is what limits the frame rate.
type Display struct {
	// Refresh is in hertz, or zero if unknown.
	Refresh int
	// VSync says that frames are shown one to a vertical blank.
	VSync bool
	// Blocked is how long the latest frame took to present. A driver that queues frames returns at once.
	Blocked time.Duration
	// Cap is the most frames a second, or zero for no cap.
	Cap int
}

// Pacer keeps the loop's time.
type Pacer struct {
	clock func() time.Time
	start time.Time

	stepped  int64     // the time that the game has reached
	wallTime time.Time // of the latest step, without its monotonic reading
	timeout  int       // the latest timeout
	draining bool      // the latest step found a stall, and input from that time may still be queued

	framePending bool      // the game has been stepped since the last frame
	wakeAt       int64     // when the picture next changes by itself, or Forever
	nextFrame    time.Time // the earliest that a frame may begin
	frameStart   time.Time // when the current frame began
}

// New returns a pacer whose time starts now.
func New(clock func() time.Time) *Pacer {
	now := clock()
	return &Pacer{clock: clock, start: now, wallTime: now.Round(0), framePending: true}
}

// Now returns the milliseconds since the pacer was made.
func (p *Pacer) Now() int64 { return p.clock().Sub(p.start).Milliseconds() }

// Skip drops the time since the latest step, without calling it a stall. It is for start-up, which may be slow.
func (p *Pacer) Skip() {
	p.stepped, p.wallTime, p.framePending = p.Now(), p.clock().Round(0), true
}

// InPlay shortens the time until the next frame is due, so that no stall goes unnoticed.
func InPlay(due int) int {
	if due == Forever {
		return longestSleep
	}
	return min(due, longestSleep)
}

// Timeout returns how many milliseconds the loop may wait for input, or Forever.
func (p *Pacer) Timeout() int {
	switch {
	case p.draining:
		p.timeout = 0
	case p.framePending:
		p.timeout = max(ceilMillis(p.nextFrame.Sub(p.clock())), 0)
	case p.wakeAt == Forever:
		p.timeout = Forever
	default:
		p.timeout = int(max(p.wakeAt-p.Now(), 0))
	}
	return p.timeout
}

func ceilMillis(d time.Duration) int { return int((d + time.Millisecond - 1).Milliseconds()) }

// Step brings a game up to the present, applying each event at its own time.
//
// Input that was queued during a stall is stamped only when it is fetched, in this step or the next. It is
// applied straight after the stall, with no time between, so that the game can tell it from fresh input.
func Step[E Event](p *Pacer, game Game[E], events []E) {
	now := p.Now()
	queued := p.draining
	p.draining = p.stalled(now)
	if p.draining {
		p.stepped = now
		game.Stall()
	}
	for _, event := range events {
		if !queued {
			advance(p, game, min(event.Time(), now))
		}
		game.Handle(event)
	}
	game.Advance(int(now - p.stepped))
	p.stepped, p.framePending = now, true
}

func advance[E Event](p *Pacer, game Game[E], to int64) {
	if to > p.stepped {
		game.Advance(int(to - p.stepped))
		p.stepped = to
	}
}

// stalled reports whether the loop overslept. It asks the wall clock too, because
// the monotonic one may stand still while the machine is suspended.
func (p *Pacer) stalled(now int64) bool {
	wall := p.clock().Round(0)
	elapsed := max(now-p.stepped, wall.Sub(p.wallTime).Milliseconds())
	p.wallTime = wall
	return p.timeout != Forever && elapsed > int64(p.timeout+stallAfter)
}

// FrameDue reports whether a frame may be drawn now. If so, Drew must follow.
func (p *Pacer) FrameDue() bool {
	p.frameStart = p.clock()
	return !p.frameStart.Before(p.nextFrame)
}

// Drew records that a frame was drawn. due is the milliseconds until the picture next changes by itself: zero
// if it is moving, or Forever. presented is false if the frame was the same as the last, and so never reached
// the display.
func (p *Pacer) Drew(due int, presented bool, display Display) {
	if display.Refresh <= 0 {
		display.Refresh = defaultRefresh
	}
	period := time.Second / time.Duration(display.Refresh)

	p.framePending, p.wakeAt = false, Forever
	if due == 0 {
		due = int(period.Milliseconds())
	}
	if due != Forever {
		p.wakeAt = p.stepped + int64(max(due, 1))
	}
	if !presented {
		return
	}
	next := p.frameStart
	if display.Cap > 0 {
		next = next.Add(time.Second / time.Duration(display.Cap))
	}
	if synced := p.nextSynced(display, period); display.VSync && synced.After(next) {
		next = synced
	}
	p.nextFrame = next
}

// nextSynced returns the earliest that the next frame may begin with vsync on.
func (p *Pacer) nextSynced(display Display, period time.Duration) time.Time {
	if display.Blocked >= min(shortestBlock, period/8) {
		// A vertical blank has just passed. Start shortly before the next: an earlier frame would block, and
		// leave input unread.
		return p.clock().Add(period - min(drawMargin, period/2))
	}
	// The driver queued the frame. Frames that outran the display would fill that queue, and each would be shown
	// late. The reported rate is rounded, so keep to the slowest that it can stand for: half a hertz less.
	began := p.frameStart
	if began.Sub(p.nextFrame) < timerSlack {
		began = p.nextFrame // so that the timer's lateness does not add up
	}
	return began.Add(2 * time.Second / time.Duration(2*display.Refresh-1))
}
