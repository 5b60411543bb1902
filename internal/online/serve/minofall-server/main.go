// Minofall-server is `minofall serve` alone, as a static binary. `make server` builds it.
package main

import (
	"fmt"
	"os"

	"github.com/alecthomas/kong"

	"minofall/internal/base/disk"
	"minofall/internal/online/serve"
)

// version is set by the Makefile.
var version = "dev"

func main() {
	var flags struct {
		serve.Command `embed:""`
		Verbose       bool             `help:"Log failed HTTP and TLS handshakes, and refused changes of rules, too."`
		Version       kong.VersionFlag `help:"Print the version."`
	}
	parser := kong.Must(&flags, kong.Name("minofall-server"), kong.Description("A server for Minofall's online play."),
		kong.Vars{"version": "minofall-server " + version}, serve.Vars())
	args := os.Args[1:]
	if len(args) > 0 && args[0] == "serve" {
		args = args[1:] // so that a script can be given either binary
	}
	if _, err := parser.Parse(args); err != nil {
		fail(2, fmt.Errorf("%w (see minofall-server --help)", err))
	}
	env := serve.Env{Version: version, Stdout: os.Stdout, Stderr: os.Stderr, Verbose: flags.Verbose}
	if err := flags.Serve(env); err != nil {
		fail(1, err)
	}
}

func fail(status int, err error) {
	fmt.Fprintln(os.Stderr, "minofall-server:", disk.Printable(err.Error()))
	os.Exit(status)
}
