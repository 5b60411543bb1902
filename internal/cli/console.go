package cli

import (
	"os"
	"os/signal"
	"runtime"
	"strings"
	"syscall"
)

// Main carries out the process's own command line and returns the exit status.
func Main(version string, launch func(Launch) error) int {
	// connectConsole may replace these. If the garbage collector then freed one, it would
	// close a handle whose number Windows may have reused for another file.
	defer runtime.KeepAlive([]*os.File{os.Stdin, os.Stdout, os.Stderr})
	alert := connectConsole()
	return runAlerting(os.Args[1:], Program{
		Version: version, Stdin: os.Stdin, Stdout: os.Stdout, Stderr: os.Stderr, Launch: launch,
	}, alert)
}

// runAlerting is Run, but a failure goes to alert, if there is one, in place of standard error.
func runAlerting(args []string, p Program, alert func(text string)) int {
	if alert == nil {
		return Run(args, p)
	}
	var text strings.Builder
	p.Stderr = &text
	status := Run(args, p)
	if status != exitOK && text.Len() > 0 {
		alert(strings.TrimSpace(text.String()))
	}
	return status
}

// EndSignals returns those that ask the program to end. Catching SIGHUP under nohup would undo its being ignored.
func EndSignals() []os.Signal {
	if signal.Ignored(syscall.SIGHUP) {
		return []os.Signal{os.Interrupt, syscall.SIGTERM}
	}
	return []os.Signal{os.Interrupt, syscall.SIGTERM, syscall.SIGHUP}
}
