package core

// A tick rate is stored in ten-thousandths of a hertz, so that 60.0988 is a whole number.
// Each millisecond adds the rate to a counter, and every unitsPerTick of that makes a tick.
const (
	rateScale    = 10_000
	unitsPerTick = 1000 * rateScale
)

// Rules is a rule set. It never changes once made, so games may share it.
// The schema in schema.go says what each field means.
type Rules struct {
	name, description string
	tickRate          int
	system            *rotationSystem

	// size holds the keys under [field]. field is what the game is played on, which big pieces halve.
	size, field struct{ width, height, headroom, startingGarbage int }

	pieces struct {
		randomizer           dealMethod
		previews, ghostBelow int
		hold, ghost          bool
	}
	rotation struct {
		system                      rotationName
		kicks, halfTurn, symmetricI bool
	}
	entry struct {
		column          entryColumn
		row             entryRow
		extraRows       int
		randomTurn, irs bool
	}
	gravity struct {
		unit                  speedUnit
		speeds                table
		cycle                 int
		buildsAtRest, onEntry bool
	}
	buttons struct{ act buttonTiming }
	shift   struct {
		ownTiming, wallCharge, stopsForSoft bool
		das, arr                            int
		inDelays                            delayCharge
		entryMargins                        list
	}
	drop struct {
		hard                     hardAction
		softInterval, softDelay  int
		softAnew, softLocks      bool
		softSteady, shiftCancels bool
	}
	lock struct {
		rule             lockRule
		delay, maxResets int
		countsLanding    bool
	}
	delays struct {
		firstPiece, clear, clearBeat      int
		entry                             table
		entryBy                           entryMeasure
		firstPieceBuilds, entryBeforeBeat bool
	}
	topOut struct {
		blockOut, clearSaves bool
		lockOut              lockOutRule
	}
	scoring struct {
		system                               scoreSystem
		times                                scoreFactor
		spins, allSpins, lastKickFromFlat    bool
		softAtLock, softSteps                bool
		perfectIsDifficult                   bool
		clear, mini, spin, perfect           list
		perfectBackToBack, backToBack, combo int
		softDrop, hardDrop                   int
	}
	levels struct {
		by                                            levelMeasure
		headStart                                     headStart
		first, every, final, lastMenuLevel, goalLines int
		fixedInRaces                                  bool
	}
	grades struct {
		ladder      []grade
		master      string
		checkpoints []checkpoint
	}
	attack struct {
		clear, mini, spin, combo                        list
		backToBack, perfect, waitMillis, maxRowsPerLock int
		comboPercent, garbageBonus, surgeFrom           int
		comboLeast                                      table
		perfectAdds, backToBackLevels                   bool
	}
	versus struct {
		crossCancel, lockOut, liftAfterClear bool
		openingPieces                        int
		gravity, gravityAfter, gravityRise   int
		attackAfter, attackRise              int
	}
	look struct {
		style   lookStyle
		curtain bool
	}
	garbage garbageRules
	twists  twistRules
	goal    Goal
}

