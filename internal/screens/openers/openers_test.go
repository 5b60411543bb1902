package openers_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"minofall/core"
	"minofall/internal/base/i18n"
	"minofall/internal/scene"
	"minofall/internal/scene/control"
	"minofall/internal/screens/app/apptest"
)

func openOpener(r *apptest.Rig, name i18n.Msg) *apptest.Rig {
	r.Helper()
	r.Open("Learn")
	r.Open("Openers")
	r.Open(name)
	r.Expect("opener", "THIS BAG BUILDS")
	return r
}

func openerOutlines(r *apptest.Rig) []scene.Outline {
	return slices.DeleteFunc(slices.Clone(r.Scene.Wells[0].Outlines[:]),
		func(o scene.Outline) bool { return o.Shape.Kind == core.Empty })
}

// misplace drops pieces on end in the middle, until the trainer refuses one.
func misplace(r *apptest.Rig) {
	r.Helper()
	for r.Tap("X Space"); !r.Shows("That is not where") && !r.Shows("no longer fit"); {
		r.Tap("X Space")
	}
}

func TestEachOpenerIsGuidedToItsPayOff(t *testing.T) {
	deals := 2
	if testing.Short() {
		deals = 1
	}
	for i, name := range []i18n.Msg{
		"TKI", "MKO", "Perfect clear", "DT cannon", "Hachispin", "Albatross", "Pelican", "Any",
	} {
		t.Run(string(name), func(t *testing.T) {
			r := openOpener(apptest.New(t, t.TempDir()), name)
			device := []control.Device{{}, apptest.Pad(1)}[i%2]
			for range deals {
				for len(openerOutlines(r)) > 0 {
					next := openerOutlines(r)[0].Shape
					if needsHold := next.Kind != r.Scene.Wells[0].Piece.Kind; r.Shows("Hold, to get the "+next.Kind.String()) != needsHold {
						t.Fatalf("a hold is needed: %v; the screen shows %q", needsHold, r.Words())
					}
					r.FillOutline(device, next)
				}
				r.Expect("opener", "The outlines fade a little")
				height := r.Scene.Wells[0].StackHeight
				if name == "Perfect clear" && (height > 0) != r.Shows("no pay-off") {
					t.Errorf("%d rows are left", height)
				}
				r.Wait(600)
				r.TapOn(apptest.Pad(1), control.PadA)
			}
		})
	}
}

func TestOutlinesFadeAndComeBack(t *testing.T) {
	r := openOpener(apptest.New(t, t.TempDir()), "TKI")
	visible := func() (sum float32) {
		for _, o := range openerOutlines(r) {
			sum += 1 - o.Fade
		}
		return sum
	}
	// The rig deals the same first bag each time, so its placements can be remembered.
	var placements []scene.Shape
	full := visible()
	for range 4 {
		before := visible()
		placements = r.FollowOutlines(control.Device{})
		r.Relaunch()
		openOpener(r, "TKI")
		if visible() >= before {
			t.Fatalf("the outlines went from %v to %v", before, visible())
		}
	}
	r.Expect("opener", "Build it from memory", "100%")
	if visible() != 0 || r.Scene.Wells[0].Suggestion.Kind != core.Empty {
		t.Fatal("a learnt opener is still outlined")
	}
	for _, p := range placements {
		r.FillOutline(control.Device{}, p)
	}
	r.Expect("opener", "Well done!")

	r.Tap("R H")
	r.Expect("opener", "100%")
	if visible() != full {
		t.Errorf("the Hint key brings the outlines back to %v, not %v", visible(), full)
	}
	r.Click("New deal")
	r.Expect("opener", "Build it from memory")
	for range 2 { // a bag costs one step at most
		misplace(r)
		r.Tap("R")
		r.Expect("opener", "75%")
		if visible() < full { // this deal may have one piece more
			t.Errorf("a mistake brings the outlines back to %v, not %v", visible(), full)
		}
	}
	r.FollowOutlines(control.Device{})
	r.Expect("opener", "Well done!", "75%")
	r.Tap("Esc")
	r.Expect("openers", "×6", "69% of bags")
	r.Tap("Esc")
	r.Expect("learn", "Built: 6")
}

func TestShowMeReturnsToThePlayersPosition(t *testing.T) {
	r := openOpener(apptest.New(t, t.TempDir()), "Perfect clear")
	r.Click("New deal") // the rig's first has no perfect clear
	r.FillOutline(control.Device{}, openerOutlines(r)[0].Shape)
	before := r.Scene.Wells[0]
	r.Tap("Left H")
	emptied := false
	for r.Expect("opener", "Watch."); r.Shows("Watch."); r.Wait(100) {
		emptied = emptied || r.Scene.Wells[0].StackHeight == 0
	}
	if after := r.Scene.Wells[0]; !emptied || after.Stack != before.Stack || after.Piece != before.Piece {
		t.Fatalf("the field was emptied: %v; then the screen shows %q", emptied, r.Words())
	}
	r.FollowOutlines(control.Device{})
	r.Expect("opener", "Well done!", "0%")
}

