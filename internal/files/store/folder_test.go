package store_test

import (
	"errors"
	"os"
	"path/filepath"
	"testing"

	"minofall/core"
	"minofall/internal/base/disk"
	"minofall/internal/base/disk/disktest"
	"minofall/internal/files/config"
	"minofall/internal/files/store"
	"minofall/internal/game/play"
	"minofall/internal/game/play/playtest"
	"minofall/internal/game/records"
	"minofall/internal/game/replay"
	"minofall/internal/game/seat"
)

// folder adds the store's own helpers to a test folder.
type folder struct{ disktest.Folder }

func newFolder(t *testing.T) folder { return folder{disktest.NewFolder(t)} }

// app is the parts of a running game that use the disk. They share one writer.
type app struct {
	*store.Store
	*disk.Writer
	settings *config.File
}

func open(dirs disk.Dirs, summarise store.Summariser) *app {
	writer := disk.NewWriter(func() {})
	return &app{store.Open(dirs, writer, summarise), writer, config.OpenFile(dirs, writer)}
}

func (s *app) Close() error {
	defer s.Writer.Close()
	return errors.Join(s.Store.Close(), s.settings.Close())
}

// run opens the folder, as one run of the game does, and closes it after use.
func (f folder) run(use func(*app)) { f.runWith(records.NewSummariser(), use) }

func (f folder) runWith(summarise store.Summariser, use func(*app)) {
	s := open(disk.Locate(f.Dir), summarise)
	defer s.Close()
	s.Flush()
	use(s)
}

func (f folder) replays() (names []string) {
	paths, _ := filepath.Glob(f.Path("replays/[^.]*"))
	for _, path := range paths {
		names = append(names, filepath.Base(path))
	}
	return names
}

// crash returns a copy of the folder as a power cut would leave it.
func (f folder) crash(s *app) folder {
	s.Flush()
	after := newFolder(f.T)
	f.Must(os.CopyFS(after.Dir, os.DirFS(f.Dir)))
	return after
}

// wantGames starts the game afresh, and fails unless this many games are kept and counted, and none is in progress.
func (f folder) wantGames(games int) {
	f.Helper()
	f.run(func(s *app) {
		f.Helper()
		counted := s.Records().Totals.Games
		if counted != games || len(f.replays()) != games || f.Has("current.mfr") || s.Unfinished() != nil {
			f.Errorf("%d games count, of %v, with current.mfr %t; want %d",
				counted, f.replays(), f.Has("current.mfr"), games)
		}
		f.WantFaults(s.Writer)
	})
}

// game is a session and its autosave.
type game struct {
	*play.Session
	*store.Autosave
}

func newGame(session *play.Session, autosave *store.Autosave) game {
	session.SaveTo(autosave.Append)
	return game{session, autosave}
}

func (g game) leave() {
	g.Save()
	g.Leave(g.Journal())
}

func (g game) file() {
	if !g.Battle().Over() {
		g.Save()
	}
	g.File(g.Journal(), records.Summarise(g.Result()))
}

func (f folder) begin(s *app, header replay.Header) game {
	return newGame(playtest.Start(f, header), s.Begin())
}

// marathon begins a game and plays enough pieces for it to be kept.
func (f folder) marathon(s *app, number int) game {
	return f.begin(s, playtest.Header(f, seat.Marathon, "modern", number)).place(10)
}

func (f folder) resume(s *app) game {
	f.Helper()
	if s.Unfinished() == nil {
		f.Fatal("there is no game to continue")
	}
	session, err := play.Resume(s.Unfinished())
	f.Must(err)
	return newGame(session, s.Continue())
}

func (g game) place(pieces int) game {
	playtest.Player{Tap: 40}.Place(g.Session, pieces)
	return g
}

func (g game) stop() game {
	g.Stop()
	return g
}

// sprint returns a ranked game of one line that lasts ms milliseconds.
func sprint(t testing.TB, number, ms int) *play.Session {
	header := playtest.Header(t, seat.Sprint, "modern", number)
	header.Goal, header.Queue, header.Board = 1, "I", []string{"XXX....XXX"}
	session := playtest.Start(t, header)
	session.Advance(ms)
	session.Tap(0, core.HardDrop)
	return session
}

// file files each session as a game of its own, and waits for the writes.
func file(s *app, sessions ...*play.Session) {
	for _, session := range sessions {
		newGame(session, s.Begin()).file()
	}
	s.Flush()
}
