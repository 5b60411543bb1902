package review

import (
	"slices"
	"strings"
	"testing"

	"minofall/core"
	"minofall/internal/bots/bot"
	"minofall/internal/teach/outcome"
)

func TestAContinuationIsPlacedAsIfNoGarbageHadRisen(t *testing.T) {
	var moves []Move
	for _, drawing := range []string{
		"pp........ pp........",
		"##pp...... ##pp...... XXXXXXXX..",
		"####....pp XXXXXXXXpp XXXXXXXXX.", // as after an undo
	} {
		d, played := drawnChoice(t, ForAttack, "OIOOOO", drawing)
		moves = append(moves, Move{Decision: d, Played: played[0]})
	}
	_, want := drawnChoice(t, ForAttack, "OI", "##pp...... ##pp......")
	if got := continuationOf(moves).moves; !slices.Equal(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

// trialOf is a drawn move in versus, with a continuation.
func trialOf(t *testing.T, queue string, drawings ...string) *trial {
	t.Helper()
	d, played := drawnChoice(t, ForAttack, queue, drawings[0])
	tried := &trial{Decision: d, state: d.State(), move: played[0]}
	tried.covered, tried.closesIn = cellsCovered(&tried.state, tried.move), closesCellIn(&tried.state, tried.move)
	for i, drawing := range drawings[1:] {
		_, next := drawnChoice(t, ForAttack, queue[i+1:], drawing)
		tried.continuation.moves = append(tried.continuation.moves, next[0])
	}
	return tried
}

func TestAPlanPaysOffOnlyIfItIsNotARepair(t *testing.T) {
	well := strings.Repeat(" #########.", 4)
	roof := trialOf(t, "OTIJLSZ",
		"..pp...... ..pp...... ###...#### ####.#####",
		"..##...... ..##...... ###ppp#### ####p#####")
	if !roof.planPaidOff() {
		t.Error("a roof and its T-spin double are no plan")
	}
	repair := trialOf(t, "OOIJLSZ",
		"..######pp ..######pp"+well,
		"pp######## pp########"+well,
		"#########p #########p #########p #########p")
	if repair.planPaidOff() {
		t.Error("capping the well is excused, because the quad came in the end")
	}
}

func TestTheContinuationIsTriedWhereTheBeamDropsIt(t *testing.T) {
	gained := 0
	for _, queue := range []string{"LJSZOTI", "SLZJOIT", "JZOSLTI"} {
		d, _ := drawnChoice(t, ForAttack, queue, "#........# ##.....### ###..#####")
		tried := &trial{Decision: d, state: d.State()}
		a := bot.NewAnalyser(tried.state.Rules, attack.style())
		wide := a.Best(&tried.state, bot.Query{Width: confirmWidth})
		tried.move, tried.continuation.moves = wide.Moves[0], wide.Moves[1:]
		query := bot.Query{Width: 1, Forced: &tried.move}
		narrow := a.Best(&tried.state, query)
		found := tried.followContinuation(a, query, narrow)
		if found.Value < wide.Value {
			t.Errorf("%s: the player's line is worth %d, and %d was found", queue, wide.Value, found.Value)
		}
		gained += found.Value - narrow.Value
	}
	if gained == 0 {
		t.Error("the narrow beam dropped no line")
	}
}

func TestAWayDownTakesFourRowsOffAHighStack(t *testing.T) {
	down := "XXXXXXXXpp XXXXXXXXpp" + strings.Repeat(" XXXX.XXXXX", 10)
	high := trialOf(t, "OOIJLSZ", "XXXXXXXX.. XXXXXXXX.. "+down, down)
	if !high.cameDown() {
		t.Error("four rows off a stack of fourteen are no way down")
	}
	high.continuation = continuation{}
	if high.cameDown() {
		t.Error("two rows are a way down")
	}
}

func TestKeepingAChargedChainIsAWayToPlay(t *testing.T) {
	rules, err := core.Builtin("league")
	if err != nil {
		t.Fatal(err)
	}
	excused := 0
	for _, queue := range []string{"OLJSZTI", "LOZJSIT", "JSOLZTI", "ZJLOSIT"} {
		board := []string{"XXXXXX....", "XXXXXXXX..", "XXXXXXXX..", "XXXXXXXXX.", "XXXX.XXXXX", "XX.XXXXXXX"}
		game, err := core.New(core.Setup{Rules: rules, Handling: core.DefaultHandling(), Queue: queue, Board: board})
		if err != nil {
			t.Fatal(err)
		}
		tried := &trial{Decision: &Decision{Game: game, Goal: ForAttack}}
		tried.state = tried.State()
		tried.state.DifficultClears = 12
		g := new(grader)
		kept := g.analyser(chain, rules).Best(&tried.state, bot.Query{Width: confirmWidth, KeepsChain: true})
		if outcome.Of(&tried.state, kept.Moves).Sum(outcome.Breaks) > 0 {
			t.Fatalf("%s: the line that keeps the chain breaks it", queue)
		}
		tried.move = kept.Moves[0]
		if loss, _ := g.leastLoss(tried, ForAttack.ways(), inaccuracyLoss); loss >= inaccuracyLoss {
			t.Errorf("%s: keeping the chain loses %d", queue, loss)
		}
		if tried.excused != nil {
			excused++
		}
	}
	if excused == 0 {
		t.Error("no position needed the way of keeping the chain")
	}
}
