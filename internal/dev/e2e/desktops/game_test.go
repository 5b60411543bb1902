//go:build linux

package desktops

import (
	"flag"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"testing"

	"minofall/internal/dev/e2e/desktop"
)

func TestMain(m *testing.M) {
	flag.String("game", "", "the absolute path of the binary to play")
	flag.String("sdl", "", "a folder with another build of SDL")
	flag.String("archive", "", "the absolute path of the Linux download")
	flag.String("system", "", "the absolute path of a system with no SDL, to play the download in; needs root")
	flag.String("shots", "", "a folder to save pictures in")
	os.Exit(m.Run())
}

func flagValue(name string) string { return flag.Lookup(name).Value.String() }

func skipUnlessAsked(t *testing.T) {
	t.Helper()
	if flagValue("game") == "" {
		t.Skip("run by make test-desktops")
	}
	// The loader passes over a folder without SDL, and the tests would then pass on the system's.
	if dir := flagValue("sdl"); dir != "" {
		_, err := os.Stat(filepath.Join(dir, "libSDL2-2.0.so.0"))
		must(t, err)
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// zen returns the command that starts a game in Zen, a mode that never ends by itself.
func zen(data string, env ...string) *exec.Cmd {
	cmd := exec.Command(flagValue("game"), "--verbose", "--data-dir", data, "--mode", "zen", "--seed", "1")
	cmd.Env = env
	if dir := flagValue("sdl"); dir != "" {
		cmd.Env = append(cmd.Env, "LD_LIBRARY_PATH="+dir)
	}
	return cmd
}

// expectCleanExit checks the exit status, and that standard error holds only the game's routine log.
func expectCleanExit(t *testing.T, game *desktop.Process) {
	t.Helper()
	status, err := game.Wait()
	must(t, err)
	routine := regexp.MustCompile(`(?m)^time=\S+ level=INFO .*\n`)
	if rest := routine.ReplaceAllString(game.Log(), ""); status != 0 || rest != "" {
		t.Errorf("exit status %d, and standard error has %q", status, rest)
	}
}