// Whatever a player does, the trainer either says so at once or still has a way to the pay-off.
func TestTheTrainerAcceptsOrRefusesEachChoiceAtOnce(t *testing.T) {
	t.Parallel()
	r := openOpener(apptest.New(t, t.TempDir()), "Any")
	seen := map[string]bool{}
	refusals := []string{"After that hold", "After that piece", "That is not where", "Right place"}
	choices := []string{"C"}
	for turns := range 4 {
		for column := range 9 {
			choices = append(choices,
				strings.Repeat("X ", turns)+strings.Repeat("Left ", 5)+strings.Repeat("Right ", column)+"Space")
		}
	}
	for placed := range 5 {
		begin := func() {
			for range placed {
				r.FillOutline(control.Device{}, openerOutlines(r)[0].Shape)
			}
		}
		r.Click("New deal")
		r.Tap("H") // the outlines of what has been learnt meanwhile
		r.Tap("R")
		begin()
		for _, keys := range choices {
			before := r.Scene.Wells[0]
			r.Tap(keys)
			if i := slices.IndexFunc(refusals, r.Shows); i >= 0 {
				seen[refusals[i]] = true
				r.Send(control.Input{Kind: control.Press, Action: control.Undo})
				if after := r.Scene.Wells[0]; after.Stack != before.Stack || after.Piece.Kind != before.Piece.Kind {
					t.Fatalf("Undo after %q did not restore the position", refusals[i])
				}
				continue
			}
			seen["accepted"] = true
			r.FollowOutlines(control.Device{})
			r.Expect("opener", "Well done!")
			r.Tap("R")
			begin()
		}
	}
	if len(seen) < 4 {
		t.Errorf("the only verdicts were %v", seen)
	}
}

func TestTheMirrorAndOtherOpenersAreAccepted(t *testing.T) {
	t.Parallel()
	r := openOpener(apptest.New(t, t.TempDir()), "Any")
	title := func() string {
		words := r.Words()
		return words[1+slices.IndexFunc(words, func(w string) bool { return strings.HasPrefix(w, "OPENER") })]
	}
	first := title()
	r.Click("Switch")
	second := title()
	placements := r.FollowOutlines(control.Device{})

	// With the first opener outlined, the second one's placements win it over.
	r = openOpener(apptest.New(t, t.TempDir()), "Any")
	for _, p := range placements {
		r.FillOutline(control.Device{}, p)
	}
	r.Expect("opener", "Well done!")
	if first == second || title() != second {
		t.Errorf("%s was switched to %s, whose placements built %s", first, second, title())
	}

	// An O has a place against either wall in the DT cannon.
	r = openOpener(apptest.New(t, t.TempDir()), "DT cannon")
	for r.Scene.Wells[0].Piece.Kind != core.O ||
		!strings.Contains(strings.Join(r.Words(), " "), "DT cannon either side") {
		r.Click("New deal")
	}
	for _, key := range []string{"Left ", "Right "} {
		r.Tap("R " + strings.Repeat(key, 4) + "Space")
		if r.Shows("OPENER, MIRRORED") != (key == "Right ") {
			t.Errorf("with the O to the %s the screen shows %q", key, r.Words())
		}
		r.FollowOutlines(control.Device{})
		r.Expect("opener", "Well done!")
	}
}

func TestTheTrainerSurvivesMashing(t *testing.T) {
	r := openOpener(apptest.New(t, t.TempDir()), "Any")
	random := rand.New(rand.NewPCG(1, 4))
	inputs := 1000
	if testing.Short() {
		inputs = 300
	}
	for range inputs {
		if n := random.IntN(int(control.LastAction) + 5); n > int(control.LastAction) {
			r.Wait(random.IntN(900))
		} else if action := control.Action(n); action != control.Pause {
			r.Send(control.Input{Kind: control.Press, Action: action})
			if random.IntN(6) > 0 {
				r.Send(control.Input{Kind: control.Release, Action: action})
			}
		}
	}
	r.Click("New deal")
	r.FollowOutlines(control.Device{})
	r.Expect("opener", "Well done!")
}

func TestTheTrainersFramesAllocateNothing(t *testing.T) {
	r := openOpener(apptest.New(t, t.TempDir()), "Perfect clear")
	if n := testing.AllocsPerRun(20, func() { r.App.Advance(16); r.App.Scene(r.Viewport) }); n > 0 {
		t.Errorf("a frame allocates %v times", n)
	}
}

// Keys that come before the next frame meet a deal that is still under way.
func TestTheTrainerCanBePlayedAndLeftDuringADeal(t *testing.T) {
	r := openOpener(apptest.New(t, t.TempDir()), "Any")
	for range 5 {
		for _, action := range []control.Action{
			control.Redo, control.HardDrop, control.Hint, control.Undo, control.Redo, control.Redo,
		} {
			r.App.Handle(control.Input{Kind: control.Press, Action: action})
			r.App.Advance(1)
			r.App.Scene(r.Viewport)
		}
		r.Tap("Esc")
		r.Open("Any")
		r.Tap("H R")
		r.FollowOutlines(control.Device{})
		r.Expect("opener", "Well done!")
	}
}

func TestPlayGoesOnAfterAnOpener(t *testing.T) {
	r := openOpener(apptest.New(t, t.TempDir()), "TKI")
	r.FollowOutlines(control.Device{})
	r.Click("Play on")
	before := r.CellsInStack(0)
	r.Tap("Space")
	if r.Expect("opener", "Nothing more is judged"); r.CellsInStack(0) != before+4 {
		t.Error("no piece was placed")
	}
	r.Tap(strings.Repeat("Space ", 40)) // past the end of the deal, and a top-out
	r.Expect("opener", "Nothing more is judged")
	r.Tap("R")
	r.FollowOutlines(control.Device{})
	r.Expect("opener", "Well done!")
}

func TestTheChoiceOfHalfTurnsIsKept(t *testing.T) {
	r := openOpener(apptest.New(t, t.TempDir()), "TKI")
	r.Tap("Esc")
	r.Click("Half turns: off")
	r.Relaunch()
	openOpener(r, "TKI").Tap("Esc")
	r.Expect("openers", "Half turns: on")
}
