package audio

import (
	"bytes"
	"encoding/binary"
	"log/slog"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/veandco/go-sdl2/sdl"

	"minofall/internal/device/synth"
	"minofall/internal/scene/sound"
)

// firstDevice is the id that SDL gives to the only open device.
const firstDevice sdl.AudioDeviceID = 2

func deviceIs(status sdl.AudioStatus) func() bool {
	return func() bool { return sdl.GetAudioDeviceStatus(firstDevice) == status }
}

// await polls until done is true. Its deadline only turns a hang into a failure.
func await(t *testing.T, what string, done func() bool) {
	t.Helper()
	for deadline := time.Now().Add(time.Minute); !done(); time.Sleep(2 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatal("gave up waiting for " + what)
		}
	}
}

// logLines receives what is logged.
type logLines chan string

func (l logLines) Write(line []byte) (int, error) {
	l <- string(line)
	return len(line), nil
}

func newPlayer(t *testing.T, driver, file string) (*Player, logLines) {
	t.Setenv("SDL_AUDIODRIVER", driver)
	t.Setenv("SDL_DISKAUDIOFILE", file)
	lines := make(logLines, 100)
	return New(slog.New(slog.NewTextHandler(lines, nil)), func() {}), lines
}

// newRecorder returns a player on the disk driver, and a function that reads what it has played.
func newRecorder(t *testing.T) (*Player, func() []byte) {
	file := filepath.Join(t.TempDir(), "sound.raw")
	p, _ := newPlayer(t, "disk", file)
	return p, func() []byte {
		raw, _ := os.ReadFile(file) // It is absent until the device opens.
		return raw
	}
}

const blockBytes = 2 * synth.BlockSize

// sounding drops the blocks of silence, of which a busy machine may add any number.
func sounding(raw []byte) (blocks []synth.Block) {
	for ; len(raw) >= blockBytes; raw = raw[blockBytes:] {
		var b synth.Block
		if _, err := binary.Decode(raw, binary.NativeEndian, b[:]); err == nil && b != (synth.Block{}) {
			blocks = append(blocks, b)
		}
	}
	return blocks
}

func peak(samples []int16) int { return max(int(slices.Max(samples)), -int(slices.Min(samples))) }

func TestRewindingLeavesTheMusicUnchanged(t *testing.T) {
	p, recorded := newRecorder(t)
	frame := sound.Frame{Music: true, MusicVolume: 100}
	await(t, "a second of music", func() bool {
		// This rewinds the buffer, but changes nothing that is heard.
		frame.EffectsVolume = 100 - frame.EffectsVolume
		p.Play(&frame)
		return len(recorded()) > 2*synth.Rate && len(sounding(recorded())) > 48
	})
	p.Close(time.Minute)

	m := synth.NewMixer()
	m.Set(synth.Controls{Music: true, MusicVolume: 100})
	for i, got := range sounding(recorded())[:48] {
		var want synth.Block
		m.Render(&want)
		if got != want {
			t.Fatalf("block %d is not the mixer's", i)
		}
	}
}

func TestEveryCueOverMusicIsLoudButDoesNotClip(t *testing.T) {
	p, recorded := newRecorder(t)
	frame := sound.Frame{Music: true, MusicVolume: 100, EffectsVolume: 100}
	for kind := range sound.Kinds {
		frame.Cues = append(frame.Cues, sound.Cue{Kind: kind, Count: 4})
	}
	await(t, "sound", func() bool {
		p.Play(&frame)
		return len(sounding(recorded())) > 20
	})
	p.Close(time.Minute)

	loudest := 0
	for _, b := range sounding(recorded()) {
		loudest = max(loudest, peak(b[:]))
	}
	if loudest < 20000 || loudest > 29500 {
		t.Errorf("the peak is %d", loudest)
	}
}

