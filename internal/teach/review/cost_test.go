package review

import (
	"reflect"
	"slices"
	"testing"

	"minofall/core"
	"minofall/internal/game/finesse"
	"minofall/internal/game/play"
	"minofall/internal/game/replay"
	"minofall/internal/game/seat"
	"minofall/internal/teach/drill"
	"minofall/internal/teach/reason"
)

// costsOfKeys plays a queue with a press every 100 ms, and ignores how well the pieces fit.
// In keys, l and r are taps, a space is a hard drop and a dot is one more second of waiting.
func costsOfKeys(t *testing.T, mode seat.Mode, queue, keys string) []Cost {
	t.Helper()
	rules, err := core.Builtin("modern")
	if err != nil {
		t.Fatal(err)
	}
	setup := seat.Setup{
		Mode: mode, Rules: rules, Goal: mode.UsualGoal(rules), Queue: queue,
		Players: []seat.Player{{Handling: core.DefaultHandling()}},
	}
	session, err := play.Start(replay.Header{Setup: setup})
	if err != nil {
		t.Fatal(err)
	}
	for _, key := range keys {
		if key == '.' {
			session.Advance(1000)
			continue
		}
		session.Advance(100)
		session.Tap(0, map[rune]core.Button{'l': core.Left, 'r': core.Right, ' ': core.HardDrop}[key])
	}
	viewer, err := play.Watch(session.Journal())
	if err != nil {
		t.Fatal(err)
	}
	game, err := GameOf(t.Context(), viewer, 0)
	if err != nil {
		t.Fatal(err)
	}
	var moves []Move
	game.EachMove(t.Context(), func(m Move) { moves = append(moves, m) })
	return costsOf(&setup, moves)
}

func TestCostsOfTheHands(t *testing.T) {
	// Four taps to a wall are three more than holding the key.
	wall := Drill{Finesse: true, Focus: finesse.Focus{Pieces: []core.Kind{core.J}, Columns: []int{9}}}
	for name, c := range map[string]struct {
		mode        seat.Mode
		queue, keys string
		want        []Cost
	}{
		"a clean game":    {seat.Sprint, "OTSZJ", "l r l r l ", nil},
		"a slow start":    {seat.Sprint, "OTSZJ", "...l r l r l ", nil},
		"slow but steady": {seat.Sprint, "OTSZJ", ".l .r .l .r .l ", nil},
		"hesitation": {
			seat.Sprint, "OTSZJ", "l r ...l ..r l ",
			[]Cost{{Habit: Hesitation, Amount: 5000, Measure: InMillis, Moves: 2, Drill: Drill{Kind: drill.Decide}}},
		},
		"waiting, no clock": {seat.Marathon, "OTSZJ", "l r ...l ..r l ", nil},
		"tapping to a wall": {
			seat.Sprint, "JJJ", "rrrr rrrr rrrr ",
			[]Cost{{Habit: Finesse, Amount: 900, Measure: InMillis, Moves: 3, Place: reason.RightWall, Drill: wall}},
		},
		"tapping, no clock": {
			seat.Marathon, "JJJ", "rrrr rrrr rrrr ",
			[]Cost{{Habit: Finesse, Amount: 9, Measure: InKeys, Moves: 3, Place: reason.RightWall, Drill: wall}},
		},
	} {
		if got := costsOfKeys(t, c.mode, c.queue, c.keys); len(got)+len(c.want) > 0 && !reflect.DeepEqual(got, c.want) {
			t.Errorf("%s: got %+v, want %+v", name, got, c.want)
		}
	}
}

func TestTheThreeGreatestCostsComeWorstFirst(t *testing.T) {
	rules, err := core.Builtin("modern")
	if err != nil {
		t.Fatal(err)
	}
	// Four times the least mistake is four rows, or ten pieces.
	moves := slices.Repeat([]Move{{Keying: play.Keying{Millis: 500}}}, 100)
	moves[0].Verdict = Verdict{Loss: mistakeLoss, Reason: reason.Reason{Cause: reason.Jagged}}
	moves[10].Verdict = Verdict{Loss: 4 * mistakeLoss, Reason: reason.Reason{Cause: reason.BlockedWell}}
	moves[20].Verdict = Verdict{Loss: 4 * mistakeLoss, Reason: reason.Reason{Cause: reason.CoveredCells}}
	moves[30].Verdict = Verdict{Loss: 4 * mistakeLoss, Reason: reason.Reason{Cause: reason.CoveredCells, DugOutIn: 3}}
	moves[40].Verdict = Verdict{Loss: 2 * mistakeLoss, Reason: reason.Reason{Cause: reason.BuriedGarbage}}
	want := []Cost{
		{Habit: Holes, Amount: 13 * 500, Measure: InMillis, Moves: 2, Drill: Drill{Kind: drill.Stack}},
		{Habit: Well, Amount: 10 * 500, Measure: InMillis, Moves: 1, Drill: Drill{Kind: drill.Stack}},
		{Habit: Digging, Amount: 5 * 500, Measure: InMillis, Moves: 1, Drill: Drill{Kind: drill.Dig}},
	}
	if got := costsOf(&seat.Setup{Mode: seat.Sprint, Rules: rules}, moves); !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestACauseLeadsToTheDrillThatTrainsIt(t *testing.T) {
	for cause, want := range map[reason.Cause]drill.Kind{
		reason.CoveredCells: drill.Stack, reason.ShouldHold: drill.Stack, reason.PoorFit: drill.Stack,
		reason.BuriedHole: drill.Repair, reason.BuriedGarbage: drill.Dig, reason.MissedPerfectClear: drill.PerfectClear,
		reason.MissedSpin: drill.FindSpin, reason.WastedT: drill.BuildSpin,
		reason.MissedQuad: drill.AnswerAttack, reason.BrokeCombo: drill.AnswerAttack,
		reason.MissedCombo: drill.AnswerAttack, reason.MissedAttack: drill.AnswerAttack,
		reason.TookGarbage: drill.AnswerAttack,
	} {
		if _, got := habitOf(reason.Reason{Cause: cause}); got.Kind != want || got.Finesse {
			t.Errorf("%s leads to %+v, want %s", cause, got, want.ID())
		}
	}
	if got := hesitationCost(nil).Drill; got.Kind != drill.Decide || got.Finesse {
		t.Errorf("hesitation leads to %+v, which has no clock", got)
	}
}
