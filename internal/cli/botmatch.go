package cli

import (
	"cmp"
	stdcontext "context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"syscall"
	"time"

	"github.com/mattn/go-shellwords"

	"minofall/core"
	"minofall/internal/bot"
	"minofall/internal/match"
	"minofall/internal/play"
	"minofall/internal/replay"
	"minofall/internal/store"
	"minofall/internal/tbp"
)

type botMatchCmd struct {
	Opponent string  `required:"" placeholder:"COMMAND" help:"The outside bot. Quotes group words; no shell is run."`
	Games    int     `default:"20" placeholder:"N" help:"How many games; 20 by default."`
	Seed     uint64  `placeholder:"N" help:"The first game's seed. Each next game adds one."`
	Strength int     `default:"10" placeholder:"N" help:"How well ours plays, from 1 to 10 (the default)."`
	Pace     float64 `default:"2.5" placeholder:"N" help:"Pieces a second of game time, for both; 2.5 by default."`
	Think    int     `default:"10" placeholder:"MS" help:"Real time to think about a piece, for both; 10 by default."`
	Pieces   int     `default:"800" placeholder:"N" help:"A game is drawn once both have placed this many; 800 by default."`
}

// contest is what bot match prints. Seconds is real time, not the games'.
type contest struct {
	Games    int        `json:"games"`
	Draws    int        `json:"draws"`
	Ours     contestant `json:"ours"`
	Opponent contestant `json:"opponent"`
	Seconds  float64    `json:"seconds"`
}

// contestant is one side's totals. A forfeit is also the other side's win.
type contestant struct {
	Wins           int     `json:"wins"`
	Forfeits       int     `json:"forfeits"`
	Pieces         int     `json:"pieces"`
	Attack         int     `json:"attack"`
	AttackPerPiece float64 `json:"attack_per_piece"`
	// ThinkMillis is the mean time that a move really took, which shows a bot that overstays.
	ThinkMillis float64 `json:"think_ms"`

	thoughts int
	thinking time.Duration
}

