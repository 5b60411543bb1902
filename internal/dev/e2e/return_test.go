//go:build linux

package e2e

import (
	"regexp"
	"syscall"
	"testing"

	"minofall/internal/dev/e2e/desktop"
	"minofall/internal/online/link"
)

// These tests stop and kill real programs, and wait for the real 11 seconds after which a player is away.

func skipIfShort(t *testing.T) {
	t.Helper()
	if testing.Short() {
		t.Skip("it waits for a player to be away")
	}
}

func TestABotComesBackFromASleepAndFromAKill(t *testing.T) {
	skipIfShort(t)
	withFixture(t, func(f *fixture) {
		ada := f.startBot("join", f.serve(), "--name", "Ada", "--strength", "1", "--rounds", "3")
		invite := ada.invite()
		bo := f.startBot("join", invite.String(), "--name", "Bo", "--strength", "1")
		bo.invite()
		room := f.lookOn(invite)

		room.awaitRound(0)
		f.must(ada.Signal(syscall.SIGSTOP))
		room.awaitWait()
		f.must(ada.Signal(syscall.SIGCONT))
		room.awaitRound(1)
		ada.restart()
		room.awaitRound(2)
		if len(room.Room.Members) != 3 || room.Room.Member(room.Room.Host).Name != "Ada" {
			t.Errorf("Ada has lost her place or her star: %+v", room.Room)
		}
		ada.restart()
		room.await("the end", func() bool { return room.Match.Complete() })
		ada.wantEnd("Bo")
		bo.wantEnd("Bo")
	})
}

func TestAHostedRoomOutlastsASleepAndAKill(t *testing.T) {
	skipIfShort(t)
	withFixture(t, func(f *fixture) {
		host := f.startBot("host", "--listen", "127.0.0.1:0", "--name", "Ada", "--strength", "1", "--rounds", "2")
		invite := host.invite()
		guest := f.startBot("join", invite.String(), "--name", "Bo", "--strength", "1")
		guest.invite()
		room := f.lookOn(invite)

		room.awaitRound(0)
		f.must(host.Signal(syscall.SIGSTOP))
		room.await("a long silence", func() bool {
			return room.State() == link.Cut && room.Outage() == link.HostAsleep
		})
		f.must(host.Signal(syscall.SIGCONT))
		room.awaitRound(1)
		if b := room.Match.Battle(); b.Wins(0) != 0 || b.Wins(1) != 1 || room.Notice != "" {
			t.Errorf("after the sleep the score is %d to %d, with the notice %q", b.Wins(0), b.Wins(1), room.Notice)
		}

		<-room.Close() // or it might take the guest's seat in the new room
		host.restart()
		if again := host.invite(); again != invite {
			t.Errorf("the invite was %s, and is now %s", invite, again)
		}
		_, err := guest.WaitLog(regexp.MustCompile(`the game so far is in`))
		f.must(err)
		room = f.lookOn(invite)
		room.awaitRound(0)
		f.must(host.Signal(syscall.SIGTERM))
		_, err = guest.WaitLog(regexp.MustCompile(`The host closed the room|"forfeit":true`)) // whichever came first
		f.must(err)
	})
}

func TestAWindowComesBackFromASleepAndFromAKill(t *testing.T) {
	skipIfShort(t)
	withFixture(t, func(f *fixture) {
		bo := f.startBot("join", f.serve(), "--name", "Bo", "--strength", "1", "--rounds", "3")
		invite := bo.invite()
		ada := f.join("Ada", invite)
		room := f.lookOn(invite)
		ada.tap(desktop.KeyEnter)
		ada.expectScreen("match")
		ada.expect("msg=playing")

		ada.signal(syscall.SIGSTOP)
		room.awaitWait()
		ada.signal(syscall.SIGCONT)
		ada.waitLog(`msg="back in the match"`)
		room.await("the second round", func() bool { return room.Match.Battle().Seat(1).Round() == 1 })

		ada.kill()
		ada = ada.rejoin()
		room.awaitWait()
		ada.tap(desktop.KeyEnter)
		ada.waitLog(`msg="back in the match"`)
		room.await("the third round", func() bool { return room.Match.Battle().Seat(1).Round() == 2 })
		room.await("Ada to top out", func() bool {
			ada.play("hard")
			return room.Match.Battle().Over()
		})
		ada.waitLog(`msg="match filed"`)
		bo.wantEnd("Bo")
		ada.quit()
		ada.verify(ada.replays(1)...)
	})
}
