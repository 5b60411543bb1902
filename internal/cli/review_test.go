package cli_test

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// recordBot has a bot play a short game, and returns the replay's path and what was printed.
func recordBot(t *testing.T, args ...string) (path, stdout string) {
	t.Helper()
	path = filepath.Join(t.TempDir(), "game.mfr")
	return path, call(t, "", slices.Concat([]string{"bot", "play", "--record", path}, args)...).succeeded(t).stdout
}

func TestARecordedGameIsTheSameGameAndVerifies(t *testing.T) {
	for _, flags := range []string{
		"", "--rules retro", "--mode dig", "--mode combo", "--mode survival", "--mode daily",
	} {
		args := strings.Fields("--strength 3 --pieces 30 --seed 7 " + flags)
		path, recorded := recordBot(t, args...)
		plain := call(t, "", append([]string{"bot", "play"}, args...)...).succeeded(t).stdout
		info := call(t, "", "replay", "info", path).succeeded(t).stdout
		var results [3]struct {
			Lines, Attack, Score int
			Over                 bool
		}
		for i, text := range []string{plain, recorded, info} {
			if err := json.Unmarshal([]byte(text), &results[i]); err != nil || results[i] != results[0] {
				t.Errorf("%s: %s differs from %s (%v)", flags, text, plain, err)
			}
		}
		call(t, "", "replay", "verify", path).succeeded(t)
		again, _ := recordBot(t, args...)
		first, _ := os.ReadFile(path)
		if second, err := os.ReadFile(again); err != nil || !bytes.Equal(first, second) {
			t.Errorf("%s: a second run wrote other bytes (%v)", flags, err)
		}
	}
}

func TestBotPlayStopsAtTheModesGoal(t *testing.T) {
	var run struct {
		Lines int
		Over  bool
	}
	out := call(t, "", "bot", "play", "--mode", "sprint", "--strength", "5").succeeded(t).stdout
	if err := json.Unmarshal([]byte(out), &run); err != nil || !run.Over || run.Lines < 40 || run.Lines > 43 {
		t.Errorf("got %s (%v), want a finished 40 lines", out, err)
	}
}

func TestRecordRefusesBeforePlaying(t *testing.T) {
	dir := t.TempDir()
	// Any of these games would take many minutes.
	long := []string{"bot", "play", "--pieces", "300000", "--record"}
	call(t, "", append(long, filepath.Join(dir, "missing", "a.mfr"))...).failed(t, 1, "a.mfr")
	call(t, "", append(long, dir)...).failed(t, 1, "not an ordinary file")
	call(t, "", append(long, "")...).failed(t, 2, "--record")
	call(t, "", "bot", "play", "--pieces", "302401", "--record",
		filepath.Join(dir, "a.mfr")).failed(t, 2, "at most 302400")
	call(t, "", "bot", "play", "--mode", "versus").failed(t, 2, "--mode")
	if left, _ := os.ReadDir(dir); len(left) > 0 {
		t.Errorf("%s was left behind", left[0].Name())
	}
}

func TestReviewGradesEveryPieceAndRepeats(t *testing.T) {
	path, _ := recordBot(t, "--strength", "1", "--pieces", "25", "--seed", "3")
	out := call(t, "", "review", path).succeeded(t).stdout
	if again := call(t, "", "review", "--seat", "1", path).succeeded(t).stdout; again != out {
		t.Errorf("a second review differs:\n%s%s", out, again)
	}
	var got struct {
		Accuracy float64
		Moves    []struct {
			Piece          int
			Grade          string
			Reason, Advice string
			Better         *struct{ Cells [][2]int }
		}
	}
	err := json.Unmarshal([]byte(out), &got)
	if err != nil || len(got.Moves) != 25 || got.Accuracy <= 0 || got.Accuracy >= 100 {
		t.Fatalf("got %s (%v)", out, err)
	}
	for i, m := range got.Moves {
		grade := slices.Index([]string{"best", "good", "inaccuracy", "mistake", "blunder"}, m.Grade)
		explained := m.Reason != "" && m.Advice != "" && m.Better != nil
		if m.Piece != i+1 || grade < 0 || explained != (grade >= 2) {
			t.Errorf("move %d is %+v", i+1, m)
		}
	}
}

func TestReviewRefusesBadInput(t *testing.T) {
	path, _ := recordBot(t, "--strength", "1", "--pieces", "10")
	file, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	file[len(file)-8] ^= 0xff
	call(t, "", "review", tempFile(t, "damaged.mfr", string(file))).failed(t, 1, "damaged")
	call(t, "", "review", tempFile(t, "notes.txt", "hello")).failed(t, 1, "not a Minofall replay")
	call(t, "", "review", path+".missing").failed(t, 1, ".missing")
	call(t, "", "review", "--seat", "2", path).failed(t, 2, "--seat")
	call(t, "", "review").failed(t, 2, "file")
}
