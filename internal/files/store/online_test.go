package store_test

import (
	"os"
	"testing"

	"minofall/internal/game/replay"
	"minofall/internal/online/room/roomtest"
)

func onlineMatch(t *testing.T) *replay.Journal {
	return roomtest.Script{People: []roomtest.Person{{Name: "Ana"}, {Name: "Bo", OutAt: 2000}}}.Replays(t)[0]
}

func TestAMatchThatACrashLeftIsFiledFromAnySlot(t *testing.T) {
	t.Parallel()
	match := onlineMatch(t)
	for _, name := range []string{"current-online.mfr", "current-3-online.mfr"} {
		var crashed folder
		f := newFolder(t)
		f.run(func(s *app) {
			s.BeginOnline().Save(match)
			crashed = f.crash(s)
		})
		f.Must(os.Rename(crashed.Path("current-online.mfr"), crashed.Path(name)))
		crashed.wantGames(1)
		if crashed.Has(name) {
			t.Errorf("%s is still there", name)
		}
	}
}

func TestAMatchThatCannotBeFiledIsNotOverwrittenByTheNext(t *testing.T) {
	t.Parallel()
	f, match := newFolder(t), onlineMatch(t)
	f.Write("replays", "a file where the folder should be")
	f.run(func(s *app) {
		s.BeginOnline().File(match)
		if games := s.Unsaved(); games != 0 {
			t.Errorf("%d games are unsaved, though the match is whole in its file", games)
		}
		s.BeginOnline().Save(&replay.Journal{Header: match.Header})
	})
	f.Must(os.Remove(f.Path("replays")))
	f.wantGames(1)
}

func TestAMatchThatEndedInItsCountdownIsNotKept(t *testing.T) {
	t.Parallel()
	f := newFolder(t)
	f.run(func(s *app) { s.BeginOnline().File(&replay.Journal{Header: onlineMatch(t).Header}) })
	if f.Has("current-online.mfr") {
		t.Error("its file is still there")
	}
	f.wantGames(0)
}
