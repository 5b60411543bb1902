package room_test

import (
	"errors"
	"strings"
	"testing"

	"minofall/internal/online/protocol"
	"minofall/internal/online/room/roomtest"
)

func TestARoomPlaysTwistsAndTellsAnOlderClientToUpdate(t *testing.T) {
	n := roomtest.New(t, 1)
	create := n.Narrow(1, "twists.unlimited_hold = true", "twists.stack = 'invisible'", "goal.piece_limit = 1")
	equal(t, "an older server is sent a new key", strings.Contains(create.RuleFile, "twists"), false)
	players := n.Gather(create, 10, 10)
	var refusal *protocol.Refusal
	if err := n.Arrive(olderHello(nil), 0).Err; !errors.As(err, &refusal) || refusal.Reason != protocol.ClientOlder {
		t.Errorf("an older client got %v", err)
	}
	n.Play(players...)
	equal(t, "the stack is hidden", players[1].Own().Setup().Rules.Traits().HidesStack, true)
	players[1].TopOut()
	n.Until("the end", 5000, func() bool { return !n.Room.Playing() })
}

func TestNewKeysAreRefusedWhileAnOlderClientIsThere(t *testing.T) {
	n := roomtest.New(t, 1)
	host := n.Gather(n.Narrow(1), 0)[0]
	older := n.Arrive(olderHello(nil), 0)
	host.Send(n.Narrow(1, "twists.stack = 'invisible'"))
	n.Wait(100)
	n.Start(host, older)
	equal(t, "the stack is hidden", older.Own().Setup().Rules.Traits().HidesStack, false)
}
