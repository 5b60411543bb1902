package protocol

import (
	"errors"
	"strings"
	"testing"

	"minofall/internal/base/paste/pastetest"
)

func TestNames(t *testing.T) {
	for name, good := range map[string]bool{
		"Ann": true, "小明": true, "علی\u200cرضا": true, "%s {0} $(x)": true, "★": true,
		strings.Repeat("名", MaxName):   true,
		strings.Repeat("a", MaxName+1): false, "": false, "  ": false, "\u200b": false, "\u0301": false,
		"a\nb": false, "\x1b[2J": false, "a\u202eb": false, "a\u2028b": false, "a\xff": false, "a\u009b": false,
	} {
		if err := CheckName(name); (err == nil) != good {
			t.Errorf("%q: %v", name, err)
		}
	}
}

func TestCodes(t *testing.T) {
	for text, want := range map[string]string{
		"ACFH-JKLN":    someCode,
		" acfh jkln\n": someCode, //nolint:gocritic // as it may be pasted
		"ACFHJKL":      "", "ACFHJKLNN": "",
		"ACFO-JKLN": "", "": "",
	} {
		if got, err := ParseCode(text); got != want || (err == nil) != (want != "") {
			t.Errorf("%q gave %q, %v", text, got, err)
		}
	}
	letters := map[rune]bool{}
	for range 200 {
		code := NewCode()
		if got, err := ParseCode(SpellCode(code)); got != code {
			t.Fatalf("%q came back as %q, %v", code, got, err)
		}
		for _, r := range code {
			letters[r] = true
		}
	}
	if len(letters) != 16 {
		t.Errorf("codes use %d letters", len(letters))
	}
}

func TestInvites(t *testing.T) {
	for text, server := range map[string]string{
		"ws://example.org:9/ACFH-JKLN":      "ws://example.org:9",
		" example.org/acfhjkln/\r\n":        "ws://example.org:47470", //nolint:gocritic // as it may be pasted
		"[::1]/ACFH-JKLN":                   "ws://[::1]:47470",
		"HTTPS://example.org/game/ACFHJKLN": "wss://example.org/game",
		"file:///etc/ACFH-JKLN":             "",
		"ws://me:secret@host/ACFH-JKLN":     "",
		"host:99999/ACFH-JKLN":              "",
		"host?x=1/ACFH-JKLN":                "",
		"ho\x1bst/ACFH-JKLN":                "",
		"host/ACFH":                         "",
	} {
		got, err := ParseInvite(text)
		if server == "" {
			if err == nil {
				t.Errorf("%q gave %v", text, got)
			}
		} else if again, _ := ParseInvite(got.String()); got != (Invite{Server: server, Code: someCode}) || again != got {
			t.Errorf("%q gave %v, %v", text, got, err)
		}
	}
	for _, text := range []string{"example.org", "ws://example.org:9/", "ACFH-JKLN"} {
		if _, err := ParseInvite(text); !errors.Is(err, ErrNoCode) {
			t.Errorf("%q: %v", text, err)
		}
	}
}

func TestInvitesAndCodesAreFoundInAChat(t *testing.T) {
	for address, server := range map[string]string{
		"192.168.1.5": "ws://192.168.1.5:47470", "my-pc": "ws://my-pc:47470", "[::1]:9": "ws://[::1]:9",
		"wss://example.org/blocks": "wss://example.org/blocks",
	} {
		for _, text := range pastetest.Chats(address + "/ACFH-JKLN") {
			if got, err := ParseInvite(text); err != nil || got != (Invite{Server: server, Code: someCode}) {
				t.Errorf("%q gave %v, %v", text, got, err)
			}
		}
	}
	for _, text := range append(pastetest.Chats("ACFH-JKLN"), "acfh jkln", "be truthful: ACFHJKLN") {
		if got, err := FindCode(text); got != someCode {
			t.Errorf("%q gave %q, %v", text, got, err)
		}
	}
	for text, server := range map[string]string{
		"host/ACFH JKLN": "ws://host:47470", "ws://host/a,b/ACFH-JKLN": "ws://host/a,b",
		"invite:ws://host/ACFH-JKLN": "ws://host", "be kind/truthful at host/ACFH-JKLN": "ws://host:47470",
	} {
		if got, err := ParseInvite(text); err != nil || got != (Invite{Server: server, Code: someCode}) {
			t.Errorf("%q gave %v, %v", text, got, err)
		}
	}
}
