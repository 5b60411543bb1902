package cli

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"

	"minofall/internal/base/disk"
	"minofall/internal/files/imports"
	"minofall/internal/game/replay"
	"minofall/internal/game/scenario"
)

type importCmd struct {
	Files []string `arg:"" name:"file" help:"TETR.IO replays (.ttr, .ttrm), or folders of them."`
}

// importedRound is what import prints for one player's round. Round and Seat count from 0, in the file's order.
type importedRound struct {
	File   string   `json:"file"`
	Round  int      `json:"round"`
	Seat   int      `json:"seat"`
	Name   string   `json:"name"`
	Pieces int      `json:"pieces"`
	Lines  int      `json:"lines"`
	Attack int      `json:"attack"`
	Board  []string `json:"board"`
	Replay string   `json:"replay"`
	// Known says that the game was in the library already.
	Known bool `json:"known,omitempty"`
}

func (cmd *importCmd) Run(c *invocation) error {
	var faults []error
	ctx, stop := context.WithCancel(context.Background())
	defer stop()
	imports.Add(ctx, c.dirs, cmd.Files, func(one *imports.Import, _ float32) {
		if one.Err != nil {
			faults = append(faults, fmt.Errorf("%s: %s", disk.Printable(one.File), disk.Printable(one.Err.Error())))
			return
		}
		faults = append(faults, leftOut(one.File, &one.Journal.Header))
		if err := printImport(c, one); err != nil {
			faults = append(faults, err)
			stop()
		}
	})
	return errors.Join(faults...)
}

func printImport(c *invocation, one *imports.Import) error {
	out := json.NewEncoder(c.Stdout)
	for i := range one.Results {
		r := &one.Results[i]
		status := r.Game.Status()
		err := out.Encode(importedRound{
			File: disk.ValidUTF8(one.File), Round: r.Round, Seat: r.Position, Name: r.Name,
			Pieces: status.Pieces, Lines: status.Lines, Attack: status.Attack, Board: scenario.Board(&r.Game),
			Replay: disk.ValidUTF8(one.Stored), Known: one.Known,
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// leftOut returns an error with a line for each round of an import that was left out, or nil.
func leftOut(path string, h *replay.Header) error {
	if h.Import == nil {
		return nil
	}
	var rounds []error
	for _, r := range h.Import.LeftOut {
		rounds = append(rounds,
			fmt.Errorf("%s: round %d is left out: %s", disk.Printable(path), r.Number+1, disk.Printable(r.Reason)))
	}
	return errors.Join(rounds...)
}
