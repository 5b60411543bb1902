package reason

import (
	"slices"
	"strings"
	"testing"

	"minofall/core"
	"minofall/internal/bots/bot"
	"minofall/internal/teach/outcome/outcometest"
)

// mode returns the stakes of one kind of game.
type mode func(*core.Game) Stakes

func marathon(*core.Game) Stakes { return Stakes{Bonuses: true, Spins: true} }
func versus(*core.Game) Stakes   { return Stakes{Bonuses: true, Spins: true, Attack: true} }
func sprint(*core.Game) Stakes   { return Stakes{} }
func dig(game *core.Game) Stakes { return Stakes{GarbageLeft: game.GarbageLeft()} }

func reasonFor(m mode, game *core.Game, played, better []bot.Move) Reason {
	state, _ := bot.StateOf(game)
	return Compare(game, &state, m(game), bot.Line{Moves: played}, bot.Line{Moves: better}, nil).Reason()
}

func TestReasonsAreTrueOfTheBoard(t *testing.T) {
	tall := func(rows int) string { return strings.Repeat(" ######.##.", rows) }
	for _, c := range []struct {
		name, queue, drawing string
		mode                 mode // marathon, if nil
		streaks              core.Streaks
		cause                Cause
		count                int
		gain                 Gain
	}{
		{
			name: "covering", queue: "OI", drawing: "bbpp...... bbpp...... ###....... ###.......",
			cause: CoveredCells, count: 2, gain: NoHoles,
		},
		{
			name: "covering beside an old hole", queue: "OI", drawing: "bbpp...... bbpp...... ###.....## ###.....#.",
			cause: CoveredCells, count: 2, gain: NoNewHole,
		},
		{
			name: "both cover alike", queue: "OI",
			drawing: "..pp..bb.. ..pp..bb.. ###....###", cause: PoorFit,
		},
		{
			name: "a cover that clears at once", queue: "IO", drawing: "bbbb...... ######pppp #######.##",
			mode: sprint, cause: PoorFit,
		},
		{
			name: "the well", queue: "OI", drawing: "bb......pp bb......pp #########. #########.",
			cause: BlockedWell, gain: OpenWell,
		},
		{
			name: "one row is no well", queue: "OI", drawing: "bb......pp bb......pp #########.",
			cause: CoveredCells, count: 1, gain: NoHoles,
		},
		{
			name: "garbage is no well", queue: "OI", drawing: "bb......pp bb......pp XXXXXXXXX. XXXXXXXXX.",
			mode: dig, cause: CoveredCells, count: 2, gain: NoHoles,
		},
		{
			name: "the next garbage hole", queue: "OI", drawing: "bb......pp bb......pp XXXX.XXXXX XXXXXXXXX.",
			mode: dig, cause: BuriedGarbage, gain: LessToDig,
		},
		{
			name: "a higher garbage hole decides", queue: "OI",
			drawing: "bb......pp bb......pp XXXX.XXXXX .XXXXXXXXX XXXXXXXXX.",
			mode:    dig, cause: PoorFit,
		},
		{
			name: "an old hole", queue: "OI", drawing: "bb......pp bb......pp ###....### ########.#",
			cause: BuriedHole, gain: LessToDig,
		},
		{
			name: "a missed T-spin", queue: "TO", drawing: ".......p.. ####..ppp. ###bbb#### ####b#####",
			cause: MissedSpin, count: 2, gain: TSpin,
		},
		{
			name: "a spin is only a clear in a sprint", queue: "TO",
			drawing: ".......p.. ####..ppp. ###bbb#### ####b#####",
			mode:    sprint, cause: MissedClear, count: 2, gain: ClearsLines,
		},
		{
			name: "the T-slot", queue: "OI", drawing: ".....pp.bb ####.pp.bb ###...#### ####.#####",
			cause: SpoiledTSlot, gain: TSlot,
		},
		{
			name: "no T-slot in a sprint", queue: "OI", drawing: ".....pp.bb ####.pp.bb ###...#### ####.#####",
			mode: sprint, cause: CoveredCells, count: 1, gain: NoNewHole,
		},
		{
			name: "a wasted T", queue: "TO", drawing: "bb........ bb.....p.. ####..ppp. ###...#### ####.#####",
			cause: WastedT,
		},
		{
			name: "a quad", queue: "IO", drawing: "#pppp..... #########b #########b #########b #########b",
			cause: MissedQuad, gain: Quad,
		},
		{
			name: "a wasted I", queue: "IO", drawing: "bb........ bb.pppp... #########. #########.",
			cause: WastedI,
		},
		{
			name: "no well waits for the I", queue: "IO",
			drawing: "bb........ bb.pppp... #######...", cause: ShouldHold,
		},
		{
			name: "a needless hold", queue: "IO", drawing: "pp........ pp.bbbb... #######...",
			cause: ShouldNotHold,
		},
		{
			name: "a perfect clear", queue: "OI", drawing: "pp........ pp........ ########bb ########bb",
			cause: MissedPerfectClear, count: 1, gain: PerfectClear,
		},
		{
			name: "a clear", queue: "OI", drawing: "pp........ pp.#...... ########bb ########bb",
			mode: sprint, cause: MissedClear, count: 2, gain: ClearsLines,
		},
		{
			name: "a combo", queue: "OI", drawing: "pp........ pp.#...... ########bb ########bb",
			streaks: core.Streaks{Clears: 3}, cause: BrokeCombo, gain: KeepsCombo,
		},
		{
			name: "back-to-back", queue: "OI", drawing: "bb........ bb.#...... ########pp ########pp",
			streaks: core.Streaks{DifficultClears: 2}, cause: BrokeBackToBack, gain: BackToBack,
		},
		{
			name: "no back-to-back to break", queue: "OI",
			drawing: "bb........ bb.#...... ########pp ########pp", cause: PoorFit,
		},
		{
			name: "a small clear", queue: "JO", drawing: "b......... bbb....... #######ppp #########p #########.",
			cause: ClearedTooSoon,
		},
		{
			name: "a deep gap", queue: "IO", drawing: ".p........ .p........ .p........ .p..bbbb..",
			cause: DeepGap, count: 4, gain: FewerGaps,
		},
		{
			name: "a second gap", queue: "IO",
			drawing: ".p........ .p........ .p........ .p..bbbb.. #########. #########. #########.",
			cause:   SecondGap, gain: FewerGaps,
		},
		{
			name: "jagged", queue: "IO", drawing: ".....p.... .....p.... .....p.... bbbb.p....",
			cause: Jagged, gain: FlatterStack,
		},
		{
			name: "high", queue: "IO", drawing: "p......... p......... p......... pbbbb....." + tall(13),
			cause: StackedHigh, count: 17, gain: LowerStack,
		},
		{
			name: "not yet high", queue: "IO", drawing: "p......... p......... p......... pbbbb....." + tall(5),
			cause: PoorFit,
		},
		{
			name: "the top", queue: "IO", drawing: "....p..... ....p..... ....p..... bbbbp....." + tall(18),
			cause: ToppedOut, gain: Survives,
		},
	} {
		t.Run(c.name, func(t *testing.T) {
			game, played, better := outcometest.Choice(t, c.queue, c.drawing)
			if played == nil || better == nil {
				t.Fatalf("the drawing has no such move: %v, %v", played, better)
			}
			stakes := marathon(game)
			if c.mode != nil {
				stakes = c.mode(game)
			}
			state, _ := bot.StateOf(game)
			state.Clears, state.DifficultClears = c.streaks.Clears, c.streaks.DifficultClears
			both := Compare(game, &state, stakes, bot.Line{Moves: played}, bot.Line{Moves: better}, nil)
			if got := both.find(); got.Cause != c.cause || got.Count != c.count || got.Payoff.Gain != c.gain {
				t.Errorf("got %+v, want %s, %d and %q", got, c.cause, c.count, c.gain)
			}
			// The move without the fault is never accused of it.
			both = Compare(game, &state, stakes, bot.Line{Moves: better}, bot.Line{Moves: played}, nil)
			if got := both.find(); got.Cause == c.cause && c.cause != PoorFit {
				t.Errorf("the better move is also %s", got.Cause)
			}
		})
	}
}

