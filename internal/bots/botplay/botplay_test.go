package botplay_test

import (
	"bytes"
	"context"
	"errors"
	"flag"
	"testing"
	"testing/synctest"
	"time"

	"pgregory.net/rapid"

	"minofall/core"
	"minofall/internal/bots/bot"
	"minofall/internal/bots/botplay"
	"minofall/internal/game/play"
	"minofall/internal/game/replay"
	"minofall/internal/game/seat"
	"minofall/internal/game/seat/seattest"
)

//nolint:gochecknoglobals // flags have to be declared before the tests run
var ladder = flag.Bool("ladder", false, "play each strength against the one two below it")

// botSetup is an endless marathon for one strength, and a single round of versus for two.
func botSetup(t testing.TB, rulesName string, seed uint64, strengths ...int) seat.Setup {
	t.Helper()
	rules, err := core.Builtin(rulesName)
	if err != nil {
		t.Fatal(err)
	}
	setup := seat.Setup{Mode: seat.Marathon, Rules: rules, Seed: seed}
	if len(strengths) > 1 {
		setup.Mode, setup.Goal = seat.Versus, 1
	}
	for _, strength := range strengths {
		setup.Players = append(setup.Players, botplay.Player(strength))
	}
	return setup
}

func emptySeats(t rapid.TB, setup seat.Setup) *play.Session {
	t.Helper()
	s, err := play.Start(replay.Header{Setup: setup})
	if err != nil {
		t.Fatal(err)
	}
	return s
}

// playBots seats the built-in bots that a session's setup names, and plays for a time.
func playBots(s *play.Session, ms int) *play.Session {
	defer s.Close()
	for seat, p := range s.Battle().Setup().Players {
		s.SetController(seat, botplay.NewController(bot.New(p.Strength, s.Battle().Setup().Seed),
			botplay.PaceOf(p.Strength), botplay.WaitForAnswers()))
	}
	s.Advance(ms)
	s.Save()
	return s
}

func TestHeadlessRunsRepeatAndTheirReplaysVerify(t *testing.T) {
	setup := botSetup(t, "modern", 1, 6, 2)
	setup.Goal = 2
	var files [2][]byte
	var s *play.Session
	for i := range files {
		s = playBots(emptySeats(t, setup), replay.MaxMillis)
		files[i], _ = replay.Encode(s.Journal())
	}
	if !bytes.Equal(files[0], files[1]) {
		t.Error("two runs left different journals")
	}
	if m := s.Battle(); m.Outcome() != seat.Reached || m.Wins(0) != 2 {
		t.Errorf("the match ended %q at %d to %d", m.Outcome(), m.Wins(0), m.Wins(1))
	}
	journal, _, err := replay.Decode(files[0])
	if err != nil {
		t.Fatal(err)
	}
	if end, err := play.Finish(journal); err != nil || end.Battle.Seat(0).Hash() != s.Battle().Seat(0).Hash() ||
		end.Battle.Seat(1).Hash() != s.Battle().Seat(1).Hash() {
		t.Errorf("the replay ends differently: %v", err)
	}
}

func TestSwappingSeatsMirrorsAMatch(t *testing.T) {
	a := playBots(emptySeats(t, botSetup(t, "modern", 2, 5, 4)), replay.MaxMillis).Battle()
	b := playBots(emptySeats(t, botSetup(t, "modern", 2, 4, 5)), replay.MaxMillis).Battle()
	if a.Now() != b.Now() || a.Winner() != 1-b.Winner() || *a.Seat(0).Stats() != *b.Seat(1).Stats() ||
		*a.Seat(1).Stats() != *b.Seat(0).Stats() {
		t.Errorf("seat %d won at %d ms, then seat %d at %d ms", a.Winner(), a.Now(), b.Winner(), b.Now())
	}
}

// spy notes the move that an engine likes best.
type spy struct {
	bot.Engine
	chosen bot.Move
}

func (w *spy) Think(ctx context.Context, state bot.State, allowed time.Duration) ([]bot.Move, error) {
	moves, err := w.Engine.Think(ctx, state, allowed)
	if len(moves) > 0 {
		w.chosen = moves[0]
	}
	return moves, err
}

