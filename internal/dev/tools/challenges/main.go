// Challenges plays the gold run of each challenge that lacks a sound one, and stores it as a replay.
// Its player sees only what a person would, and presses buttons at a person's pace.
//
//	challenges [-seeds N] FOLDER [ID...]
//
// A challenge that is named is played again in any case.
package main

import (
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"slices"
	"time"

	"minofall/core"
	"minofall/internal/game/challenge"
	"minofall/internal/game/play"
	"minofall/internal/game/records"
	"minofall/internal/game/replay"
)

func main() {
	log.SetFlags(0)
	seeds := flag.Uint64("seeds", 200, "the most seeds to try for a challenge")
	flag.Parse()
	if flag.NArg() == 0 {
		log.Fatal("usage: challenges [-seeds N] FOLDER [ID...]")
	}
	if err := run(flag.Arg(0), flag.Args()[1:], *seeds); err != nil {
		log.Fatal(err)
	}
}

func run(folder string, named []string, seeds uint64) error {
	all, err := challenge.All()
	if err != nil {
		return err
	}
	for _, id := range named {
		if _, err := challenge.Load(id); err != nil {
			return err
		}
	}
	var failures []error
	for _, c := range all {
		if slices.Contains(named, c.ID) || (len(named) == 0 && !isProved(c)) {
			failures = append(failures, prove(c, filepath.Join(folder, c.ID+".mfr"), seeds))
		}
	}
	return errors.Join(failures...)
}

func isProved(c *challenge.Challenge) bool {
	journal, err := c.Proof()
	if err != nil {
		return false
	}
	result, err := play.Finish(journal)
	if err != nil {
		return false
	}
	game := records.Summarise(result)
	return game.LeaderboardKey == c.Key && c.MedalOf(&game) == challenge.Gold
}

// prove tries each seed from 1, and stores the first game that wins the gold.
func prove(c *challenge.Challenge, path string, seeds uint64) error {
	for seed := uint64(1); seed <= seeds; seed++ {
		session, err := attempt(c, seed)
		if err != nil {
			return fmt.Errorf("%s: %w", c.ID, err)
		}
		game := records.Summarise(session.Result())
		log.Printf("%s: seed %d: %d, for a gold of %d; %d pieces in %d ms; %s",
			c.ID, seed, game.Result(), c.Mark(challenge.Gold), game.Pieces, game.Duration, game.Outcome)
		if c.MedalOf(&game) != challenge.Gold {
			continue
		}
		file, err := replay.Encode(session.Journal())
		if err != nil {
			return err
		}
		return os.WriteFile(path, file, 0o644) //nolint:gosec // a source file
	}
	return fmt.Errorf("%s: no gold in %d seeds", c.ID, seeds)
}

func attempt(c *challenge.Challenge, seed uint64) (*play.Session, error) {
	header := c.Header()
	header.Seed, header.Started = seed, time.Date(2026, time.January, 1, 12, 0, 0, 0, time.UTC)
	header.Players[0].Handling = core.DefaultHandling()
	session, err := play.Start(header)
	if err != nil {
		return nil, err
	}
	choose, err := strategyFor(c)
	if err != nil {
		return nil, err
	}
	s, goal := session.Battle().Seat(0), c.Rules.Goal()
	h := hands{session: session, seat: s, choose: choose, pieceMillis: challenge.Stages()[c.Stage].PieceMillis}
	endless := goal.Target == 0 && goal.TimeLimit == 0 && goal.PieceLimit == 0
	for !s.Over() {
		h.playPiece()
		game := records.Summary{LeaderboardKey: c.Key, Duration: s.Now(), Count: s.Progress()}
		if endless && c.MedalFor(game.Result()) == challenge.Gold {
			session.Stop()
		}
	}
	return session, nil
}
