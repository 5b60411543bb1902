package cli

import (
	"context"
	"encoding/json"
	"fmt"

	"minofall/internal/base/disk"
	"minofall/internal/teach/drill"
	"minofall/internal/teach/lesson"
)

type drillCmd struct {
	Kind   string `arg:"" help:"One of spin, build-spin, dig, stack, repair, decide, attack and perfect-clear."`
	Rating int    `default:"1200" placeholder:"R" help:"Aim at rating R, within 400 to 2800; 1200 by default."`
	Seed   uint64 `placeholder:"N" help:"The same seed gives the same exercises."`
	Count  int    `default:"1" placeholder:"N" help:"Print N different exercises."`
}

type drillLine struct {
	Board  []string     `json:"board"`
	Queue  string       `json:"queue"`
	Rating int          `json:"rating"`
	Goal   drillGoal    `json:"goal"`
	Moves  lesson.Moves `json:"moves"`
}

type drillGoal struct {
	Spin    int  `json:"spin,omitempty"`
	Spins   int  `json:"spins,omitempty"`
	Dig     bool `json:"dig,omitempty"`
	NoHoles bool `json:"no_holes,omitempty"`
	Height  int  `json:"height,omitempty"`
	Mend    bool `json:"mend,omitempty"`
	Attack  int  `json:"attack,omitempty"`
	Perfect bool `json:"perfect,omitempty"`
	Pieces  int  `json:"pieces"`
	Millis  int  `json:"millis,omitempty"`
}

func (cmd *drillCmd) Run(c *invocation) error {
	kind, err := drill.ParseKind(cmd.Kind)
	switch {
	case err != nil:
		return usageError{err}
	case cmd.Count < 1:
		return usageError{fmt.Errorf("--count must be 1 or more, not %d", cmd.Count)}
	case cmd.Rating < 1:
		return usageError{fmt.Errorf("--rating must be above zero, not %d", cmd.Rating)}
	}
	out, printed := json.NewEncoder(c.Stdout), 0
	for e, err := range drill.Series(context.Background(), kind, cmd.Rating, cmd.Seed) {
		if err != nil {
			return err
		}
		g := &e.Goal
		goal := drillGoal{
			g.Spin, g.Spins, g.Dig, g.NoHoles, g.Height, g.Mend, g.Cancel, g.Perfect, e.Pieces(), e.Millis,
		}
		if err := out.Encode(drillLine{e.Board, e.Queue, e.Rating, goal, e.Script()}); err != nil {
			return fmt.Errorf("writing the exercise: %w", disk.Cause(err))
		}
		printed++
		if printed == cmd.Count {
			break
		}
	}
	return nil
}
