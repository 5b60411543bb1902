package cli_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"minofall/internal/cli"
	"minofall/internal/game/tetrio/tetriotest"
)

type importedLine struct {
	File, Name, Replay  string
	Round, Seat, Pieces int
	Board               []string
	Known               bool
}

func importInto(t *testing.T, dir string, files ...string) (lines []importedLine, status int, stderr string) {
	t.Helper()
	var out, errs strings.Builder
	status = cli.Run(append([]string{"--data-dir", dir, "import"}, files...), cli.Program{Stdout: &out, Stderr: &errs})
	for text := range strings.Lines(out.String()) {
		var line importedLine
		if err := json.Unmarshal([]byte(text), &line); err != nil {
			t.Fatal(err)
		}
		lines = append(lines, line)
	}
	return lines, status, errs.String()
}

func TestImportAddsAGameOnceAndKeepsItsOriginal(t *testing.T) {
	dir, duel := t.TempDir(), string(tetriotest.Duel("Bo", "Ana"))
	file := tempFile(t, "duel.ttrm", duel)
	lines, status, stderr := importInto(t, dir, file)
	if status != 0 || len(lines) != 6 {
		t.Fatal(status, lines, stderr)
	}
	if l := lines[2]; l.File != file || l.Round != 1 || l.Seat != 0 || l.Name != "Ana" || l.Pieces != 7 || l.Known ||
		!slices.Equal(l.Board[len(l.Board)-2:], []string{"...XX.....", "....XX...."}) {
		t.Errorf("%+v", l)
	}
	call(t, "", "replay", "verify", lines[0].Replay).succeeded(t)

	renamed := filepath.Join(dir, "replays", "renamed.mfr")
	if err := os.Rename(lines[0].Replay, renamed); err != nil {
		t.Fatal(err)
	}
	lines, status, _ = importInto(t, dir, filepath.Dir(tempFile(t, "COPY.TTRM", duel+"\n")))
	if status != 0 || len(lines) != 6 || !lines[0].Known || lines[0].Replay != renamed {
		t.Errorf("again: %d, %+v", status, lines)
	}
	originals, _ := filepath.Glob(filepath.Join(dir, "replays", "originals", "*"))
	if len(originals) != 1 {
		t.Fatal(originals)
	}
	if kept, _ := os.ReadFile(originals[0]); string(kept) != duel {
		t.Error("the original has changed")
	}
}

func TestImportNamesWhatItRefusesAndTakesTheRest(t *testing.T) {
	round := func(claimed int) []*tetriotest.Stream {
		loser := tetriotest.Drops("Bo", 2, "topout")
		loser.Pieces = claimed
		return []*tetriotest.Stream{loser, tetriotest.Drops("Ana", 1, "winner")}
	}
	partly := tempFile(t, "partly.ttrm", string(tetriotest.New("2026-01-01T00:00:00Z", round(3), round(2))))
	notes, emptyFolder := tempFile(t, "notes.ttr", "hello"), t.TempDir()
	lines, status, stderr := importInto(t, t.TempDir(), notes, "absent.ttr", emptyFolder, partly)
	if status != 1 || len(lines) != 2 || lines[0].Round != 1 || strings.Count(stderr, "\n") != 4 {
		t.Errorf("%d, %+v, %s", status, lines, stderr)
	}
	for _, cause := range []string{
		"notes.ttr: not a TETR.IO replay", "minofall: absent.ttr: ", "no .ttr or .ttrm file",
		"partly.ttrm: round 1 is left out: Bo: it disagrees with the file's own count of pieces",
	} {
		if !strings.Contains(stderr, cause) {
			t.Errorf("no %q in %s", cause, stderr)
		}
	}
}

func TestOtherCommandsOpenATetrioReplay(t *testing.T) {
	file := tempFile(t, "duel.ttrm", string(tetriotest.New("2026-01-01T00:00:00Z",
		[]*tetriotest.Stream{tetriotest.Drops("Bo", 1, "topout"), tetriotest.Drops("Ana", 2, "winner")})))
	var review struct {
		Seat  int
		Moves []any
	}
	out := call(t, "", "review", file, "--player", "ana").succeeded(t).stdout
	if err := json.Unmarshal([]byte(out), &review); err != nil || review.Seat != 2 || len(review.Moves) != 2 {
		t.Errorf("%+v, %v", review, err)
	}
	call(t, "", "review", file, "--player", "Cy").failed(t, 2, `"Bo", "Ana"`)
	if l := call(t, "", "replay", "watch", file).succeeded(t).launched; l.Replay != file || l.Import {
		t.Errorf("watching launched %+v", l)
	}
	if l := callAlone("duel.ttrm").succeeded(t).launched; l.Replay != "duel.ttrm" || !l.Import {
		t.Errorf("a lone file launched %+v", l)
	}
}
