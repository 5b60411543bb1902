// Package board is a board to practise on. A [Board] is a game with undo and retry, which can also play moves
// by itself, and keeps no journal or records. A [Screen] adds a card of words and buttons, and needs only a
// [Judge] and a [Guide] to become a lesson, a puzzle or a drill.
package board

import (
	"slices"

	"minofall/core"
	"minofall/internal/files/config"
	"minofall/internal/game/battle"
	"minofall/internal/game/finesse"
	"minofall/internal/game/seat"
	"minofall/internal/scene/control"
	"minofall/internal/view/hud"
	"minofall/internal/view/playfield"
	"minofall/internal/view/ui"
)

// Player is the settings that a board follows.
type Player struct {
	Look     *config.Look
	Handling *core.Handling
}

// Lock is one piece that has been placed.
type Lock struct {
	Piece core.Piece
	Clear core.Clear
	// Keys are those pressed for the piece, and Fault says that fewer would have done.
	Keys  []finesse.Key
	Fault bool
	// Rose is the rows of garbage that came up after it.
	Rose int
}

// Board is a game being practised.
type Board struct {
	// OnLock, if set, is told of each piece that the player places. It may undo, retry, load or freeze.
	OnLock func(*Lock)
	// Reply, if set, may send the game garbage after each lock, even in a demonstration. Undo and Redo ask it
	// again about the lock that is then the latest, so it must go by [Board.Locks] alone.
	Reply func(*core.Game)
	// Frozen stops the clock and ignores presses.
	Frozen bool

	env    *ui.Env
	player Player
	battle *battle.Battle
	view   *hud.View
	mouse  Mouse
	log    battle.Log
	history
	keys []finesse.Key // of the piece in play
	demo demonstration

	ahead    battle.Battle // a copy that is played ahead, to find when the picture next changes
	aheadLog battle.Log
}

func newBoard(env *ui.Env, player Player) *Board {
	return &Board{env: env, player: player, mouse: Mouse{Practice: true}}
}

// New returns a board that starts from a setup, with the player's own handling.
func New(env *ui.Env, player Player, setup core.Setup) (*Board, error) {
	b := newBoard(env, player)
	return b, b.Load(setup)
}

// NewFrom returns a board that goes on from a moment of another game, exactly as that stood.
func NewFrom(env *ui.Env, player Player, game core.Game) (*Board, error) {
	b := newBoard(env, player)
	return b, b.loadFrom(game)
}

func (b *Board) loadFrom(game core.Game) error {
	for button := core.Left; button <= core.Hold; button++ {
		game.Release(button, nil)
	}
	return b.load(seat.PracticeFrom(game, *b.player.Handling))
}

// Load starts from another setup. After an error the board is as it was.
func (b *Board) Load(setup core.Setup) error {
	setup.Handling = *b.player.Handling
	return b.load(seat.Practice(setup))
}

func (b *Board) load(setup seat.Setup) error {
	fresh, err := battle.New(setup)
	if err != nil {
		return err
	}
	b.battle, b.view = fresh, hud.NewView(fresh, b.player.Look, nil)
	b.view.ShowStack = true // a position is studied here
	b.startFrom(fresh)
	b.view.Reset()
	return nil
}

// Deal is Load for a setup under the same rules. The effects of the last lock play on over it.
func (b *Board) Deal(setup core.Setup) error {
	setup.Handling = *b.player.Handling
	fresh, err := battle.New(seat.Practice(setup))
	if err != nil {
		return err
	}
	b.startFrom(fresh)
	return nil
}

// Game returns the game, for reading.
func (b *Board) Game() *core.Game { return b.seat().Game() }

// Keys returns those pressed so far for the piece in play. The caller must not change it.
func (b *Board) Keys() []finesse.Key { return b.keys }

// View returns what draws the game.
func (b *Board) View() *hud.View { return b.view }

// HoldUsed reports whether the piece in play came from the hold.
func (b *Board) HoldUsed() bool {
	_, canHold := b.Game().Held()
	return b.inPlay() && !canHold
}

func (b *Board) seat() *seat.Seat { return b.battle.Seat(0) }

func (b *Board) inPlay() bool {
	_, inPlay := b.Game().Piece()
	return inPlay
}

