package room_test

import (
	"flag"
	"fmt"
	"slices"
	"testing"

	"minofall/internal/game/seat"
	"minofall/internal/online/protocol"
	"minofall/internal/online/room/roomtest"
)

var matches = flag.Int("matches", 100, "how many matches to simulate") //nolint:gochecknoglobals // a test's flag

const maxDelay = 500

// disturb now and then cuts or stalls a client, changes a target, or has a player forfeit.
func disturb(n *roomtest.Network, seats int) (cuts int) {
	p := n.Peers[n.Random.IntN(len(n.Peers))]
	if p.Err != nil || !p.InRoom() || p.Match == nil {
		return 0
	}
	switch chance := n.Random.IntN(6000); {
	case chance < 15:
		p.Cut(n.Random.IntN(3000), n.Random.IntN(2) == 0)
		return 1
	case chance < 20:
		p.Stall(n.Random.IntN(1000))
	case chance < 80:
		p.Send(&protocol.Aim{
			Strategy: protocol.Strategy(n.Random.IntN(int(protocol.Chosen) + 1)), Seat: n.Random.IntN(seats),
		})
	case chance == 80:
		p.Match.Forfeit()
	}
	return 0
}

func TestEveryClientAgreesOnEveryMatch(t *testing.T) {
	var rows tally
	var bySeats [seat.MaxPlayers + 1]int
	teams, cuts, played := 0, 0, 0
	narrow := *roomtest.New(t, 0).Narrow(1, "field.height = 12")
	for seed := range *matches {
		if testing.Short() && seed%14 != 0 {
			continue // this sample still has the smallest match and the largest
		}
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			n, create := roomtest.New(t, uint64(seed)), narrow
			seats := 2 + n.Random.IntN(1+n.Random.IntN(seat.MaxPlayers-1))
			if seed < seat.MaxPlayers-1 {
				seats = 2 + seed // so that every size is played
			}
			create.Settings.Seats, create.Settings.Rounds = seats, 1+n.Random.IntN(1+8/seats)
			create.Settings.Teams = n.Random.IntN(3) == 0
			players := n.Gather(&create, make([]int, seats)...)
			for _, p := range players {
				p.Delay = n.Random.IntN(maxDelay + 1)
				p.Jitter = n.Random.IntN(min(maxDelay-p.Delay, 150) + 1)
				pace := 10 + n.Random.IntN(30)
				p.Act = func() {
					if n.Random.IntN(pace) == 0 && p.Match != nil && !p.Own().Game().Over() {
						p.Place()
					}
				}
			}
			n.Start(players...)
			n.Dial(protocol.Hello{Name: "Spectator"}, n.Random.IntN(maxDelay-50), 50)
			n.Until("the end", 600_000, func() bool {
				if n.Room.Playing() {
					cuts += disturb(n, seats)
				}
				return n.Ended()
			})
			if at := slices.IndexFunc(n.Peers, func(p *roomtest.Peer) bool { return p.Err != nil }); at >= 0 {
				t.Fatalf("client %d was dropped: %v", at, n.Peers[at].Err)
			}
			end := n.Finish(0)
			for seat, p := range players {
				if scored := players[0].Room.Member(p.Welcome.Member).Wins; (scored == 1) != end.Won(seat) {
					t.Errorf("seat %d has a running score of %d, and the winner is %d", seat, scored, end.Winner())
				}
			}
			audit(t, players[0].Match.Journal(), &rows)
			played += end.Rounds()
			bySeats[seats]++
			if create.Settings.Teams {
				teams++
			}
		})
	}
	t.Logf("%d rounds, %d cuts, %d matches of teams; matches by seats from 2: %v; rows: %+v",
		played, cuts, teams, bySeats[2:], rows)
	if rows.sent != rows.queued+rows.crossed+rows.targetOut+rows.afterEnd || rows.crossed == 0 || rows.queued == 0 {
		t.Error("the rows do not add up, or the matches did not test them")
	}
}
