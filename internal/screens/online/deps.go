// Package online is the screens of online play: the way into a room, the room, and its matches.
package online

import (
	"context"
	"time"

	"minofall/core"
	"minofall/internal/files/config"
	"minofall/internal/online/client"
	"minofall/internal/online/protocol"
	"minofall/internal/view/ui"
)

// Network is how servers are reached. Its zero value is the real thing; tests put their own in its place.
type Network struct {
	Dial  func(server string, wake func()) client.Conn
	List  func(ctx context.Context, server string) ([]protocol.Listing, error)
	Clock func() time.Time
}

// Deps is what the screens need.
type Deps struct {
	// Choice is changed by the screens, which then call Save.
	Choice   *config.Online
	Save     func()
	Handling *core.Handling
	Rules    config.RuleFolder
	Network  Network
	// Wake asks for a frame, from any goroutine.
	Wake func()

	// Begin starts the session that the program pumps, and End closes it.
	Begin func(Target) *Session
	End   func()
	// Match opens the session's match again, for someone who has left its screen.
	Match    func() ui.Request
	Settings func(config.RuleSet) ui.Request

	MatchDeps
}
