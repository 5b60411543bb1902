package store_test

import "testing"

func TestTwoCopiesKeepTheHigherBestAndAddTheirCounts(t *testing.T) {
	t.Parallel()
	f := newFolder(t)
	f.run(func(late *app) {
		late.Learning().Get("streak") // it reads the file before the other copy writes
		f.run(func(early *app) {
			early.Learning().Raise("streak", 5)
			early.Learning().Increment("built")
			early.Learning().Set("level", 3)
		})
		late.Learning().Raise("streak", 1)
		late.Learning().Increment("built")
		late.Learning().Set("level", 2)
	})
	f.run(func(s *app) {
		for key, want := range map[string]int{"streak": 5, "built": 2, "level": 2, "unknown": 0} {
			if got := s.Learning().Get(key); got != want {
				t.Errorf("%s is %d, want %d", key, got, want)
			}
		}
	})
}

func TestProgressSavedByNotepadOpens(t *testing.T) {
	t.Parallel()
	f := newFolder(t)
	f.Write("learning.json", "\ufeff"+`{"format": 1,`+"\r\n"+`"progress": {"a": 3}}`)
	f.run(func(s *app) {
		s.Learning().Set("b", 1)
		if a, b := s.Learning().Get("a"), s.Learning().Get("b"); a != 3 || b != 1 {
			t.Errorf("got %d and %d", a, b)
		}
		f.WantFaults(s.Writer)
	})
}
