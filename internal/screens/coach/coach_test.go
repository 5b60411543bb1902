package coach_test

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"
	"time"

	"minofall/internal/game/finesse"
	"minofall/internal/game/seat"
	"minofall/internal/scene"
	"minofall/internal/scene/control"
	"minofall/internal/screens/app/apptest"
	"minofall/internal/teach/lesson"
	"minofall/internal/teach/progress"
	"minofall/internal/teach/progress/progresstest"
)

// reviewDelay is long enough for reviews to begin.
const reviewDelay = 3100

// openCoach goes there from the title screen, and waits for the games to be measured.
func openCoach(r *apptest.Rig) {
	r.Helper()
	r.Tap("G")
	r.Settle()
	r.Expect("coach")
}

// playAndEnd places two pieces a second, the last few carelessly, and ends on the results.
func playAndEnd(r *apptest.Rig) {
	r.Helper()
	r.Play(12)
	r.Tap("Space Space Space P")
	if r.Screen() != "game" { // which it still is after a top-out
		r.Open("End game")
	}
	r.AwaitResults()
}

// doToday goes through the day's plan as a newcomer would, who is right in the warm-up and wrong at all else.
func doToday(r *apptest.Rig) {
	r.Helper()
	openCoach(r)
	for i := 0; !r.Shows("That is all for today"); i++ {
		r.Expect("coach")
		r.Tap("Enter")
		r.Settle()
		switch r.Screen() {
		case "drill":
			for !r.Shows("Done: ") {
				r.HitTarget(false)
			}
			r.Wait(1000)
			r.Tap("Enter")
		case "lesson":
			r.Store.Learning().Set(lesson.ProgressKey(r.Store.Skills().Profile().Today.Lesson), 1)
			r.Tap("Esc")
		case "game":
			r.Wait(apptest.Countdown)
			playAndEnd(r)
			r.Open("Back to Today")
		default:
			dropUntilCounted(r)
		}
		r.Settle()
		if i > 20 {
			r.Fatalf("the plan never ends: %+v", r.Store.Skills().Profile().Today)
		}
	}
}

// dropUntilCounted misses one exercise or mistake, and leaves.
func dropUntilCounted(r *apptest.Rig) {
	r.Helper()
	plan := &r.Store.Skills().Profile().Today
	step := &plan.Steps[plan.Next()]
	done := step.Done
	r.Until("a miss", func() bool {
		r.Tap("Space")
		r.Wait(300)
		return step.Done > done
	})
	r.Tap("Esc")
}

func TestThreeDaysOfANewcomer(t *testing.T) {
	r := apptest.New(t, t.TempDir())
	for day, want := range [][]string{
		{"Stack without holes", "To find your level", "Your next lesson", "Sprint", "Finish a Sprint"},
		{"Your mistakes"},
		{"2 days in a row"},
	} {
		openCoach(r)
		r.Expect("coach", append(want, "MINUTES", "Start")...)
		r.Tap("Esc")
		doToday(r)
		r.Expect("coach", "That is all for today")
		if day < 2 {
			r.Expect("coach", "What changed", "First")
		}
		r.Wait(reviewDelay)
		r.Settle()
		r.Relaunch()
		r.SkipDays(1)
	}
}

func TestTodayIsResumedAfterQuitting(t *testing.T) {
	r := apptest.New(t, t.TempDir())
	openCoach(r)
	r.Open("Warm up")
	r.HitTarget(true)
	r.HitTarget(false)
	r.Relaunch()
	openCoach(r)
	r.Expect("coach", "2/12", "Go on")
	r.Open("Warm up")
	r.Expect("drill", "TO GO", "10")
}

// withPastGames starts the game in a folder that has three Sprints of a player who wastes keys, and nothing else.
func withPastGames(t *testing.T) *apptest.Rig {
	t.Helper()
	r := apptest.New(t, t.TempDir())
	for day := range 3 {
		started := time.Date(2026, 3, 1+day, 12, 0, 0, 0, time.Local)
		r.AddReplays(progresstest.Player{Weakness: progress.Finesse}.Play(t, seat.Sprint, day, started))
	}
	r.Relaunch()
	return r
}