func TestEveryPieceLocksWhereTheEngineChoseUnderEveryRuleSet(t *testing.T) {
	pieces := 80
	if testing.Short() {
		pieces = 30
	}
	// Stored replays have retro and arcade with buttons that act at once, and any file may choose either way.
	files := []string{
		"base = 'retro'\nbuttons.act = 'at-once'", "base = 'arcade'\nbuttons.act = 'at-once'",
		"base = 'league'\nbuttons.act = 'shift-then-turn'\ndrop.soft_interval = 1",
	}
	for _, name := range core.BuiltinNames() {
		files = append(files, "base = '"+name+"'")
	}
	for _, name := range files {
		rules, err := core.ParseRules(core.RuleFile{Name: "test", Text: []byte(name)}, nil)
		if err != nil {
			t.Fatal(err)
		}
		setup, traits := botSetup(t, "modern", 3, 7), rules.Traits()
		setup.Rules = rules
		for _, setup.Level = range []int{traits.FirstLevel, min(traits.LastStartLevel, 500)} {
			s, engine := emptySeats(t, setup), &spy{Engine: bot.New(7, 0)}
			s.SetController(0,
				botplay.NewController(engine, botplay.Pace{PiecesPerSecond: 1.5}, botplay.WaitForAnswers()))
			for m := s.Battle(); m.Seat(0).Stats().Pieces < pieces && !m.Over(); s.Log().Reset() {
				chosen := engine.chosen
				s.Advance(1)
				for _, e := range s.Log()[0] {
					locked := bot.Move{Piece: e.Piece, Spin: e.Clear.Spin}
					if e.Type == core.Locked &&
						(setup.Rules.Cells(e.Piece) != setup.Rules.Cells(chosen.Piece) || locked.Spin != chosen.Spin) {
						t.Errorf("%s, level %d: chose %v, locked %v", name, setup.Level, chosen, locked)
					}
				}
			}
			s.Close()
			if s.Battle().Over() {
				t.Errorf("%s, level %d: over after %d pieces", name, setup.Level, s.Battle().Seat(0).Stats().Pieces)
			}
		}
	}
}

func TestBotsFightUnderEveryRuleSet(t *testing.T) {
	for _, name := range core.BuiltinNames() {
		s := playBots(emptySeats(t, botSetup(t, name, 11, 6, 1)), replay.MaxMillis)
		if m := s.Battle(); s.Fault() != nil || m.Outcome() != seat.Reached || m.Winner() != 0 ||
			m.Seat(0).Stats().Lines == 0 {
			t.Errorf("%s: seat %d won, %q: %v", name, m.Winner(), m.Outcome(), s.Fault())
		}
	}
}

func TestBotsNeverForfeitUnderAnyRules(t *testing.T) {
	seattest.Check(t, func(t *rapid.T, rules *core.Rules) {
		setup := seattest.Setup(t, rules,
			rapid.SampledFrom([]seat.Mode{seat.Versus, seat.Zen, seat.Dig}).Draw(t, "mode"))
		for seat := range setup.Players {
			setup.Players[seat].Strength = 5
		}
		if err := playBots(emptySeats(t, setup), 2000).Fault(); err != nil {
			t.Fatal(err)
		}
	})
}

func TestABotKeepsItsPaceAndSpacesItsPresses(t *testing.T) {
	s := emptySeats(t, botSetup(t, "modern", 4, 3))
	defer s.Close()
	s.SetController(0, botplay.NewController(bot.New(3, 0), botplay.Pace{PiecesPerSecond: 2}, botplay.WaitForAnswers()))
	for keys := 0; s.Battle().Now() < 20_000; keys = s.Battle().Seat(0).Stats().Keys {
		s.Advance(1)
		if s.Battle().Seat(0).Stats().Keys > keys+1 {
			t.Fatalf("several presses at %d ms", s.Battle().Now())
		}
	}
	if got := s.Battle().Seat(0).Stats().Pieces; got != 40 {
		t.Errorf("%d pieces in 20 s", got)
	}
}

func TestABotPlaysOnThroughPausesAndAResume(t *testing.T) {
	s := emptySeats(t, botSetup(t, "retro", 5, 6))
	s.SetController(0, botplay.NewController(bot.New(6, 0), botplay.PaceOf(6), botplay.WaitForAnswers()))
	for range 300 {
		s.Advance(100)
		s.ReleaseAll()
	}
	s.Close()
	before := s.Battle().Seat(0).Stats().Pieces
	resumed, err := play.Resume(s.Journal())
	if err != nil {
		t.Fatal(err)
	}
	if m := playBots(resumed, 30_000).Battle(); before < 15 || m.Seat(0).Stats().Pieces < before+15 || m.Over() {
		t.Errorf("%d pieces, then %d in all", before, m.Seat(0).Stats().Pieces)
	}
}

// stub is an engine that thinks as a test tells it to.
type stub struct {
	think  func(context.Context, bot.State) ([]bot.Move, error)
	closed chan struct{}
}

func newStub(think func(context.Context, bot.State) ([]bot.Move, error)) *stub {
	return &stub{think, make(chan struct{})}
}

func (p *stub) Think(ctx context.Context, state bot.State, _ time.Duration) ([]bot.Move, error) {
	return p.think(ctx, state)
}

func (p *stub) Close() error {
	close(p.closed)
	return nil
}

