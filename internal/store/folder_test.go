package store_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"minofall/core"
	"minofall/internal/match"
	"minofall/internal/play"
	"minofall/internal/play/playtest"
	"minofall/internal/replay"
	"minofall/internal/store"
)

// folder is a data folder under test. Its methods take paths within it.
type folder struct {
	*testing.T
	dir string
}

func newFolder(t *testing.T) folder { return folder{t, t.TempDir()} }

func (f folder) must(err error) {
	f.Helper()
	if err != nil {
		f.Fatal(err)
	}
}

func (f folder) path(name string) string { return filepath.Join(f.dir, name) }

func (f folder) read(name string) string {
	f.Helper()
	data, err := os.ReadFile(f.path(name))
	f.must(err)
	return string(data)
}

func (f folder) write(name, data string) {
	f.Helper()
	f.must(os.MkdirAll(filepath.Dir(f.path(name)), 0o700))
	f.must(os.WriteFile(f.path(name), []byte(data), 0o600))
}

func (f folder) has(name string) bool {
	_, err := os.Lstat(f.path(name))
	return err == nil
}

func (f folder) replays() (names []string) {
	paths, _ := filepath.Glob(f.path("replays/[^.]*"))
	for _, path := range paths {
		names = append(names, filepath.Base(path))
	}
	return names
}

// block makes every replacement of a file fail, even for root, until it is undone.
func (f folder) block(name string) (undo func()) {
	temporary := f.path("." + name + ".new")
	f.must(os.Mkdir(temporary, 0o700))
	return func() { f.must(os.Remove(temporary)) }
}

// crash returns a copy of the folder as a power cut would leave it.
func (f folder) crash(s *store.Store) folder {
	s.Settle()
	after := newFolder(f.T)
	f.must(os.CopyFS(after.dir, os.DirFS(f.dir)))
	return after
}

// run is one run of the game.
func (f folder) run(use func(*store.Store)) {
	s := store.Open(store.Locate(f.dir), func() {})
	defer s.Close()
	s.Settle()
	use(s)
}

// wantFaults fails unless the player has been told just this, each in a line that holds a text.
func (f folder) wantFaults(s *store.Store, want ...store.Fault) {
	f.Helper()
	s.Settle()
	got := s.Faults()
	if !slices.EqualFunc(got, want, func(a, b store.Fault) bool { return a.Kind == b.Kind && strings.Contains(a.Detail, b.Detail) }) {
		f.Errorf("the faults are %v, want %v", got, want)
	}
}

func fault(kind store.FaultKind, detail string) store.Fault {
	return store.Fault{Kind: kind, Detail: detail}
}

// wantGames starts the game afresh, and fails unless so many games are kept and counted, with none left over.
func (f folder) wantGames(games int) {
	f.Helper()
	f.run(func(s *store.Store) {
		f.Helper()
		if counted := s.Records().Totals.Games; counted != games || len(f.replays()) != games || f.has("current.mfr") || s.Unfinished() != nil {
			f.Errorf("%d games count, of %v, with current.mfr %t; want %d", counted, f.replays(), f.has("current.mfr"), games)
		}
		f.wantFaults(s)
	})
}

// game is a session and its autosave.
type game struct {
	*play.Session
	*store.Autosave
}

func (f folder) begin(s *store.Store, header replay.Header) game {
	session := playtest.Start(f, header)
	return game{session, s.Begin(session)}
}

// marathon begins a game and plays a few pieces.
func (f folder) marathon(s *store.Store, number int) game {
	return f.begin(s, playtest.Header(f, match.Marathon, "modern", number)).place(3)
}

func (f folder) resume(s *store.Store) game {
	f.Helper()
	if s.Unfinished() == nil {
		f.Fatal("there is no game to continue")
	}
	session, autosave, err := s.Continue()
	f.must(err)
	return game{session, autosave}
}

func (g game) place(pieces int) game {
	playtest.Player{Tap: 40}.Place(g.Session, pieces)
	return g
}

func (g game) stop() game {
	g.Apply(match.Command{Verb: match.Stop})
	return g
}

// sprint returns a ranked game of one line that takes so long.
func sprint(t testing.TB, number, ms int) *play.Session {
	header := playtest.Header(t, match.Sprint, "modern", number)
	header.Goal, header.Queue, header.Board = 1, "I", []string{"XXX....XXX"}
	session := playtest.Start(t, header)
	session.Advance(ms)
	session.Tap(0, core.HardDrop)
	return session
}

func file(s *store.Store, sessions ...*play.Session) {
	for _, session := range sessions {
		s.Begin(session).File()
	}
	s.Settle()
}
