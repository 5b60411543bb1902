//go:build linux

package desktop

import (
	"encoding/binary"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"time"
)

const (
	sampleRate = 48000
	// longestQuiet is how many zero samples in a row (5 ms) still count as sound. More are a gap.
	longestQuiet = 240
)

// SoundServer is a PulseAudio whose speaker is recorded instead of heard. It needs pulseaudio and parec.
// It belongs to one goroutine at a time.
type SoundServer struct {
	dir       string
	latency   time.Duration
	processes []*Process // In order of starting.
	recording *recording
}

// StartSoundServer brings up a server. A latency other than zero is forced on every program that plays through
// it, as a wireless headset would. The caller must Close it.
func StartSoundServer(latency time.Duration) (*SoundServer, error) {
	dir, err := socketFolder("sound-")
	if err != nil {
		return nil, err
	}
	s := &SoundServer{dir: dir, latency: latency}
	if err := s.Start(); err != nil {
		return nil, errors.Join(fmt.Errorf("starting a sound server: %w", err), s.Close())
	}
	return s, nil
}

func (s *SoundServer) socket() string { return filepath.Join(s.dir, "socket") }

// Env returns what a program's environment needs for it to play through this server and no other.
func (s *SoundServer) Env() []string {
	env := []string{"SDL_AUDIODRIVER=pulseaudio", "PULSE_SERVER=unix:" + s.socket()}
	if s.latency != 0 {
		env = append(env, fmt.Sprint("PULSE_LATENCY_MSEC=", s.latency.Milliseconds()))
	}
	return env
}

// Start starts a stopped server again at the same address, with an empty recording.
func (s *SoundServer) Start() error {
	s.recording = &recording{}
	// A second output keeps SDL's list of devices from emptying when the first is lost, as on most machines.
	sink := fmt.Sprintf("--load=module-null-sink format=s16le channels=1 rate=%d sink_name=", sampleRate)
	server, err := s.launch(exec.Command("pulseaudio", "-n",
		"--daemonize=no", "--exit-idle-time=-1", "--use-pid-file=no",
		"--log-target=stderr", "--log-level=info", sink+"speaker", sink+"spare",
		"--load=module-native-protocol-unix auth-anonymous=1 socket="+s.socket()))
	if err != nil {
		return err
	}
	if _, err := server.WaitLog(regexp.MustCompile("Daemon startup complete")); err != nil {
		return err
	}
	// The speaker keeps to the shortest latency that any client asks for, so the recorder must ask for no less
	// than the player.
	recorder := exec.Command("parec", "--device=speaker.monitor", "--format=s16le", "--channels=1",
		fmt.Sprint("--rate=", sampleRate), fmt.Sprint("--latency-msec=", max(s.latency.Milliseconds(), 50)))
	recorder.Stdout = s.recording
	_, err = s.launch(recorder)
	return err
}

func (s *SoundServer) launch(cmd *exec.Cmd) (*Process, error) {
	cmd.Env = append(s.Env(), "XDG_RUNTIME_DIR="+s.dir)
	p, err := startProcess(cmd, environment(s.dir))
	if err == nil {
		s.processes = append(s.processes, p)
	}
	return p, err
}

// StreamsClosed returns how many times a program has closed its device since the server, which must be running,
// last started.
func (s *SoundServer) StreamsClosed() int {
	return strings.Count(s.processes[0].Log(), "Freeing input")
}

// Stop ends the server, which cuts off every program that plays through it.
func (s *SoundServer) Stop() {
	for _, process := range slices.Backward(s.processes) {
		process.stop()
	}
	s.processes = nil
}

// Close stops the server and removes its files.
func (s *SoundServer) Close() error {
	s.Stop()
	return os.RemoveAll(s.dir)
}

// Heard sums up a recording.
type Heard struct {
	Peak     int           // The loudest sample, out of 32,768.
	Gaps     int           // How many times the sound has broken off.
	Unbroken time.Duration // The longest stretch of sound with no gap.
}

// Heard sums up what the speaker has played since the server last started.
func (s *SoundServer) Heard() Heard {
	s.recording.mu.Lock()
	defer s.recording.mu.Unlock()
	return s.recording.heard
}

// recording measures samples as they arrive.
type recording struct {
	mu      sync.Mutex
	partial []byte // Half of a sample.
	quiet   int    // Zero samples in a row.
	stretch int    // Samples since the sound last began.
	heard   Heard
}

func (r *recording) Write(data []byte) (int, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	for r.partial = append(r.partial, data...); len(r.partial) >= 2; r.partial = r.partial[2:] {
		r.add(int(int16(binary.LittleEndian.Uint16(r.partial))))
	}
	return len(data), nil
}

func (r *recording) add(sample int) {
	if sample == 0 {
		r.quiet++
		if r.quiet > longestQuiet && r.stretch > 0 {
			r.heard.Gaps++
			r.stretch = 0
		}
		return
	}
	if r.stretch > 0 {
		r.stretch += r.quiet
	}
	r.stretch, r.quiet = r.stretch+1, 0
	r.heard.Peak = max(r.heard.Peak, sample, -sample)
	r.heard.Unbroken = max(r.heard.Unbroken, time.Duration(r.stretch)*time.Second/sampleRate)
}
