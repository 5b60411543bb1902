//go:build linux

package main

import (
	"slices"
	"time"

	"minofall/core"
	"minofall/internal/bots/bot"
	"minofall/internal/bots/botplay"
	"minofall/internal/game/play"
	"minofall/internal/game/replay"
	"minofall/internal/game/seat"
)

// game is one for the built-in bot to play. It comes out the same every time.
type game struct {
	mode     seat.Mode
	rules    string
	level    int // zero is the first
	seed     uint64
	strength int
	// pieces is how many the first seat places, unless the game ends sooner.
	pieces int
	// stopAt, unless it is zero, is the millisecond at which the recording stops.
	stopAt int
}

// moment is a game just after its first seat's piece has spawned.
type moment struct {
	// journal ends at this moment.
	journal replay.Journal
	at      int // milliseconds
	seats   []core.Game
}

func (m *moment) status() core.Status { return m.seats[0].Status() }

// record plays a game, and returns a moment for each piece and one for the end.
func (d *driver) record(g game) []moment {
	moments := []moment{{seats: make([]core.Game, 1)}} // callers can index it even after an error
	d.try(func() error {
		session, err := g.start()
		if err != nil {
			return err
		}
		defer session.Close()
		moments = g.play(session)
		return session.Fault()
	})
	return moments
}

func (g game) start() (*play.Session, error) {
	rules, err := core.Builtin(g.rules)
	if err != nil {
		return nil, err
	}
	// A solo seat is not marked as a bot's, so that its game is ranked and can be continued.
	players := []seat.Player{{Handling: bot.Handling()}}
	if g.mode == seat.Versus {
		players = []seat.Player{botplay.Player(g.strength), botplay.Player(g.strength - 1)}
	}
	session, err := play.Start(replay.Header{
		Setup: seat.Setup{
			Mode: g.mode, Rules: rules, Goal: g.mode.UsualGoal(rules), Level: max(g.level, rules.Traits().FirstLevel),
			Seed: g.seed, Players: players,
		},
		RulesID: g.rules, Started: time.Date(2026, 1, 1, 12, int(g.seed), 0, 0, time.UTC),
	})
	if err != nil {
		return nil, err
	}
	for seat := range players {
		// A lower strength for each further seat keeps the wells from mirroring each other.
		strength := g.strength - seat
		session.SetController(seat,
			botplay.NewController(bot.New(strength, g.seed), botplay.PaceOf(strength), botplay.WaitForAnswers()))
	}
	return session, nil
}

func (g game) play(session *play.Session) (moments []moment) {
	b := session.Battle()
	for placed, ended := -1, false; placed < g.pieces && !ended; session.Log().Reset() {
		session.Advance(1)
		ended = b.Over() || b.Now() == g.stopAt
		_, inPlay := b.Seat(0).Game().Piece()
		if pieces := b.Seat(0).Stats().Pieces; (inPlay && pieces > placed) || ended {
			placed = pieces
			session.Save()
			m := moment{journal: *session.Journal(), at: b.Now()}
			for seat := range b.Seats() {
				m.seats = append(m.seats, *b.Seat(seat).Game())
			}
			moments = append(moments, m)
		}
	}
	return moments
}

// file returns the replay of a game up to a moment.
func (d *driver) file(m moment) (data []byte) {
	d.try(func() (err error) { data, err = replay.Encode(&m.journal); return err })
	return data
}

// best returns the index, in the later half of a game, that scores highest.
func best(moments []moment, score func(i int) int) int {
	found := len(moments) / 2
	for i := found; i < len(moments); i++ {
		if score(i) > score(found) {
			found = i
		}
	}
	return found
}

// fullness is the height of the lowest stack, or zero if any is near the top.
func fullness(m moment) int {
	var heights []int
	for i := range m.seats {
		height := m.seats[i].StackHeight()
		if height > m.seats[i].Rules().Traits().Height*2/3 {
			return 0
		}
		heights = append(heights, height)
	}
	if len(heights) == 0 {
		return 0
	}
	return slices.Min(heights)
}

func last[T any](list []T) T { return list[len(list)-1] }
