//go:build !windows

package cli

// connectConsole has nothing to do: every process starts with its standard streams.
func connectConsole() (alert func(text string)) { return nil }
