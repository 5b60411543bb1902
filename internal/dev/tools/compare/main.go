//go:build linux

package main

import (
	"fmt"
	"os"
)

func main() {
	if len(os.Args) < 2 {
		fmt.Fprintln(os.Stderr, "usage: compare BINARY [FLAG...]")
		os.Exit(2)
	}
	var results []result
	failed := false
	for _, g := range []game{ltris(), quadrapassel(), minofall(os.Args[1:])} {
		fmt.Fprintf(os.Stderr, "Measuring %s\n", g.name)
		r, err := measure(g)
		// Another game's animation can be mistaken for a move, which invalidates the run.
		for tries := 1; err != nil && tries < 3; tries++ {
			fmt.Fprintf(os.Stderr, "Trying again: %v\n", err)
			r, err = measure(g)
		}
		if err != nil {
			fmt.Fprintf(os.Stderr, "compare: %s: %v\n", g.name, err)
			failed = true
			continue
		}
		results = append(results, r)
	}
	fmt.Print(report(results, ltris().name))
	if failed {
		os.Exit(1)
	}
}
