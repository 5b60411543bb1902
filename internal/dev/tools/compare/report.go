//go:build linux

package main

import (
	"fmt"
	"slices"
	"strings"
)

// column is one figure, and how to print it.
type column struct {
	title, format string
	value         func(result) float64
}

func columns() []column {
	return []column{
		{"Start-up", "%.0f ms", func(r result) float64 { return 1000 * r.start.Seconds() }},
		{"Key to pixel", "%.2f ms", func(r result) float64 { return 1000 * r.latency.Seconds() }},
		{"90th centile", "%.2f ms", func(r result) float64 { return 1000 * r.latency90.Seconds() }},
		{"CPU in play", "%.2f%%", func(r result) float64 { return r.playCPU }},
		{"CPU paused", "%.2f%%", func(r result) float64 { return r.pausedCPU }},
		{"Private memory", "%.1f MiB", func(r result) float64 { return float64(r.memory.private) / (1 << 20) }},
		{"Peak resident", "%.1f MiB", func(r result) float64 { return float64(r.memory.peakResident) / (1 << 20) }},
	}
}

// report lays out the figures, then their ratios to those of the game named as the baseline.
func report(results []result, baseline string) string {
	var text strings.Builder
	row := func(name string, cell func(column) string) {
		fmt.Fprintf(&text, "%-15s", name)
		for _, c := range columns() {
			fmt.Fprintf(&text, "%16s", cell(c))
		}
		text.WriteByte('\n')
	}
	title := func(c column) string { return c.title }

	row("", title)
	for _, r := range results {
		row(r.name, func(c column) string { return fmt.Sprintf(c.format, c.value(r)) })
	}
	base := slices.IndexFunc(results, func(r result) bool { return r.name == baseline })
	if base < 0 {
		return text.String()
	}
	text.WriteByte('\n')
	row("Ratio to "+baseline, title)
	for _, r := range results {
		if r.name != baseline {
			row(r.name, func(c column) string { return fmt.Sprintf("%.3f×", c.value(r)/c.value(results[base])) })
		}
	}
	return text.String()
}
