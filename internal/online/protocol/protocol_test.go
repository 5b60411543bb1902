package protocol

import (
	"bytes"
	"errors"
	"reflect"
	"strings"
	"testing"

	"minofall/core"
	"minofall/internal/game/seat"
)

const someCode = "ACFHJKLN"

func clientMessages() []Message {
	return []Message{
		&Hello{
			Versions: OurVersions(), Name: "小明", Code: someCode, Token: "token", Have: Progress{Match: 1, Rulings: 2},
		},
		&Hello{Versions: OurVersions(), Name: "Host", Create: &Configure{Settings: DefaultSettings()}},
		&Pong{Stamp: 5}, &Leave{}, &Ready{Ready: true, Handling: core.DefaultHandling()},
		&Sit{Member: 1, Seating: Seating{Team: 2, Rubble: 3}},
		&Configure{Settings: DefaultSettings(), RuleFile: "x"}, &AddBot{Strength: 3},
		&Remove{Member: 2, Ban: true}, &Say{Phrase: 1},
		&Aim{Strategy: Chosen, Seat: 15}, &Records{Match: 1, Seat: 2, Offset: 300, Bytes: []byte{0, 3}},
	}
}

func roomOf(members ...Member) *Room {
	for i := range members {
		members[i].Team = 1
	}
	return &Room{Settings: DefaultSettings(), Host: 1, Members: members}
}

func serverMessages() []Message {
	return []Message{
		&Welcome{Member: 1, Token: "token", Code: someCode, Server: "wss://example.org"},
		&Refusal{RoomFull}, &Notice{NoMoreBots},
		&Redirect{"ws://example.org:1"}, &Ping{Stamp: 1, Pings: []int{2}},
		roomOf(Member{ID: 1, Name: "One"}, Member{ID: 2, Strength: 4}),
		&Say{Member: 1, Phrase: 2}, &Start{Match: 1, Members: []int{1, 2}, Zero: Countdown, Journal: []byte("MFR")},
		&Records{Match: 1, Bytes: []byte{0, 3}},
		&Ruling{seat.Command{Verb: seat.ReceiveAttack, Garbage: seat.Garbage{Rows: 4, From: 1, Number: 2, Seen: 3}}},
		&Ruling{
			seat.Command{
				Verb: seat.EndRound, Place: 1, Won: true, Result: seat.Result{Places: [16]uint8{1, 2}, Winners: 1},
			},
		},
	}
}

func checkRoundTrip(t *testing.T, read func([]byte) (Message, error), m Message) {
	t.Helper()
	if got, err := read(Encode(m)); err != nil || !reflect.DeepEqual(got, m) {
		t.Errorf("%+v came back as %+v, %v", m, got, err)
	}
}

func TestMessagesReadAsTheyWereWritten(t *testing.T) {
	for _, m := range clientMessages() {
		checkRoundTrip(t, FromClient, m)
	}
	for _, m := range serverMessages() {
		checkRoundTrip(t, FromServer, m)
	}
}

// The bytes are those that docs/reference/protocol.md gives.
func TestTheBytesOfMessages(t *testing.T) {
	for want, m := range map[string]Message{
		"\x06{\"stamp\":5}":            &Pong{Stamp: 5},
		"\x10\x01\x02\xac\x02\x05\x03": &Records{Match: 1, Seat: 2, Offset: 300, Bytes: []byte{5, 3}},
		"\x11\x00\x2e\x04\x01\x02\x03": &Ruling{
			seat.Command{Verb: seat.ReceiveAttack, Garbage: seat.Garbage{Rows: 4, From: 1, Number: 2, Seen: 3}},
		},
		"\x11\x00\x2f\x05\x02": &Ruling{
			seat.Command{Verb: seat.Retarget, Aim: seat.Aim{Target: 5, Attackers: 2}},
		},
	} {
		if got := Encode(m); string(got) != want {
			t.Errorf("%T is %q, not %q", m, got, want)
		}
	}
}

func TestMessagesPastALimitAreRefused(t *testing.T) {
	settings := func(seats, rounds int) Message {
		return &Configure{Settings: Settings{Rules: "league", Seats: seats, Rounds: rounds}}
	}
	for _, m := range []Message{
		settings(1, 1), settings(17, 1), settings(2, 0), settings(2, MaxRounds+1),
		&Say{Phrase: -1}, &Say{Phrase: len(Phrases())},
		&AddBot{Strength: 11}, &Aim{Strategy: Chosen + 1}, &Aim{Seat: 16},
		&Sit{Seating: Seating{Team: 3}}, &Records{}, &Ping{},
		&Records{Bytes: make([]byte, MaxRecords+1)}, &Records{Offset: -1, Bytes: []byte{0}},
		&Configure{Settings: DefaultSettings(), RuleFile: strings.Repeat("#", MaxClientMessage)},
		&Hello{Versions: OurVersions(), Name: "No code"},
	} {
		if _, err := FromClient(Encode(m)); !errors.Is(err, ErrMalformed) {
			t.Errorf("a client's %T was read: %v", m, err)
		}
	}
	one := Member{ID: 1, Name: "One"}
	for _, m := range []Message{
		roomOf(), roomOf(one, one), roomOf(Member{ID: 2, Name: "No host"}),
		roomOf(one, Member{ID: 2, Name: "sh", Strength: 1}),
		roomOf(Member{ID: 1, Name: "One", Wins: -1}), &Welcome{Token: "token", Code: "../x"}, &Redirect{"file:///etc"},
		&Start{Match: 1, Members: []int{1, 2}, Zero: Countdown + 1}, &Ruling{seat.Command{Verb: seat.Forfeit}},
		&Ruling{seat.Command{Verb: seat.EndRound, Place: 17}}, &Leave{},
	} {
		if _, err := FromServer(Encode(m)); !errors.Is(err, ErrMalformed) {
			t.Errorf("a server's %+v was read: %v", m, err)
		}
	}
}

func TestAMismatchSaysWhichSideIsOlder(t *testing.T) {
	ours := OurVersions()
	for versions, want := range map[Versions]Reason{
		{ours.Protocol - 1, ours.Simulation}: ClientOlder, {ours.Protocol, ours.Simulation - 1}: ClientOlder,
		{ours.Protocol + 1, ours.Simulation}: ServerOlder, {ours.Protocol, ours.Simulation + 1}: ServerOlder,
	} {
		_, err := ReadHello(Encode(&Hello{Versions: versions}))
		if refusal, ok := errors.AsType[*Refusal](err); !ok || refusal.Reason != want {
			t.Errorf("%v: got %v, want %s", versions, err, want)
		}
	}
}

func fuzzReader(f *testing.F, read func([]byte) (Message, error), seeds []Message) {
	for _, m := range seeds {
		f.Add(Encode(m))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		_, _ = ReadHello(data)
		m, err := read(data)
		if err != nil {
			if !errors.Is(err, ErrMalformed) {
				t.Fatal(err)
			}
			return
		}
		written := Encode(m)
		again, err := read(written)
		if len(written) <= MaxClientMessage && (err != nil || !bytes.Equal(Encode(again), written)) {
			t.Errorf("%q was read, but not the same once written again: %v", data, err)
		}
	})
}

func FuzzFromClient(f *testing.F) { fuzzReader(f, FromClient, clientMessages()) }
func FuzzFromServer(f *testing.F) { fuzzReader(f, FromServer, serverMessages()) }
