//go:build linux

package e2e

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"
	"time"

	"minofall/internal/dev/e2e/desktop"
	"minofall/internal/files/store"
	"minofall/internal/game/play/playtest"
	"minofall/internal/online/link"
	"minofall/internal/online/link/linktest"
	"minofall/internal/online/protocol"
)

// openRoom opens a room for two, and keeps it open from among the spectators until the test ends.
func (f *fixture) openRoom(server string) (code string) {
	f.Helper()
	create := &protocol.Configure{Settings: protocol.Settings{Rules: "league", Seats: 2, Rounds: 1}}
	host := link.Connect(protocol.Invite{Server: server}, protocol.Hello{Name: "Host", Create: create}, link.Options{})
	pumpUntil := func(holds func() bool) func() (bool, error) {
		return func() (bool, error) {
			host.PumpToNow()
			return holds(), nil
		}
	}
	f.must(desktop.WaitFor("the room", pumpUntil(func() bool { return host.Self() != nil })))
	host.Send(&protocol.Sit{Member: host.Self().ID, Seating: protocol.Seating{Watching: true, Team: 1}})
	f.must(desktop.WaitFor("the host to stand up", pumpUntil(func() bool { return host.Self().Watching })))
	code = host.Welcome.Code
	go func() {
		for pump := time.Tick(100 * time.Millisecond); f.Context().Err() == nil; <-pump {
			host.PumpToNow()
		}
		host.Close()
	}()
	return code
}

func TestTwoWindowsPlayThroughACutWhileAThirdWatches(t *testing.T) {
	withFixture(t, func(f *fixture) {
		server := f.serve()
		code, proxy := f.openRoom(server), linktest.NewProxy(t, server)
		ada := f.join("Ada", protocol.Invite{Server: server, Code: code})
		bo := f.join("Bo", protocol.Invite{Server: proxy.URL, Code: code})
		cy := f.join("Cy", protocol.Invite{Server: server, Code: code})
		windows := []*game{ada, bo, cy}

		ada.tap(desktop.KeyEnter)
		bo.tap(desktop.KeyEnter)
		for _, g := range windows {
			g.expectScreen("match")
		}
		ada.expect("msg=playing")
		bo.expect("msg=playing")
		bo.play("left left left hard")
		proxy.Cut()
		bo.expect(`msg="connection cut"`)
		bo.play("right right right hard hard")
		proxy.Restore()
		bo.expect(`msg="in room"`)

		// The well is 20 rows high, so this is more than enough.
		ada.play(strings.Repeat("hard ", 30))
		for _, g := range windows {
			if ended := g.expect(`msg="match ended"`); ended.text("winner") != "Bo" {
				t.Errorf("a window names another winner: %s", ended)
			}
			g.expect(`msg="match filed"`)
		}
		for _, g := range windows {
			g.expectScreen(`"match result"`)
		}
		for i, g := range windows {
			g.quit()
			if strings.Contains(g.process.Log(), "connection ended") {
				t.Errorf("a window was dropped:\n%s", g.process.Log())
			}
			g.wantBoToWin(i == 2)
		}
	})
}

// wantBoToWin checks the game's one replay, in which Bo must have the pieces that were placed during the cut.
func (g *game) wantBoToWin(watched bool) {
	g.Helper()
	path := g.replays(1)[0]
	g.verify(path)
	type player struct {
		Name string
		Won  bool
	}
	var info struct {
		Online struct {
			Watched bool
			Players []player
		}
	}
	stdout, _, _ := g.run("", "replay", "info", path)
	g.must(json.Unmarshal([]byte(stdout), &info))
	players := info.Online.Players
	if info.Online.Watched != watched || !slices.Equal(players, []player{{"Ada", false}, {"Bo", true}}) {
		g.Errorf("the replay says %s", stdout)
	}
	journal, _, err := store.ReadReplay(path)
	g.must(err)
	bo, err := playtest.FinishSeat(journal, 1)
	g.must(err)
	if bo.Stats().Pieces != 3 {
		g.Errorf("Bo has %d pieces, want 3", bo.Stats().Pieces)
	}
}
