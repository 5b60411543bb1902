package client_test

import (
	"bytes"
	"errors"
	"slices"
	"testing"

	"minofall/core"
	"minofall/internal/game/play"
	"minofall/internal/game/replay"
	"minofall/internal/game/seat"
	"minofall/internal/online/client"
	"minofall/internal/online/protocol"
	"minofall/internal/online/room/roomtest"
)

// startOf returns the Start of a match of two, as its countdown ends. change, if not nil, alters its header first.
func startOf(tb testing.TB, change func(*replay.Header)) *protocol.Start {
	tb.Helper()
	rules, err := core.Builtin("league")
	if err != nil {
		tb.Fatal(err)
	}
	players := []seat.Player{
		{Handling: core.DefaultHandling(), Name: "One"}, {Handling: core.DefaultHandling(), Name: "Two"},
	}
	header := replay.Header{
		Setup: seat.Setup{Mode: seat.Versus, Rules: rules, Goal: 2, Online: true, Players: players}, RulesID: "league",
	}
	if change != nil {
		change(&header)
	}
	file, err := replay.Encode(&replay.Journal{Header: header})
	if err != nil {
		tb.Fatal(err)
	}
	return &protocol.Start{Match: 1, Members: []int{1, 2}, Journal: file}
}

// seated returns a client that is playing the first seat of a match. What it sends goes nowhere.
func seated(tb testing.TB, start *protocol.Start) *client.Client {
	tb.Helper()
	c := client.NewClient(protocol.Hello{Name: "One", Code: roomtest.Code})
	c.Connected(func([]byte) {})
	for _, m := range []protocol.Message{&protocol.Welcome{Member: 1, Token: "token", Code: roomtest.Code}, start} {
		if err := deliver(c, protocol.Encode(m)); err != nil {
			tb.Fatal(err)
		}
	}
	return c
}

// deliver gives a client a message, and then a frame.
func deliver(c *client.Client, data []byte) error {
	message, err := protocol.FromServer(data)
	if err == nil {
		err = c.Receive(message)
	}
	if err == nil {
		err = c.Advance(16)
	}
	return err
}

func secondSeat(records ...replay.Record) *protocol.Records {
	var journal replay.Journal
	for _, r := range records {
		r.Seat = 1
		journal.Append(r)
	}
	return protocol.NextRecords(1, &journal, 1, 0)
}

func ruled(verb seat.Verb) protocol.Message {
	return &protocol.Ruling{Command: seat.Command{Verb: verb}}
}

func TestAHostileServerIsRefusedAndTheGameSoFarIsKept(t *testing.T) {
	type script = []protocol.Message
	altered := func(change func(*replay.Header)) script { return script{startOf(t, change)} }
	start, forfeit := startOf(t, nil), replay.Record{Command: seat.Command{Verb: seat.Forfeit}}
	late := *start
	late.Stamp = replay.MaxMillis
	for name, messages := range map[string]script{
		"a second Welcome": {&protocol.Welcome{Member: 2, Token: "token", Code: roomtest.Code}},
		"a room without the client": {&protocol.Room{
			Settings: protocol.DefaultSettings(), Host: 2,
			Members: []protocol.Member{{ID: 2, Name: "Two", Seating: protocol.Seating{Team: 1}}},
		}},
		"records for its own seat": {&protocol.Records{Match: 1, Bytes: []byte{0, 3}}},
		"records for no seat":      {&protocol.Records{Match: 1, Seat: 2, Bytes: []byte{0, 3}}},
		"records of another match": {&protocol.Records{Match: 2, Seat: 1, Bytes: []byte{0, 3}}},
		"records with a gap":       {&protocol.Records{Match: 1, Seat: 1, Offset: 9, Bytes: []byte{0, 3}}},
		"half a record":            {&protocol.Records{Match: 1, Seat: 1, Bytes: []byte{0, 3, 0}}},
		"a wrong hash":             {secondSeat(replay.Record{At: 5, Kind: replay.Hashed})},
		"records after a seat's end": {secondSeat(forfeit, replay.Record{
			At: replay.MaxMillis, Kind: replay.Heartbeat,
		})},
		"a key as a ruling": {ruled(seat.Press)},
		"a flood of rulings": slices.Concat(script{ruled(seat.EndRound)},
			slices.Repeat(script{ruled(seat.StartRound)}, 2000)),
		"a flood of matches":         slices.Repeat(script{start}, 10),
		"a match that is a day old":  {&late},
		"a match that is not online": altered(func(h *replay.Header) { h.Online = false }),
		"a bot that names a command": altered(func(h *replay.Header) { h.Players[1].Strength = 1 }),
		"an escape in a name":        altered(func(h *replay.Header) { h.Players[1].Name = "\x1b[2J" }),
		"a third team":               altered(func(h *replay.Header) { h.Players[1].Team = 3 }),
		"a thousand rounds":          altered(func(h *replay.Header) { h.Goal = 1000 }),
	} {
		t.Run(name, func(t *testing.T) {
			c := seated(t, start)
			var err error
			for i := 0; i < len(messages) && err == nil; i++ {
				var message protocol.Message
				message, err = protocol.FromServer(protocol.Encode(messages[i]))
				if err == nil {
					err = c.Receive(message)
				}
			}
			if err == nil {
				err = c.Advance(16)
			}
			if !errors.Is(err, protocol.ErrMalformed) {
				t.Errorf("got %v", err)
			}
			c.Match.Abandon()
			roomtest.New(t, 0).Verify(c.Match)
		})
	}
}

