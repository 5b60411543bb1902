package tetrio

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"minofall/core"
)

// options is the rules of one stream. Times are in frames.
type options struct {
	seed                    int64
	version, previews       int
	width, height           int
	noSZO, clutch, halfTurn bool
	hold, infiniteHold      bool

	gravity               growing // in rows a frame
	gravityMay20G         bool
	lockTime              float64
	lockResets            int
	levels                levels
	goalLines, goalMillis int

	spins                                  spinRule
	hasGarbage, chaining, charging         bool
	chargeAt, chargeBase                   int
	perfects, specialBonus                 bool
	perfectRows, perfectBackToBack, opener int
	multiplier                             growing

	garbageSpeed, garbageCap        int
	messinessChange, messinessInner float64
	crossCancels                    bool

	handling handling
}

// growing is a number that gains so much each second, after a frame.
type growing struct{ value, gain, after float64 }

type levels struct {
	on, static              bool
	first, staticLines      int
	speed, base, steepening float64
}

// spinRule is whether the corners of a T count, and what spin a piece has if it cannot move.
type spinRule struct {
	corners             bool
	stuckT, stuckOthers core.Spin
}

type handling struct {
	das, arr, dcd, sdf       float64
	safeLock, cancel, may20G bool
	irs, ihs                 bool
}

// instantSDF is the soft drop factor that means at once.
const instantSDF = 41

// optionReader reads options by name, and keeps the first fault. A number that is false or null is unset.
type optionReader struct {
	values map[string]any
	err    error
}

func (r *optionReader) refuse(name string) {
	const longest = 24
	if r.err == nil {
		value := strings.ToValidUTF8(fmt.Sprintf("%.*s", longest, fmt.Sprint(r.values[name])), "")
		r.err = fmt.Errorf("the option %s is %s, which cannot be imported", name, strconv.QuoteToASCII(value))
	}
}

func (r *optionReader) number(name string, usual, low, high float64) float64 {
	value := r.values[name]
	n, isNumber := value.(float64)
	if text, isText := value.(string); isText {
		var err error
		n, err = strconv.ParseFloat(text, 64)
		isNumber = err == nil
	}
	switch {
	case value == nil || value == false:
	case isNumber && n >= low && n <= high:
		return n
	default:
		r.refuse(name)
	}
	return usual
}

func (r *optionReader) whole(name string, usual, low, high int) int {
	return int(r.number(name, float64(usual), float64(low), float64(high)))
}

func (r *optionReader) flag(name string, usual bool) bool {
	if value := r.values[name]; value != nil {
		return value != false && value != 0.0
	}
	return usual
}

// allow refuses an option that is set to none of some values.
func (r *optionReader) allow(name string, allowed ...any) {
	if value := r.values[name]; value != nil && !slices.Contains(allowed, value) {
		r.refuse(name)
	}
}

// readGroup reads options that stand in an object of their own.
func (r *optionReader) readGroup(name string, read func(group *optionReader)) {
	values, _ := r.values[name].(map[string]any)
	group := optionReader{values, r.err}
	read(&group)
	r.err = group.err
}

// refuseUnsupported refuses the options that would change play in a way that is not simulated.
func (r *optionReader) refuseUnsupported() {
	r.allow("bagtype", "7-bag", "7bag")
	r.allow("kickset", "SRS+")
	r.allow("combotable", "multiplier")
	r.allow("garbageentry", "instant")
	r.allow("garbageblocking", "combo blocking")
	r.allow("garbagetargetbonus", "none")
	r.allow("survivalmode", "none")
	r.allow("roundmode", "down")
	r.allow("map", "", false)
	r.allow("allow_harddrop", true)
	for name := range strings.FieldsSeq("garbageholesize receivemultiplier cancelmultiplier") {
		r.allow(name, 1.0, "1", false)
	}
	for name := range strings.FieldsSeq(`are lineclear_are stock usebombs garbagephase garbagequeue
		garbagecapincrease garbageabsolutecap garbageattackcap messiness_nosame messiness_center messiness_timeout
		infinite_movement infinitemovement masterlevels room_handling can_undo zenith`) {
		r.allow(name, 0.0, "0", false)
	}
}

const (
	// The widest and the highest field that the rules can hold.
	maxWidth, maxHeight = 32, 60
	// large is beyond any count or time that makes sense in an option.
	large = 1_000_000_000
)

func readOptions(values map[string]any) (*options, error) {
	if values["seed"] == nil || values["handling"] == nil {
		return nil, errors.New("it has no seed or no handling")
	}
	r := &optionReader{values: values}
	r.refuseUnsupported()
	o := &options{
		version: r.whole("version", 0, 0, large), seed: int64(r.number("seed", 0, -largest, largest)),
		width: r.whole("boardwidth", 10, 4, maxWidth), height: r.whole("boardheight", 20, 1, maxHeight),
		previews: r.whole("nextcount", 5, 0, large),
		noSZO:    r.flag("no_szo", false), clutch: r.flag("clutch", true), halfTurn: r.flag("allow180", true),
		hold: r.flag("display_hold", true), infiniteHold: r.flag("infinite_hold", false),
	}
	o.readGravity(r)
	o.readGoal(r)
	o.readAttack(r)
	o.readGarbage(r)
	r.readGroup("handling", o.readHandling)
	return o, r.err
}

