//go:build unix

// Package cputime is a clock for benchmarks that other programs on the machine do not slow.
package cputime

import (
	"syscall"
	"testing"
	"time"
)

// Used returns the CPU time that this process has taken so far, on every thread.
func Used(tb testing.TB) time.Duration {
	var usage syscall.Rusage
	if err := syscall.Getrusage(syscall.RUSAGE_SELF, &usage); err != nil {
		tb.Fatal(err)
	}
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}
