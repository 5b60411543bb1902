package tbp_test

import (
	"os"
	"os/exec"
	"strings"
	"testing"

	"minofall/core"
	"minofall/internal/bots/tbp"
)

// awaitFork waits until the "forks" role has started its child. It returns a function that waits for both to end.
func awaitFork(t *testing.T, ids wordLog) (awaitEnd func()) {
	eventually(t, "the bot and its child", func() bool { return len(ids.words()) == 2 })
	return func() {
		for _, id := range ids.words() {
			// An orphan stays a zombie until init gets round to it.
			eventually(t, "the end of process "+id, func() bool { return state(id) == "" || state(id) == "Z" })
		}
	}
}

// state returns the letter that ps shows for a process, or nothing if there is no such process.
func state(id string) string {
	stat, _ := os.ReadFile("/proc/" + id + "/stat")
	_, rest, _ := strings.Cut(string(stat), ") ")
	letter, _, _ := strings.Cut(rest, " ")
	return letter
}

func TestCloseLeavesNoProcess(t *testing.T) {
	for _, role := range []string{"says", "hangs"} {
		ids := newWordLog(t)
		engine := tbp.Launch(child("forks", string(ids), role))
		awaitEnd := awaitFork(t, ids)
		engine.Close()
		if state(ids.words()[0]) != "" {
			t.Errorf("the bot that %s has not been reaped", role)
		}
		awaitEnd()
	}
}

func TestAFaultLeavesNoProcessEvenWithoutClose(t *testing.T) {
	for _, role := range []string{"crashes", "floods-stderr"} {
		ids := newWordLog(t)
		if _, err := newFixture(t, tbp.Launch(child("forks", string(ids), role)), core.Setup{}).think(); err == nil {
			t.Errorf("the bot that %s is not at fault", role)
		}
		awaitFork(t, ids)()
	}
}

func TestABotInTurnsRunsOnlyDuringThink(t *testing.T) {
	ids := newWordLog(t)
	f := newFixture(t, tbp.LaunchInTurns(child("forks", string(ids), "says")), core.Setup{Queue: "T"})
	awaitEnd := awaitFork(t, ids)
	for range 2 {
		if _, err := f.think(); err != nil {
			t.Fatal(err)
		}
		for _, id := range ids.words() {
			eventually(t, "process "+id+" to be suspended", func() bool { return state(id) == "T" })
		}
	}
	f.engine.Close()
	awaitEnd()
}

func TestKillingTheGameLeavesNoProcess(t *testing.T) {
	ids := newWordLog(t)
	command := child("game", string(ids))
	game := exec.CommandContext(t.Context(), command[0], command[1:]...)
	says, err := game.StdoutPipe()
	if err != nil {
		t.Fatal(err)
	}
	if err := game.Start(); err != nil {
		t.Fatal(err)
	}
	if _, err := says.Read(make([]byte, 1)); err != nil {
		t.Fatal(err)
	}
	awaitEnd := awaitFork(t, ids)
	if err := game.Process.Kill(); err != nil {
		t.Fatal(err)
	}
	_ = game.Wait()
	awaitEnd()
}
