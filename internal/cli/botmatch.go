package cli

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os/exec"
	"os/signal"
	"path/filepath"
	"time"

	"github.com/mattn/go-shellwords"

	"minofall/core"
	"minofall/internal/base/disk"
	"minofall/internal/bots/bot"
	"minofall/internal/bots/botplay"
	"minofall/internal/bots/tbp"
	"minofall/internal/game/battle"
	"minofall/internal/game/play"
	"minofall/internal/game/replay"
	"minofall/internal/game/seat"
)

type botMatchCmd struct {
	Opponent string  `required:"" placeholder:"COMMAND" help:"The outside bot. Quotes group words; no shell is run."`
	Games    int     `default:"20" placeholder:"N" help:"How many games; 20 by default."`
	Seed     uint64  `placeholder:"N" help:"The first game's seed. Each next game adds one."`
	Strength int     `default:"10" placeholder:"N" help:"How well ours plays, from 1 to 10 (the default)."`
	Pace     float64 `default:"2.5" placeholder:"N" help:"Pieces a second of game time, for both; 2.5 by default."`
	Think    int     `default:"10" placeholder:"MS" help:"Real time to think about a piece, for both; 10 by default."`
	Pieces   int     `default:"800" placeholder:"N" help:"A game is drawn once both have placed this many; 800 by default."`
	Blind    bool    `help:"Tell ours no more than the protocol tells the opponent, and allow it no half turns."`
}

// matchTotals is what bot match prints. Seconds is real time, not the games'.
type matchTotals struct {
	Games    int        `json:"games"`
	Draws    int        `json:"draws"`
	Ours     sideTotals `json:"ours"`
	Opponent sideTotals `json:"opponent"`
	Seconds  float64    `json:"seconds"`
}

// sideTotals is one side's totals. A forfeit is also the other side's win.
type sideTotals struct {
	Wins           int     `json:"wins"`
	Forfeits       int     `json:"forfeits"`
	Pieces         int     `json:"pieces"`
	Attack         int     `json:"attack"`
	AttackPerPiece float64 `json:"attack_per_piece"`
	// ThinkMillis is the mean time that a move really took, which shows whether a bot takes more than it is allowed.
	ThinkMillis float64 `json:"think_ms"`
	// NodesPerMove is the mean number of positions searched. An outside bot need not say, and then it is zero.
	NodesPerMove float64 `json:"nodes_per_move"`

	nodes    int64
	answers  int
	thinking time.Duration
}

func (cmd *botMatchCmd) Run(c *invocation) error {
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
		return fmt.Errorf("cannot start %q: %w", command[0], disk.Cause(errors.Unwrap(err)))
	}
	// The opponent is in a process group of its own, out of Ctrl+C's reach, so we must end it ourselves.
	ctx, release := signal.NotifyContext(context.Background(), EndSignals()...)
	defer release()

	var total matchTotals
	began := time.Now()
	for total.Games < cmd.Games {
		if err := cmd.playGame(ctx, c, command, &total); err != nil {
			return err
		}
	}
	total.Seconds = time.Since(began).Seconds()
	return json.NewEncoder(c.Stdout).Encode(total)
}