func TestNoServerCanMakeOneFramePlayHours(t *testing.T) {
	c := seated(t, startOf(t, nil))
	for _, m := range []protocol.Message{
		secondSeat(replay.Record{At: replay.MaxMillis, Kind: replay.Heartbeat}),
		&protocol.Ping{Stamp: protocol.MaxMatch},
	} {
		if err := deliver(c, protocol.Encode(m)); err != nil {
			t.Fatal(err)
		}
	}
	c.Match.Abandon()
	if end := roomtest.New(t, 0).Verify(c.Match); end.Now() > 61_000 {
		t.Errorf("two frames and the end played %d ms", end.Now())
	}
}

func TestAServerCannotAcknowledgeWhatWasNotSent(t *testing.T) {
	c := seated(t, startOf(t, nil))
	c.Connected(func([]byte) {})
	err := c.Receive(&protocol.Welcome{Member: 1, Token: "token", Code: roomtest.Code, Acknowledged: 1000})
	if !errors.Is(err, protocol.ErrMalformed) {
		t.Errorf("got %v", err)
	}
}

func TestAFrameAllocatesOnlyForWhatItSends(t *testing.T) {
	c := seated(t, startOf(t, nil))
	if err := c.Receive(secondSeat(replay.Record{At: 60_000, Kind: replay.Heartbeat})); err != nil {
		t.Fatal(err)
	}
	// Ten frames hold one message.
	allocations := testing.AllocsPerRun(100, func() {
		for frame := range 10 {
			c.Match.Log().Reset()
			c.Match.Apply(0, seat.Command{Verb: seat.Verb(frame % 2), Button: core.TurnCW})
			_ = c.Advance(10)
			c.Match.Idle()
		}
	})
	if allocations > 2 {
		t.Errorf("%v allocations in ten frames", allocations)
	}
}

// Bytes at random seldom get past the reader, so this sends well-formed commands in any order.
func TestAnyOrderOfCommandsLeavesAReplayThatVerifies(t *testing.T) {
	start := startOf(t, nil)
	for seed := range uint64(200) {
		n, c := roomtest.New(t, seed), seated(t, start)
		var theirs replay.Journal
		small := func() int { return n.Random.IntN(4) }
		var err error
		for step := 0; step < 60 && err == nil; step++ {
			command := seat.Command{
				Verb:   seat.Verb(n.Random.IntN(int(seat.Retarget) + 1)),
				Button: core.Button(small()), Place: small(), Won: small() == 0,
				Garbage: seat.Garbage{Rows: 1 << n.Random.IntN(30), From: small(), Seen: small()},
				Aim:     seat.Aim{Target: small(), Attackers: small()},
			}
			if v := command.Verb; (v == seat.Stop || v == seat.Forfeit || v == seat.EndMatch) && step < 40 {
				command.Verb = seat.Press
			}
			c.Match.Apply(0, seat.Command{Verb: seat.Verb(step % 2), Button: core.HardDrop})
			if command.Verb.FromReferee() && small() < 2 {
				err = deliver(c, protocol.Encode(&protocol.Ruling{Command: command}))
				continue
			}
			offset := len(theirs.Encoded(1))
			theirs.Append(replay.Record{Seat: 1, At: theirs.Reached(1) + 10*small(), Command: command})
			err = deliver(c, protocol.Encode(protocol.NextRecords(1, &theirs, 1, offset)))
		}
		checkAbandoned(t, c.Match)
	}
}

// FuzzClient gives a client in a match a message for each line. Whatever they are, it must keep a replay that verifies.
func FuzzClient(f *testing.F) {
	start := startOf(f, nil)
	result := seat.Result{Places: [seat.MaxPlayers]uint8{1, 2}, Winners: 1}
	rule := func(c seat.Command) protocol.Message { return &protocol.Ruling{Command: c} }
	for _, messages := range [][]protocol.Message{
		{
			secondSeat(replay.Record{At: 5, Command: seat.Command{Button: core.HardDrop}},
				replay.Record{At: 9, Command: seat.Command{Verb: seat.Forfeit}}),
		},
		{
			rule(seat.Command{Verb: seat.ReceiveAttack, Garbage: seat.Garbage{Rows: 4, From: 1, Number: 1}}),
			rule(seat.Command{Verb: seat.Retarget, Aim: seat.Aim{Target: 1, Attackers: 3}}),
		},
		{
			rule(seat.Command{Verb: seat.EndRound, Won: true, Place: 1, Result: result}),
			ruled(seat.StartRound), rule(seat.Command{Verb: seat.EndMatch, Result: result}),
		},
		{
			&protocol.Ping{Stamp: 5000, Pings: []int{1, 2}}, &protocol.Say{Member: 1},
			&protocol.Notice{Reason: protocol.NoMoreBots},
		},
	} {
		var script [][]byte
		for _, m := range messages {
			script = append(script, protocol.Encode(m))
		}
		f.Add(bytes.Join(script, []byte("\n")))
	}
	f.Fuzz(func(t *testing.T, script []byte) {
		c := seated(t, start)
		for line := range bytes.SplitSeq(script[:min(len(script), 2000)], []byte("\n")) {
			if deliver(c, line) != nil {
				break
			}
		}
		checkAbandoned(t, c.Match)
	})
}

// checkAbandoned fails unless a match's replay verifies once it is abandoned. Seats that tell of
// different results are all that a hostile server can get into it.
func checkAbandoned(t *testing.T, m *client.Match) {
	t.Helper()
	m.Abandon()
	file, _ := replay.Encode(m.Journal())
	journal, _, err := replay.Decode(file)
	if err == nil {
		_, err = play.Finish(journal)
	}
	if err != nil {
		t.Fatal(err)
	}
}
