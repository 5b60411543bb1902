package server_test

import (
	"io"
	"net"
	"net/netip"
	"strings"
	"testing"
	"time"

	"minofall/internal/game/seat"
	"minofall/internal/online/protocol"
	"minofall/internal/online/server"
)

func TestABadClientIsDroppedAndTheMatchGoesOn(t *testing.T) {
	for want, misbehave := range map[protocol.Reason]func(*rawClient){
		protocol.Malformed: func(c *rawClient) { c.sendBytes([]byte{0xff}) },
		protocol.TooLarge:  func(c *rawClient) { c.sendBytes(make([]byte, protocol.MaxClientMessage+1)) },
		protocol.WrongSeat: func(c *rawClient) { c.send(&protocol.Records{Match: 1, Bytes: []byte{1}}) },
		protocol.TooFast: func(c *rawClient) {
			for range 100 {
				c.send(&protocol.Pong{})
			}
		},
	} {
		t.Run(string(want), func(t *testing.T) {
			s := start(t, func(o *server.Options) { o.Limits.MessageRate = 1 })
			host, _ := startMatch(t, s)
			bad := greet(t, s, host.joining()).welcomed()
			misbehave(bad)
			bad.refused(want)
			host.stillServed()
		})
	}
}

func TestTheByteRate(t *testing.T) {
	c := greet(t, start(t, func(o *server.Options) { o.Limits.ByteRate = 1 }), creating()).welcomed()
	padded := append(protocol.Encode(&protocol.Pong{}), strings.Repeat(" ", 20<<10)...)
	c.sendBytes(padded).sendBytes(padded).refused(protocol.TooFast)
}

func TestTenSecondsOfKeyRepeatsAtOnceAreNotAbuse(t *testing.T) {
	c := greet(t, start(t, nil), creating()).welcomed()
	for range 10 * 100 {
		c.send(ready())
	}
	c.stillServed()
}

func TestSilenceIsRefused(t *testing.T) {
	s := start(t, func(o *server.Options) { o.Limits.HelloTimeout = 500 * time.Millisecond })
	socket, err := new(net.Dialer).DialContext(t.Context(), "tcp", s.Addr().String())
	must(t, err)
	defer func() { _ = socket.Close() }()
	dial(t, s.URL(), nil).refused(protocol.Silent)
	must(t, socket.SetDeadline(time.Now().Add(patience)))
	_, err = io.ReadAll(socket)
	must(t, err)
}

func TestAFullRoomFromOneAddress(t *testing.T) {
	s, create := start(t, nil), creating()
	create.Create.Settings.Seats = seat.MaxPlayers
	host := greet(t, s, create).welcomed()
	for range seat.MaxPlayers + protocol.MaxSpectators - 1 {
		greet(t, s, host.joining()).welcomed()
	}
	greet(t, s, host.joining()).refused(protocol.RoomFull)
}

func TestCountedLimitsRefuseNewcomersButNotAReturn(t *testing.T) {
	for name, c := range map[string]struct {
		limit func(*server.Options)
		want  protocol.Reason
	}{
		"rooms":                   {func(o *server.Options) { o.Limits.Rooms = 1 }, protocol.ServerFull},
		"rooms per address":       {func(o *server.Options) { o.Limits.RoomsPerAddress = 1 }, protocol.TooMany},
		"connections":             {func(o *server.Options) { o.Limits.Connections = 1 }, protocol.ServerFull},
		"connections per address": {func(o *server.Options) { o.Limits.ConnectionsPerAddress = 1 }, protocol.TooMany},
	} {
		t.Run(name, func(t *testing.T) {
			s := start(t, c.limit)
			host := greet(t, s, creating()).welcomed()
			greet(t, s, creating()).refused(c.want)
			greet(t, s, host.returning()).welcomed().leave()
			must(t, host.ws.CloseNow())
			var health struct{ Rooms, Connections int }
			eventually(t, "the places to be free", func() bool {
				get(t, s, "/healthz", &health)
				return health.Rooms+health.Connections == 0
			})
			greet(t, s, creating()).welcomed()
		})
	}
}

func TestCodesCannotBeGuessed(t *testing.T) {
	s := start(t, func(o *server.Options) { o.Limits.WrongCodes = 1 })
	host := greet(t, s, creating()).welcomed()
	greet(t, s, protocol.Hello{Code: "AAAAAAAA"}).refused(protocol.NoSuchRoom)
	for _, code := range []string{"CCCCCCCC", host.welcome.Code} {
		greet(t, s, protocol.Hello{Code: code}).refused(protocol.TooManyCodes)
		greet(t, s, protocol.Hello{Code: code, Token: "wrong"}).refused(protocol.TooManyCodes)
	}
	greet(t, s, host.returning()).welcomed()
}

func TestAForwardedAddressCountsOnlyFromATrustedProxy(t *testing.T) {
	for _, trusted := range []bool{false, true} {
		s := start(t, func(o *server.Options) {
			o.Limits.RoomsPerAddress = 1
			if trusted {
				o.TrustedProxies = []netip.Prefix{netip.MustParsePrefix("127.0.0.1/32")}
			}
		})
		from := func(hops string) *rawClient { return dialFrom(t, s, hops).hello(creating()) }
		from("2001:db8::1").welcomed()
		from("192.0.2.9, 2001:db8::2").refused(protocol.TooMany) // the same /64, behind an address that it made up
		if other := from("192.0.2.1"); trusted {
			other.welcomed()
		} else {
			other.refused(protocol.TooMany)
		}
	}
}

func TestAForwardedAddressMayHaveAPort(t *testing.T) {
	s := start(t, func(o *server.Options) {
		o.Limits.RoomsPerAddress = 1
		o.TrustedProxies = []netip.Prefix{netip.MustParsePrefix("127.0.0.0/8")}
	})
	for plain, written := range map[string]string{
		"192.0.2.1": "192.0.2.1:50000", "192.0.2.2": "192.0.2.2:1, 127.0.0.2:443",
		"2001:db8:1::1": "[2001:db8:1::1]:50000", "2001:db8:2::1": "[2001:db8:2::1]",
	} {
		dialFrom(t, s, written).hello(creating()).welcomed()
		dialFrom(t, s, plain).hello(creating()).refused(protocol.TooMany)
	}
}

func TestASlowReaderIsCutOffAndNobodyWaits(t *testing.T) {
	s := start(t, func(o *server.Options) {
		o.Limits.SendQueue, o.Limits.MessageRate, o.Limits.ByteRate = 16<<10, 1<<20, 1<<27
	})
	host := greet(t, s, creating()).welcomed()
	slow := greet(t, s, host.joining()).welcomed()
	for cut := false; !cut; {
		m := await[*protocol.Room](host.send(ready())).Member(slow.welcome.Member)
		cut = m != nil && m.Cut
	}
	greet(t, s, slow.returning()).welcomed().stillServed()
}

func TestALateSpectatorGetsAJournalLargerThanTheQueue(t *testing.T) {
	s := start(t, func(o *server.Options) { o.Limits.SendQueue = 20 << 10 })
	host, guest := startMatch(t, s)
	taps := tapsAtStart(t, await[*protocol.Start](host), 15<<10)
	host.send(&protocol.Records{Match: 1, Seat: 0, Bytes: taps}).stillServed()
	guest.send(&protocol.Records{Match: 1, Seat: 1, Bytes: taps}).stillServed()
	late := greet(t, s, host.joining()).welcomed()
	for got := 0; got < 2*len(taps); {
		got += len(await[*protocol.Records](late).Bytes)
	}
}