// splitCommand honours quotes, and treats the shell's other special characters as plain text.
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
func (cmd *botMatchCmd) playGame(ctx context.Context, c *invocation, command []string, total *matchTotals) error {
	seed, ourSeat := cmd.Seed+uint64(total.Games), total.Games%2
	session, err := cmd.startSession(seed)
	if err != nil {
		return err
	}
	defer session.Close()
	builtin := bot.New(cmd.Strength, seed)
	ours := builtin
	if cmd.Blind {
		ours, err = tbp.Blind(builtin)
		if err != nil {
			return err
		}
	}
	opponent := tbp.LaunchInTurns(command)
	// Closing the opponent ends any wait for it.
	defer context.AfterFunc(ctx, func() { opponent.Close() })()
	pace := botplay.Pace{PiecesPerSecond: cmd.Pace, Thinking: time.Duration(cmd.Think) * time.Millisecond}
	wait := botplay.WaitForAnswers()
	session.SetController(ourSeat, botplay.NewController(timedEngine{ours, &total.Ours}, pace, wait))
	session.SetController(1-ourSeat, botplay.NewController(timedEngine{opponent, &total.Opponent}, pace, wait))

	b, label := session.Battle(), fmt.Sprintf("game %d of %d", total.Games+1, cmd.Games)
	placed := func() int { return min(b.Seat(0).Stats().Pieces, b.Seat(1).Stats().Pieces) }
	for reported := time.Now(); !b.Over() && b.Rounds() == 0 && placed() < cmd.Pieces && ctx.Err() == nil; {
		session.Log().Reset()
		session.Advance(1)
		if time.Since(reported) >= progressEvery && !b.Over() {
			reported = time.Now()
			fmt.Fprintf(c.Stderr, "%s: %d pieces so far\n", label, placed())
		}
	}
	if ctx.Err() != nil {
		return fmt.Errorf("interrupted in %s", label)
	}
	total.Ours.nodes += bot.NodesOf(builtin)
	total.Opponent.nodes += bot.NodesOf(opponent)
	verdict := total.add(b, ourSeat)
	if fault := session.Fault(); fault != nil {
		verdict += fmt.Sprintf(" by forfeit (%v)", fault)
	}
	fmt.Fprintf(c.Stderr, "%s: %s after %d pieces; the score is %d-%d\n",
		label, verdict, placed(), total.Ours.Wins, total.Opponent.Wins)
	return nil
}

func (cmd *botMatchCmd) startSession(seed uint64) (*play.Session, error) {
	// The protocol cannot tell a bot about gravity, which would put its moves out of
	// reach. So there is no gravity, and the level never rises, or ours would play for higher speeds.
	rules, err := core.ParseRules(core.RuleFile{Name: "bot match", Text: []byte(`levels.by = "never"`)}, nil)
	if err != nil {
		return nil, err
	}
	player := botplay.Player(cmd.Strength)
	return play.Start(replay.Header{Setup: seat.Setup{
		Mode: seat.Versus, Rules: rules, Goal: 1, Seed: seed, NoGravity: true, Players: []seat.Player{player, player},
	}})
}

// add counts a finished game, and says how it went.
func (t *matchTotals) add(b *battle.Battle, ourSeat int) (verdict string) {
	t.Games++
	t.Ours.add(b, ourSeat)
	t.Opponent.add(b, 1-ourSeat)
	switch b.Winner() {
	case battle.Nobody:
		t.Draws++
		return "drawn"
	case ourSeat:
		return "ours wins"
	default:
		return "the opponent wins"
	}
}

func (t *sideTotals) add(b *battle.Battle, index int) {
	if b.Winner() == index {
		t.Wins++
	} else if b.Outcome() == seat.Forfeited {
		t.Forfeits++
	}
	t.Pieces += b.Seat(index).Stats().Pieces
	t.Attack += b.Seat(index).Stats().Attack
	t.AttackPerPiece = float64(t.Attack) / float64(max(t.Pieces, 1))
	t.ThinkMillis = t.thinking.Seconds() * 1000 / float64(max(t.answers, 1))
	t.NodesPerMove = float64(t.nodes) / float64(max(t.answers, 1))
}

// timedEngine adds the time of each answer to a side's totals.
type timedEngine struct {
	bot.Engine
	totals *sideTotals
}

func (t timedEngine) Think(ctx context.Context, state bot.State, allowed time.Duration) ([]bot.Move, error) {
	began := time.Now()
	moves, err := t.Engine.Think(ctx, state, allowed)
	t.totals.answers++
	t.totals.thinking += time.Since(began)
	return moves, err
}
