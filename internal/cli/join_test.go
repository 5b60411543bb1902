package cli_test

import (
	"testing"

	"minofall/internal/online/protocol"
)

func TestJoinTakesAnInvite(t *testing.T) {
	want := protocol.Invite{Server: "ws://127.0.0.1:47470", Code: "ACFHJKLN"}
	if got := call(t, "", "--join", "127.0.0.1/acfh-jkln").succeeded(t).launched.Invite; *got != want {
		t.Errorf("got %+v", got)
	}
	for invite, cause := range map[string]string{
		"": "an invite is", "127.0.0.1": "an invite is", "127.0.0.1/ABC": "eight letters", "ftp://x/ACFH-JKLN": "ws://",
	} {
		o := call(t, "", "--join", invite)
		o.failed(t, 2, cause)
		if o.launched != nil {
			t.Errorf("%q opened the window", invite)
		}
	}
	call(t, "", "--join", want.String(), "--mode", "zen").failed(t, 2, "--mode")
}