// Handle plays the game's buttons and the mouse. Undo, retry and the like are left to the screen.
func (b *Board) Handle(in control.Input) {
	button, isButton := in.Action.Button()
	switch {
	case in.Interrupts():
		b.ReleaseAll()
	case isButton && in.Kind == control.Release:
		b.apply(seat.Command{Verb: seat.Release, Button: button})
	case b.Frozen || b.Demonstrating():
	case isButton && in.Kind == control.Press:
		b.apply(seat.Command{Verb: seat.Press, Button: button})
	default:
		b.mouse.Handle(in, b.seat(), b.apply)
	}
}

// ReleaseAll lets go of every button, for when another screen has had the keys.
func (b *Board) ReleaseAll() {
	for button := core.Left; button <= core.Hold; button++ {
		if b.seat().Pressed(button) {
			b.apply(seat.Command{Verb: seat.Release, Button: button})
		}
	}
}

func (b *Board) apply(c seat.Command) {
	if c.Verb == seat.Press {
		if b.Frozen {
			return
		}
		b.keys = append(b.keys, finesse.Key{Button: c.Button})
	}
	b.battle.Apply(0, c, &b.log)
	b.react()
}

// Advance lets time pass.
func (b *Board) Advance(ms int) {
	if b.Demonstrating() {
		b.advanceDemonstration(ms)
		return
	}
	for ; ms > 0 && !b.Frozen && !b.battle.Over() && !b.Demonstrating(); ms-- {
		b.battle.Step(b.battle.Now()+1, &b.log)
		if len(b.log[0]) > 0 {
			b.noteRepeat()
			b.react()
		}
	}
}

// noteRepeat marks the latest direction as held if time alone has shifted the piece.
func (b *Board) noteRepeat() {
	if !slices.ContainsFunc(b.log[0], func(e core.Event) bool { return e.Type == core.Shifted }) {
		return
	}
	for i, key := range slices.Backward(b.keys) {
		if (key.Button == core.Left || key.Button == core.Right) && b.seat().Pressed(key.Button) {
			b.keys[i].Held = true
			return
		}
	}
}

// react shows what has just happened, and notes a lock.
func (b *Board) react() {
	locked, spawned := false, b.spawned.Seat(0).Stats()
	for _, e := range b.log[0] {
		if e.Type == core.Locked {
			locked = true
			b.push(Lock{Piece: e.Piece, Clear: e.Clear, Keys: b.keys, Fault: b.seat().Stats().Faults > spawned.Faults})
			b.keys = nil
			b.env.Log.Info("practised", "piece", e.Piece.Kind, "x", e.Piece.X, "lines", e.Clear.Lines)
		}
		if e.Type == core.Rose && locked {
			b.locks[b.placed-1].Rose = e.Rows
		}
	}
	if locked {
		b.takeReply()
	}
	if b.inPlay() && b.placed != spawned.Pieces {
		b.spawned.CopyFrom(b.battle)
	}
	b.view.React(b.env, &b.log, func(int) playfield.Audience {
		return playfield.Audience{Clears: true, Moves: true, Pad: b.env.Devices.Last}
	})
	if locked && b.OnLock != nil && !b.Demonstrating() {
		b.OnLock(&b.locks[b.placed-1])
	}
}

func (b *Board) takeReply() {
	if b.Reply != nil && b.placed > 0 {
		b.Reply(b.Game())
	}
}

// Draw shows the board in an area, and returns the room that is left for a card of words.
func (b *Board) Draw(c *ui.Canvas, area ui.Box, around *hud.Practice) (card ui.Box) {
	const longestIdle = 1000
	card = b.view.DrawPractice(c, area, around)
	b.mouse.NoteLayout(c, b.view, 0)
	switch {
	case b.demo.paused:
	case b.Demonstrating():
		c.WakeIn(b.demo.wait)
	case !b.Frozen && !b.battle.Over():
		c.Scene.Urgent = true
		c.WakeIn(b.battle.Idle(longestIdle, &b.ahead, &b.aheadLog))
	}
	return card
}

// drawHints names the controls that play, on the device that was used last.
func (b *Board) drawHints(c *ui.Canvas) {
	if b.Demonstrating() {
		b.demo.drawHints(c)
		return
	}
	device := c.Devices.Last.Kind
	if device == control.Mouse {
		DrawMouseHints(c, b.view.Traits())
		c.HintKeys("Soft drop", c.Tr(PracticeGesture(control.SoftDrop)), "")
		return
	}
	hud.DrawPlayHints(c, b.view.Traits())
	if device == control.Pad {
		c.HintAction("Menu", control.Pause, control.NoAction)
	}
}
