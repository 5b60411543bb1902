package tetrio

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"minofall/core"
)

// rulesID is what an imported game's rules are called.
const rulesID = "TETR.IO"

// rules returns the nearest rule set to a stream's options. The journal's facts do not depend on how near
// it is, but Review judges by it, and a game that is taken over goes on by it.
func (o *options) rules() (*core.Rules, error) {
	var text strings.Builder
	set := func(key string, value any) { fmt.Fprintf(&text, "%s = %v\n", key, value) }
	within := func(key string, value float64, low, high int) { set(key, rounded(value, low, high)) }

	set("base", `"league"`)
	set("name", strconv.Quote(rulesID))
	height := max(o.height, 4)
	set("field.width", o.width)
	set("field.height", height)
	set("field.headroom", o.height+hiddenRows-height)
	set("pieces.previews", min(o.previews, 7))
	set("pieces.hold", o.hold)
	set("rotation.half_turn", o.halfTurn)
	within("lock.delay", o.lockTime*1000/framesPerSecond, 1, 10_000)
	set("lock.restarts", min(o.lockResets, 1000))
	set("top_out.lock", `"never"`)
	set("levels.by", `"never"`)
	set("gravity.unit", `"us-per-row"`)
	set("gravity.speeds", o.speeds())

	set("scoring.spins", o.spins.corners)
	set("scoring.all_spins", o.spins.stuckOthers != core.NoSpin)
	set("scoring.perfect", "[0, 3500, 3500, 3500, 3500]")
	set("scoring.perfect_back_to_back", 3500)
	set("scoring.perfect_is_difficult", o.perfects && o.perfectBackToBack > 0)
	set("attack.back_to_back_levels", o.chaining)
	set("attack.perfect", min(onlyIf(o.perfects, o.perfectRows), 40))
	set("attack.garbage_bonus", onlyIf(o.specialBonus, 1))
	set("attack.surge_from", min(onlyIf(o.charging, max(o.chargeAt, 1)), 1000))
	within("attack.wait_ms", float64(o.garbageSpeed*1000/framesPerSecond), 0, 60_000)
	within("attack.at_once", float64(o.garbageCap), 1, 40)

	const perSecond, day = 1000 * framesPerSecond, 24 * 60 * 60 // thousandths of a row
	set("versus.opening_pieces", min(o.opener, 1000))
	set("versus.lift_after_clear", o.clutch)
	within("versus.gravity", o.gravity.value*perSecond, 1, 1_000_000)
	within("versus.gravity_rise", o.gravity.gain*perSecond, 0, 1_000_000)
	within("versus.gravity_after", o.gravity.after/framesPerSecond, 0, day)
	within("versus.attack_rise", o.multiplier.gain*1000, 0, 1000)
	within("versus.attack_after", o.multiplier.after/framesPerSecond, 0, day)
	return core.ParseRules(core.RuleFile{Name: rulesID, Text: []byte(text.String())}, nil)
}

func onlyIf(on bool, n int) int {
	if on {
		return n
	}
	return 0
}

func rounded(value float64, low, high int) int {
	return int(min(max(math.Round(value), float64(low)), float64(high)))
}

// speeds returns the microseconds a row of each level, as a rule file lists them.
func (o *options) speeds() string {
	const listedLevels = 30 // by then a piece falls at once
	micros := func(gravity float64) string {
		return strconv.Itoa(rounded(1e6/framesPerSecond/gravity, 0, 60_000_000))
	}
	if !o.levels.on {
		return micros(o.gravity.value)
	}
	speeds := make([]string, listedLevels)
	for i := range speeds {
		speeds[i] = micros(o.levels.gravity(i + 1))
	}
	return "[" + strings.Join(speeds, ", ") + "]"
}

// inMillis returns the handling as the rules take it.
func (h *handling) inMillis() core.Handling {
	return core.Handling{
		DAS: millis(h.das), ARR: millis(h.arr), DASPause: millis(h.dcd), SDF: onlyIf(h.sdf != instantSDF, int(h.sdf)),
		TurnOnEntry: h.irs, HoldOnEntry: h.ihs,
	}
}
