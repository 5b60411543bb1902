//go:build linux

package e2e

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"minofall/internal/dev/e2e/desktop"
	"minofall/internal/online/protocol"
)

// lastWindow is the member of the last window to come in. The bots follow it.
const lastWindow = 3

// entrant is a window that plays its part in an evening.
type entrant struct {
	*game
	name   string
	member int
	// answered is the end of the latest call that it has said Ready to.
	answered int
}

func (e *entrant) logs(words string) bool { return strings.Contains(e.process.Log(), words) }

// lastScreen returns the screen on top, or "" while that does not yet take presses.
func (e *entrant) lastScreen() string {
	name, log := e.topScreen()
	if strings.HasPrefix(name, "match") && !strings.Contains(log, name+` ready"`) {
		return ""
	}
	return name
}

// shoot saves a picture of a stage, if pictures are wanted.
func (e *entrant) shoot(stage string) {
	if flagValue[string]("shots") != "" {
		time.Sleep(400 * time.Millisecond) // for the screen to slide in
		e.waitPicture(stage+" "+e.name, func(*image.RGBA) bool { return true })
	}
}

// losesTo takes the later to come in of a match's two members.
func (e *entrant) losesTo(later int) bool { return later == e.member || later > lastWindow }

// act answers a call, or plays a little. A window beats those that came into the room after it, and loses to a bot,
// by dropping pieces until it tops out.
func (e *entrant) act(room *onlooker) {
	call, live := room.Evening().CallOf(e.member), room.Evening().MatchOf(e.member)
	switch screen := e.lastScreen(); {
	case live != nil && screen == "match" && e.losesTo(slices.Max(live.Members)):
		e.play("hard hard")
	case live != nil && screen == "match":
		e.play("left right")
	case call != nil && call.StartsAt != e.answered && (screen == "room" || screen == "match result"):
		if e.logs("msg=called opponent=" + room.Room.Member(call.Opponent(e.member)).Name) {
			e.answered = call.StartsAt
			e.tap(desktop.KeyHome, desktop.KeyEnter)
		}
	}
}

// hostRoundRobin opens a room on loopback, and chooses the format as a player does.
func (f *fixture) hostRoundRobin(name string) (*game, protocol.Invite) {
	f.Helper()
	f.write("desktop-offered", "")
	f.write("settings.toml", onLoopback+"name = '"+name+"'\nreach = 'network'\nrounds = 2\n")
	g := f.launch("--size", "960x540")
	g.expectScreen("title")
	g.tap(desktop.KeyRight, desktop.KeyRight, desktop.KeyDown, desktop.KeyEnter)
	g.expectScreen("online")
	g.tap(desktop.KeyEnter)
	g.expectScreen("connecting")
	invite, err := protocol.ParseInvite(g.expect(`msg="in room"`).text("invite"))
	f.must(err)
	g.expectScreen("room")
	g.tap(desktop.KeyRight, desktop.KeyRight, desktop.KeyEnter)
	g.expectScreen(`"room options"`)
	g.tap(desktop.KeyDown, desktop.KeyDown, desktop.KeyRight, desktop.KeyRight, desktop.KeyEscape)
	g.expectScreen("room")
	return g, invite
}

func TestThreeWindowsAndTwoBotsFinishARoundRobinThroughAKill(t *testing.T) {
	skipIfShort(t)
	withFixture(t, func(f *fixture) {
		host, invite := f.hostRoundRobin("Ada")
		ada := &entrant{game: host, name: "Ada", member: 1}
		bo := &entrant{game: f.join("Bo", invite), name: "Bo", member: 2}
		cy := &entrant{game: f.join("Cy", invite), name: "Cy", member: lastWindow}
		windows := []*entrant{ada, bo, cy}
		for _, bot := range [][2]string{{"Di", "9"}, {"Ed", "1"}} {
			f.startBot("join", invite.String(), "--name", bot[0], "--strength", bot[1], "--matches", "0").invite()
		}
		room := f.lookOn(invite)
		room.Send(&protocol.Sit{Member: room.Self().ID, Seating: protocol.Seating{Watching: true, Team: 1}})
		room.await("a round robin of five players", func() bool {
			return room.Self().Watching && len(room.Evening().Table) == 5 &&
				room.Room.Settings.Format == protocol.RoundRobin
		})
		playUntil := func(what string, holds func() bool) {
			room.await(what, func() bool {
				for _, w := range windows {
					w.act(room)
				}
				return holds()
			})
		}
		shoot := func(stage string) {
			for _, w := range windows {
				w.shoot(stage)
			}
		}

		shoot("1 before")
		for _, w := range windows {
			w.tap(desktop.KeyHome, desktop.KeyEnter)
		}
		playUntil("Bo's match against Cy", func() bool {
			live := room.Evening().MatchOf(bo.member)
			return live != nil && slices.Contains(live.Members, cy.member) && bo.lastScreen() == "match"
		})
		shoot("2 playing")
		playUntil("Bo to lead", func() bool { return slices.Max(room.Evening().MatchOf(bo.member).Score) == 1 })
		bo.kill()
		windows = []*entrant{ada, cy}
		cy.play("left")
		room.await("Bo to be away", func() bool {
			ada.act(room)
			return room.Evening().Row(bo.member).Doing == protocol.Away
		})
		shoot("3 away")
		bo.game = bo.rejoin()
		bo.shoot("4 rejoin")
		bo.tap(desktop.KeyEnter)
		room.await("Bo to be back", func() bool { return bo.logs(`msg="back in the match"`) })
		windows = []*entrant{ada, bo, cy}
		shoot("5 back")

		for decided := 1; decided <= len(room.Evening().Pairings); decided++ {
			playUntil("another result", func() bool {
				return len(slices.DeleteFunc(slices.Clone(room.Evening().Pairings), isUndecided)) >= decided
			})
		}
		room.await("the winner", func() bool { return room.Evening().Champion != 0 })
		wantTable(room)
		for _, w := range windows {
			room.await("each window to name the winner", func() bool {
				return w.logs("msg=champion name=Di") && w.lastScreen() != "" && w.lastScreen() != "match"
			})
			w.shoot("6 end")
			if w.lastScreen() != "room" {
				w.tap(desktop.KeyEscape)
			}
			w.shoot("7 table")
		}
		for _, w := range slices.Backward(windows) {
			w.signal(syscall.SIGTERM)
			w.expectExit()
			// Each has four of their own, and any that they followed to the end.
			paths := w.allReplays()
			if len(paths) < 4 {
				t.Errorf("%s has only %d replays", w.name, len(paths))
			}
			w.verify(paths...)
		}
	})
}

func isUndecided(p protocol.Pairing) bool { return !p.Decided() }

// wantTable checks the end of the round robin. A win gives 3 points and a loss 1, so nobody has forfeited.
func wantTable(room *onlooker) {
	room.f.Helper()
	var got []string
	for _, row := range room.Evening().Table {
		got = append(got, fmt.Sprintf("%s %d %d–%d", room.Room.Member(row.Member).Name, row.Points, row.Won, row.Lost))
	}
	if want := []string{"Di 12 4–0", "Ed 10 3–1", "Ada 8 2–2", "Bo 6 1–3", "Cy 4 0–4"}; !slices.Equal(got, want) {
		room.f.Errorf("the table is %q, want %q", got, want)
	}
}
