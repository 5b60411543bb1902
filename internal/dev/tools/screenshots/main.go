//go:build linux

// Screenshots plays the real binary on a private desktop, and saves the pictures that the docs show.
//
//	screenshots BINARY FOLDER [NAME...]
//
// With names, such as versus.png, it retakes only those. To add a picture, add a row to the table in pictures.go.
package main

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"minofall/internal/dev/e2e/desktop"
)

func main() {
	if len(os.Args) < 3 {
		fmt.Fprintln(os.Stderr, "usage: screenshots BINARY FOLDER [NAME...]")
		os.Exit(2)
	}
	if err := run(os.Args[1], os.Args[2], os.Args[3:]); err != nil {
		fmt.Fprintln(os.Stderr, "screenshots:", err)
		os.Exit(1)
	}
}

func run(binary, folder string, names []string) error {
	table := pictures()
	all := slices.Sorted(maps.Keys(table))
	if len(names) == 0 {
		names = all
	}
	for _, name := range names {
		if table[name] == nil {
			return fmt.Errorf("no picture is named %q; there are %v", name, all)
		}
	}
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return err
	}
	desk, err := desktop.Start(1600, 1000)
	if err != nil {
		return err
	}
	defer desk.Close()

	d := &driver{desk: desk, binary: binary}
	for _, name := range names {
		file := table[name](d)
		d.try(func() error { return os.WriteFile(filepath.Join(folder, name), file, 0o644) })
		if d.err != nil {
			return fmt.Errorf("%s: %w", name, d.err)
		}
		fmt.Printf("%s: %d kB\n", name, len(file)/1000)
	}
	return nil
}
