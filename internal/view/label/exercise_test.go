package label_test

import (
	"strings"
	"testing"

	"minofall/internal/base/i18n"
	"minofall/internal/teach/lesson"
	"minofall/internal/view/label"
)

func TestAGoalsLimitsFollowItAsEachLanguageJoinsSentences(t *testing.T) {
	goal := &lesson.Goal{Quads: 1, Well: 10, NoHoles: true}
	want := "Goal: clear four lines at once. Keep column 10 as the well. Leave no hole."
	if got := label.ExerciseGoal(new(i18n.Translator), goal); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	var chinese i18n.Translator
	if err := chinese.Use(i18n.Simplified); err != nil {
		t.Fatal(err)
	}
	if got := label.ExerciseGoal(&chinese, goal); strings.Count(got, "。") != 3 || strings.Contains(got, "。 ") {
		t.Errorf("%q is not three sentences with no space between them", got)
	}
}
