package evening_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"minofall/internal/online/evening"
	"minofall/internal/online/protocol"
)

// room is the least that drives a night. Its members are numbered from 1, and a match lasts until it is given a winner.
type room struct {
	*testing.T
	evening.Night
	players []evening.Player
	bots    evening.Bots
	now     int
	lastID  int
	matches [][2]int
}

// newRoom seats a ready member for each strength, which is zero for a person.
func newRoom(t *testing.T, strengths ...int) *room {
	r := &room{T: t, now: 1}
	for _, strength := range strengths {
		r.arrive(strength)
	}
	return r
}

func people(t *testing.T, count int) *room { return newRoom(t, make([]int, count)...) }

func (r *room) arrive(strength int) { r.arriveWithKeyOf(r.lastID+1, strength) }

func (r *room) arriveWithKeyOf(member, strength int) {
	r.lastID++
	m := protocol.Member{ID: r.lastID, Strength: strength, Ready: true}
	if strength == 0 {
		m.Name, m.Key = "Player", fmt.Sprint(member)
	}
	r.players = append(r.players, evening.Player{Member: m})
	r.wait(0)
}

func (r *room) leave(member int) {
	r.players = slices.DeleteFunc(r.players, func(p evening.Player) bool { return p.ID == member })
	r.wait(0)
}

// member returns a blank for one who has left.
func (r *room) member(id int) *evening.Player {
	if at := slices.IndexFunc(r.players, func(p evening.Player) bool { return p.ID == id }); at >= 0 {
		return &r.players[at]
	}
	return &evening.Player{}
}

func (r *room) begin(format protocol.Format) {
	var members []int
	for i := range r.players {
		r.players[i].Ready, members = true, append(members, r.players[i].ID)
	}
	r.Begin(format, members)
	r.wait(0)
}

func (r *room) wait(ms int) {
	r.now += ms
	r.SetPlayers(r.players)
	for _, pair := range r.Plan(r.now, r.bots, 8-len(r.matches)) {
		r.matches = append(r.matches, pair)
		for _, id := range pair {
			p := r.member(id)
			if p.InMatch || p.Absent() || p.Watching || p.ID == 0 {
				r.Fatalf("a match started for %+v", p)
			}
			p.InMatch, p.Ready = true, p.Strength > 0
		}
	}
	r.SetPlayers(r.players)
}

// win ends a member's match 2–1 to them.
func (r *room) win(member int) {
	r.Helper()
	at := slices.IndexFunc(r.matches, func(pair [2]int) bool { return slices.Contains(pair[:], member) })
	if at < 0 {
		r.Fatalf("member %d is in none of %v", member, r.matches)
	}
	loser := r.matches[at][0] + r.matches[at][1] - member
	r.matches = slices.Delete(r.matches, at, at+1)
	r.member(member).InMatch, r.member(loser).InMatch = false, false
	r.Record(beats(member, loser, 1))
	r.wait(0)
}

func beats(winner, loser, losersRounds int) []evening.Finish {
	return []evening.Finish{
		{Member: winner, Place: 1, Rounds: 2, Won: true}, {Member: loser, Side: 1, Place: 2, Rounds: losersRounds},
	}
}

// playOut has the earlier arrival win every match, until nothing more is played.
func (r *room) playOut() {
	for r.wait(protocol.CallTime); len(r.matches) > 0; r.wait(protocol.CallTime) {
		for _, pair := range slices.Clone(r.matches) {
			r.win(min(pair[0], pair[1]))
		}
	}
}

// table writes each row as place:member=points.
func (r *room) table() string {
	var rows []string
	for _, row := range r.Describe().Table {
		rows = append(rows, fmt.Sprintf("%d:%d=%d", row.Place, row.Member, row.Points))
	}
	return strings.Join(rows, " ")
}

func (r *room) doing(member int) protocol.Doing { return r.Describe().Row(member).Doing }

func (r *room) expect(what string, got, want any) {
	r.Helper()
	if fmt.Sprint(got) != fmt.Sprint(want) {
		r.Errorf("%s: got %v, want %v", what, got, want)
	}
}

func TestPointsGoByPlacing(t *testing.T) {
	for want, result := range map[string][]evening.Finish{
		"1:1=7 2:2=4 2:3=4 4:4=0": {
			{Member: 1, Place: 1, Won: true}, {Member: 2, Side: 1, Place: 2}, {Member: 3, Side: 2, Place: 2},
			{Member: 4, Side: 3, Place: 4, Forfeited: true},
		},
		"1:2=3 1:4=3 3:1=1 3:3=1": { // teams
			{Member: 1, Place: 2}, {Member: 2, Side: 1, Place: 1, Won: true},
			{Member: 3, Place: 2}, {Member: 4, Side: 1, Place: 1, Won: true, Forfeited: true},
		},
		"1:3=2 1:4=2 3:1=0 3:2=0": {{Member: 3, Place: 1}, {Member: 4, Side: 1, Place: 1}}, // a draw
	} {
		r := people(t, 4)
		r.Record(result)
		r.expect("the table", r.table(), want)
	}
}

