package audio

import (
	"encoding/binary"
	"math"
	"math/cmplx"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"minofall/internal/device/synth"
	"minofall/internal/scene/sound"
)

// musicFolder holds the decoders' test tunes under new names. Each lasts half a second, with 400 Hz on the left and,
// unless it has one channel, 600 Hz on the right. An empty source makes an empty file.
func musicFolder(t *testing.T, sources map[string]string) string {
	t.Helper()
	folder := filepath.Join(t.TempDir(), "music")
	if err := os.Mkdir(folder, 0o700); err != nil {
		t.Fatal(err)
	}
	for name, source := range sources {
		data, err := os.ReadFile(filepath.Join("../decode/testdata", source))
		if err != nil && source != "" {
			t.Fatal(err)
		}
		if err := os.WriteFile(filepath.Join(folder, name), data, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	return folder
}

// listener mixes a playlist with no device, and waits for the decoder.
type listener struct {
	*testing.T
	mix    mix
	tunes  jukebox
	faults chan error
}

func listen(t *testing.T) *listener {
	l := &listener{T: t, mix: mix{synth: synth.NewMixer()}, faults: make(chan error, 10)}
	l.tunes = jukebox{remix: func() {}, report: func(err error) { l.faults <- err }}
	t.Cleanup(l.tunes.stop)
	return l
}

func (l *listener) ask(playlist sound.Playlist, playing bool, volume int) {
	r := request{playlist: playlist, controls: synth.Controls{Music: playing, MusicVolume: volume}}
	r.apply(&l.mix, &l.tunes)
}

// hear returns the next blocks. 75 of them last 1.6 s, which is a whole number of cycles of each tone.
func (l *listener) hear(blocks int) (samples []int16) {
	for range blocks {
		if s := l.mix.playing; s != nil {
			s.release(l.mix.at)
			await(l.T, "a block", func() bool { return s.block(l.mix.at) != nil || s.ended.Load() })
		}
		var b stereoBlock
		l.mix.render(b[:])
		samples = append(samples, b[:]...)
	}
	return samples
}

// tone returns a pitch's amplitude in one of two channels, and its share of that channel's power.
func tone(samples []int16, channel int, pitch float64) (amplitude, share float64) {
	var sum complex128
	var power float64
	frames := len(samples) / 2
	for i := range frames {
		sample := float64(samples[2*i+channel]) / math.MaxInt16
		sum += cmplx.Rect(sample, 2*math.Pi*pitch*float64(i)/synth.Rate)
		power += sample * sample / float64(frames)
	}
	amplitude = 2 * cmplx.Abs(sum) / float64(frames)
	return amplitude, amplitude * amplitude / 2 / power
}

func TestATuneLoopsAtItsPitchAndTheMusicVolume(t *testing.T) {
	for name, right := range map[string]float64{
		"stereo.flac": 600, "stereo.ogg": 600, "mono.ogg": 400, "deep.flac": 400,
	} {
		l := listen(t)
		playlist := sound.Playlist{Folder: musicFolder(t, map[string]string{name: name}), Name: name}
		for volume, want := range map[int]float64{100: 0.25, 50: 0.0625} {
			l.ask(playlist, true, volume)
			l.hear(20)
			heard := l.hear(75) // A gap or a click where it loops would lower the tone's share.
			for channel, pitch := range []float64{400, right} {
				if got, share := tone(heard, channel, pitch); math.Abs(got/want-1) > 0.15 || share < 0.995 {
					t.Errorf("%s at %d%%: channel %d has %.3f of %g Hz, a share of %.4f",
						name, volume, channel, got, pitch, share)
				}
			}
		}
	}
}

func TestAPauseKeepsThePlaceAndAMuteLoadsNothing(t *testing.T) {
	l := listen(t)
	playlist := sound.Playlist{Folder: musicFolder(t, map[string]string{"a.mp3": "stereo.mp3"}), Name: "a.mp3"}
	l.ask(playlist, true, 0)
	if l.tunes.stream != nil || !l.mix.silent() {
		t.Error("a muted tune was started")
	}
	l.ask(playlist, true, 100)
	l.hear(20)
	stream := l.tunes.stream
	for range 20 {
		l.ask(playlist, false, 100)
		l.hear(20)
		at := l.mix.at
		if peak(l.hear(2)) != 0 || !l.mix.silent() {
			t.Fatal("the pause is not silent")
		}
		l.ask(playlist, true, 100)
		if peak(l.hear(3)) == 0 || l.mix.playing != stream || l.mix.at != at+3 {
			t.Fatalf("it paused at block %d, and is now at %d", at, l.mix.at)
		}
	}
}

func TestATuneGoesOnAfterSDLsAudioHasStopped(t *testing.T) {
	t.Setenv("SDL_AUDIODRIVER", "dummy")
	t.Setenv("SDL_AUDIO_RESAMPLING_MODE", "fast") // A newer SDL frees nothing unless it uses libsamplerate.
	l, buf := listen(t), newRingBuffer(synth.NewMixer())
	defer buf.free()
	system := subsystem{streams: &l.tunes.sdlStreams}
	d, err := system.open(buf)
	if err != nil {
		t.Fatal(err)
	}
	l.ask(sound.Playlist{Folder: "../decode/testdata", Name: "stereo.flac"}, true, 100)
	l.hear(20)

	d.close()
	system.stop() // as when a device is lost
	l.hear(2 * streamBlocks)
	if _, share := tone(l.hear(75), 1, 600); share < 0.995 || len(l.faults) > 0 {
		t.Errorf("the tone has a share of %.4f, with %d faults", share, len(l.faults))
	}
}

func TestTheGamesOwnMusicPlaysWhenNoTuneCan(t *testing.T) {
	folder, empty := musicFolder(t, map[string]string{"%s.ogg": "opus.ogg", "b.mp3": ""}), musicFolder(t, nil)
	for playlist, want := range map[sound.Playlist]string{
		{Folder: folder, Name: "%s.ogg"}:   "%s.ogg: it is Opus, not Ogg Vorbis, MP3 or FLAC",
		{Folder: folder, Name: "b.mp3"}:    "b.mp3: it is empty",
		{Folder: folder, Name: "../b.mp3"}: "../b.mp3: it is not in the music folder",
		{Folder: empty, Name: "shuffle"}:   "there is nothing to shuffle in the music folder",
	} {
		l := listen(t)
		l.ask(playlist, true, 100)
		if loudest := peak(l.hear(40)); loudest < 1000 || len(l.faults) != 1 {
			t.Fatalf("%s peaks at %d, with %d faults", playlist.Name, loudest, len(l.faults))
		}
		if got := (<-l.faults).Error(); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestShuffleTakesTurnsAndNamesABadFileOnce(t *testing.T) {
	l := listen(t)
	folder := musicFolder(t, map[string]string{"a.flac": "stereo.flac", "b.mp3": "mono.ogg", "c.ogg": ""})
	l.ask(sound.Playlist{Folder: folder, Name: "shuffle"}, true, 100)
	var stereo []bool
	for half := range slices.Chunk(l.hear(375), synth.Rate) { // 16 tunes
		_, share := tone(half, 1, 600)
		stereo = append(stereo, share > 0.5)
	}
	if len(slices.Compact(slices.Clone(stereo))) != 16 || len(l.faults) != 1 {
		t.Errorf("the tunes went %v, with %d faults", stereo, len(l.faults))
	}
}

func TestASlowDiskLeavesTheEffectsAsTheyAre(t *testing.T) {
	m, alone := mix{synth: synth.NewMixer()}, synth.NewMixer()
	m.set(synth.Controls{Music: true, MusicVolume: 100, EffectsVolume: 100}, newTuneStream(nil))
	alone.Set(synth.Controls{EffectsVolume: 100})
	m.synth.Cue(sound.Cue{Kind: sound.Perfect})
	alone.Cue(sound.Cue{Kind: sound.Perfect})
	for range 20 {
		var got stereoBlock
		var want synth.Block
		m.render(got[:])
		alone.Render(&want)
		for i, sample := range got {
			if sample != want[i/2] {
				t.Fatalf("sample %d is %d, want %d", i, sample, want[i/2])
			}
		}
	}
}

func TestChoosingATuneMakesTheDeviceStereo(t *testing.T) {
	p, recorded := newRecorder(t)
	defer p.Close(time.Minute)
	frame := sound.Frame{Music: true, MusicVolume: 100}
	p.Play(&frame)
	await(t, "the game's own music", func() bool { return len(sounding(recorded())) > 0 })
	frame.Playlist = sound.Playlist{Folder: "../decode/testdata", Name: "stereo.flac"}
	await(t, "half a second of the tune, unbroken", func() bool {
		frame.EffectsVolume = 100 - frame.EffectsVolume // This rewinds the buffer.
		p.Play(&frame)
		raw, last := recorded(), make([]int16, synth.Rate)
		if _, err := binary.Decode(raw[max(len(raw)/4*4-2*len(last), 0):], binary.NativeEndian, last); err != nil {
			return false
		}
		_, left := tone(last, 0, 400)
		_, right := tone(last, 1, 600)
		return left > 0.999 && right > 0.999
	})
}
