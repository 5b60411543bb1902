package progress_test

import (
	"cmp"
	"fmt"
	"testing"
	"time"

	"minofall/core"
	"minofall/internal/game/play"
	"minofall/internal/game/play/playtest"
	"minofall/internal/game/replay"
	"minofall/internal/game/seat"
	"minofall/internal/teach/progress"
	"minofall/internal/teach/progress/progresstest"
)

func day(n int) time.Time { return time.Date(2026, 3, 1+n, 18, 0, 0, 0, time.UTC) }

func newProfile() *progress.Profile {
	p := new(progress.Profile)
	p.Tidy()
	return p
}

func measure(t *testing.T, journal *replay.Journal) progress.Game {
	t.Helper()
	viewer, err := play.Watch(journal)
	if err != nil {
		t.Fatal(err)
	}
	game, err := progress.Measure(t.Context(), viewer, 0)
	if err != nil {
		t.Fatal(err)
	}
	return game
}

func add(p *progress.Profile, game progress.Game) {
	name := game.Started.String()
	p.Add(seat.Sprint, progress.Replay{File: name, Digest: name}, &game)
}

func TestAPlantedWeaknessIsToldWithinFiveGames(t *testing.T) {
	t.Parallel()
	players, weaknesses := 3, []progress.Skill{
		"", progress.Speed, progress.Finesse, progress.Stacking, progress.Digging, progress.Spins, progress.Attack,
	}
	if testing.Short() {
		players, weaknesses = 1, []progress.Skill{progress.Speed}
	}
	for _, planted := range weaknesses {
		for player := range players {
			t.Run(fmt.Sprint(cmp.Or(planted, "none"), player), func(t *testing.T) {
				t.Parallel()
				p := newProfile()
				for n, mode := range []seat.Mode{seat.Ultra, seat.Dig, seat.Ultra, seat.Dig, seat.Ultra} {
					add(p, measure(t, progresstest.Player{Weakness: planted}.Play(t, mode, 10*player+n, day(n))))
					if told, found := p.Weakest(); found && planted == "" {
						t.Errorf("after %d games, told %s; the ratings are %v", n+1, told, p.Ratings())
					}
				}
				t.Log(p.Ratings())
				if told, _ := p.Weakest(); told != planted {
					t.Errorf("told %q; the ratings are %v", told, p.Ratings())
				}
			})
		}
	}
}

func TestWhatOneMoveShows(t *testing.T) {
	t.Parallel()
	type tallies = map[progress.Skill]progress.Tally
	gap := []string{"XXXX..XXXX", "XXXX..XXXX"}
	for name, c := range map[string]struct {
		mode  seat.Mode
		board []string
		keys  []core.Button
		want  tallies
	}{
		"a perfect clear": {
			seat.Ultra, gap, nil,
			tallies{progress.PerfectClears: {Count: 1, Of: 1}, progress.Stacking: {Count: 0, Of: 1}},
		},
		"a missed one": {seat.Ultra, gap, []core.Button{core.Left}, tallies{progress.PerfectClears: {Count: 0, Of: 1}}},
		"a hole": {
			seat.Sprint, nil, []core.Button{core.HardDrop, core.Left},
			tallies{progress.Stacking: {Count: 1, Of: 2}, progress.Attack: {}},
		},
		"wasted keys": {
			seat.Zen, nil, []core.Button{core.Left, core.Right},
			tallies{progress.Finesse: {Count: 1, Of: 1}, progress.Speed: {}},
		},
	} {
		for _, rules := range []string{"modern", "league"} {
			header := playtest.Header(t, c.mode, rules, 1)
			header.Goal, header.Board, header.Queue = c.mode.UsualGoal(header.Rules), c.board, "OOZSZSZSZ"
			session := playtest.Start(t, header)
			for _, button := range append(c.keys, core.HardDrop) {
				session.Advance(300)
				session.Apply(0, seat.Command{Verb: seat.Press, Button: button})
				session.Apply(0, seat.Command{Verb: seat.Release, Button: button})
			}
			session.Advance(100)
			session.Save()
			got := measure(t, session.Journal()).Tallies
			for skill, want := range c.want {
				if got[skill] != want {
					t.Errorf("%s under %s: %s is %v, want %v", name, rules, skill, got[skill], want)
				}
			}
		}
	}
}

func TestCustomGamesTwistsAndScaledAttacksAreNotRated(t *testing.T) {
	played := func(header replay.Header) progress.Game {
		session := playtest.Start(t, header)
		playtest.Player{Tap: 20}.Place(session, 3)
		session.Save()
		return measure(t, session.Journal())
	}
	for changes, mode := range map[string]seat.Mode{
		"goal.only = 'quads'": seat.Custom, "twists.stack = 'invisible'": seat.Sprint,
		"twists.big = true\nfield.width = 20": seat.Marathon, "garbage.source = 'attacks'": seat.Ultra,
	} {
		if game := played(playtest.HeaderWith(t, mode, "modern", changes)); game.Pieces > 0 || len(game.Tallies) > 0 {
			t.Errorf("with %q, the game shows %+v", changes, game)
		}
	}
	header := playtest.Header(t, seat.Versus, "modern", 1)
	header.Players[0].Attack = 200
	if tallies := played(header).Tallies; tallies[progress.Attack].Of > 0 || tallies[progress.Stacking].Of != 3 {
		t.Errorf("with twice the attack, the game shows %+v", tallies)
	}
}