func TestTiesAreBrokenByWinsThenMeetingsThenRounds(t *testing.T) {
	for want, results := range map[string][][3]int{
		"1:3=6 2:4=3 3:2=3 4:1=0": {{3, 2, 0}, {3, 2, 0}, {4, 2, 0}},
		"1:2=4 2:1=4 3:4=3 4:3=1": {{2, 1, 1}, {1, 3, 0}, {4, 2, 0}},
		"1:2=3 2:1=3 3:3=1 4:4=1": {{1, 3, 1}, {2, 4, 0}},
	} {
		r := people(t, 4)
		for _, result := range results {
			r.Record(beats(result[0], result[1], result[2]))
		}
		r.expect("the table", r.table(), want)
	}
}

func TestARoundRobinPairsEveryoneOnceAndAtTheSameTime(t *testing.T) {
	for size := 2; size <= 16; size++ {
		r := people(t, size)
		r.begin(protocol.RoundRobin)
		r.expect("matches at once", len(r.matches), size/2)
		r.playOut()
		night := r.Describe()
		r.expect("the end", []any{night.Running, night.Champion}, []any{false, 1})
		for i, row := range night.Table {
			r.expect("won and lost", []int{row.Member, row.Won, row.Lost}, []int{i + 1, size - 1 - i, i})
		}
	}
}

func TestARoundRobinTakesInALatecomerAndDropsALeaver(t *testing.T) {
	r := people(t, 3)
	r.begin(protocol.RoundRobin)
	r.win(1) // against 2
	r.leave(1)
	r.arrive(0)
	r.playOut()
	r.expect("the table", r.table(), "1:2=7 2:3=4 3:1=3 4:4=2")
	r.expect("the leaver", r.doing(1), protocol.Left)
	r.expect("the champion", r.Describe().Champion, 2)
}

func TestSomeoneWhoLeavesAndComesAgainHasTheirRow(t *testing.T) {
	r := people(t, 3)
	r.begin(protocol.RoundRobin)
	r.leave(2)
	r.arriveWithKeyOf(2, 0)
	r.win(1) // the match in which they were member 2
	r.playOut()
	r.expect("the table", r.table(), "1:1=6 2:3=4 3:4=2")
	r.arriveWithKeyOf(1, 0)
	r.expect("a second game with the key of one who is here", r.Describe().Row(5).Points, 0)
}

func TestACalledPairStartsWhenReadyOrInTime(t *testing.T) {
	r := people(t, 2)
	r.begin(protocol.WinnerStays)
	r.win(1)
	r.member(1).Ready = true
	r.wait(protocol.CallTime - 1)
	r.expect("with one ready", r.doing(2), protocol.Called)
	r.expect("due", r.DueBetween(r.now, r.now+1), true)
	r.wait(1)
	r.win(1)
	r.member(1).Ready, r.member(2).Ready = true, true
	r.wait(0)
	r.win(2)
	r.member(1).Meanwhile = protocol.Resting
	r.wait(protocol.MaxMatch)
	r.expect("with one resting", r.matches, "[]")
	r.expect("the table", r.table(), "1:1=7 2:2=5")
}

func TestTheWinnerStaysAndTheAbsentKeepTheirTurn(t *testing.T) {
	r := people(t, 5)
	r.member(3).Away = true
	r.begin(protocol.WinnerStays)
	r.expect("next", r.doing(4), protocol.NextUp)
	r.win(2)
	r.wait(protocol.CallTime)
	r.expect("the second match", r.matches, "[[2 4]]")
	r.expect("the queue", r.Describe().Queue, "[3 5 1]")
	r.member(3).Away = false
	r.win(4)
	r.wait(protocol.CallTime)
	r.expect("the third match", r.matches, "[[4 3]]")

	r = people(t, 16)
	r.begin(protocol.WinnerStays)
	r.expect("matches in a full room", len(r.matches), 4)
}

func TestABracketIsSeededByTheTable(t *testing.T) {
	r := people(t, 6)
	r.Record(beats(6, 5, 0))
	r.begin(protocol.Bracket)
	r.expect("the first round, with byes for 6 and 5", r.matches, "[[2 3] [1 4]]")
	r.expect("a seed", r.doing(6), protocol.NextUp)
	r.win(3)
	r.expect("a loser", r.doing(2), protocol.Out)
	r.playOut()
	r.expect("the champion", r.Describe().Champion, 1)
	r.expect("the table", r.table(), "1:1=9 2:3=7 3:6=7 4:5=5 5:2=1 5:4=1")
}

