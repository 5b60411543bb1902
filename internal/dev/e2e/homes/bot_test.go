//go:build linux

package homes

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"minofall/internal/base/i18n"
	"minofall/internal/dev/e2e/proctest"
	"minofall/internal/dev/sealed"
	"minofall/internal/online/host"
	"minofall/internal/online/protocol"
)

// The names are long enough never to turn up in encrypted bytes by chance.
const hostName, guestName = "Hortensia", "Guinevere"

// bot is `bot host` or `bot join`.
type bot struct {
	*proctest.Process
	t *testing.T
}

// hostRoom starts the weakest bot, and join the strongest. So a match is short, and a guest
// who loses has been cut off.
func (n *network) hostRoom(flags ...string) bot {
	n.t.Helper()
	return n.startBot(n.host.computer, append(flags, "--name", hostName, "--strength", "1"), "host")
}

func (n *network) join(from sealed.Host, invite string, flags ...string) bot {
	n.t.Helper()
	return n.startBot(from, append(flags, "--name", guestName, "--strength", "10"), "join", invite)
}

func (n *network) startBot(on sealed.Host, flags []string, command ...string) bot {
	n.t.Helper()
	return bot{start(n.t, on, *gameBinary, slices.Concat([]string{"bot"}, command, flags)...), n.t}
}

// printed waits for a line of JSON with a key, and returns its value.
func (b bot) printed(key string) (value string) {
	b.t.Helper()
	b.Await("the bot prints its "+key, func() bool {
		for line := range strings.Lines(b.Stdout()) {
			var fields map[string]string
			if json.Unmarshal([]byte(line), &fields) == nil && fields[key] != "" {
				value = fields[key]
				return true
			}
		}
		return false
	})
	return value
}

// invite waits for a host's invite, and checks who it says can reach the room.
func (b bot) invite(want host.Reach) string {
	b.t.Helper()
	if got := b.printed("reach"); got != string(want) {
		b.t.Fatalf("the reach is %s, want %s", got, want)
	}
	return b.printed("invite")
}

// readBack gives a host the guest's reply code.
func (b bot) readBack(guest bot) {
	b.t.Helper()
	_, err := fmt.Fprintln(b.Stdin, guest.printed("reply"))
	must(b.t, err)
}

// says waits for a message on standard error.
func (b bot) says(message i18n.Msg) {
	b.t.Helper()
	b.Await(fmt.Sprintf("the bot says %q", message), func() bool {
		return strings.Contains(b.Stderr(), string(message))
	})
}

// failsWith checks that the bot gives up, and why.
func (b bot) failsWith(message i18n.Msg) {
	b.t.Helper()
	b.says(message)
	if status := b.Status(); status != 1 {
		b.t.Errorf("the status is %d, want 1", status)
	}
}

// finish waits for the end of a match, which both bots must say that the guest won.
func (n *network) finish(bots ...bot) {
	n.t.Helper()
	for _, b := range bots {
		if winner, status := b.printed("winner"), b.Status(); winner != guestName || status != 0 {
			n.t.Errorf("%s ended with status %d, and %s as the winner", b, status, winner)
		}
	}
}

func (n *network) parse(link string) protocol.Invite {
	n.t.Helper()
	invite, err := protocol.ParseInvite(link)
	must(n.t, err)
	return invite
}

// secrets are words that a match in a room would show to an eavesdropper, if it were not encrypted.
func secrets(invite protocol.Invite) []string {
	return []string{hostName, guestName, invite.Code, "websocket", `"members"`, `"token"`}
}
