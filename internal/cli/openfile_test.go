package cli_test

import (
	"os"
	"strings"
	"testing"

	"minofall/internal/cli"
)

// callAlone runs a command line of exactly one argument.
func callAlone(arg string) (o outcome) {
	var stdout, stderr strings.Builder
	o.status = cli.Run([]string{arg}, cli.Program{Stdout: &stdout, Stderr: &stderr, Launch: func(l cli.Launch) error {
		o.launched = &l
		return nil
	}})
	o.stdout, o.stderr = stdout.String(), stderr.String()
	return o
}

func TestALoneFileIsWatched(t *testing.T) {
	const relative = "../game/play/testdata/v1/sprint.mfr"
	journal, err := os.ReadFile(relative)
	if err != nil {
		t.Fatal(err)
	}
	for _, path := range []string{relative, tempFile(t, "my best game", string(journal))} {
		if o := callAlone(path).succeeded(t); o.launched == nil || o.launched.Replay != path {
			t.Errorf("%s: launched %+v", path, o.launched)
		}
	}
	callAlone("absent.MFR").failed(t, 1, "absent.MFR")
	callAlone("sprint").failed(t, 2, "sprint")
	callAlone("--mode=sprint.mfr").failed(t, 2, "--mode")
}

func TestAFileIsWatchedWithFlagsOnEitherSide(t *testing.T) {
	const path = "../game/play/testdata/v1/sprint.mfr"
	for _, args := range [][]string{{"--mute", path}, {path, "--mute"}, {"--size", "800x600", path, "--mute"}} {
		if l := call(t, "", args...).succeeded(t).launched; l == nil || l.Replay != path || !l.Mute {
			t.Errorf("%q: launched %+v", args, l)
		}
	}
	call(t, "", "sprint").failed(t, 2, "sprint")
	call(t, "", "--mode", "zen", path).failed(t, 2, "sprint.mfr")
}
