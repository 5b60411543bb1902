//go:build linux

package homes

import (
	"flag"
	"path/filepath"
	"strings"
	"testing"

	"minofall/internal/dev/e2e/proctest"
	"minofall/internal/dev/sealed"
)

//nolint:gochecknoglobals // flags must exist before the tests start
var (
	gameBinary = flag.String("game", "", "the game's binary")
	daemons    = flag.String("daemons", "", "the folder in which Debian's miniupnpd and coturn are unpacked")
)

// enter is [sealed.Enter], except that a system without namespaces fails: these tests were asked for by name.
func enter(t *testing.T) bool {
	t.Helper()
	if *gameBinary == "" || *daemons == "" {
		t.Skip("run by make test-homes")
	}
	t.Cleanup(func() {
		if t.Skipped() {
			t.Fail()
		}
	})
	return sealed.Enter(t)
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func start(t *testing.T, on sealed.Host, program string, args ...string) (p *proctest.Process) {
	t.Helper()
	on.Do(func() { p = proctest.Start(t, nil, program, args...) })
	return p
}

// startDaemon starts one of Debian's programs, and waits until it has opened these UDP addresses.
func startDaemon(t *testing.T, on sealed.Host, program string, args []string, addresses ...string) *proctest.Process {
	t.Helper()
	p := start(t, on, filepath.Join(*daemons, program), args...)
	for _, address := range addresses {
		p.Await(program+" listens on "+address, func() bool {
			sockets, err := on.Run("ss", "--udp", "--listening", "--numeric")
			must(t, err)
			return strings.Contains(sockets, address+" ")
		})
	}
	return p
}
