package cli_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"minofall/internal/base/disk"
	"minofall/internal/files/store"
	"minofall/internal/game/play/playtest"
	"minofall/internal/game/records"
	"minofall/internal/game/replay"
	"minofall/internal/game/seat"
)

func golden(name string) string {
	return filepath.Join("..", "game", "play", "testdata", "v1", name+".mfr")
}

// spoilt returns a changed copy of a replay that has many frames.
func spoilt(t *testing.T, spoil func([]byte) []byte) string {
	t.Helper()
	data, err := os.ReadFile(golden("in-progress"))
	if err != nil {
		t.Fatal(err)
	}
	return tempFile(t, "spoilt.mfr", string(spoil(data)))
}

func torn(data []byte) []byte    { return data[:len(data)-1] }
func flipped(data []byte) []byte { return append(torn(data), ^data[len(data)-1]) }

func wantInfo(t *testing.T, o outcome, want map[string]any) {
	t.Helper()
	var got map[string]any
	if err := json.Unmarshal([]byte(o.stdout), &got); err != nil {
		t.Fatal(err)
	}
	for key, value := range want {
		if got[key] != value {
			t.Errorf("%s is %v, want %v", key, got[key], value)
		}
	}
}

func TestReplayInfoDescribesTheEnd(t *testing.T) {
	wantInfo(t, call(t, "", "replay", "info", golden("sprint")).succeeded(t), map[string]any{
		"name": "sprint.mfr", "mode": "sprint", "rules": "modern", "duration_ms": 37590.0, "finished": true,
		"outcome": "reached", "ranked": true, "over": true, "lines": 41.0, "pieces": 121.0, "score": 17089.0,
	})
}

func TestReplayCommandsReadAGameWhileItIsPlayed(t *testing.T) {
	dirs := disk.Locate(t.TempDir())
	writer := disk.NewWriter(func() {})
	defer writer.Close()
	files := store.Open(dirs, writer, records.NewSummariser())
	defer files.Close()
	session := playtest.Start(t, playtest.Header(t, seat.Marathon, "retro", 1))
	autosave := files.Begin()
	session.SaveTo(autosave.Append)
	defer autosave.Leave(session.Journal())
	playtest.Player{Tap: 20}.Place(session, 4)
	session.Save()
	writer.Flush()
	current := filepath.Join(dirs.Data, "current.mfr")
	wantInfo(t, call(t, "", "replay", "info", current).succeeded(t), map[string]any{
		"rules": "retro", "pieces": 4.0, "finished": false, "duration_ms": float64(session.Battle().Now()),
	})
	if o := call(t, "", "replay", "verify", current).succeeded(t); o.stdout != current+": ok, unfinished\n" {
		t.Errorf("got %q", o.stdout)
	}
}

func TestReplayInfoGivesTheGoodPartOfADamagedFile(t *testing.T) {
	want := map[string]any{"duration_ms": 7500.0, "finished": false}
	wantInfo(t, call(t, "", "replay", "info", spoilt(t, torn)).succeeded(t), want)
	o := call(t, "", "replay", "info", spoilt(t, flipped))
	wantInfo(t, o, want)
	o.failed(t, 1, "only the part up to 0:07.5")
}

func TestReplayVerifyJudgesEveryFile(t *testing.T) {
	for cause, path := range map[string]string{"cut short": spoilt(t, torn), "damaged": spoilt(t, flipped)} {
		o := call(t, "", "replay", "verify", golden("versus"), path, golden("zen"))
		o.failed(t, 1, cause)
		if strings.Count(o.stdout, ": ok\n") != 2 {
			t.Errorf("got %q", o.stdout)
		}
	}
}

func TestReplayWatchOpensTheWindowOnWhateverPlays(t *testing.T) {
	for _, path := range []string{golden("dig"), spoilt(t, torn), spoilt(t, flipped)} {
		l := call(t, "", "replay", "watch", "--mute", path).succeeded(t).launched
		if l == nil || l.Replay != path || !l.Mute {
			t.Errorf("launched %+v", l)
		}
	}
}

func TestReplayCommandsRefuseABadFileInOneLine(t *testing.T) {
	huge := tempFile(t, "huge.mfr", "")
	if err := os.Truncate(huge, replay.MaxBytes+1); err != nil {
		t.Fatal(err)
	}
	session := playtest.Start(t, playtest.Header(t, seat.Marathon, "modern", 1))
	session.Advance(5000)
	session.Journal().Header.Queue = "OO"
	different := tempFile(t, "different.mfr", string(playtest.File(t, session)))
	session.Journal().Append(replay.Record{At: replay.MaxMillis + 1, Kind: replay.Heartbeat})
	long := tempFile(t, "long.mfr", string(playtest.File(t, session)))

	for _, command := range []string{"info", "verify", "watch"} {
		for cause, path := range map[string]string{
			"missing.mfr":           filepath.Join(t.TempDir(), "missing.mfr"),
			"not a Minofall replay": tempFile(t, "notes.mfr", "Dear diary"),
			"before its header":     tempFile(t, "empty.mfr", ""),
			"newer version":         tempFile(t, "newer.mfr", "MFR\x1a\x03\x00\xfc\xff"),
			"64 MB":                 huge,
			"24 hours":              long,
			"as it was recorded":    different,
		} {
			call(t, "", "replay", command, path).failed(t, 1, cause)
		}
		call(t, "", "replay", command).failed(t, 2, "<file>")
	}
}