func (cmd *botMatchCmd) Run(c *context) error {
	if err := cmp.Or(
		checkRange("--games", cmd.Games, 1, 100_000), checkRange("--strength", cmd.Strength, 1, bot.MaxStrength),
		checkRange("--pace", cmd.Pace, 0.5, 100), checkRange("--think", cmd.Think, 1, 60_000),
		checkRange("--pieces", cmd.Pieces, 1, 10_000),
	); err != nil {
		return err
	}
	command, err := splitCommand(cmd.Opponent)
	if err != nil {
		return err
	}
	if _, err := exec.LookPath(command[0]); err != nil {
		return fmt.Errorf("cannot start %q: %w", command[0], store.Cause(errors.Unwrap(err)))
	}
	// The opponent is in a process group of its own, out of Ctrl+C's reach, so it is for us to end it.
	ctx, release := signal.NotifyContext(stdcontext.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer release()

	var total contest
	began := time.Now()
	for total.Games < cmd.Games {
		if err := cmd.playGame(ctx, c, command, &total); err != nil {
			return err
		}
	}
	total.Seconds = time.Since(began).Seconds()
	return json.NewEncoder(c.Stdout).Encode(total)
}

// splitCommand honours quotes, and gives no other character a meaning that only a shell could keep.
func splitCommand(line string) ([]string, error) {
	var parser shellwords.Parser
	parser.SetExcludeSeparators([]rune(";&|<>()`")...)
	// On Windows a backslash is part of a path, not an escape.
	words, err := parser.Parse(filepath.ToSlash(line))
	switch {
	case err != nil:
		return nil, usageError{errors.New("--opponent has a quote that is never closed, or ends in a backslash")}
	case len(words) == 0:
		return nil, usageError{errors.New("--opponent names no program")}
	}
	return words, nil
}

// playGame plays the next game and adds it to the total. The opponent is started
// afresh for each, so that one fault costs it one game.
func (cmd *botMatchCmd) playGame(ctx stdcontext.Context, c *context, command []string, total *contest) error {
	seed, ourSeat := cmd.Seed+uint64(total.Games), total.Games%2
	session, err := cmd.startSession(seed)
	if err != nil {
		return err
	}
	defer session.Close()
	opponent := tbp.LaunchInTurns(command)
	// Closing the opponent ends any wait for it.
	defer stdcontext.AfterFunc(ctx, func() { opponent.Close() })()
	pace := play.Pace{PiecesPerSecond: cmd.Pace, Thinking: time.Duration(cmd.Think) * time.Millisecond}
	session.Seat(ourSeat, timedMind{bot.New(cmd.Strength, seed), &total.Ours}, pace)
	session.Seat(1-ourSeat, timedMind{opponent, &total.Opponent}, pace)

	m, label := session.Match(), fmt.Sprintf("game %d of %d", total.Games+1, cmd.Games)
	placed := func() int { return min(m.Stats(0).Pieces, m.Stats(1).Pieces) }
	for reported := time.Now(); !m.Over() && m.Rounds() == 0 && placed() < cmd.Pieces && ctx.Err() == nil; {
		session.Log().Reset()
		session.Advance(1)
		if time.Since(reported) >= progressEvery && !m.Over() {
			reported = time.Now()
			fmt.Fprintf(c.Stderr, "%s: %d pieces so far\n", label, placed())
		}
	}
	if ctx.Err() != nil {
		return fmt.Errorf("interrupted in %s", label)
	}
	verdict := total.add(m, ourSeat)
	if fault := session.Fault(); fault != nil {
		verdict += fmt.Sprintf(" by forfeit (%v)", fault)
	}
	fmt.Fprintf(c.Stderr, "%s: %s after %d pieces; the score is %d-%d\n", label, verdict, placed(), total.Ours.Wins, total.Opponent.Wins)
	return nil
}

func (cmd *botMatchCmd) startSession(seed uint64) (*play.Session, error) {
	// The protocol cannot tell a bot about gravity, which would put its moves out of
	// reach. So there is none, and no rise in level to make ours play as if there were.
	rules, err := core.ParseRules(core.RuleFile{Name: "contest", Text: []byte(`levels.by = "never"`)}, nil)
	if err != nil {
		return nil, err
	}
	player := play.BotPlayer(cmd.Strength)
	session, err := play.Start(replay.Header{Setup: match.Setup{
		Mode: match.Versus, Rules: rules, Goal: 1, Seed: seed, NoGravity: true, Players: []match.Player{player, player},
	}})
	if err != nil {
		return nil, err
	}
	session.Headless()
	return session, nil
}

// add books a finished game, and says how it went.
func (c *contest) add(m *match.Match, ourSeat int) (verdict string) {
	c.Games++
	c.Ours.add(m, ourSeat)
	c.Opponent.add(m, 1-ourSeat)
	switch m.Winner() {
	case match.Nobody:
		c.Draws++
		return "drawn"
	case ourSeat:
		return "ours wins"
	default:
		return "the opponent wins"
	}
}

func (c *contestant) add(m *match.Match, seat int) {
	if m.Winner() == seat {
		c.Wins++
	} else if m.Outcome() == match.Forfeited {
		c.Forfeits++
	}
	c.Pieces += m.Stats(seat).Pieces
	c.Attack += m.Stats(seat).Attack
	c.AttackPerPiece = float64(c.Attack) / float64(max(c.Pieces, 1))
	c.ThinkMillis = c.thinking.Seconds() * 1000 / float64(max(c.thoughts, 1))
}

// timedMind books the time of each thought to a contestant.
type timedMind struct {
	bot.Mind
	account *contestant
}

func (t timedMind) Think(ctx stdcontext.Context, sight bot.Sight, allowed time.Duration) ([]bot.Move, error) {
	began := time.Now()
	moves, err := t.Mind.Think(ctx, sight, allowed)
	t.account.thoughts++
	t.account.thinking += time.Since(began)
	return moves, err
}
