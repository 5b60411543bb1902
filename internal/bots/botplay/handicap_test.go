package botplay_test

import (
	"flag"
	"strconv"
	"testing"
	"time"

	"minofall/core"
	"minofall/internal/bots/botplay"
	"minofall/internal/game/friends"
	"minofall/internal/game/play"
	"minofall/internal/game/replay"
	"minofall/internal/game/seat"
)

//nolint:gochecknoglobals // flags have to be declared before the tests run
var handicaps = flag.Bool("handicaps", false, "measure how near to even the suggested handicap brings unequal bots")

// rival is a bot with a pace of its own, so that pairs can be closer than two strengths are.
type rival struct {
	strength int
	pace     float64
}

// series is two bots who play each other again and again, as friends would.
type series struct {
	*testing.T
	rivals [2]rival
	attack [2]int
	log    friends.Log
}

// play plays a first to 3, and returns the rounds that each won.
func (s *series) play(seed uint64) (rounds [2]int) {
	rules, _ := core.Builtin("modern")
	header := replay.Header{Setup: seat.Setup{Mode: seat.Versus, Rules: rules, Goal: 3, Level: 1, Seed: seed}}
	header.Started = time.Unix(int64(seed), 0)
	for i, r := range s.rivals {
		player := botplay.Player(r.strength)
		player.Key, player.Attack = strconv.Itoa(i), s.attack[i]
		header.Players = append(header.Players, player)
	}
	session, err := play.Start(header)
	if err != nil {
		s.Fatal(err)
	}
	defer session.Close()
	for i, r := range s.rivals {
		engine, pace := botplay.EngineFor(&header.Setup, i, r.strength), botplay.Pace{PiecesPerSecond: r.pace}
		session.SetController(i, botplay.NewController(engine, pace, botplay.WaitForAnswers()))
	}
	b := session.Battle()
	for !b.Over() {
		session.Log().Reset()
		session.Advance(100)
	}
	s.log.Add(*friends.MatchOf(&header, b), "")
	return [2]int{b.Wins(0), b.Wins(1)}
}

// accept takes the suggestion for the weaker bot and then for the stronger, within what a room allows.
func (s *series) accept() {
	circle := friends.NewCircle(&s.log)
	s.attack = [2]int{}
	for i := range s.rivals {
		other := friends.Opponent{Key: strconv.Itoa(1 - i), Attack: s.attack[1-i]}
		suggested, _ := circle.Suggest(strconv.Itoa(i), []friends.Opponent{other})
		s.attack[i] = min(max(suggested.Attack, 50), 200)
	}
}

func TestTheSuggestedHandicapEvensOutUnequalBots(t *testing.T) {
	if !*handicaps {
		t.Skip("it takes a minute; run it with -handicaps")
	}
	const plain, handicapped = 6, 12
	for n, pair := range [][2]rival{
		{{4, 1.2}, {4, 1.5}}, {{4, 0.9}, {5, 1.15}}, {{3, 0.7}, {4, 0.9}}, {{5, 1.15}, {6, 1.45}}, {{4, 1}, {4, 1.7}},
	} {
		s := series{T: t, rivals: pair}
		var without, with [2]int
		var first [2]int
		for match := range plain + handicapped {
			total := &without
			if match >= plain {
				s.accept()
				total = &with
			}
			if match == plain {
				first = s.attack
			}
			rounds := s.play(uint64(1000*(n+1) + 10*match))
			total[0], total[1] = total[0]+rounds[0], total[1]+rounds[1]
		}
		t.Logf("%v: rounds %v without, %v with; attack %v at first, %v at last", pair, without, with, first, s.attack)
		if share := 100 * with[0] / (with[0] + with[1]); share < 30 || share > 70 {
			t.Errorf("with the handicap, the weaker bot won %d%% of the rounds", share)
		}
	}
}
