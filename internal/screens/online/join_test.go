package online_test

import (
	"testing"

	"minofall/internal/base/i18n"
	"minofall/internal/online/host"
	"minofall/internal/screens/app/apptest"
)

func TestJoinSaysWhyItFindsNothingNearby(t *testing.T) {
	t.Parallel()
	r := apptest.New(t, t.TempDir())
	r.Settings.Online.Discovery = true
	r.Open("Online")
	r.Open("Join")
	r.Expect("join room", "Looking…", "appear here by themselves")
	for _, problem := range []i18n.Msg{host.NoAnswer, host.Firewalled, host.PortTaken} {
		r.Nearby.Problem = problem
		r.Wait(1)
		r.Expect("join room", string(problem))
	}
}

func TestJoinPromisesNoRoomsWhenItLooksNowhere(t *testing.T) {
	t.Parallel()
	r := apptest.New(t, t.TempDir())
	r.Open("Online")
	r.Open("Join")
	r.Expect("join room", "Not searched", "Paste an invite, or name a server")
}
