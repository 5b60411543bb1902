// Package audio plays a scene's sound through SDL.
//
// Three threads take part. The frame loop posts requests to a queue. The player's goroutine owns the device
// and renders ahead into a ring buffer. SDL's audio thread plays that buffer one block at a time.
// The player's own music adds a fourth, which reads and decodes files, and for which no other waits.
package audio

import (
	"errors"
	"log/slog"
	"runtime"
	"time"

	"minofall/internal/device/synth"
	"minofall/internal/scene/sound"
)

const (
	// idleTimeout is how long a silent device stays open. Pausing is not enough: SDL's thread still wakes for
	// every block.
	idleTimeout = time.Second
	// The wait before trying a device again doubles with each failure in a row.
	firstRetry, slowestRetry = time.Second, 30 * time.Second
	// mostFaults is more messages than a player could read at once. Any more are dropped.
	mostFaults = 8
)

// Player plays sound if it can, and otherwise does nothing.
type Player struct {
	log        *slog.Logger
	requests   requestQueue
	tunes      jukebox
	faults     chan error
	quit, done chan struct{}
}

// New returns a player, which leaves SDL alone until there is something to hear.
// From the first call to Play until Close, nothing else may start or stop a subsystem of SDL.
// It calls wake, from another goroutine, when MusicFault has something to return.
func New(log *slog.Logger, wake func()) *Player {
	p := &Player{
		log:      log,
		requests: requestQueue{posted: make(chan struct{}, 1)},
		faults:   make(chan error, mostFaults),
		quit:     make(chan struct{}), done: make(chan struct{}),
	}
	p.tunes.remix = func() { signal(p.requests.posted) }
	p.tunes.report = func(err error) {
		select {
		case p.faults <- err:
			wake()
		default:
		}
	}
	go p.run()
	return p
}

// Play queues a frame's sound. It neither waits nor allocates, and does not keep s.
func (p *Player) Play(s *sound.Frame) { p.requests.post(s) }

// MusicFault returns the next reason why one of the player's tunes was passed over, or nil. It never waits.
func (p *Player) MusicFault() error {
	select {
	case err := <-p.faults:
		return err
	default:
		return nil
	}
}

// Close fades the sound out and lets go of the device. Call it once, before SDL is shut down.
// It returns false if the device still holds on after patience. Shutting SDL down would then wait for it too.
func (p *Player) Close(patience time.Duration) bool {
	close(p.quit)
	select {
	case <-p.done:
		return true
	case <-time.After(patience):
		p.log.Info("the audio device does not close")
		return false
	}
}

// run keeps a device open for as long as there is something to hear, and tries again if it fails.
func (p *Player) run() {
	defer close(p.done)
	if !p.awaitSound() {
		return
	}
	// On Windows, the thread that starts audio must be the one that opens, closes and stops it.
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	system := subsystem{streams: &p.tunes.sdlStreams}
	defer system.stop()
	buf := newRingBuffer(synth.NewMixer())
	defer buf.free()
	defer p.tunes.stop()

	for retry := firstRetry; p.awaitSound(); {
		opened := time.Now()
		err := p.playOnDevice(&system, buf)
		if err == nil {
			retry = firstRetry
			continue
		}
		if errors.Is(err, errLost) && time.Since(opened) > firstRetry {
			retry = firstRetry // It worked for a while, so this failure is the first in a row.
		}
		system.stop()
		p.log.Info("no sound", "cause", err, "retry", retry)
		select {
		case <-time.After(retry):
		case <-p.quit:
		}
		retry = min(2*retry, slowestRetry)
		p.requests.take() // Cues from the wait are stale.
	}
}

// awaitSound sleeps until there is something to hear, or returns false once the player is closed.
func (p *Player) awaitSound() bool {
	for {
		select {
		case <-p.quit:
			return false
		default:
		}
		if p.requests.audible() {
			return true
		}
		select {
		case <-p.requests.posted:
		case <-p.quit:
		}
	}
}

// playOnDevice opens a device and plays until silence, Close or a fault.
func (p *Player) playOnDevice(system *subsystem, buf *ringBuffer) error {
	if p.requests.needsStereo() {
		buf.makeStereo()
	}
	d, err := system.open(buf)
	if err != nil {
		return err
	}
	defer d.close()
	// Another goroutine feeds the buffer. This one is locked to its thread, so each of its wake-ups would need a
	// second thread to hand over to it.
	result := make(chan error)
	go func() { result <- p.feed(d, buf) }()
	return <-result
}

// feed refills the buffer before the device empties it, and applies each new request.
func (p *Player) feed(d *device, buf *ringBuffer) error {
	timer := time.NewTimer(0)
	defer timer.Stop()
	for changed := true; ; {
		if d.lost() {
			return errLost
		}
		var r request
		if changed {
			r = p.requests.take()
		}
		if r.playlist.Chosen() && !buf.stereo() {
			fadeOut(d, buf)
			return nil // The device opens again, with two channels.
		}
		d.lock()
		if changed {
			r.apply(buf.rewind(), &p.tunes)
		}
		due, sounding := buf.fill()
		d.unlock()
		d.setPaused(!sounding)

		switch {
		case sounding:
			timer.Reset(due)
		case p.requests.expectsCues():
			timer.Stop()
		default:
			timer.Reset(idleTimeout)
		}
		select {
		case <-p.requests.posted:
			changed = true
		case <-timer.C:
			if !sounding {
				return nil
			}
			changed = false
		case <-p.quit:
			fadeOut(d, buf)
			return nil
		}
	}
}

// fadeOut returns once the device can be closed without a click.
func fadeOut(d *device, buf *ringBuffer) {
	d.lock()
	left := buf.fadeOut()
	d.unlock()
	time.Sleep(left)
}
