package audio

import (
	"sync"

	"minofall/internal/device/synth"
	"minofall/internal/scene/sound"
)

// request is what the frames have asked for since the player last looked.
type request struct {
	controls synth.Controls
	playlist sound.Playlist
	// cues holds more effects than a listener could tell apart. Any more are dropped.
	cues  [32]sound.Cue
	count int
}

func (r *request) apply(m *mix, tunes *jukebox) {
	m.set(r.controls, tunes.streamFor(r.playlist, r.controls.MusicAudible()))
	for _, cue := range r.cues[:r.count] {
		m.synth.Cue(cue)
	}
}

// requestQueue passes sound from the frame loop to the player's goroutine, merged into one pending request.
// The lock is held only to copy, so the frame loop never waits long.
type requestQueue struct {
	mutex   sync.Mutex
	pending request
	// posted has room for one signal, so that sending it never waits.
	posted chan struct{}
}

// post adds a frame to the pending request. It wakes the player only if the sound changes, which is rare.
func (q *requestQueue) post(s *sound.Frame) {
	controls := synth.Controls{
		Music: s.Music, Tune: s.Tune, Danger: s.Danger, Pace: s.Pace,
		EffectsVolume: s.EffectsVolume, MusicVolume: s.MusicVolume,
	}
	cues := s.Cues
	if s.EffectsVolume <= 0 {
		cues = nil
	}

	q.mutex.Lock()
	r := &q.pending
	changed := len(cues) > 0 || controls != r.controls || s.Playlist != r.playlist
	r.controls, r.playlist = controls, s.Playlist
	r.count += copy(r.cues[r.count:], cues)
	q.mutex.Unlock()

	if changed {
		signal(q.posted)
	}
}

// take returns the pending request and clears its cues. The controls keep their values.
func (q *requestQueue) take() request {
	q.mutex.Lock()
	defer q.mutex.Unlock()
	r := q.pending
	q.pending.count = 0
	return r
}

// audible reports whether there is something to hear now.
func (q *requestQueue) audible() bool {
	q.mutex.Lock()
	defer q.mutex.Unlock()
	return q.pending.count > 0 || q.pending.controls.MusicAudible()
}

// needsStereo reports whether the player's own music is chosen. All the game's own sound has one channel.
func (q *requestQueue) needsStereo() bool {
	q.mutex.Lock()
	defer q.mutex.Unlock()
	return q.pending.playlist.Chosen()
}

// expectsCues reports whether a game is running with effects on. The device then stays open, because a cue may
// come at any moment and opening would delay it.
func (q *requestQueue) expectsCues() bool {
	q.mutex.Lock()
	defer q.mutex.Unlock()
	return q.pending.controls.Music && q.pending.controls.EffectsVolume > 0
}