func TestPastGamesAreReadOnlyOnceTheCoachIsOpenedAndIfTheSettingAllows(t *testing.T) {
	r := withPastGames(t)
	r.Wait(2 * reviewDelay)
	r.Settle()
	if _, err := os.Stat(filepath.Join(r.Dirs.Data, "skills.json")); err == nil || r.Scene.Due != scene.Still {
		t.Fatal("the title screen was at work")
	}
	r.Settings.ReviewGames = false
	openCoach(r)
	r.Expect("coach", "Reviewing games is off")
	if games := r.Store.Skills().Profile().Games; games > 0 {
		t.Fatalf("%d games were measured", games)
	}

	r.Settings.ReviewGames = true
	r.Tap("Esc")
	openCoach(r)
	r.Expect("coach", "Games: 3", "pieces a second", "Weakest", "Waste no keys", "Too little play to say")
	rules, _ := lesson.Rules()
	weak := 0
	for _, target := range finesse.Targets(rules) {
		if target.Rating(r.Store.Learning()) >= finesse.Weak {
			weak++
		}
	}
	if weak < 20 {
		t.Errorf("only %d placements are weak spots", weak)
	}

	// Nothing is reviewed while a game is played or paused.
	r.Begin(seat.Sprint, r.Rules.Named("modern"))
	r.Wait(reviewDelay)
	r.Tap("P")
	r.Wait(reviewDelay)
	if waiting := r.Store.Skills().Profile().Unreviewed; len(waiting) != 3 {
		t.Errorf("%q wait for a review", waiting)
	}
}

func TestResultsSayWhatHasImprovedAndTheGameIsThenReviewed(t *testing.T) {
	r := apptest.New(t, t.TempDir())
	r.Store.Skills().Change(func(p *progress.Profile) {
		slow := progress.Game{Tallies: map[progress.Skill]progress.Tally{progress.Speed: {Count: 200_000, Of: 100}}}
		p.Add(seat.Sprint, progress.Replay{File: "gone", Digest: "1"}, &slow)
	})
	r.Begin(seat.Sprint, r.Rules.Named("modern"))
	playAndEnd(r)
	r.Expect("results", "Speed is up: ", "(lately: 0.50 pieces a second)")
	r.Wait(reviewDelay)
	r.Settle()
	r.Settle()
	if reviews := r.Store.Reviews().Games; len(reviews) != 1 || r.Scene.Due != scene.Still {
		t.Errorf("the reviews are %+v, and the next frame is due in %d", reviews, r.Scene.Due)
	}
}

func TestWhatWasDoneInLearnBeforeTheCoachCounts(t *testing.T) {
	r := apptest.New(t, t.TempDir())
	rules, _ := lesson.Rules()
	for _, target := range finesse.Targets(rules)[:20] {
		target.Record(r.Store.Learning(), true)
	}
	r.Store.Learning().Set(lesson.ProgressKey(lesson.IDs()[0]), 1)
	for range 2 {
		openCoach(r)
		r.Expect("coach", "Solved 20 of 20", "Your next lesson")
		r.Relaunch()
	}
}

// BenchmarkOpen launches the game and opens the coach, for a player of a game and seven exercises a day.
func BenchmarkOpen(b *testing.B) {
	for _, days := range []int{7, 90, 3650} {
		r := apptest.New(b, b.TempDir())
		// A game gives the folder its records, which would otherwise be rebuilt at each launch.
		r.Begin(seat.Marathon, r.Rules.Named("modern"))
		playAndEnd(r)
		dateOf := func(day int) time.Time { return time.Date(2026, 3, 14+day-days, 12, 0, 0, 0, time.Local) }
		for day := range days {
			apptest.WriteFile(b, r.Store.ReplayPath(sprintName(dateOf(day))), "")
		}
		r.Store.Skills().Change(func(p *progress.Profile) {
			for day := range days {
				addDay(p, dateOf(day))
			}
		})
		b.Run(fmt.Sprint(days, "-days"), func(b *testing.B) {
			r.Impatient = true // the screen does not wait for the look at the replays folder
			for b.Loop() {
				r.Relaunch()
				r.Press(control.KeyG)
				r.AwaitWords("YOUR SKILLS")
				b.StopTimer()
				r.Close()
				b.StartTimer()
			}
		})
	}
}

func addDay(p *progress.Profile, started time.Time) {
	game := progress.Game{Started: started, Tallies: map[progress.Skill]progress.Tally{}}
	for i, skill := range progress.Skills() {
		game.Tallies[skill] = progress.Tally{Count: 10, Of: 100}
		p.Record(progress.Attempt{Skill: skill, Rating: 1200, Solved: (started.Day()+i)%2 == 0, At: started})
	}
	name := sprintName(started)
	p.Add(seat.Sprint, progress.Replay{File: name, Digest: name}, &game)
}

func sprintName(started time.Time) string {
	return started.Format("2006-01-02_15-04-05") + "_sprint.mfr"
}
