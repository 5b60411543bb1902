package cli_test

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"minofall/internal/cli"
)

// TestMain lets the test binary stand in for other programs.
func TestMain(m *testing.M) {
	if len(os.Args) < 2 {
		os.Exit(m.Run())
	}
	switch os.Args[1] {
	case "-be-minofall":
		os.Exit(cli.Run(os.Args[2:], cli.Program{Stdin: os.Stdin, Stdout: os.Stdout, Stderr: os.Stderr}))
	case "-be-echo":
		fmt.Println(strings.Join(os.Args[2:], "+"))
	case "-be-stuck":
		_ = os.WriteFile(os.Args[2], []byte(strconv.Itoa(os.Getpid())), 0o600)
		time.Sleep(time.Minute)
	default:
		os.Exit(m.Run())
	}
}

// self returns a command line that runs the test binary.
func self(rest string) string { return "'" + os.Args[0] + "' " + rest }

type sideTotals struct {
	Wins, Forfeits, Pieces, Attack int
	AttackPerPiece                 float64 `json:"attack_per_piece"`
	NodesPerMove                   float64 `json:"nodes_per_move"`
}

type matchTotals struct {
	Games, Draws   int
	Ours, Opponent sideTotals
}

func playBotMatch(t *testing.T, opponent string, flags ...string) (result matchTotals, stderr string) {
	t.Helper()
	o := call(t, "", append([]string{
		"bot", "match", "--opponent", opponent, "--games", "2", "--think", "1",
	}, flags...)...)
	if err := json.Unmarshal([]byte(o.stdout), &result); err != nil || o.status != 0 {
		t.Fatalf("status %d with %q and %q: %v", o.status, o.stdout, o.stderr, err)
	}
	return result, o.stderr
}

func TestBotMatchIsWonByTheStrongerFromEitherSeat(t *testing.T) {
	weak, strong := "1", "6"
	got, _ := playBotMatch(t, self("-be-minofall bot tbp --strength "+weak), "--strength", strong)
	if got.Ours.Wins != 2 || got.Opponent.Forfeits != 0 ||
		got.Ours.AttackPerPiece != float64(got.Ours.Attack)/float64(got.Ours.Pieces) {
		t.Errorf("against a weak bot: %+v", got)
	}
	if lead := got.Ours.Pieces - got.Opponent.Pieces; lead < -2 || lead > 2 {
		t.Errorf("the pace is not equal: %+v", got)
	}
	got, _ = playBotMatch(t, self("-be-minofall bot tbp --strength "+strong), "--strength", weak, "--games", "1")
	if got.Opponent.Wins != 1 || got.Ours.Forfeits != 0 {
		t.Errorf("against a strong bot: %+v", got)
	}
}

func TestBotMatchDrawsALongGame(t *testing.T) {
	got, stderr := playBotMatch(t, self("-be-minofall bot tbp --strength 3"), "--pieces", "8")
	if got.Games != 2 || got.Draws != 2 || got.Opponent.Pieces != 16 ||
		!strings.Contains(stderr, "game 2 of 2: drawn") {
		t.Errorf("got %+v and %q", got, stderr)
	}
}

func TestBotMatchExplainsAForfeitAndRunsNoShell(t *testing.T) {
	got, stderr := playBotMatch(t, self(`-be-echo "a b" $HOME; c|d >e $(f) `+"`g`"))
	if got.Ours.Wins != 2 || got.Opponent.Forfeits != 2 || got.Ours.Forfeits != 0 {
		t.Errorf("got %+v", got)
	}
	want := `by forfeit (the bot sent something that is not a message: "a b+$HOME;+c|d+>e+$(f)+` + "`g`"
	if !strings.Contains(stderr, want) {
		t.Errorf("got %q, want %q", stderr, want)
	}
}

func TestBotMatchRefusesAWrongCall(t *testing.T) {
	call(t, "", "bot", "match").failed(t, 2, "--opponent")
	call(t, "", "bot", "match", "--opponent", " ").failed(t, 2, "names no program")
	call(t, "", "bot", "match", "--opponent", "'bot").failed(t, 2, "never closed")
	call(t, "", "bot", "match", "--opponent", "./no-such-bot").failed(t, 1, `cannot start "./no-such-bot"`)
	for flag, value := range map[string]string{
		"--games": "0", "--strength": "11", "--pace": "NaN", "--think": "0", "--pieces": "0",
	} {
		call(t, "", "bot", "match", "--opponent", "bot", flag, value).failed(t, 2, flag+" must be from")
	}
}

func TestAnInterruptedBotMatchLeavesNoProcess(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows cannot send one process an interrupt")
	}
	idFile := filepath.Join(t.TempDir(), "id")
	game := exec.CommandContext(t.Context(), os.Args[0], "-be-minofall", "bot", "match",
		"--opponent", self("-be-stuck '"+idFile+"'"))
	var stderr strings.Builder
	game.Stderr = &stderr
	if err := game.Start(); err != nil {
		t.Fatal(err)
	}
	var id int
	for limit := time.Now().Add(20 * time.Second); id == 0; time.Sleep(2 * time.Millisecond) {
		if time.Now().After(limit) {
			t.Fatal("the opponent never started")
		}
		text, _ := os.ReadFile(idFile)
		id, _ = strconv.Atoi(string(text))
	}
	opponent, _ := os.FindProcess(id)
	_ = game.Process.Signal(os.Interrupt)
	_ = game.Wait()
	if game.ProcessState.ExitCode() != 1 || !strings.Contains(stderr.String(), "interrupted in game 1") {
		t.Errorf("%v: %s", game.ProcessState, &stderr)
	}
	if opponent.Signal(syscall.Signal(0)) == nil {
		t.Error("the opponent is still there")
	}
}

func TestABlindMatchReportsTheNodesOfBothSides(t *testing.T) {
	got, _ := playBotMatch(t, self("-be-minofall bot tbp --strength 3"), "--blind", "--pieces", "8")
	// Strength 3 tries each placement of two pieces at most. On a low stack a piece has from 9 to about 40.
	nodes := got.Opponent.NodesPerMove
	if nodes < 9 || nodes > 100 || got.Ours.NodesPerMove <= nodes || got.Draws != 2 {
		t.Errorf("got %+v", got)
	}
}
