package core

// A tick rate is kept in ten-thousandths of a hertz. Each millisecond earns that
// much, and a tick costs tickCost.
const (
	rateScale = 10_000
	tickCost  = 1000 * rateScale
)

// Rules is a rule set. It never changes once made, so games may share it.
// The schema in schema.go says what each field means.
type Rules struct {
	name, description string
	tickRate          int
	system            *rotationSystem

	field  struct{ width, height, headroom, rubble int }
	pieces struct {
		randomizer           dealMethod
		previews, ghostBelow int
		hold, ghost          bool
	}
	rotation struct {
		system          rotationName
		kicks, halfTurn bool
	}
	entry struct {
		column               entryColumn
		row                  entryRow
		randomTurn, heldTurn bool
	}
	gravity struct {
		unit   speedUnit
		speeds table
		cycle  int
	}
	shift struct {
		own, wallCharge, stopsForSoft bool
		das, arr                      int
		inDelays                      delayCharge
	}
	drop struct {
		hard                hardAction
		softInterval        int
		softAnew, softLocks bool
	}
	lock struct {
		rule            lockRule
		delay, restarts int
	}
	delays struct {
		firstPiece, clear, clearBeat int
		entry                        table
	}
	topOut struct {
		blockedEntry bool
		lockOut      lockOutRule
	}
	scoring struct {
		system                               scoreSystem
		times                                scoreFactor
		spins, softAtLock                    bool
		clear, mini, spin, perfect           list
		perfectBackToBack, backToBack, combo int
		softDrop, hardDrop                   int
	}
	levels struct {
		by                                      levelMeasure
		headStart                               headStart
		first, every, final, offered, goalLines int
	}
	grades struct {
		ladder      []grade
		master      string
		checkpoints []checkpoint
	}
	attack struct {
		clear, mini, spin, combo                list
		backToBack, perfect, waitMillis, atOnce int
	}
	look struct {
		style   lookStyle
		curtain bool
	}
}

// The choices that a rule file makes by name, each spelt as in the file.
type (
	dealMethod   string
	rotationName string
	entryColumn  string
	entryRow     string
	speedUnit    string
	delayCharge  string
	hardAction   string
	lockRule     string
	lockOutRule  string
	scoreSystem  string
	scoreFactor  string
	levelMeasure string
	headStart    string
	lookStyle    string
)

const (
	dealBag     dealMethod = "bag"
	dealUniform dealMethod = "uniform"
	dealReroll  dealMethod = "reroll"
	dealHistory dealMethod = "history"

	columnLeft   entryColumn = "centre-left"
	columnRight  entryColumn = "centre-right"
	columnRandom entryColumn = "random"

	rowAbove entryRow = "above"
	rowTop   entryRow = "top"
	rowPivot entryRow = "pivot"

	microsPerRow   speedUnit = "us-per-row"
	millisPerRow   speedUnit = "ms-per-row"
	ticksPerRow    speedUnit = "ticks-per-row"
	rows256PerTick speedUnit = "256ths-per-tick"

	chargeAlways  delayCharge = "always"
	chargeInEntry delayCharge = "entry"
	chargeNever   delayCharge = "never"

	hardDrops       hardAction = "drop"
	hardTurns       hardAction = "turn"
	hardDoesNothing hardAction = "none"

	lockMoveReset   lockRule = "move-reset"
	lockStepReset   lockRule = "step-reset"
	lockWhenBlocked lockRule = "blocked"

	outAllAbove lockOutRule = "all-above"
	outAnyAbove lockOutRule = "any-above"
	outTopRow   lockOutRule = "top-row"
	outNever    lockOutRule = "never"

	scoreTable  scoreSystem = "table"
	scoreArcade scoreSystem = "arcade"

	timesLevel           scoreFactor = "level"
	timesNewLevelPlusOne scoreFactor = "new-level-plus-one"
	timesOne             scoreFactor = "one"

	byLines   levelMeasure = "lines"
	byPoints  levelMeasure = "points"
	byPieces  levelMeasure = "pieces"
	byNothing levelMeasure = "never"

	startWaits       headStart = "wait"
	startWaitsPartly headStart = "wait-partly"
	startAdds        headStart = "add"
)

type grade struct {
	name  string
	score int
}

type checkpoint struct{ level, score, seconds int }

func (r *Rules) rows() int { return r.field.height + r.field.headroom }

// ticksIn returns a time in ticks, rounded up.
func (r *Rules) ticksIn(ms int) int {
	return int((int64(ms)*int64(r.tickRate) + tickCost - 1) / tickCost)
}

// Traits is what a front end needs to know of a rule set to show it.
type Traits struct {
	Name, Description string
	// Width and Height are the field in view; Rows includes those above it.
	Width, Height, Rows int
	Previews            int
	Hold, Ghost         bool
	HalfTurn, Spins     bool
	// HardDrop says that the hard-drop button drops; HardDropTurns that it turns instead.
	HardDrop, HardDropTurns bool
	// OwnRepeat and OwnSoftDrop say that the rules override those parts of [Handling].
	OwnRepeat, OwnSoftDrop bool
	// A game can start at any level from FirstLevel to LastStartLevel. A menu
	// should offer those up to LastMenuLevel, in steps of LevelStep.
	FirstLevel, LastStartLevel, LastMenuLevel, LevelStep int
	// Rubble is the most rows of starting garbage that a menu should offer.
	Rubble int
	// MarathonLines is where a marathon usually ends; zero for the rules' own end.
	MarathonLines int
	// Look names a style of drawing, and Curtain asks for one to close the game.
	Look    string
	Curtain bool
}

// Traits returns the outward features of the rule set.
func (r *Rules) Traits() Traits {
	t := Traits{
		Name: r.name, Description: r.description,
		Width: r.field.width, Height: r.field.height, Rows: r.rows(),
		Previews: r.pieces.previews, Hold: r.pieces.hold, Ghost: r.pieces.ghost,
		HalfTurn: r.rotation.halfTurn, Spins: r.scoring.spins,
		HardDrop: r.drop.hard == hardDrops, HardDropTurns: r.drop.hard == hardTurns,
		OwnRepeat: r.shift.own, OwnSoftDrop: r.drop.softInterval > 0,
		FirstLevel: r.levels.first, LastStartLevel: r.highestStart(), LevelStep: 1,
		LastMenuLevel: min(max(r.levels.offered, r.levels.first), r.highestStart()),
		Rubble:        min(r.field.rubble, r.maxRubble()),
		MarathonLines: r.levels.goalLines,
		Look:          string(r.look.style), Curtain: r.look.curtain,
	}
	if r.levels.by == byPieces {
		t.LevelStep = r.levels.every
	}
	return t
}
