// Package online is the screens of online play: the way into a room, the room, and its matches.
package online

import (
	"context"
	"time"

	"minofall/core"
	"minofall/internal/files/config"
	"minofall/internal/game/replay"
	"minofall/internal/online/client"
	"minofall/internal/online/protocol"
	"minofall/internal/view/ui"
)

// Network is how servers are reached. Its zero value is the real thing; tests put their own in its place.
type Network struct {
	Dial   func(server string, wake func()) client.Conn
	List   func(ctx context.Context, server string) ([]protocol.Listing, error)
	Browse func(wake func()) Browser
	Clock  func() time.Time
}

// Deps is what the screens need.
type Deps struct {
	// Choice is changed by the screens, which then call Save.
	Choice   *config.Online
	Save     func()
	Handling *core.Handling
	Look     *config.Look
	Rules    config.RuleFolder
	Network  Network
	// Wake asks for a frame, from any goroutine.
	Wake func()

	// Begin starts the session that the program pumps, and End closes it.
	Begin func(Target) *Session
	End   func()
	// LeaveRoom closes the Room screen, and those above it.
	LeaveRoom func() ui.Request
	Settings  func(config.RuleSet) ui.Request

	BeginDraft func() Draft
	// Replay returns the routes to the screens of one match's replay.
	Replay func() (watch, review func(*replay.Journal) ui.Request)
}

// Draft keeps a match on disk while it is played.
type Draft interface {
	Save(*replay.Journal)
	// File moves it to the replays.
	File(*replay.Journal)
}
