package review

import (
	"slices"
	"strings"
	"testing"

	"minofall/core"
	"minofall/internal/bots/bot"
	"minofall/internal/bots/movegen"
)

// drawnChoice reads a position and two moves from rows parted by spaces: # is the stack, X garbage,
// p the move played, b the better one and * both. The queue's second piece comes with a hold.
func drawnChoice(t *testing.T, goal Goal, queue, drawing string) (p *Decision, played, better []bot.Move) {
	t.Helper()
	rules, err := core.Builtin("modern")
	if err != nil {
		t.Fatal(err)
	}
	rows := strings.Fields(drawing)
	board := strings.Fields(strings.NewReplacer("#", "J", "p", ".", "b", ".", "*", ".").Replace(drawing))
	game, err := core.New(core.Setup{
		Rules: rules, Handling: core.DefaultHandling(), Queue: queue, Board: board, Coloured: true,
	})
	if err != nil {
		t.Fatal(err)
	}
	p = &Decision{Game: game, Goal: goal}
	state := p.State()
	find := func(mark byte) (line []bot.Move) {
		for _, m := range new(movegen.Pathfinder).Moves(&state.Position) {
			cells := rules.Cells(m.Piece)
			strays := slices.ContainsFunc(cells[:], func(c core.Point) bool {
				return c.Y >= len(rows) || (rows[len(rows)-1-c.Y][c.X] != mark && rows[len(rows)-1-c.Y][c.X] != '*')
			})
			if !strays && (line == nil || m.Spin > line[0].Spin) {
				line = []bot.Move{m}
			}
		}
		return line
	}
	return p, find('p'), find('b')
}

func reasonFor(d *Decision, played, better []bot.Move) Reason {
	state := d.State()
	return compareLines(d, &state, bot.Line{Moves: played}, bot.Line{Moves: better}, nil).reason()
}

func TestReasonsAreTrueOfTheBoard(t *testing.T) {
	tall := func(rows int) string { return strings.Repeat(" ######.##.", rows) }
	for _, c := range []struct {
		name, queue, drawing string
		goal                 Goal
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
			goal: ForSpeed, cause: PoorFit,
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
			goal: ForDigging, cause: CoveredCells, count: 2, gain: NoHoles,
		},
		{
			name: "the next garbage hole", queue: "OI", drawing: "bb......pp bb......pp XXXX.XXXXX XXXXXXXXX.",
			goal: ForDigging, cause: BuriedGarbage, gain: LessToDig,
		},
		{
			name: "a higher garbage hole decides", queue: "OI",
			drawing: "bb......pp bb......pp XXXX.XXXXX .XXXXXXXXX XXXXXXXXX.",
			goal:    ForDigging, cause: PoorFit,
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
			goal:    ForSpeed, cause: MissedClear, count: 2, gain: ClearsLines,
		},
		{
			name: "the T-slot", queue: "OI", drawing: ".....pp.bb ####.pp.bb ###...#### ####.#####",
			cause: SpoiledTSlot, gain: TSlot,
		},
		{
			name: "no T-slot in a sprint", queue: "OI", drawing: ".....pp.bb ####.pp.bb ###...#### ####.#####",
			goal: ForSpeed, cause: CoveredCells, count: 1, gain: NoNewHole,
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
			goal: ForSpeed, cause: MissedClear, count: 2, gain: ClearsLines,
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
			p, played, better := drawnChoice(t, c.goal, c.queue, c.drawing)
			if played == nil || better == nil {
				t.Fatalf("the drawing has no such move: %v, %v", played, better)
			}
			state := p.State()
			state.Clears, state.DifficultClears = c.streaks.Clears, c.streaks.DifficultClears
			both := compareLines(p, &state, bot.Line{Moves: played}, bot.Line{Moves: better}, nil)
			if got := both.find(); got.Cause != c.cause || got.Count != c.count || got.Payoff.Gain != c.gain {
				t.Errorf("got %+v, want %s, %d and %q", got, c.cause, c.count, c.gain)
			}
			// The move without the fault is never accused of it.
			both = compareLines(p, &state, bot.Line{Moves: better}, bot.Line{Moves: played}, nil)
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
		if got := reasonFor(drawnChoice(t, ForScore, "OI", drawing)); got.Better != want.Better ||
			got.Place != want.Place || got.Swap != want.Swap {
			t.Errorf("%s: got %+v, want %+v", drawing, got, want)
		}
	}
}

func TestAPerfectClearIsMissedOnlyIfTheMovePlayedHasNone(t *testing.T) {
	p, left, right := drawnChoice(t, ForScore, "OO", "######ppbb ######ppbb")
	if r := reasonFor(p, left, slices.Concat(right, left)); r.Cause != MissedPerfectClear || r.Count != 2 ||
		r.Payoff != (Payoff{Gain: PerfectClear, Pieces: 2}) {
		t.Errorf("got %+v, want a perfect clear of two pieces", r)
	}
	if r := reasonFor(p, slices.Concat(left, right), slices.Concat(right, left)); r.Cause == MissedPerfectClear {
		t.Errorf("got %+v, though both lines empty the field", r)
	}
}

func TestAQuadThatIsOnlyPutOffIsNotMissed(t *testing.T) {
	d, o, i := drawnChoice(t, ForAttack, "OI", "pp........ pp........"+strings.Repeat(" #########b", 4))
	if r := reasonFor(d, slices.Concat(o, i), i); r.Cause == MissedQuad {
		t.Errorf("got %+v, though both lines make the quad", r)
	}
}

func TestHolesAreFollowedUntilTheyAreDugOut(t *testing.T) {
	// The O covers a cell. Two rows of garbage rise, and two more pieces clear the O away.
	steps := [][2]string{
		{"OI", "....pp.... ....pp#### ####.#####"},
		{"IO", "....##.... pppp###### ####.##### X.XXXXXXXX X.XXXXXXXX"},
		{"IO", "pppp##.... ####.##### X.XXXXXXXX X.XXXXXXXX"},
		{"IO", "######pppp ####.##### X.XXXXXXXX X.XXXXXXXX"},
	}
	follow := func(steps ...[2]string) Reason {
		var r Report
		for i, step := range steps {
			p, played, _ := drawnChoice(t, ForScore, step[0], step[1])
			m := Move{Decision: p, Played: played[0]}
			if i == 0 {
				m.Reason.Cause = CoveredCells
			}
			r.Add(m)
		}
		r.holes.end(r.Moves)
		return r.Moves[0].Reason
	}
	if r := follow(steps...); r.DugOutIn != 3 || r.NeverDugOut {
		t.Errorf("got %+v, want 3 pieces", r)
	}
	if r := follow(steps[:3]...); r.DugOutIn != 0 || !r.NeverDugOut {
		t.Errorf("got %+v, want never", r)
	}
	if r := follow(steps[0], steps[0]); r.DugOutIn != 0 || r.NeverDugOut {
		t.Errorf("after an undo got %+v, want nothing said", r)
	}
}
