//go:build linux

package e2e

import (
	"flag"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

const (
	moduleRoot = "../../.."
	binaryVar  = "MINOFALL_E2E_BINARY"
)

func TestMain(m *testing.M) {
	flag.String("game", "", "the absolute path of a binary to play, in place of building one")
	flag.Int("kills", 3, "how many rounds the kill test plays")
	flag.String("shots", "", "a folder to save pictures in")
	flag.Duration("soak", 0, "how long the soak test plays")
	// Most of a test's time goes on countdowns, so more can run at once than there are cores.
	_ = flag.Set("test.parallel", "3")
	flag.Parse()
	os.Exit(buildAndRun(m))
}

func buildAndRun(m *testing.M) int {
	dir, err := os.MkdirTemp("", "minofall-e2e-")
	if err == nil {
		defer os.RemoveAll(dir)
		err = build(filepath.Join(dir, "minofall"))
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		return 1
	}
	return m.Run()
}

func build(path string) error {
	if game := flagValue[string]("game"); game != "" {
		return os.Setenv(binaryVar, game)
	}
	if output, err := exec.Command("go", "build", "-buildvcs=false",
		"-o", path, moduleRoot).CombinedOutput(); err != nil {
		return fmt.Errorf("building the game: %w\n%s", err, output)
	}
	return os.Setenv(binaryVar, path)
}

// binary returns the game's path. It also lists every source folder: Go's test cache watches the folders that
// a test lists, and would otherwise miss a change to the game, which another process compiles.
func binary(t *testing.T) string {
	t.Helper()
	err := filepath.WalkDir(moduleRoot, func(path string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() && path != moduleRoot && strings.HasPrefix(entry.Name(), ".") {
			return fs.SkipDir
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return os.Getenv(binaryVar)
}

func flagValue[T any](name string) T { return flag.Lookup(name).Value.(flag.Getter).Get().(T) }