func (o *options) readGravity(r *optionReader) {
	o.gravity = growing{
		r.number("g", 0.02, 0, large), r.number("gincrease", 0, 0, large), r.number("gmargin", 0, 0, largest),
	}
	o.gravityMay20G = r.flag("gravitymay20g", true)
	o.lockTime, o.lockResets = r.number("locktime", 30, 0, largest), r.whole("lockresets", 15, 0, large)
	o.levels = levels{
		on: r.flag("levels", false), static: r.flag("levelstatic", false),
		first: r.whole("startinglevel", 1, 0, 9000), staticLines: r.whole("levelstaticspeed", 10, 0, large),
		speed:      r.number("levelspeed", 1, 0, large),
		base:       r.number("levelgbase", r.number("gbase", 0.8, 0, large), 0, large),
		steepening: r.number("levelgspeed", r.number("gspeed", 0.007, 0, large), 0, large),
	}
}

func (o *options) readGoal(r *optionReader) {
	read := func(from *optionReader, prefix string) {
		switch from.values[prefix+"type"] {
		case "lines":
			o.goalLines = from.whole(prefix+"count", 0, 0, large)
		case "timed":
			o.goalMillis = from.whole(prefix+"time", 0, 0, large)
		}
	}
	if _, isOld := r.values["objective"].(map[string]any); isOld {
		r.readGroup("objective", func(group *optionReader) { read(group, "") })
	} else {
		read(r, "objective_")
	}
}

func (o *options) readAttack(r *optionReader) {
	const mostRows = 1000
	switch r.values["spinbonuses"] {
	case nil, "T-spins":
		o.spins = spinRule{corners: true}
	case "T-spins+":
		o.spins = spinRule{true, core.MiniSpin, core.NoSpin}
	case "all-mini":
		o.spins = spinRule{true, core.NoSpin, core.MiniSpin}
	case "all-mini+":
		o.spins = spinRule{true, core.MiniSpin, core.MiniSpin}
	case "all":
		o.spins = spinRule{true, core.NoSpin, core.FullSpin}
	case "all+":
		o.spins = spinRule{true, core.MiniSpin, core.FullSpin}
	case "none":
	default:
		r.refuse("spinbonuses")
	}
	o.hasGarbage, o.specialBonus = r.flag("hasgarbage", false), r.flag("garbagespecialbonus", false)
	o.chaining, o.charging = r.flag("b2bchaining", false), r.flag("b2bcharging", false)
	o.chargeAt, o.chargeBase = r.whole("b2bcharge_at", 4, 0, large), r.whole("b2bcharge_base", 3, 0, mostRows)
	o.perfects, o.perfectRows = r.flag("allclears", true), r.whole("allclear_garbage", 10, 0, mostRows)
	o.perfectBackToBack, o.opener = r.whole("allclear_b2b", 0, 0, mostRows), r.whole("openerphase", 0, 0, large)
	o.multiplier = growing{
		r.number("garbagemultiplier", 1, 0, mostRows), r.number("garbageincrease", 0, 0, mostRows),
		r.number("garbagemargin", 0, 0, largest),
	}
}

func (o *options) readGarbage(r *optionReader) {
	const mostAtOnce = 255 // a fact counts its holes in a byte
	o.garbageSpeed = min(r.whole("garbagespeed", 20, 0, large), maxFrames)
	o.garbageCap = min(r.whole("garbagecap", 8, 0, large), mostAtOnce)
	o.messinessChange = r.number("messiness_change", 1, 0, large)
	o.messinessInner = r.number("messiness_inner", 0, 0, large)
	passthrough := r.values["passthrough"]
	o.crossCancels = passthrough == nil || passthrough == "zero" || passthrough == "consistent"
}

func (o *options) readHandling(r *optionReader) {
	const longest = 600
	o.handling = handling{
		das: r.number("das", 0, 0, longest), arr: r.number("arr", 0, 0, longest),
		dcd: r.number("dcd", 0, 0, longest), sdf: r.number("sdf", 0, 0, longest),
		safeLock: r.flag("safelock", false), cancel: r.flag("cancel", false), may20G: r.flag("may20g", true),
		irs: r.values["irs"] == "hold", ihs: r.values["ihs"] == "hold",
	}
}

// sameField fails unless two streams can share one rule set.
func (o *options) sameField(first *options) error {
	if o.width != first.width || o.height != first.height || o.hold != first.hold {
		return errors.New("boardwidth, boardheight or display_hold is not that of the rest of the match")
	}
	return nil
}
