package cli_test

import (
	"errors"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"minofall/internal/cli"
	"minofall/internal/game/seat"
)

// outcome is what a command line did.
type outcome struct {
	status         int
	stdout, stderr string
	launched       *cli.Launch
}

// call runs a command line, with an empty data folder unless it names one.
func call(t *testing.T, stdin string, args ...string) (o outcome) {
	t.Helper()
	var stdout, stderr strings.Builder
	o.status = cli.Run(append([]string{"--data-dir", t.TempDir()}, args...), cli.Program{
		Version: "1.2.3", Stdin: strings.NewReader(stdin), Stdout: &stdout, Stderr: &stderr,
		Launch: func(l cli.Launch) error {
			o.launched = &l
			return nil
		},
	})
	o.stdout, o.stderr = stdout.String(), stderr.String()
	return o
}

func (o outcome) succeeded(t *testing.T) outcome {
	t.Helper()
	// A slow machine prints these lines of progress.
	progress := regexp.MustCompile(`(?m)^(\d+ pieces graded, .*|\d+ of \d+ pieces, .*|.*: \d+ pieces so far)\n`)
	if o.status != 0 || progress.ReplaceAllString(o.stderr, "") != "" {
		t.Fatalf("status %d: %s", o.status, o.stderr)
	}
	return o
}

// failed checks the status, and that standard error is one line that names the cause.
func (o outcome) failed(t *testing.T, status int, cause string) {
	t.Helper()
	oneLine := strings.HasPrefix(o.stderr, "minofall: ") && strings.Count(o.stderr, "\n") == 1
	if o.status != status || !oneLine || !strings.Contains(o.stderr, cause) || o.launched != nil {
		t.Errorf("status %d with %q; want %d, and one line with %q", o.status, o.stderr, status, cause)
	}
}

func tempFile(t *testing.T, name, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, []byte(text), 0o600)); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestVersion(t *testing.T) {
	if o := call(t, "", "--version").succeeded(t); o.stdout != "minofall 1.2.3\n" || o.launched != nil {
		t.Errorf("got %+v", o)
	}
}

func TestHelpNamesEveryFlagAndCommand(t *testing.T) {
	o := call(t, "", "--help").succeeded(t)
	for word := range strings.FieldsSeq(`--mode --rules --level --seed --fullscreen --size --renderer --lang --mute
		--data-dir --verbose --version sim rules`) {
		if !strings.Contains(o.stdout, " "+word) || o.launched != nil {
			t.Errorf("no %s in:\n%s", word, o.stdout)
		}
	}
	if o := call(t, "", "sim", "--help").succeeded(t); !strings.Contains(o.stdout, "standard input") {
		t.Errorf("sim's help is:\n%s", o.stdout)
	}
}

func TestWrongCallsExitWith2(t *testing.T) {
	for args, cause := range map[string]string{
		"--colour": "--colour", "dance": "dance", "--mode race": "race", "--renderer quick": "quick", "--lang xx": "xx",
		"--size 960": "960x720", "--size 0x5": "960x720", "--seed many": "--seed", "--level": "--level",
		"--level 0": "from 1 to", "--rules arcade --level 999": "from 0 to 998",
		"rules": "list", "rules show": "name", "rules check": "file", "sim a b": "b",
	} {
		t.Run(args, func(t *testing.T) { call(t, "", strings.Fields(args)...).failed(t, 2, cause) })
	}
}

func TestFailuresExitWith1(t *testing.T) {
	missing := filepath.Join(t.TempDir(), "missing")
	call(t, "", "--rules", "nes").failed(t, 1, `no rules named "nes"`)
	call(t, "", "rules", "show", "nes").failed(t, 1, `no rules named "nes"`)
	call(t, "", "rules", "check", missing).failed(t, 1, missing+": ")
	call(t, "", "sim", missing).failed(t, 1, missing+": ")
	call(t, "", "sim", t.TempDir()).failed(t, 1, "reading the scenarios")

	var stderr strings.Builder
	status := cli.Run([]string{"--data-dir", t.TempDir()}, cli.Program{
		Stderr: &stderr, Launch: func(cli.Launch) error { return errors.New("no display") },
	})
	outcome{status: status, stderr: stderr.String()}.failed(t, 1, "no display")
}

func TestFlagsReachTheWindow(t *testing.T) {
	l := call(t, "", strings.Fields(`--mode sprint --rules Retro --level 0 --seed 7 --fullscreen --size 640X480
		--renderer software --lang zh-Hans --mute --verbose --stun 127.0.0.1:3478`)...).succeeded(t).launched
	if l.Mode != seat.Sprint || l.Rules.ID != "retro" || *l.Level != 0 || *l.Seed != 7 || !l.Fullscreen ||
		l.Width != 640 || l.Height != 480 || l.Renderer != "software" ||
		l.Language != "zh-Hans" || !l.Mute || !l.Verbose || l.STUN != "127.0.0.1:3478" {
		t.Errorf("launched %+v", l)
	}
}

func TestModeOrRulesSkipTheTitle(t *testing.T) {
	for args, want := range map[string]seat.Mode{
		"": "", "--seed 1": "", "--mode zen": seat.Zen, "--rules wide": seat.Marathon,
	} {
		if got := call(t, "", strings.Fields(args)...).succeeded(t).launched.Mode; got != want {
			t.Errorf("%q starts %q, want %q", args, got, want)
		}
	}
}
