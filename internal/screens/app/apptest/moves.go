package apptest

import (
	"slices"

	"minofall/core"
	"minofall/internal/bots/movegen"
	"minofall/internal/scene"
	"minofall/internal/scene/control"
)

func defaultBindings(d control.Device) control.Bindings {
	if d.Kind == control.Pad {
		return control.DefaultControls().Pad
	}
	return control.DefaultControls().Keyboard
}

// TapMoves plays moves with the default keys, or the default buttons of a pad, and waits for each next piece.
func (r *Rig) TapMoves(d control.Device, moves []core.Move) {
	const sonicDrop, delays = 3000, 600
	bindings := defaultBindings(d)
	for _, move := range moves {
		c := bindings[[...]control.Action{
			core.MoveLeft: control.MoveLeft, core.MoveRight: control.MoveRight,
			core.MoveDown: control.SoftDrop, core.MoveSonic: control.SoftDrop,
			core.MoveHard: control.HardDrop, core.MoveCW: control.TurnCW, core.MoveCCW: control.TurnCCW,
			core.MoveHalf: control.TurnHalf, core.MoveHold: control.Hold,
		}[move]][0]
		r.Send(r.Input(control.Press, d, c))
		for waited := 0; move == core.MoveSonic && waited < sonicDrop &&
			r.Scene.Wells[0].Ghost.Kind != core.Empty; waited += 25 {
			r.Wait(25)
		}
		r.Send(r.Input(control.Release, d, c))
		if move == core.MoveHard {
			r.Wait(delays)
		}
	}
}

// TapOutlinedMove hard-drops a piece into the green outline, if turns, shifts and the hold can get one there.
func (r *Rig) TapOutlinedMove(d control.Device) {
	r.Helper()
	r.TapMoveTo(d, r.Scene.Wells[0].Outlines[1].Shape)
}

// TapMoveTo is TapOutlinedMove for any place.
func (r *Rig) TapMoveTo(d control.Device, target scene.Shape) {
	r.Helper()
	tap := func(move core.Move, times int) { r.TapMoves(d, slices.Repeat([]core.Move{move}, times)) }
	if r.Scene.Wells[0].Piece.Kind != target.Kind {
		tap(core.MoveHold, 1)
	}
	columns := r.Scene.Wells[0].Columns
	for range 4 {
		tap(core.MoveLeft, columns)
		for range columns {
			if r.Scene.Wells[0].Ghost.Cells == target.Cells {
				tap(core.MoveHard, 1)
				return
			}
			tap(core.MoveRight, 1)
		}
		tap(core.MoveCW, 1)
	}
	r.Fatalf("no drop reaches %v", target)
}

// FollowOutlines places each piece in the well's first outline until there is none, and returns those outlines.
func (r *Rig) FollowOutlines(d control.Device) (filled []scene.Shape) {
	r.Helper()
	for r.Scene.Wells[0].Outlines[0].Shape.Kind != core.Empty {
		filled = append(filled, r.Scene.Wells[0].Outlines[0].Shape)
		if len(filled) > 3*7 {
			r.Fatalf("the outlines never end; the screen shows %q", r.Words())
		}
		r.FillOutline(d, filled[len(filled)-1])
	}
	return filled
}

// FillOutline takes a piece that has not been turned to some cells, with a hold if
// it is of another kind and a spin if there can be one. It waits out any line clear.
func (r *Rig) FillOutline(d control.Device, target scene.Shape) {
	r.Helper()
	const clearTime = 600
	rules, err := core.Builtin("modern")
	if err != nil {
		r.Fatal(err)
	}
	bindings := defaultBindings(d)
	tap := func(b core.Button) { r.TapOn(d, bindings[control.MoveLeft+control.Action(b)][0]) }
	if r.Scene.Wells[0].Piece.Kind != target.Kind {
		tap(core.Hold)
	}
	well := &r.Scene.Wells[0]
	position := movegen.Position{Rules: rules, Piece: rules.Entry(target.Kind), MicrosPerRow: 1}
	spawned, now := rules.Cells(position.Piece)[0], well.Piece.Cells[0]
	position.Piece.X, position.Piece.Y = position.Piece.X+now.X-spawned.X, position.Piece.Y+now.Y-spawned.Y
	for y := range well.StackHeight {
		for x, kind := range well.Stack[y] {
			if kind != core.Empty {
				position.Rows[y] |= 1 << x
			}
		}
	}
	var finder movegen.Pathfinder
	moves := slices.DeleteFunc(finder.Moves(&position),
		func(m movegen.Move) bool { return rules.Cells(m.Piece) != target.Cells })
	if len(moves) == 0 || well.Piece.Kind != target.Kind {
		r.Fatalf("%v cannot reach %v; the screen shows %q", well.Piece, target, r.Words())
	}
	route, _ := finder.Route(&position,
		slices.MaxFunc(moves, func(a, b movegen.Move) int { return int(a.Spin) - int(b.Spin) }))
	for _, step := range route {
		tap(step.Button)
	}
	tap(core.HardDrop)
	if r.Scene.Wells[0].Piece.Kind == core.Empty {
		r.Wait(clearTime)
	}
}
