// Package cli is the command line: its grammar, and the subcommands that need no display.
package cli

import (
	"errors"
	"fmt"
	"io"
	"reflect"
	"strings"

	"github.com/alecthomas/kong"

	"minofall/internal/base/disk"
	"minofall/internal/files/config"
	"minofall/internal/online/serve"
)

// The exit statuses.
const (
	exitOK = iota
	exitFailure
	exitUsage
)

// Program is what a command line needs from the process: its version, its streams and a way to open the window.
type Program struct {
	Version        string
	Stdin          io.Reader
	Stdout, Stderr io.Writer
	// Launch opens the window and returns when the player quits.
	Launch func(Launch) error
}

type grammar struct {
	DataDir string           `placeholder:"DIR" help:"Keep settings, rules and replays in DIR."`
	Verbose bool             `help:"Say on standard error what the game is doing."`
	Version kong.VersionFlag `help:"Print the version."`

	Play     playCmd     `cmd:"" default:"withargs" help:"Open the game. This is the default command."`
	Sim      simCmd      `cmd:"" help:"Play scenarios, one JSON object a line."`
	Solve    solveCmd    `cmd:"" help:"Find perfect clears, one JSON question a line."`
	Rules    rulesCmd    `cmd:"" help:"List, print and check rule sets."`
	Replay   replayCmd   `cmd:"" help:"Watch, describe and check replays."`
	Import   importCmd   `cmd:"" help:"Add TETR.IO replays to the library."`
	Review   reviewCmd   `cmd:"" help:"Grade every move of a replay, and print the review as JSON."`
	Drill    drillCmd    `cmd:"" help:"Make rated exercises, one JSON object a line."`
	Progress progressCmd `cmd:"" help:"Print the lessons done and the skills' ratings as JSON."`
	Fumen    fumenCmd    `cmd:"" help:"Convert diagrams between fumen strings and JSON."`
	Bot      botCmd      `cmd:"" help:"Run the computer player without a window."`
	Serve    serveCmd    `cmd:"" help:"Run a server for online play."`

	Translation translationCmd `cmd:"" help:"Print the messages to translate, and check a translation."`

	Register   registerCmd   `cmd:"" help:"Add this copy to your menu, and open links and replays with it."`
	Unregister unregisterCmd `cmd:"" help:"Remove what register added."`
}

// invocation is what every command is given.
type invocation struct {
	Program
	dirs    disk.Dirs
	verbose bool
}

// rules returns the rules folder, set to say once of each file that it was read as Windows-1252.
func (c *invocation) rules() config.RuleFolder {
	folder, told := config.Rules(c.dirs), map[string]bool{}
	folder.NotUTF8 = func(path string) {
		if !told[path] {
			c.sayNotUTF8(path)
		}
		told[path] = true
	}
	return folder
}

func (c *invocation) sayNotUTF8(path string) {
	_, _ = fmt.Fprintf(c.Stderr, "minofall: %s is not UTF-8, and was read as Windows-1252\n", disk.Printable(path))
}

// usageError is a wrong call, as opposed to a failure.
type usageError struct{ error }

func checkRange[T int | float64](flag string, value, least, most T) error {
	if value >= least && value <= most {
		return nil
	}
	return usageError{fmt.Errorf("%s must be from %v to %v, not %v", flag, least, most, value)}
}

// exit is the panic value that carries a status out of the parser, which would otherwise end the process.
type exit int

// Run carries out a command line and returns the exit status.
func Run(args []string, p Program) (status int) {
	defer func() {
		if r := recover(); r != nil {
			code, ok := r.(exit)
			if !ok {
				panic(r)
			}
			status = int(code)
		}
	}()
	call, g, err := parse(args, p)
	p.Stdout, p.Stderr = safeWriter{p.Stdout}, safeWriter{p.Stderr}
	if err != nil {
		return report(p.Stderr, usageError{fmt.Errorf("%w (see minofall --help)", err)})
	}
	return report(p.Stderr, call.Run(&invocation{p, disk.Locate(g.DataDir), g.Verbose}))
}

func newParser(g *grammar, p Program) *kong.Kong {
	return kong.Must(g,
		kong.Name("minofall"), kong.Description("A falling-blocks game."),
		kong.Vars{"version": "minofall " + p.Version}, kong.PostBuild(scopeVars),
		kong.Writers(p.Stdout, p.Stderr), kong.Exit(func(code int) { panic(exit(code)) }),
		kong.ConfigureHelp(kong.HelpOptions{Compact: true}), kong.Help(printHelp),
		kong.KindMapper(reflect.String, kong.MapperFunc(decodeString)),
	)
}

// scopeVars gives each command only the variables that its flags use. Kong expands every variable
// in scope for every flag, which would add some milliseconds to the game's start.
func scopeVars(parser *kong.Kong) error {
	for _, command := range parser.Model.Children {
		switch command.Name {
		case "play", "bot":
			command.Tag.Vars = modeVars()
		case "serve":
			command.Tag.Vars = serve.Vars()
		}
	}
	return nil
}

// decodeString takes an argument byte for byte. Kong's own decoder passes it through JSON,
// which would turn a path that is not UTF-8 into another path.
func decodeString(call *kong.DecodeContext, target reflect.Value) error {
	token, err := call.Scan.PopValue("string")
	if err == nil {
		target.SetString(fmt.Sprint(token.Value))
	}
	return err
}

// printHelp lists the default command's flags in the top-level help, where people look for them.
func printHelp(options kong.HelpOptions, call *kong.Context) error {
	if root := call.Model.Node; call.Selected() == nil {
		root.Flags = append(root.Flags, root.DefaultCmd.Flags...)
	}
	return kong.DefaultHelpPrinter(options, call)
}

func report(stderr io.Writer, err error) int {
	if err == nil {
		return exitOK
	}
	// Errors that were joined get a line each.
	for line := range strings.Lines(err.Error()) {
		_, _ = fmt.Fprintln(stderr, "minofall:", disk.Printable(strings.TrimSpace(line)))
	}
	if errors.As(err, &usageError{}) {
		return exitUsage
	}
	return exitFailure
}
