package apptest

import (
	"slices"
	"strings"

	"minofall/core"
	"minofall/internal/game/finesse"
	"minofall/internal/scene"
	"minofall/internal/scene/control"
	"minofall/internal/view/playfield"
)

// KeyCaps returns what is written on a hint's key caps.
func (r *Rig) KeyCaps() []string { return r.KeyCapsIn(scene.Accent) }

// KeyCapsIn returns what is written on the key caps of a tone.
func (r *Rig) KeyCapsIn(tone scene.Tone) (caps []string) {
	for _, t := range r.Scene.Texts {
		if slices.ContainsFunc(r.Scene.Boxes, func(b scene.Box) bool {
			return b.Edge == tone && b.Y == t.Y && b.H == t.H && b.Contains(t.X, t.Y)
		}) {
			caps = append(caps, t.Words)
		}
	}
	return caps
}

// PressCaps presses the keys that English caps name, short of the hard drop. It holds one down until the piece stops.
func (r *Rig) PressCaps(caps []string) {
	r.Helper()
	const longerThanDAS = 200
	for _, words := range caps {
		name, held := strings.CutPrefix(words, "Hold ")
		name = strings.NewReplacer("←", "Left", "→", "Right", "↓", "Down").Replace(name)
		key, ok := control.Parse(name, false)
		if !ok {
			r.Fatalf("no key %q", words)
		}
		if key == control.KeySpace {
			continue
		}
		r.Send(r.Input(control.Press, control.Device{}, key))
		for before := (scene.Shape{}); held && before != r.Scene.Wells[0].Piece; {
			before = r.Scene.Wells[0].Piece
			r.Wait(longerThanDAS)
		}
		r.Send(r.Input(control.Release, control.Device{}, key))
	}
}

// HitTarget drops the piece on the drill's outline by the fewest keys. If asked, it first does so with two keys more.
func (r *Rig) HitTarget(faultFirst bool) {
	r.Helper()
	rules, err := core.Builtin("modern")
	if err != nil {
		r.Fatal(err)
	}
	targets, outline := finesse.Targets(rules), r.Scene.Wells[0].Outlines[0].Shape
	at := slices.IndexFunc(targets, func(t finesse.Target) bool { return playfield.ShapeOf(rules, t.Piece) == outline })
	var caps []string
	for _, key := range finesse.Best(rules, targets[at].Piece) {
		name := [...]string{core.Left: "←", core.Right: "→", core.TurnCW: "X", core.TurnCCW: "Z"}[key.Button]
		if key.Held {
			name = "Hold " + name
		}
		caps = append(caps, name)
	}
	if faultFirst {
		r.Tap("Left Right")
		r.PressCaps(caps)
		r.Tap("Space")
	}
	r.PressCaps(caps)
	r.Tap("Space")
}
