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

// memory is what a process holds, in bytes.
type memory struct {
	// private is what no other program can use: all that is resident, apart from cached files.
	private int
	// peakResident counts cached files too, such as the program's own code.
	peakResident int
}

func memoryOf(pid int) (memory, error) {
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", pid))
	if err != nil {
		return memory{}, err
	}
	return parseMemory(string(status))
}

// parseMemory reads the text of /proc/PID/status.
func parseMemory(status string) (memory, error) {
	bytes := map[string]int{}
	for _, name := range []string{"RssAnon", "RssShmem", "VmHWM"} {
		_, figure, _ := strings.Cut(status, name+":")
		var kibibytes int
		if _, err := fmt.Sscan(figure, &kibibytes); err != nil {
			return memory{}, fmt.Errorf("reading its %s: %w", name, err)
		}
		bytes[name] = kibibytes << 10
	}
	return memory{private: bytes["RssAnon"] + bytes["RssShmem"], peakResident: bytes["VmHWM"]}, nil
}
