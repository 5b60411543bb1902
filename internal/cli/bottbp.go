package cli

import (
	"context"
	"fmt"

	"minofall/internal/base/disk"
	"minofall/internal/bots/bot"
	"minofall/internal/bots/tbp"
)

type botTBPCmd struct {
	Strength int `default:"10" placeholder:"N" help:"How well it plays, from 1 to 10 (the default)."`
}

func (cmd *botTBPCmd) Run(c *invocation) error {
	if err := checkRange("--strength", cmd.Strength, 1, bot.MaxStrength); err != nil {
		return err
	}
	engine := bot.New(cmd.Strength, 0)
	defer engine.Close()
	server := tbp.ServerConfig{
		Engine: engine, Name: "Minofall", Version: c.Version, Author: "The Minofall developers", Log: c.Stderr,
	}
	if err := tbp.Serve(context.Background(), server, c.Stdin, c.Stdout); err != nil {
		return fmt.Errorf("talking to the game: %w", disk.Cause(err))
	}
	return nil
}
