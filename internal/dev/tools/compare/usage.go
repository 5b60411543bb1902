//go:build linux

package main

import (
	"fmt"
	"os"
	"strings"
	"time"

	"golang.org/x/sys/unix"
)

// cpuShare watches a process for a while, and returns the per cent of a core that its threads used.
func cpuShare(pid int) (float64, error) {
	began := time.Now()
	before, err := cpuTime(pid)
	if err != nil {
		return 0, err
	}
	time.Sleep(3 * time.Second)
	after, err := cpuTime(pid)
	return 100 * float64(after-before) / float64(time.Since(began)), err
}

// cpuTime reads a process's own clock. The figures in /proc move in steps of 10 ms, too coarse for an idle game.
func cpuTime(pid int) (time.Duration, error) {
	const schedulerClock = 2
	var now unix.Timespec
	// This is the id that clock_getcpuclockid(3) would return.
	if err := unix.ClockGettime(^int32(pid)<<3|schedulerClock, &now); err != nil {
		return 0, fmt.Errorf("reading its CPU time: %w", err)
	}
	return time.Duration(now.Nano()), nil
}

// peakMemory returns the most bytes that a process has had resident.
func peakMemory(pid int) (int, error) {
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", pid))
	if err != nil {
		return 0, err
	}
	_, figure, _ := strings.Cut(string(status), "VmHWM:")
	var kibibytes int
	if _, err := fmt.Sscan(figure, &kibibytes); err != nil {
		return 0, fmt.Errorf("reading its peak memory: %w", err)
	}
	return kibibytes << 10, nil
}
