//go:build linux

package main

import (
	"image"
	"image/draw"
	"strings"
	"testing"
	"time"
)

func TestAShiftCountsAndAFallDoesNot(t *testing.T) {
	pieceAt := func(at time.Duration, x, y int) frame {
		picture := image.NewRGBA(image.Rect(0, 0, 100, 100))
		draw.Draw(picture, image.Rect(x, y, x+30, y+20), image.White, image.Point{}, draw.Src)
		return frame{at, picture}
	}
	frames := []frame{pieceAt(0, 40, 0), pieceAt(1, 40, 10), pieceAt(2, 30, 10), pieceAt(3, 30, 20)}
	if at, found := firstShift(frames); !found || at != 2 {
		t.Errorf("found %v at %v, want the third frame", found, at)
	}
	if _, found := firstShift(frames[:2]); found {
		t.Error("took a fall for a shift")
	}
	hidden, shown := pieceAt(0, 40, -20), pieceAt(1, 40, -15)
	if _, found := firstShift([]frame{hidden, shown}); found {
		t.Error("took a piece that came into view for a shift")
	}
	if _, found := firstShift([]frame{shown, hidden}); found {
		t.Error("took a piece that vanished for a shift")
	}
}

func TestRatiosNeedTheBaseline(t *testing.T) {
	results := []result{{name: "A", playCPU: 16}, {name: "B", playCPU: 2}}
	if text := report(results, "A"); !strings.Contains(text, "16.00%") || !strings.Contains(text, "0.125×") {
		t.Errorf("got:\n%s", text)
	}
	if text := report(results[1:], "A"); strings.Contains(text, "×") {
		t.Errorf("got:\n%s", text)
	}
}

func TestPrivateMemoryLeavesOutCachedFiles(t *testing.T) {
	got, err := parseMemory("VmHWM:\t  40 kB\nRssAnon:\t   9 kB\nRssFile:\t  25 kB\nRssShmem:\t   1 kB\n")
	if want := (memory{private: 10 << 10, peakResident: 40 << 10}); err != nil || got != want {
		t.Errorf("got %+v (%v), want %+v", got, err, want)
	}
}
