package cli

import (
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"minofall/core"
	"minofall/internal/bots/bot"
	"minofall/internal/bots/botplay"
	"minofall/internal/bots/movegen"
	"minofall/internal/files/config"
	"minofall/internal/game/seat"
	"minofall/internal/teach/review"
)

// progressEvery is how often a long run says how far it has come.
const progressEvery = 5 * time.Second

type botCmd struct {
	Perft botPerftCmd `cmd:"" help:"Count the ways to place a queue of pieces."`
	Play  botPlayCmd  `cmd:"" help:"Let the bot play alone, and print how it did."`
	Match botMatchCmd `cmd:"" help:"Play the bot against an outside one, and print how both did."`
	Host  botHostCmd  `cmd:"" help:"Host an online room for two, and play the bot in it."`
	Join  botJoinCmd  `cmd:"" help:"Play the bot in an online room."`
	TBP   botTBPCmd   `cmd:"" name:"tbp" help:"Offer the bot to another program, by the Tetris Bot Protocol."`
}

type botPerftCmd struct {
	Queue string `arg:"" help:"The pieces, such as IOLJSZ. Each one multiplies the time by about 25."`
}

func (cmd *botPerftCmd) Run(c *invocation) error {
	var queue []core.Kind
	for _, letter := range cmd.Queue {
		kind, err := core.ParseKind(letter)
		if err != nil {
			return usageError{err}
		}
		queue = append(queue, kind)
	}
	if len(queue) == 0 {
		return usageError{errors.New("the queue has no pieces")}
	}
	rules, err := core.Builtin("modern")
	if err != nil {
		return err
	}
	began := time.Now()
	leaves := movegen.Perft(rules, queue)
	return json.NewEncoder(c.Stdout).Encode(struct {
		Leaves  int64   `json:"leaves"`
		Seconds float64 `json:"seconds"`
	}{leaves, time.Since(began).Seconds()})
}

type botPlayCmd struct {
	Strength int     `default:"10" placeholder:"N" help:"How well it plays, from 1 to 10 (the default)."`
	Pieces   int     `default:"1000" placeholder:"N" help:"Stop after this many pieces; 1000 by default."`
	Seed     uint64  `placeholder:"N" help:"The seed. One seed gives one game."`
	Rules    string  `default:"modern" placeholder:"NAME|FILE" help:"The rules; modern by default."`
	Mode     *string `enum:"${modes}" placeholder:"MODE" help:"Play this mode, for its goal: ${modesInWords}. Without it, an endless marathon for attack."`
	Goal     *int    `placeholder:"N" help:"The mode's goal: lines in marathon and sprint, minutes in ultra, rows in dig. By default its usual one."`
	Record   *string `placeholder:"FILE" help:"Also write the game as a replay."`
}

// botRun is what bot play prints. Seconds is real time, not the game's.
type botRun struct {
	Pieces  int     `json:"pieces"`
	Lines   int     `json:"lines"`
	Attack  int     `json:"attack"`
	Score   int64   `json:"score"`
	Level   int     `json:"level"`
	Over    bool    `json:"over"`
	Seconds float64 `json:"seconds"`
}

func (cmd *botPlayCmd) Run(c *invocation) error {
	if err := checkRange("--strength", cmd.Strength, 1, bot.MaxStrength); err != nil {
		return err
	}
	if cmd.Pieces < 1 {
		return usageError{fmt.Errorf("--pieces must be at least 1, not %d", cmd.Pieces)}
	}
	set := config.Rules(c.dirs).Find(cmd.Rules)
	if set.Err != nil {
		return set.Err
	}
	players := []seat.Player{botplay.Player(cmd.Strength)}
	setup := seat.Setup{Mode: seat.Marathon, Rules: set.Rules, Seed: cmd.Seed, Players: players}
	began := time.Now()
	reported := began
	engine := bot.New(cmd.Strength, cmd.Seed)
	if cmd.Mode != nil {
		setup.Mode = seat.Mode(*cmd.Mode)
		if setup.Mode.Spec().OncePerDay && set.ID != seat.DailyRules {
			return usageError{fmt.Errorf("--mode %s takes no --rules but %s", setup.Mode, seat.DailyRules)}
		}
		setup.Goal = setup.Mode.UsualGoal(set.Rules)
		engine = review.GoalFor(setup.Mode, set.Rules).NewEngine(cmd.Strength, cmd.Seed)
	}
	if cmd.Goal != nil {
		setup.Goal = *cmd.Goal
		if err := checkGoal(setup.Mode, setup.Goal); err != nil {
			return err
		}
	}
	enough := func(s *seat.Seat) bool {
		stats := s.Stats()
		if time.Since(reported) >= progressEvery {
			reported = time.Now()
			fmt.Fprintf(c.Stderr, "%d of %d pieces, %d lines, %d rows of attack\n",
				stats.Pieces, cmd.Pieces, stats.Lines, stats.Attack)
		}
		return stats.Pieces >= cmd.Pieces
	}
	var played *seat.Seat
	var err error
	if cmd.Record != nil {
		played, err = cmd.record(setup, set.ID, engine, enough)
	} else {
		played, err = botplay.RunHeadless(setup, engine, botplay.PaceOf(cmd.Strength), enough)
	}
	if err != nil {
		return err
	}
	s := played.Game().Status()
	run := botRun{s.Pieces, s.Lines, s.Attack, s.Score, s.Level, played.Over(), time.Since(began).Seconds()}
	return json.NewEncoder(c.Stdout).Encode(run)
}

// checkGoal says why a mode cannot be played to a goal, if it cannot.
func checkGoal(mode seat.Mode, goal int) error {
	switch spec := mode.Spec(); {
	case mode.AllowsGoal(goal):
		return nil
	case spec.Custom:
		return usageError{fmt.Errorf("--mode %s takes its goal from the rules, and no --goal", mode)}
	case spec.Unit == seat.NoUnit:
		return usageError{fmt.Errorf("--mode %s has no goal, so it takes no --goal", mode)}
	case spec.OncePerDay:
		return usageError{fmt.Errorf("--mode %s takes no --goal but %d", mode, spec.Goals[0])}
	case spec.Endless:
		return checkRange("--goal", goal, 0, seat.MaxGoal)
	default:
		return checkRange("--goal", goal, 1, seat.MaxGoal)
	}
}