// These are the types of the keys that take one of several names. Their values are spelt as in the file.
type (
	dealMethod   string
	rotationName string
	entryColumn  string
	entryRow     string
	speedUnit    string
	buttonTiming string
	entryMeasure string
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
	dealConsole dealMethod = "console"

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

	actAtOnce     buttonTiming = "at-once"
	actShiftFirst buttonTiming = "shift-then-turn"
	actTurnFirst  buttonTiming = "turn-then-shift"

	byLowestCell entryMeasure = "lowest-cell"
	byPivot      entryMeasure = "pivot"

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

func (r *Rules) rows() int { return min(r.field.height+r.field.headroom, maxRows) }

// scaleField works out the field that is played on. With big pieces, each of its cells is two by two of those shown.
func (r *Rules) scaleField() {
	r.field = r.size
	if f := &r.field; r.twists.big {
		f.width, f.height, f.headroom, f.startingGarbage = f.width/2, f.height/2, (f.headroom+1)/2, f.startingGarbage/2
	}
}

// ticksIn returns a time in ticks, rounded up.
func (r *Rules) ticksIn(ms int) int {
	return int((int64(ms)*int64(r.tickRate) + unitsPerTick - 1) / unitsPerTick)
}

// Traits is what other packages need to know of a rule set, to show it or to play by it.
type Traits struct {
	Name, Description string
	// Width and Height are the size of the visible field. Rows also counts the hidden rows above it.
	Width, Height, Rows int
	Previews            int
	Hold, Ghost         bool
	HalfTurn, Spins     bool
	// AllSpins is whether any piece that turned last and cannot move makes a mini spin.
	AllSpins bool
	// LastKickFromFlat is whether the last kick makes a T-spin full only in a turn out of orientation 0 or 2.
	LastKickFromFlat bool
	// NextTick is whether a press waits for the next tick. A tick then takes one shift and
	// one turn at most, and a soft drop moves the piece only on ticks.
	NextTick bool
	// TickMillis is the time between two ticks, rounded up.
	TickMillis int
	// ShiftCancelsSoftDrop is whether a held direction ends a soft drop until it is pressed again.
	ShiftCancelsSoftDrop bool
	// Randomizer is the value of pieces.randomizer, such as "bag".
	Randomizer string
	// SRS is whether pieces turn by the Super Rotation System, with its kicks.
	SRS bool
	// HardDrop is whether the hard-drop button drops the piece, and HardDropTurns whether it turns it instead.
	HardDrop, HardDropTurns bool
	// OwnRepeat is whether the rules override the DAS and ARR of [Handling], and OwnSoftDrop its SDF.
	OwnRepeat, OwnSoftDrop bool
	// A game can start at any level from FirstLevel to LastStartLevel. A menu
	// should offer those up to LastMenuLevel, in steps of LevelStep.
	FirstLevel, LastStartLevel, LastMenuLevel, LevelStep int
	// Rubble is the most rows of starting garbage that a menu should offer.
	Rubble int
	// MarathonLines is the default goal of a marathon. With zero it lasts until a top-out or the final level.
	MarathonLines int
	// SpeedsUp is whether gravity changes in the course of a game.
	SpeedsUp bool
	// CrossCancel is whether attacks that opponents make in the same millisecond cancel each other.
	CrossCancel bool
	// Cancels is whether attacks cancel garbage at all.
	Cancels bool
	// GarbageCap is the most rows that may wait, or zero.
	GarbageCap int
	// SoloGarbage is whether garbage comes in a game alone.
	SoloGarbage bool
	// Opponent is the name of the player whose replay sends that garbage, or empty.
	Opponent string
	// Big is whether each cell is drawn as two by two. Width, Height and Rows count such a cell once.
	Big bool
	// HidesStack is whether the stack fades or is invisible.
	HidesStack bool
	// Look names a style of drawing. Curtain is whether a curtain of blocks covers the field at the end.
	Look    string
	Curtain bool
}

// Traits returns a summary of the rule set.
func (r *Rules) Traits() Traits {
	t := Traits{
		Name: r.name, Description: r.description,
		Width: r.field.width, Height: r.field.height, Rows: r.rows(),
		Previews: r.pieces.previews, Hold: r.pieces.hold, Ghost: r.pieces.ghost,
		HalfTurn: r.rotation.halfTurn, Spins: r.scoring.spins,
		AllSpins: r.scoring.spins && r.scoring.allSpins, LastKickFromFlat: r.scoring.lastKickFromFlat,
		NextTick: r.actsOnTicks(), TickMillis: (unitsPerTick + r.tickRate - 1) / max(r.tickRate, 1),
		ShiftCancelsSoftDrop: r.drop.shiftCancels,
		Randomizer:           string(r.pieces.randomizer),
		SRS:                  r.rotation.system == "srs" && r.rotation.kicks && !r.rotation.symmetricI,
		HardDrop:             r.drop.hard == hardDrops, HardDropTurns: r.drop.hard == hardTurns,
		OwnRepeat: r.shift.ownTiming, OwnSoftDrop: r.drop.softInterval > 0,
		FirstLevel: r.levels.first, LastStartLevel: r.highestStart(), LevelStep: 1,
		LastMenuLevel: min(max(r.levels.lastMenuLevel, r.levels.first), r.highestStart()),
		Rubble:        min(r.field.startingGarbage, r.maxStartingGarbage()),
		MarathonLines: r.levels.goalLines,
		SpeedsUp:      r.levels.by != byNothing && len(r.gravity.speeds.values) > 1,
		CrossCancel:   r.versus.crossCancel && r.garbage.cancels,
		Cancels:       r.garbage.cancels, GarbageCap: r.garbage.maxWaiting,
		Look: string(r.look.style), Curtain: r.look.curtain,
		SoloGarbage: r.garbage.source != fromNothing,
		Big:         r.twists.big, HidesStack: r.twists.stack != stackVisible,
	}
	if r.garbage.source == fromReplay {
		t.Opponent = r.garbage.opponent
	}
	if r.levels.by == byPieces {
		t.LevelStep = r.levels.every
	}
	return t
}
