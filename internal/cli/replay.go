package cli

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"path/filepath"
	"runtime/debug"

	"minofall/internal/base/disk"
	"minofall/internal/files/imports"
	"minofall/internal/game/play"
	"minofall/internal/game/records"
	"minofall/internal/game/replay"
	"minofall/internal/game/scenario"
	"minofall/internal/game/seat"
	"minofall/internal/scene"
)

type replayCmd struct {
	Watch  replayWatchCmd  `cmd:"" help:"Open a replay in the viewer."`
	Info   replayInfoCmd   `cmd:"" help:"Print the end of a replay as JSON."`
	Verify replayVerifyCmd `cmd:"" help:"Check that replays are whole and play as they were recorded."`
}

// openReplay reads a replay of ours or of TETR.IO's. Of the second, it names the rounds that it leaves out.
func (c *invocation) openReplay(path string) (*replay.Journal, replay.Tail, error) {
	journal, tail, err := imports.OpenReplay(context.Background(), c.dirs, path)
	if err == nil {
		report(c.Stderr, leftOut(path, &journal.Header))
	}
	return journal, tail, err
}

func (c *invocation) playFile(path string) (play.Result, replay.Tail, error) {
	journal, tail, err := c.openReplay(path)
	if err != nil {
		return play.Result{}, tail, err
	}
	result, err := play.Finish(journal)
	if err != nil {
		return result, tail, fmt.Errorf("%s: %w", path, err)
	}
	return result, tail, nil
}

func damagedAfter(path string, ms int) error {
	return fmt.Errorf("%s: %w: only the part up to %s is good", path, replay.ErrDamaged, scene.ExactTime(ms))
}

type replayWatchCmd struct {
	File   string      `arg:"" help:"A replay, which may be TETR.IO's."`
	Import bool        `help:"Add a TETR.IO replay, or a folder of them, to the library first."`
	Window windowFlags `embed:""`
}

func (cmd *replayWatchCmd) Run(c *invocation) error {
	l, err := cmd.Window.launch(c)
	if err != nil {
		return err
	}
	l.Replay, l.Import = cmd.File, cmd.Import && (imports.IsImportable(cmd.File) || imports.IsFolder(cmd.File))
	if l.Import {
		return c.Launch(l) // the window says what it refuses, since a file manager shows no errors
	}
	// A bad file is refused before any window opens.
	if _, _, err := c.playFile(cmd.File); err != nil {
		return err
	}
	debug.FreeOSMemory() // the window reads the file again, and a large one should not be held twice
	return c.Launch(l)
}

type replayInfoCmd struct {
	File string `arg:"" help:"A replay, or the game in progress."`
}

type replayInfo struct {
	scenario.State
	Mode     seat.Mode    `json:"mode"`
	Rules    string       `json:"rules"`
	Duration int          `json:"duration_ms"`
	Finished bool         `json:"finished"`
	Outcome  seat.Outcome `json:"outcome,omitempty"`
	Goal     int          `json:"goal"`
	Seed     uint64       `json:"seed"`
	Ranked   bool         `json:"ranked"`
	Wins     []int        `json:"wins,omitempty"`
	Online   *onlineInfo  `json:"online,omitempty"`
}

type onlineInfo struct {
	// Seat is the one that the state describes, from 1.
	Seat    int          `json:"seat"`
	Watched bool         `json:"watched"`
	Players []playerInfo `json:"players"`
}

type playerInfo struct {
	Name      string `json:"name,omitempty"`
	Strength  int    `json:"strength,omitempty"`
	Team      int    `json:"team,omitempty"`
	Place     int    `json:"place,omitempty"`
	Won       bool   `json:"won"`
	Forfeited bool   `json:"forfeited"`
}

// addOnline describes the players of an online match. It spells out the control
// characters in other people's words, since JSON leaves some that a terminal obeys.
func (info *replayInfo) addOnline(result play.Result) {
	h := result.Header
	info.State, info.Rules = scenario.StateOf(result.Battle.Seat(h.Seat)), disk.Printable(info.Rules)
	info.Online = &onlineInfo{Seat: h.Seat + 1, Watched: h.Watched}
	for seat, p := range h.Players {
		o := records.OnlineOf(result.Battle, seat)
		player := playerInfo{disk.Printable(p.ShortName()), p.Strength, p.Team, o.Place, o.Won, o.Forfeited}
		info.Online.Players = append(info.Online.Players, player)
	}
}

func (cmd *replayInfoCmd) Run(c *invocation) error {
	result, tail, err := c.playFile(cmd.File)
	if err != nil {
		return err
	}
	s := records.Summarise(result)
	info := replayInfo{
		State: scenario.StateOf(result.Battle.Seat(0)), Mode: s.Mode, Rules: s.Rules, Duration: s.Duration,
		Finished: result.Battle.Over(), Outcome: s.Outcome, Goal: s.Goal,
		Seed: result.Header.Seed, Ranked: s.Ranked, Wins: s.Wins,
	}
	if result.Header.Online {
		info.addOnline(result)
	}
	info.Name, err = json.Marshal(disk.ValidUTF8(filepath.Base(cmd.File)))
	if err != nil {
		return err
	}
	if err := json.NewEncoder(c.Stdout).Encode(info); err != nil || tail != replay.Corrupt {
		return err
	}
	return damagedAfter(cmd.File, result.Battle.Now())
}

type replayVerifyCmd struct {
	Files []string `arg:"" name:"file" help:"Replays."`
}

func (cmd *replayVerifyCmd) Run(c *invocation) error {
	var faults []error
	for _, path := range cmd.Files {
		result, tail, err := c.playFile(path)
		switch {
		case err != nil:
		case tail == replay.Corrupt:
			err = damagedAfter(path, result.Battle.Now())
		case tail == replay.Torn:
			end := scene.ExactTime(result.Battle.Now())
			err = fmt.Errorf("%s: the replay is cut short; it opens up to %s", path, end)
		case !result.Battle.Over():
			_, err = fmt.Fprintf(c.Stdout, "%s: ok, unfinished\n", disk.Printable(path))
		default:
			_, err = fmt.Fprintf(c.Stdout, "%s: ok\n", disk.Printable(path))
		}
		faults = append(faults, err)
	}
	return errors.Join(faults...)
}