func TestForfeits(t *testing.T) {
	crash := errors.New("crashed")
	for name, c := range map[string]struct {
		moves     []bot.Move
		err, want error
	}{
		"an error": {err: crash, want: crash},
		"a move in air": {
			moves: []bot.Move{{Piece: core.Piece{Kind: core.T, X: 3, Y: 9}}}, want: botplay.ErrIllegalMoves,
		},
		"no move at all": {},
	} {
		s := emptySeats(t, botSetup(t, "modern", 6, 1, 1))
		s.SetController(1, botplay.NewController(newStub(func(context.Context, bot.State) ([]bot.Move, error) {
			return c.moves, c.err
		}), botplay.PaceOf(10), botplay.WaitForAnswers()))
		s.Advance(60_000)
		s.Close()
		m := s.Battle()
		if !errors.Is(s.Fault(), c.want) || (m.Outcome() == seat.Forfeited) != (c.want != nil) || m.Winner() != 0 {
			t.Errorf("%s: seat %d won, %q: %v", name, m.Winner(), m.Outcome(), s.Fault())
		}
	}
}

// synctest.Wait lets the engine finish between frames, so the game's clock cannot outrun it on a busy machine.
func TestAdvanceNeverWaitsForAnAnswerAndALateOneIsNoForfeit(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := emptySeats(t, botSetup(t, "modern", 7, 4))
		release, inner := make(chan struct{}), bot.New(4, 0)
		s.SetController(0,
			botplay.NewController(newStub(func(ctx context.Context, state bot.State) ([]bot.Move, error) {
				<-release
				return inner.Think(ctx, state, 0)
			}), botplay.PaceOf(4)))
		defer s.Close()
		m := s.Battle().Seat(0)
		s.Advance(30_000) // the first piece locks by itself
		if keys := m.Stats().Keys; keys > 0 {
			t.Errorf("%d presses before any answer", keys)
		}
		close(release)
		for m.Stats().Keys < 20 && !m.Over() {
			synctest.Wait()
			s.Advance(s.Idle())
		}
		if m.Over() {
			t.Errorf("the game ended %q: %v", m.Outcome(), s.Fault())
		}
	})
}

func TestCloseWaitsOnlyOnceForStuckEngines(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s, release := emptySeats(t, botSetup(t, "modern", 8, 1, 1)), make(chan struct{})
		defer close(release)
		for seat := range 2 {
			s.SetController(seat, botplay.NewController(newStub(func(context.Context, bot.State) ([]bot.Move, error) {
				<-release
				return nil, nil
			}), botplay.PaceOf(1)))
		}
		s.Advance(10)
		began := time.Now() // by synctest's own clock
		s.Close()
		if time.Since(began) != 400*time.Millisecond {
			t.Errorf("it waited %v", time.Since(began))
		}
	})
}

func TestSeatBotsFillsOnlyBotsSeatsAndStandsInForAnUnknownName(t *testing.T) {
	setup := botSetup(t, "modern", 9, 0, 99, 5)
	setup.Players[2].Name = "gone"
	s := emptySeats(t, setup)
	defer s.Close()
	var asked []string
	botplay.SeatBots(s, func(name string) []string {
		asked = append(asked, name)
		return nil
	}, botplay.WaitForAnswers())
	s.Advance(2000)
	for seat, p := range setup.Players {
		if played := s.Battle().Seat(seat).Stats().Pieces > 0; played != p.IsBot() {
			t.Errorf("seat %d played: %t", seat, played)
		}
	}
	if len(asked) != 1 || asked[0] != "gone" || s.Fault() != nil {
		t.Errorf("it looked up %q, with the fault %v", asked, s.Fault())
	}
}

func TestCloseCancelsAQuestionAndClosesTheEngine(t *testing.T) {
	s := emptySeats(t, botSetup(t, "modern", 8, 1))
	engine := newStub(func(ctx context.Context, _ bot.State) ([]bot.Move, error) {
		<-ctx.Done()
		return nil, ctx.Err()
	})
	s.SetController(0, botplay.NewController(engine, botplay.PaceOf(1)))
	s.Advance(10)
	s.Close()
	<-engine.closed
	s.Close()
	s.Advance(10)
	if s.Fault() != nil {
		t.Error(s.Fault())
	}
}

func TestEachStrengthBeatsTheOneTwoBelow(t *testing.T) {
	if !*ladder {
		t.Skip("it takes a minute; ask for it with -ladder")
	}
	const games = 20
	for strength := 3; strength <= bot.MaxStrength; strength++ {
		wins, pieces, attack := 0, 0, 0
		for game := range uint64(games) {
			setup := botSetup(t, "modern", 1000+game, strength, strength-2)
			m := playBots(emptySeats(t, setup), replay.MaxMillis).Battle()
			wins, pieces, attack = wins+m.Wins(0), pieces+m.Seat(0).Stats().Pieces, attack+m.Seat(0).Stats().Attack
		}
		t.Logf("%d against %d: %d of %d, %.2f rows a piece",
			strength, strength-2, wins, games, float64(attack)/float64(pieces))
		if wins <= games/2 {
			t.Errorf("strength %d won only %d", strength, wins)
		}
	}
}
