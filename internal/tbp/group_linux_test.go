package tbp_test

import (
	"os"
	"os/exec"
	"strings"
	"testing"

	"minofall/core"
	"minofall/internal/tbp"
)

// family waits for the "family" part to start, and returns a wait for the end of it and its child.
func family(t *testing.T, ids diary) (awaitEnd func()) {
	eventually(t, "the family", func() bool { return len(ids.words()) == 2 })
	return func() {
		for _, id := range ids.words() {
			eventually(t, "the end of process "+id, func() bool {
				// An orphan stays a zombie until init gets round to it.
				stat, err := os.ReadFile("/proc/" + id + "/stat")
				return err != nil || strings.Contains(string(stat), ") Z ")
			})
		}
	}
}

func TestCloseLeavesNoProcess(t *testing.T) {
	for _, part := range []string{"says", "hangs"} {
		ids := newDiary(t)
		mind := tbp.Launch(child("family", string(ids), part))
		awaitEnd := family(t, ids)
		mind.Close()
		if _, err := os.Stat("/proc/" + ids.words()[0]); err == nil {
			t.Errorf("the bot that %s has not been reaped", part)
		}
		awaitEnd()
	}
}

func TestAFaultLeavesNoProcessEvenWithoutClose(t *testing.T) {
	for _, part := range []string{"crashes", "floods-stderr"} {
		ids := newDiary(t)
		if _, err := seat(t, tbp.Launch(child("family", string(ids), part)), core.Setup{}).think(); err == nil {
			t.Errorf("the bot that %s is not at fault", part)
		}
		family(t, ids)()
	}
}

func TestKillingTheGameLeavesNoProcess(t *testing.T) {
	ids := newDiary(t)
	command := child("game", string(ids))
	game := exec.CommandContext(t.Context(), command[0], command[1:]...)
	if err := game.Start(); err != nil {
		t.Fatal(err)
	}
	awaitEnd := family(t, ids)
	if err := game.Process.Kill(); err != nil {
		t.Fatal(err)
	}
	_ = game.Wait()
	awaitEnd()
}
