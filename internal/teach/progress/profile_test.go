package progress_test

import (
	"encoding/json"
	"math"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"minofall/internal/game/seat"
	"minofall/internal/teach/progress"
)

// sprint is a game of 100 pieces at a pace.
func sprint(started time.Time, millisAPiece int) progress.Game {
	return progress.Game{Started: started, Pieces: 100, Tallies: map[progress.Skill]progress.Tally{
		progress.Speed: {Count: 100 * millisAPiece, Of: 100},
	}}
}

// drill makes attempts as a player of a true rating would, and returns how many were solved.
func drill(p *progress.Profile, skill progress.Skill, truth float64, attempts int, random *rand.Rand) (solved int) {
	for range attempts {
		rating := p.ExerciseRating(skill)
		solves := random.Float64() < 1/(1+math.Pow(10, (float64(rating)-truth)/400))
		p.Record(progress.Attempt{Skill: skill, Rating: rating, Solved: solves, At: day(0)})
		if solves {
			solved++
		}
	}
	return solved
}

func TestDrillsSettleAtThreeSolvedInFour(t *testing.T) {
	t.Parallel()
	for _, truth := range []float64{800, 1400, 2200} {
		p, random := newProfile(), rand.New(rand.NewPCG(1, 2))
		drill(p, progress.Spins, truth, 100, random)
		if solved := drill(p, progress.Spins, truth, 1000, random); solved < 720 || solved > 780 {
			t.Errorf("a player of %v solved %d of 1,000", truth, solved)
		}
	}
}

func TestAWeaknessInDrillsAloneIsTold(t *testing.T) {
	t.Parallel()
	p, random := newProfile(), rand.New(rand.NewPCG(1, 2))
	for _, skill := range progress.Skills()[:6] {
		drill(p, skill, 1500, 40, random)
	}
	drill(p, progress.PerfectClears, 900, 20, random)
	if told, _ := p.Weakest(); told != progress.PerfectClears {
		t.Errorf("told %q of %v", told, p.Ratings())
	}
}

func TestARatingNeedsThreeGamesOrFiveAttempts(t *testing.T) {
	t.Parallel()
	p := newProfile()
	for n := 1; n <= 3; n++ {
		add(p, sprint(day(n), 850))
		if s := p.Standing(progress.Speed); s.Known() != (n == 3) || s.Rating != 1400 {
			t.Errorf("after %d games: %+v", n, s)
		}
	}
	for pattern := range 1 << 5 {
		p := newProfile()
		for n := range 5 {
			if n < 3 && p.Standing(progress.Spins).Known() {
				t.Errorf("known after %d attempts", n)
			}
			rating := p.ExerciseRating(progress.Spins)
			p.Record(progress.Attempt{Skill: progress.Spins, Rating: rating, Solved: pattern>>n&1 == 1, At: day(0)})
		}
		if s := p.Standing(progress.Spins); !s.Known() {
			t.Errorf("after attempts %05b: %+v", pattern, s)
		}
	}
}

func TestSolvingNeverLowersARating(t *testing.T) {
	t.Parallel()
	p, random := newProfile(), rand.New(rand.NewPCG(3, 4))
	for n := range 500 {
		add(p, sprint(day(n), 300+random.IntN(2000)))
		before, solved := p.Rating(progress.Speed), random.IntN(2) == 0
		p.Record(progress.Attempt{Skill: progress.Speed, Rating: random.IntN(3000), Solved: solved, At: day(n)})
		if after := p.Rating(progress.Speed); after != before && (after > before) != solved {
			t.Fatalf("solved is %v, and the rating went from %d to %d", solved, before, after)
		}
	}
}

func TestATrendStartsThirtyDaysAgo(t *testing.T) {
	t.Parallel()
	p := newProfile()
	for _, n := range []int{0, 1, 2, 3, 40, 50} {
		add(p, sprint(day(n), 850-5*n))
	}
	trend := p.Trend(progress.Speed, progress.DayOf(day(50)))
	if len(trend) != 3 || !slices.IsSorted(trend) || trend[2] != p.Rating(progress.Speed) {
		t.Errorf("the trend is %v, want the ratings of days 3, 40 and 50", trend)
	}
}

func TestOnlyAClearGainIsAnImprovement(t *testing.T) {
	t.Parallel()
	for millis, want := range map[int]bool{1000: false, 830: false, 700: true} {
		p := newProfile()
		add(p, sprint(day(0), 850))
		add(p, sprint(day(1), millis))
		if gain, found := p.Improvement(day(1)); found != want {
			t.Errorf("from 850 ms to %d: %+v, %v", millis, gain, found)
		}
	}
}

func TestACopyCountsOnceAndANewNameForgetsImports(t *testing.T) {
	t.Parallel()
	p, game := newProfile(), sprint(day(0), 850)
	p.Add(seat.Versus, progress.Replay{File: "a", Digest: "1", Imported: true}, &game)
	if p.Add("", progress.Replay{File: "copy", Digest: "1", Imported: true}, &game) || p.GamesPlayed(7) != 8 {
		t.Errorf("with 7 in the records, %d games", p.GamesPlayed(7))
	}
	p.Rename("someone")
	if p.Games != 0 || p.HasSeen(seat.Versus, "a") || p.Rating(progress.Speed) != progress.FirstRating {
		t.Errorf("the profile is still %+v", p)
	}
}

func TestTheNextTargetIsWithinReach(t *testing.T) {
	t.Parallel()
	for best, goal := range map[int]int{0: 0, 64_210: 60_000, 29_500: 28_000, 130_000: 130_000, 400_000: 390_000} {
		if got := newProfile().NextTarget(best); got.Goal != goal || got.Share() < 0 || got.Share() > 1 {
			t.Errorf("from %d ms: %+v, want %d", best, got, goal)
		}
	}
}

func TestAPlanIsKeptForItsDayAndABrokenStreakIsForgotten(t *testing.T) {
	t.Parallel()
	p := newProfile()
	for _, c := range []struct{ day, streak int }{{0, 1}, {1, 2}, {3, 1}} {
		today := progress.DayOf(day(c.day))
		p.Begin(p.PlanFor(today, progress.Waiting{Mistakes: 9}))
		p.Advance(progress.WarmUp, 100)
		// Seven hours on is after midnight.
		plan := p.PlanFor(progress.DayOf(day(c.day).Add(7*time.Hour)), progress.Waiting{})
		if plan.Next() != 1 || plan.Steps[2].Count != 3 || plan.Minutes() != 10 || p.DaysInARow(today) != c.streak {
			t.Errorf("on day %d, with a streak of %d: %+v", c.day, p.DaysInARow(today), plan)
		}
	}
}

func TestTenYearsTakeNoMoreRoomThanOne(t *testing.T) {
	t.Parallel()
	p, sizes := newProfile(), map[int]int{}
	for n := 1; n <= 3650; n++ {
		add(p, sprint(day(n), 850))
		p.Record(progress.Attempt{Skill: progress.Spins, Rating: 1200, Solved: n%2 == 0, At: day(n)})
		if n%365 == 0 {
			data, _ := json.Marshal(p)
			sizes[n/365] = len(data)
		}
	}
	if sizes[10] > sizes[1]+100 {
		t.Errorf("the bytes by year are %v", sizes)
	}
}
