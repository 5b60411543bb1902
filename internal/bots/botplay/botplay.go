// Package botplay lets a bot play a seat. An engine chooses where each piece goes, and
// a controller presses the buttons that take it there, at a chosen pace.
package botplay

import (
	"fmt"
	"time"

	"minofall/internal/bots/bot"
	"minofall/internal/bots/tbp"
	"minofall/internal/game/battle"
	"minofall/internal/game/play"
	"minofall/internal/game/seat"
)

// Player returns the player for a seat that a bot of some strength will take.
func Player(strength int) seat.Player {
	return seat.Player{Handling: bot.Handling(), Strength: strength}
}

// Pace is how fast a bot plays.
type Pace struct {
	// PiecesPerSecond is the speed that it aims for; zero is as fast as it can. It plays faster
	// when gravity would lock the piece too soon, and slower when the rules' delays hold it up.
	PiecesPerSecond float64
	// Thinking is the real time allowed for each move. Zero leaves that to the engine's own budget.
	Thinking time.Duration
}

// PaceOf returns the pace of the built-in bot at a strength, which is brought into range.
func PaceOf(strength int) Pace {
	paces := [bot.MaxStrength]float64{0.35, 0.5, 0.7, 0.9, 1.15, 1.45, 1.8, 2.25, 2.8, 3.5}
	return Pace{PiecesPerSecond: paces[min(max(strength, 1), bot.MaxStrength)-1]}
}

func (p Pace) millisPerPiece() int {
	if p.PiecesPerSecond > 0 {
		return int(min(max(1000/p.PiecesPerSecond+0.5, 1), 60_000))
	}
	return 1
}

// Option changes how a bot is run.
type Option func(*controller)

// WaitForAnswers holds the game's clock until the engine has answered, so that a run
// repeats exactly. Without it the game goes on while the engine thinks.
func WaitForAnswers() Option { return func(c *controller) { c.waits = true } }

// ThinkAmong lets no more of the bots that share a channel think at once than it has room for. Nil is no limit.
func ThinkAmong(thinkers chan struct{}) Option {
	return func(c *controller) { c.worker.thinkers = thinkers }
}

// SeatBots gives a controller to each seat whose player is a bot.
//
// A journal holds only an outside bot's name, never its command. commandOf looks that up
// in the player's own settings, and returns nil for an unknown name; it may itself be nil.
// The built-in bot stands in for one that is unknown or cannot play the rules.
func SeatBots(session *play.Session, commandOf func(name string) []string, options ...Option) {
	setup := session.Battle().Setup()
	for seat, p := range setup.Players {
		if !p.IsBot() {
			continue
		}
		var command []string
		if p.Name != "" && commandOf != nil && tbp.Supports(setup.Rules) {
			command = commandOf(p.Name)
		}
		if len(command) > 0 {
			session.SetController(seat, NewController(tbp.Launch(command), PaceOf(p.Strength), options...))
		} else {
			session.SetController(seat, ControllerFor(setup, seat, options...))
		}
	}
}

// ControllerFor returns the built-in bot as the controller of a seat, at the strength that its player has.
func ControllerFor(setup *seat.Setup, seat int, options ...Option) play.Controller {
	strength := setup.Players[seat].Strength
	return NewController(EngineFor(setup, seat, strength), PaceOf(strength), options...)
}

// EngineFor returns the built-in bot for a seat. Online, even the strongest has a little noise: two bots
// without any would make the same moves with the same pieces, and cancel each other's attacks for ever.
func EngineFor(setup *seat.Setup, seat, strength int) bot.Engine {
	const leastNoise = 200 // a fifth of a row
	skill := bot.SkillOf(strength)
	if setup.Online {
		skill.Noise = max(skill.Noise, leastNoise)
	}
	return skill.NewEngine(setup.Seed + uint64(seat))
}

// unrecorded is a battle without a journal.
type unrecorded struct {
	battle *battle.Battle
	log    battle.Log
}

func (u *unrecorded) Battle() *battle.Battle         { return u.battle }
func (u *unrecorded) Apply(seat int, c seat.Command) { u.battle.Apply(seat, c, &u.log) }

// RunHeadless has an engine play a solo game until it ends, or until the function enough returns
// true; that is called after each piece. It waits for each answer, and closes the engine at the end.
// It keeps no journal, so a journal's limits do not apply.
func RunHeadless(setup seat.Setup, engine bot.Engine, pace Pace, enough func(*seat.Seat) bool) (*seat.Seat, error) {
	c := NewController(engine, pace, WaitForAnswers())
	defer c.Wait()
	defer c.Stop()
	b, err := battle.New(setup)
	if err != nil {
		return nil, fmt.Errorf("setting up the game: %w", err)
	}
	game, s := &unrecorded{battle: b}, b.Seat(0)
	for asked := -1; !b.Over(); {
		if pieces := s.Stats().Pieces; pieces != asked {
			asked = pieces
			if enough(s) {
				break
			}
		}
		game.log[0] = game.log[0][:0]
		b.AdvanceTo(b.Now()+1, &game.log)
		if b.Over() {
			break
		}
		if err := c.Act(game, 0); err != nil {
			game.Apply(0, seat.Command{Verb: seat.Forfeit})
			return s, err
		}
	}
	return s, nil
}
