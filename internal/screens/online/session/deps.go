// Package session is the player's stay in one online room, which the screens of online play share.
package session

import (
	"cmp"
	"context"
	"crypto/rand"
	mathrand "math/rand/v2"
	"strconv"
	"time"

	"minofall/core"
	"minofall/internal/files/config"
	"minofall/internal/files/store"
	"minofall/internal/game/records"
	"minofall/internal/game/replay"
	"minofall/internal/online/host"
	"minofall/internal/online/link"
	"minofall/internal/online/protocol"
	"minofall/internal/screens/rulepicker"
	"minofall/internal/view/ui"
)

// Network is how servers are reached. Its zero value is the real thing; tests put their own in its place.
type Network struct {
	Dial   func(server string, wake func()) link.Conn
	List   func(ctx context.Context, server string) ([]protocol.Listing, error)
	Browse func(wake func()) Browser
	Host   func(host.Options) (*Hosted, error)
	Clock  func() time.Time
}

// Deps is what the screens need.
type Deps struct {
	// Choice is changed by the screens, which then call Save.
	Choice   *config.Online
	Save     func()
	Handling *core.Handling
	Look     *config.Look
	OnFault  *config.OnFault
	Rules    config.RuleFolder
	Store    *store.Store
	// Now dates the visits to rooms.
	Now     func() time.Time
	Network Network
	// Wake asks for a frame, from any goroutine.
	Wake func()

	// Begin starts the session that the program pumps, and End closes it.
	Begin func(Target) *Session
	End   func()
	// LeaveRoom closes the Room screen, and those above it.
	LeaveRoom func() ui.Request
	// OpenMatch opens the session's latest match.
	OpenMatch func() ui.Request
	Settings  func(config.RuleSet) ui.Request
	// Custom opens the Custom game screen, for the host.
	Custom rulepicker.OpenEditor
	// OpenFriends opens the list of the people that the player has met.
	OpenFriends func() ui.Request

	BeginDraft func() Draft
	// Replay returns the routes to the screens of one match's replay.
	Replay  func() (watch, review func(*replay.Journal) ui.Request)
	Figures func(*replay.Journal) ui.Request
	// Remark is the coach's: it says what a match has improved on, or returns "".
	Remark func(*records.Summary) string
}

// Draft keeps a match on disk while it is played.
type Draft interface {
	Save(*replay.Journal)
	// File moves it to the replays.
	File(*replay.Journal)
	Discard()
}

// Browser looks for rooms on the local network, as [host.Browser] does.
type Browser interface {
	Found() *host.Found
	Close()
}

// Introduce gives a player who is new to Online a name and an identity. Both are random, and so reveal nothing.
func (d Deps) Introduce(env *ui.Env) {
	if c := d.Choice; c.Name == "" || c.Identity == "" {
		c.Name = cmp.Or(c.Name, env.Trf("Player {{.}}", strconv.Itoa(1000+mathrand.IntN(9000))))
		c.Identity = cmp.Or(c.Identity, rand.Text())
		d.Save()
	}
}

// NamedServer returns the URL of the player's server, or "".
func (d Deps) NamedServer() string {
	server, _ := protocol.ParseServer(d.Choice.Server)
	return server
}