func TestReasonsSayWhereTheBetterMoveGoes(t *testing.T) {
	for drawing, want := range map[string]Reason{
		"bb..pp.... bb..pp....":                       {Better: core.O, Place: LeftWall},
		"....pp.bb. ....pp.bb.":                       {Better: core.O, Place: OnRight},
		"....p*b... ....p*b...":                       {Better: core.O, Place: FurtherRight},
		"....pp.... ....ppbbbb":                       {Better: core.I, Place: RightWall, Swap: WithHold},
		"bb........ bb...pppp.":                       {Better: core.O, Place: LeftWall, Swap: WithoutHold},
		"....b..... ....b..... ....b..... ...p*pp...": {Better: core.I, Place: Turned},
	} {
		game, played, better := outcometest.Choice(t, "OI", drawing)
		if got := reasonFor(marathon, game, played, better); got.Better != want.Better ||
			got.Place != want.Place || got.Swap != want.Swap {
			t.Errorf("%s: got %+v, want %+v", drawing, got, want)
		}
	}
}

func TestAPerfectClearIsMissedOnlyIfTheMovePlayedHasNone(t *testing.T) {
	game, left, right := outcometest.Choice(t, "OO", "######ppbb ######ppbb")
	r := reasonFor(marathon, game, left, slices.Concat(right, left))
	if r.Cause != MissedPerfectClear || r.Count != 2 || r.Payoff != (Payoff{Gain: PerfectClear, Pieces: 2}) {
		t.Errorf("got %+v, want a perfect clear of two pieces", r)
	}
	r = reasonFor(marathon, game, slices.Concat(left, right), slices.Concat(right, left))
	if r.Cause == MissedPerfectClear {
		t.Errorf("got %+v, though both lines empty the field", r)
	}
}

func TestAQuadThatIsOnlyPutOffIsNotMissed(t *testing.T) {
	game, o, i := outcometest.Choice(t, "OI", "pp........ pp........"+strings.Repeat(" #########b", 4))
	if r := reasonFor(versus, game, slices.Concat(o, i), i); r.Cause == MissedQuad {
		t.Errorf("got %+v, though both lines make the quad", r)
	}
}
