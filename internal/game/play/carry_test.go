package play_test

import (
	"slices"
	"testing"

	"minofall/core"
	"minofall/internal/game/play"
	"minofall/internal/game/play/playtest"
	"minofall/internal/game/seat"
)

// placed is the piece in play, by its leftmost column, and the piece in the hold.
type placed struct {
	kind           core.Kind
	rotation, left int
	held           core.Kind
}

func placedIn(session *play.Session) placed {
	game := session.Battle().Seat(0).Game()
	piece, _ := game.Piece()
	held, _ := game.Held()
	cells := game.Rules().Cells(piece)
	return placed{piece.Kind, piece.Rotation, min(cells[0].X, cells[1].X, cells[2].X, cells[3].X), held.Kind}
}

// carrySession starts a game whose first pieces are T and L, which spawn in column 3, or 4 under retro.
func carrySession(t *testing.T, mode seat.Mode, rules string, onEntry bool) *play.Session {
	header := playtest.Header(t, mode, rules, 1)
	header.Queue = "TL"
	header.Players[0].Handling = core.Handling{DAS: 400, SDF: 20, TurnOnEntry: onEntry, HoldOnEntry: onEntry}
	return playtest.Start(t, header)
}

func TestButtonsHeldThroughTheFirstCountdown(t *testing.T) {
	const left, cw, hold = core.Left, core.TurnCW, core.Hold
	for name, c := range map[string]struct {
		rules         string
		onEntry       bool
		held          []core.Button
		heldFor, wait int
		want          placed
	}{
		"charged":                {"modern", false, []core.Button{left}, 400, 0, placed{core.T, 0, 0, core.Empty}},
		"partly charged":         {"modern", false, []core.Button{left}, 300, 90, placed{core.T, 0, 2, core.Empty}},
		"the rest of the charge": {"modern", false, []core.Button{left}, 300, 100, placed{core.T, 0, 0, core.Empty}},
		"the later direction": {
			"modern", false, []core.Button{left, core.Right}, 400, 0, placed{core.T, 0, 7, core.Empty},
		},
		"a turn, then Hold": {
			"modern", true, []core.Button{left, cw, hold}, 400, 0, placed{core.L, 1, 0, core.T},
		},
		"Hold, then a turn": {
			"modern", true, []core.Button{hold, cw, left}, 400, 0, placed{core.L, 1, 0, core.T},
		},
		"IRS and IHS off": {
			"modern", false, []core.Button{cw, hold}, 400, 0, placed{core.T, 0, 3, core.Empty},
		},
		"a hard drop": {
			"modern", true, []core.Button{core.HardDrop}, 400, 0, placed{core.T, 0, 3, core.Empty},
		},
		"a hard drop that turns": {
			"paper", true, []core.Button{core.HardDrop}, 400, 0, placed{core.T, 0, 3, core.Empty},
		},
		"arcade's own IRS":         {"arcade", false, []core.Button{cw}, 400, 0, placed{core.T, 1, 3, core.Empty}},
		"arcade repeats each tick": {"arcade", false, []core.Button{left}, 300, 34, placed{core.T, 0, 0, core.Empty}},
		"retro repeats in 6 ticks": {"retro", false, []core.Button{left}, 300, 100, placed{core.T, 0, 2, core.Empty}},
		"retro charges in 16":      {"retro", false, []core.Button{left}, 100, 100, placed{core.T, 0, 3, core.Empty}},
	} {
		t.Run(name, func(t *testing.T) {
			session := carrySession(t, seat.Marathon, c.rules, c.onEntry)
			for _, b := range c.held {
				session.Apply(0, seat.Command{Verb: seat.CarryIn, Button: b, HeldFor: c.heldFor})
			}
			session.Advance(c.wait)
			if placedIn(session) != c.want {
				t.Errorf("got %+v, want %+v", placedIn(session), c.want)
			}
			holds := slices.DeleteFunc(session.Log()[0], func(e core.Event) bool { return e.Type != core.Held })
			if len(holds) > 1 {
				t.Errorf("%d holds were reported", len(holds))
			}
			checkReplay(t, session, playtest.File(t, session))
		})
	}
}

func TestAPauseGivesNoHeadStart(t *testing.T) {
	session := carrySession(t, seat.Marathon, "modern", true)
	session.Advance(1)
	for _, b := range []core.Button{core.Left, core.TurnCW, core.Hold, core.HardDrop} {
		session.Apply(0, seat.Command{Verb: seat.CarryIn, Button: b, HeldFor: 3000})
	}
	session.Advance(380)
	if got, want := placedIn(session), (placed{core.T, 0, 2, core.Empty}); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
	session.Advance(20)
	if placedIn(session).left != 0 {
		t.Error("Left never repeated")
	}
	checkReplay(t, session, playtest.File(t, session))
}

func TestButtonsHeldThroughABreak(t *testing.T) {
	for carryIn, want := range map[bool]placed{true: {core.L, 1, 0, core.T}, false: {core.T, 0, 2, core.Empty}} {
		session := carrySession(t, seat.Versus, "modern", true)
		if !carryIn { // as in a game of simulation 1
			session.Journal().Header.CarryIn = false
			var err error
			session, err = play.Resume(session.Journal())
			if err != nil {
				t.Fatal(err)
			}
		}
		for !session.Battle().InBreak() {
			session.Tap(1, core.HardDrop)
			session.Advance(1)
		}
		for _, b := range []core.Button{core.Left, core.TurnCW, core.Hold, core.HardDrop} {
			session.Apply(0, seat.Command{Verb: seat.Press, Button: b})
		}
		session.Advance(session.Battle().BreakLeft())
		if placedIn(session) != want {
			t.Errorf("with carry_in %t: got %+v, want %+v", carryIn, placedIn(session), want)
		}
		checkReplay(t, session, playtest.File(t, session))
	}
}