func TestALatecomerTakesAByeOrWaitsForTheNextBracket(t *testing.T) {
	r := people(t, 3)
	r.begin(protocol.Bracket)
	r.arrive(0)
	r.arrive(0)
	r.expect("the matches", r.matches, "[[2 3] [1 4]]")
	r.expect("the second latecomer", r.doing(5), protocol.Out)
	r.win(4)
	r.leave(4)
	r.win(3)
	r.expect("the champion", r.Describe().Champion, 3)
	r.expect("the table", r.table(), "1:3=6 2:4=3 3:1=1 3:2=1 5:5=0")
}

func TestTheAbsentForfeitOnlyWhatHoldsOthersUp(t *testing.T) {
	for format, want := range map[protocol.Format]string{
		protocol.RoundRobin: "1:1=9 2:2=7 3:3=5 4:4=0",
		protocol.Bracket:    "1:1=6 2:2=4 3:3=1 4:4=0",
	} {
		r := people(t, 4)
		r.member(4).Away = true
		r.begin(format)
		r.wait(10 * protocol.ForfeitTime)
		r.expect("losses while others play", r.Describe().Row(4).Lost, 0)
		r.playOut()
		left := r.Describe().ForfeitsAt - r.now
		r.expect("the wait", left+protocol.CallTime, protocol.ForfeitTime)
		r.wait(left - 1)
		r.expect("losses before its end", r.Describe().Row(4).Lost, 0)
		r.wait(1)
		r.playOut()
		r.expect("the table", r.table(), want)
		r.expect("running", r.Running(), false)
	}
}

func TestNothingIsForfeitedWhileEveryoneRests(t *testing.T) {
	r := newRoom(t, 0, 0, 5)
	r.member(1).Meanwhile, r.member(2).Meanwhile = protocol.Resting, protocol.Resting
	r.begin(protocol.RoundRobin)
	r.wait(protocol.ForfeitTime)
	r.expect("the table", r.table(), "1:1=0 1:2=0 1:3=0")
}

func TestTwoComputersHoldNobodyUp(t *testing.T) {
	r := newRoom(t, 3, 7, 5, 0)
	r.begin(protocol.WinnerStays)
	r.expect("the match", r.matches, "[[2 4]]")
	r.member(4).Meanwhile = protocol.Resting
	r.win(2)
	r.wait(protocol.MaxMatch)
	r.expect("the table, once the person rests", r.table(), "1:2=9 2:1=1 2:3=1 4:4=1")

	r = newRoom(t, 3, 7, 5, 0)
	r.bots = evening.PlayBots
	r.begin(protocol.RoundRobin)
	r.expect("matches, if they are to be watched", len(r.matches), 2)
}

// disturb makes one change of those that a room can see.
func (r *room) disturb(random *rand.Rand) {
	p := &r.players[random.IntN(len(r.players))]
	switch choice := random.IntN(12); {
	case choice == 0 && len(r.players) < 16:
		r.arriveWithKeyOf(1+random.IntN(20), random.IntN(2)*random.IntN(10))
	case choice == 1 && p.ID != 1:
		r.leave(p.ID)
	case choice == 2 && len(r.matches) > 0:
		r.Void(r.matches[0][0])
		r.member(r.matches[0][0]).InMatch, r.member(r.matches[0][1]).InMatch = false, false
		r.matches = r.matches[1:]
	case choice > 6 && len(r.matches) > 0:
		r.win(r.matches[random.IntN(len(r.matches))][random.IntN(2)])
	case p.Strength > 0 || p.ID == 1:
	case choice == 3:
		p.Away = !p.Away
	case choice == 4:
		p.Watching = !p.Watching
	case choice == 5:
		p.Meanwhile, p.Ready = protocol.Resting, false
	default:
		p.Meanwhile, p.Ready = protocol.Waiting, true
	}
	r.wait(random.IntN(protocol.CallTime))
}

func TestEveryDrawEndsWhateverHappens(t *testing.T) {
	for seed := range 120 {
		if testing.Short() && seed >= 12 {
			break
		}
		random, format := rand.New(rand.NewPCG(uint64(seed), 0)), protocol.Formats()[1+seed%3]
		r := people(t, 2+random.IntN(15))
		r.begin(format)
		for range random.IntN(300) {
			r.disturb(random)
		}
		// Those who are absent now never return.
		for waits := 0; r.Running() && format != protocol.WinnerStays; waits++ {
			r.playOut()
			r.wait(protocol.ForfeitTime)
			if waits > 4 {
				t.Fatalf("seed %d is stuck: %+v", seed, r.Describe())
			}
		}
		described := protocol.Room{Settings: protocol.DefaultSettings(), Host: 1, Evening: r.Describe()}
		described.Members = []protocol.Member{{ID: 1, Name: "Host", Seating: protocol.Seating{Team: 1}}}
		if _, err := protocol.FromServer(protocol.Encode(&described)); err != nil {
			t.Errorf("seed %d: %v", seed, err)
		}
	}
}