func TestFadeOutEndsInSilence(t *testing.T) {
	buffer := newRingBuffer(synth.NewMixer())
	defer buffer.free()
	r := request{controls: synth.Controls{EffectsVolume: 100}, count: 1}
	r.cues[0].Kind = sound.Go
	r.apply(buffer.rewind(), &jukebox{})
	buffer.fill()
	buffer.fadeOut()
	if b := buffer.block(0); buffer.ring.written != 1 || peak(b) < 1000 || peak(b[len(b)-8:]) > 150 {
		t.Errorf("%d blocks are left, and the first ends %v", buffer.ring.written, b[len(b)-8:])
	}
}

func TestTheDeviceIsPausedInPlayAndClosedAfterIt(t *testing.T) {
	p, recorded := newRecorder(t)
	defer p.Close(time.Minute)
	// The second round shows that the device opens again.
	for range 2 {
		p.Play(&sound.Frame{Music: true, EffectsVolume: 100, Cues: []sound.Cue{{Kind: sound.Move}}})
		await(t, "a pause after the cue", func() bool {
			return deviceIs(sdl.AUDIO_PAUSED)() && len(sounding(recorded())) > 0
		})
		p.Play(&sound.Frame{EffectsVolume: 100})
		await(t, "the device to close", deviceIs(sdl.AUDIO_STOPPED))
	}
}

func TestNothingToHearLeavesSDLAlone(t *testing.T) {
	p, _ := newPlayer(t, "dummy", "")
	defer p.Close(time.Minute)
	for _, s := range []sound.Frame{
		{Music: true, Cues: []sound.Cue{{Kind: sound.Go}}},
		{EffectsVolume: 100, MusicVolume: 100},
		{Music: true, EffectsVolume: 100},
	} {
		p.Play(&s)
		if p.requests.audible() || sdl.WasInit(sdl.INIT_AUDIO) != 0 {
			t.Errorf("%+v starts audio", s)
		}
	}
}

func TestWithNoDevicePlayGoesOnWithoutAllocating(t *testing.T) {
	for _, c := range []struct{ driver, file, cause string }{
		{"no such driver", "", "starting audio"},
		{"disk", filepath.Join(t.TempDir(), "no folder", "sound.raw"), "opening the audio device"},
	} {
		p, lines := newPlayer(t, c.driver, c.file)
		frame := &sound.Frame{Music: true, MusicVolume: 100, EffectsVolume: 100, Cues: []sound.Cue{{Kind: sound.Move}}}
		p.Play(frame)
		if line := <-lines; !strings.Contains(line, c.cause) {
			t.Errorf("logged %q", line)
		}
		if n := testing.AllocsPerRun(1000, func() { p.Play(frame) }); n > 0 {
			t.Errorf("Play allocates %v times", n)
		}
		p.Close(time.Minute)
		if len(lines) > 3 {
			t.Errorf("%d more tries", len(lines))
		}
	}
}

func TestADeviceThatFailsIsReportedLost(t *testing.T) {
	const full = "/dev/full"
	if _, err := os.Stat(full); err != nil {
		t.Skip(err)
	}
	p, lines := newPlayer(t, "disk", full)
	defer p.Close(time.Minute)
	p.Play(&sound.Frame{Music: true, MusicVolume: 100})
	if line := <-lines; !strings.Contains(line, errLost.Error()) {
		t.Errorf("logged %q", line)
	}
}

// ALSA writes to the process's own stderr, so this test runs itself again to read that.
func TestALSAWithNoCardIsQuiet(t *testing.T) {
	if os.Getenv("AUDIODEV") == "no such card" {
		p, lines := newPlayer(t, "alsa", "")
		defer p.Close(time.Minute)
		p.Play(&sound.Frame{Music: true, MusicVolume: 1})
		<-lines
		return
	}
	child := exec.Command(os.Args[0], "-test.run=^"+t.Name()+"$")
	child.Env = append(os.Environ(), "AUDIODEV=no such card")
	if out, err := child.CombinedOutput(); err != nil || bytes.Contains(out, []byte("ALSA lib")) {
		t.Errorf("%v: %s", err, out)
	}
}
