// Package playtest plays sessions for tests, well enough to clear lines under any rules.
package playtest

import (
	"context"
	"math"
	"math/bits"
	"os"
	"slices"
	"testing"
	"time"

	"minofall/core"
	"minofall/internal/game/play"
	"minofall/internal/game/replay"
	"minofall/internal/game/seat"
)

// Header returns a game under built-in rules, with the mode's usual goal. Each
// number gives its own seed, and a start that many minutes into 2026.
func Header(t testing.TB, mode seat.Mode, rulesID string, number int) replay.Header {
	t.Helper()
	rules, err := core.Builtin(rulesID)
	if err != nil {
		t.Fatal(err)
	}
	players := slices.Repeat([]seat.Player{{Handling: core.DefaultHandling()}}, mode.Spec().MinSeats)
	return replay.Header{
		Setup: seat.Setup{
			Mode: mode, Rules: rules, Goal: mode.UsualGoal(rules), Seed: uint64(number), Players: players,
		},
		RulesID: rulesID, Started: time.Date(2026, 1, 1, 0, number, 0, 0, time.UTC),
	}
}

// HeaderWith is Header with some keys of the rules changed.
func HeaderWith(t testing.TB, mode seat.Mode, rulesID, changes string) replay.Header {
	t.Helper()
	header := Header(t, mode, rulesID, 1)
	rules, err := header.Rules.With(rulesID, changes)
	if err != nil {
		t.Fatal(err)
	}
	header.Rules = rules
	return header
}

// Start begins a session.
func Start(t testing.TB, header replay.Header) *play.Session {
	t.Helper()
	session, err := play.Start(header)
	if err != nil {
		t.Fatal(err)
	}
	return session
}

// File returns a session's replay as it stands.
func File(t testing.TB, session *play.Session) []byte {
	t.Helper()
	session.Save()
	file, err := replay.Encode(session.Journal())
	if err != nil {
		t.Fatal(err)
	}
	return file
}

// Watch opens a replay's file.
func Watch(t testing.TB, path string) *play.Viewer {
	t.Helper()
	file, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	journal, _, err := replay.Decode(file)
	if err != nil {
		t.Fatal(err)
	}
	viewer, err := play.Watch(journal)
	if err != nil {
		t.Fatal(err)
	}
	return viewer
}

// TakeOver returns a new game from the viewer's current moment, with the default handling.
func TakeOver(t interface{ Fatal(...any) }, viewer *play.Viewer) *play.Session {
	session, err := viewer.PrepareTakeOver(core.DefaultHandling(), time.Time{})(context.Background())
	if err != nil {
		t.Fatal(err)
	}
	return session
}

// FinishSeat plays one seat of a journal to its end, with no other seat and no referee.
func FinishSeat(journal *replay.Journal, index int) (*seat.Seat, error) {
	journal, err := journal.Upgraded()
	if err != nil {
		return nil, err
	}
	s, err := seat.New(journal.Header.Setup, index)
	if err != nil {
		return nil, err
	}
	for r := range journal.RecordsOf(index, replay.Offset{}) {
		s.AdvanceTo(r.At, nil)
		if err := r.Play(&s, func(c seat.Command) { s.Apply(c, nil) }); err != nil {
			return nil, err
		}
	}
	return &s, nil
}

// Player is a manner of playing.
type Player struct {
	Seat int
	// Tap is the milliseconds that a button is held, and then left alone.
	Tap int
	// Patient players never drop a piece.
	Patient bool
}

// Place plays a number of pieces, or to the end of the game.
func (p Player) Place(s *play.Session, pieces int) {
	b := s.Battle()
	for range pieces {
		wait(s, func() bool {
			_, inPlay := b.Seat(p.Seat).Game().Piece()
			return inPlay && !b.InBreak()
		})
		if b.Over() {
			return
		}
		placed := b.Seat(p.Seat).Stats().Pieces
		locked := func() bool { return b.Seat(p.Seat).Stats().Pieces > placed || b.InBreak() }
		for _, button := range p.choose(b.Seat(p.Seat).Game()) {
			p.hold(s, button, func() { s.Advance(p.Tap) })
		}
		switch {
		case p.Patient:
			wait(s, locked)
		case b.Setup().Rules.Traits().HardDrop:
			p.hold(s, core.HardDrop, func() { s.Advance(p.Tap) })
		default:
			p.hold(s, core.SoftDrop, func() { wait(s, locked) })
		}
		s.Log().Reset()
	}
}

func wait(s *play.Session, done func() bool) {
	for !s.Battle().Over() && !done() {
		s.Advance(10)
	}
}

func (p Player) hold(s *play.Session, b core.Button, meanwhile func()) {
	s.Apply(p.Seat, seat.Command{Verb: seat.Press, Button: b})
	meanwhile()
	s.Apply(p.Seat, seat.Command{Verb: seat.Release, Button: b})
	s.Advance(p.Tap)
}

// choose tries every run of turns and shifts on a copy of the game.
func (p Player) choose(game *core.Game) (best []core.Button) {
	least, events := math.MaxInt, make([]core.Event, 0, 64)
	tap := func(g *core.Game, b core.Button) {
		g.Press(b, events)
		g.Advance(p.Tap, events)
		g.Release(b, events)
		g.Advance(p.Tap, events)
	}
	turned := *game
	for turns := range 4 {
		for _, way := range []core.Button{core.Left, core.Right} {
			moved := turned
			for shifts := range game.Rules().Traits().Width/2 + 2 {
				dropped := moved
				dropped.Do(core.MoveHard, events)
				if cost := untidiness(&dropped); cost < least {
					least, best = cost, slices.Repeat([]core.Button{core.TurnCW}, turns)
					best = append(best, slices.Repeat([]core.Button{way}, shifts)...)
				}
				tap(&moved, way)
			}
		}
		tap(&turned, core.TurnCW)
	}
	return best
}

// untidiness weighs the stack's height, holes and ragged edges.
func untidiness(g *core.Game) (cost int) {
	if g.Over() {
		return math.MaxInt - 1
	}
	width := g.Rules().Traits().Width
	var above uint32
	for y := g.StackHeight() - 1; y >= 0; y-- {
		row := g.Row(y)
		walled := row<<1 | 1 | 2<<width
		cost += y*bits.OnesCount32(row) + 3*bits.OnesCount32(walled^walled>>1) + 20*bits.OnesCount32(above&^row)
		above |= row
	}
	return cost
}
