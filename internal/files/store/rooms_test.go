package store_test

import (
	"os"
	"runtime"
	"strconv"
	"testing"

	"minofall/internal/files/store"
)

func TestKeysAreKeptPrivatelyUntilRenewedAndLentToOneCopy(t *testing.T) {
	t.Parallel()
	f := newFolder(t)
	claim := func(renew, wantKept bool) (code string) {
		f.run(func(s *app) {
			keys, kept, release := s.ClaimKeys(renew)
			defer release()
			if code = keys.Code; kept != wantKept || keys.Check() != nil {
				t.Errorf("kept is %v, and the keys give %v", kept, keys.Check())
			}
		})
		return code
	}
	first := claim(false, true)
	f.run(func(s *app) {
		keys, _, release := s.ClaimKeys(false)
		defer release()
		if keys.Code != first || claim(false, false) == first {
			t.Error("only the first copy must have the stored keys")
		}
	})
	if renewed := claim(true, true); renewed == first || claim(false, true) != renewed {
		t.Error("new keys must replace the old")
	}
	info, err := os.Stat(f.Path("rooms.json"))
	if err != nil || (runtime.GOOS != "windows" && info.Mode().Perm() != 0o600) {
		t.Errorf("the file is %v, %v", info, err)
	}
}

func TestVisitsAreBoundedAndNameEachRoomOnce(t *testing.T) {
	t.Parallel()
	newFolder(t).run(func(s *app) {
		for i := range store.MaxVisits + 1 {
			s.KeepVisit(store.Visit{Address: "old", Code: strconv.Itoa(i)})
		}
		s.KeepVisit(store.Visit{Address: "new", Code: "5"})
		s.ForgetVisit(store.Visit{Code: "12"})
		got := loaded(s, s.Rooms).Visits
		if len(got) != store.MaxVisits-1 || got[0].Address != "new" || got[1].Code != "11" {
			t.Errorf("the visits are %+v", got)
		}
	})
}
