package cli_test

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"
	"unicode"

	"minofall/internal/base/disk"
	"minofall/internal/files/store"
	"minofall/internal/online/room/roomtest"
)

func TestCommandsDescribeTheOwnSeatOfAnOnlineReplay(t *testing.T) {
	people := []roomtest.Person{{Name: "Ana"}, {Name: "Bo", OutAt: 2000}, {Name: "Chen", OutAt: 1000, Forfeits: true}}
	journal := roomtest.Script{People: people}.Replays(t)[1]
	journal.Header.Players[0].Name, journal.Header.RulesID = "\x1b[2J\u009b2J"+strings.Repeat("a", 9000), "\u009b"
	path, err := store.SaveReplay(disk.Locate(t.TempDir()), journal)
	if err != nil {
		t.Fatal(err)
	}
	output := func(into any, args ...string) {
		t.Helper()
		text := call(t, "", args...).succeeded(t).stdout
		if strings.ContainsFunc(strings.TrimSpace(text), unicode.IsControl) {
			t.Errorf("%v prints %q", args, text)
		}
		if into != nil {
			if err := json.Unmarshal([]byte(text), into); err != nil {
				t.Fatal(err)
			}
		}
	}
	output(nil, "replay", "verify", path)

	type playerInfo struct {
		Name           string
		Place          int
		Won, Forfeited bool
	}
	var info struct {
		Pieces int
		Online struct {
			Seat    int
			Players []playerInfo
		}
	}
	output(&info, "replay", "info", path)
	want := []playerInfo{
		{Name: `\x1b[2J\xc2\x9b2J` + strings.Repeat("a", 25), Place: 1, Won: true},
		{Name: "Bo", Place: 2}, {Name: "Chen", Place: 3, Forfeited: true},
	}
	if info.Online.Seat != 2 || !slices.Equal(info.Online.Players, want) {
		t.Errorf("info gives %+v", info.Online)
	}

	var reviewed struct {
		Seat  int
		Moves []struct{}
	}
	output(&reviewed, "review", path)
	if reviewed.Seat != 2 || len(reviewed.Moves) != info.Pieces {
		t.Errorf("review grades %d moves of seat %d, want %d of seat 2",
			len(reviewed.Moves), reviewed.Seat, info.Pieces)
	}
	output(&reviewed, "review", path, "--seat", "1")
	if reviewed.Seat != 1 || len(reviewed.Moves) >= info.Pieces {
		t.Errorf("on request it grades %d moves of seat %d", len(reviewed.Moves), reviewed.Seat)
	}
}
