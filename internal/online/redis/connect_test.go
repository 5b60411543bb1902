package redis

import (
	"bufio"
	"errors"
	"fmt"
	"net"
	"strings"
	"testing"

	"minofall/internal/online/protocol"
)

func TestAnAddressPrintsWithoutItsPassword(t *testing.T) {
	for text, want := range map[string]string{
		"redis://localhost":                       "redis://localhost:6379",
		"redis://[::1]":                           "redis://[::1]:6379",
		" redis://:secret@localhost:7000/2\r\n":   "redis://localhost:7000/2", //nolint:gocritic // as it may be pasted
		"redis://secret@localhost/":               "redis://localhost:6379/",
		"rediss://ann:se%2Fcret%23@localhost:700": "rediss://localhost:700",
	} {
		address, err := ParseAddress(text)
		if got := fmt.Sprintf("%+v", address); err != nil || got != want {
			t.Errorf("%q prints as %q (%v), want %q", text, got, err, want)
		}
	}
}

func TestABadAddressIsNotQuoted(t *testing.T) {
	for _, text := range []string{
		"", "localhost:6379", "http://:secret@localhost", "redis://", "redis:secret@localhost",
		"redis://:secret@localhost:99999",
		"redis://:secret@localhost/rooms", "redis://localhost?password=secret", "redis://:sec%ret@localhost",
		// A password's punctuation can make its start look like a port.
		"redis://ann:12/34@localhost", "redis://ann:12#34@localhost", "redis://ann:12?34@localhost",
	} {
		if _, err := ParseAddress(text); !errors.Is(err, ErrBadURL) || err.Error() != ErrBadURL.Error() {
			t.Errorf("%q: got %v", text, err)
		}
	}
}

func TestARefusalThatQuotesThePasswordIsNotPassedOn(t *testing.T) {
	listener, err := new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = listener.Close() }()
	go func() {
		c, err := listener.Accept()
		if err != nil {
			return
		}
		defer func() { _ = c.Close() }()
		for lines := bufio.NewScanner(c); lines.Scan(); {
			if lines.Text() == "secret" {
				_, _ = fmt.Fprint(c, "-ERR unknown command 'AUTH', with args beginning with: 'secret'\r\n")
			}
		}
	}()
	address, _ := ParseAddress("redis://:secret@" + listener.Addr().String())
	want := "cannot use Redis at redis://" + listener.Addr().String() + ": it refused the user or the password"
	if _, err := Open(t.Context(), address); err == nil || err.Error() != want {
		t.Errorf("got %v, want %s", err, want)
	}
}

func TestTheLargestEntryIsRead(t *testing.T) {
	name := strings.Repeat("<", protocol.MaxName) // JSON takes six bytes for each
	owner, err := protocol.ParseServer("wss://" + strings.Repeat("a", 250))
	if err != nil {
		t.Fatal(err)
	}
	room := protocol.Listing{
		Code: "ACFHJKLN", Host: name, Players: 16, Playing: true,
		Settings: protocol.Settings{Rules: name, Own: true, Seats: 16, Rounds: 15, Teams: true, Listed: true},
	}
	if gotOwner, got, err := decode(room.Code, encode(owner, room)); err != nil || gotOwner != owner || got != room {
		t.Errorf("got %q, %+v, %v", gotOwner, got, err)
	}
}
