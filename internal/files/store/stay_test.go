package store_test

import (
	"testing"

	"minofall/internal/base/disk"
	"minofall/internal/files/stay"
	"minofall/internal/files/store"
)

func TestOnlyAKilledCopysRoomIsOfferedAndCopiesShareAKey(t *testing.T) {
	dirs := disk.Locate(t.TempDir())
	start := func() (*store.Store, *disk.Writer) {
		writer := disk.NewWriter(func() {})
		t.Cleanup(writer.Close)
		s := store.Open(dirs, writer, nil)
		t.Cleanup(func() { _ = s.Close() })
		return s, writer
	}
	first, _ := start()
	second, writer := start()
	second.KeepStay(stay.Note{Invite: "ws://127.0.0.1:1/ACFH-JKLN", Token: "second"})
	writer.Flush()
	if third, _ := start(); third.Stay() != nil || third.Identity().Key() != first.Identity().Key() {
		t.Error("a third copy must have the same key, and no offer of a room that the second is in")
	}
	_, _ = first.Close(), second.Close() // neither forgets its room, as if it had been killed
	if again, _ := start(); again.Stay() == nil || again.Stay().Token != "second" {
		t.Errorf("the restarted game is offered %+v", again.Stay())
	}
}

func TestABotKeepsItsKeyByName(t *testing.T) {
	dirs := disk.Locate(t.TempDir())
	key := func(name string) (string, func()) {
		identity, _, release := store.ClaimBot(dirs, name)
		t.Cleanup(release)
		return identity.Key(), release
	}
	first, release := key("../Ada")
	twin, _ := key("../Ada")
	other, _ := key("Bo")
	release()
	if again, _ := key("../Ada"); again != first || twin == first || other == first {
		t.Errorf("the keys are %s, then %s; its twin's %s; another's %s", first, again, twin, other)
	}
}
