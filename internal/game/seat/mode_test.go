package seat

import (
	"slices"
	"strings"
	"testing"
)

func TestEveryRowOfTheTableIsComplete(t *testing.T) {
	rules := rulesOf(t, "")
	for _, mode := range Modes() {
		spec := mode.Spec()
		if spec.Name == "" || spec.About == "" || spec.MinSeats < 1 || spec.MaxSeats < spec.MinSeats ||
			spec.MaxSeats > MaxPlayers {
			t.Errorf("%s lacks its words or its seats", mode)
		}
		if rounds := spec.Unit == Rounds; rounds != (spec.MaxSeats > 1) || rounds != (spec.goalMet == nil) {
			t.Errorf("%s needs either several seats and rounds, or one seat and a way to meet its goal", mode)
		}
		if !slices.Contains(spec.Goals, mode.UsualGoal(rules)) {
			t.Errorf("%s does not offer its usual goal", mode)
		}
		for _, goal := range spec.Goals {
			if !mode.AllowsGoal(goal) {
				t.Errorf("%s offers %d but does not allow it", mode, goal)
			}
			begin(t, Setup{Mode: mode, Goal: goal})
		}
	}
	if got := SoloModes(); !slices.Equal(got, []Mode{Marathon, Sprint, Ultra, Dig, Zen, Survival, Combo, Daily}) {
		t.Errorf("the solo modes are %v", got)
	}
}

func TestAllowsGoal(t *testing.T) {
	goals := []int{-1, 0, 7, MaxGoal, MaxGoal + 1}
	for mode, want := range map[Mode][]int{
		Marathon: {0, 7, MaxGoal}, Sprint: {7, MaxGoal}, Zen: {0}, Daily: {}, "chess": {},
	} {
		got := slices.DeleteFunc(slices.Clone(goals), func(goal int) bool { return !mode.AllowsGoal(goal) })
		if !slices.Equal(got, want) {
			t.Errorf("%s allows %v, want %v", mode, got, want)
		}
	}
}

func TestReadingARowAllocatesNothing(t *testing.T) {
	var spec Spec
	if n := testing.AllocsPerRun(1, func() { spec = Versus.Spec() }); n > 0 || spec.Mode != Versus {
		t.Errorf("%v allocations to read %q", n, spec.Mode)
	}
}

func TestMarathonPromisesSpeedOnlyWhereTheRulesSpeedUp(t *testing.T) {
	for file, want := range map[string]bool{
		"": true, `base = "retro"`: true, `base = "plain"`: true,
		`base = "paper"`: false, "gravity.speeds = [824]": false, `levels.by = "never"`: false,
	} {
		if about := Marathon.About(rulesOf(t, file)); strings.Contains(string(about), "faster") != want {
			t.Errorf("under %q: %s", file, about)
		}
	}
}
