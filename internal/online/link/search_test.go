package link

import (
	"net/netip"
	"testing"
	"time"

	"minofall/internal/base/i18n"
	"minofall/internal/online/protocol"
	"minofall/internal/online/punch"
)

// Nothing is dialled here: judge only reads what a search has learnt.
func TestWhatASearchTellsThePlayer(t *testing.T) {
	const plain, changes, symmetric = protocol.NATPlain, protocol.NATChangesPort, protocol.NATSymmetric
	local := protocol.Address{Kind: protocol.LocalNetwork, At: netip.MustParseAddrPort("192.168.1.11:1")}
	public := protocol.Address{Kind: protocol.Public, At: netip.MustParseAddrPort("203.0.113.2:1")}
	udp := protocol.Address{Kind: protocol.UDP, At: public.At}
	seen := func(nat protocol.NAT) ownAddress {
		return ownAddress{Mapping: punch.Mapping{At: netip.MustParseAddrPort("198.51.100.3:1"), NAT: nat}}
	}
	for name, c := range map[string]struct {
		last            protocol.Address
		host            protocol.NAT
		own             ownAddress
		noSTUN          bool
		wrongKey        protocol.Address
		seconds         time.Duration
		reply           bool
		advice, failure i18n.Msg
	}{
		"too soon to say":        {last: udp, own: seen(plain), seconds: 2},
		"only for its network":   {last: local, seconds: 3, failure: OtherNetwork},
		"a silent public port":   {last: public, seconds: 6, failure: HostSilent},
		"a reply code":           {last: udp, own: seen(changes), seconds: 3, reply: true},
		"a neighbour's key":      {last: udp, own: seen(plain), wrongKey: local, seconds: 3, reply: true},
		"a renewed key":          {last: udp, own: seen(plain), wrongKey: udp, seconds: 3, failure: WrongKey},
		"no STUN server":         {last: udp, noSTUN: true, seconds: 6, failure: NoSTUN},
		"a silent STUN server":   {last: udp, own: ownAddress{err: punch.ErrSilent}, seconds: 6, failure: STUNSilent},
		"a symmetric host":       {last: udp, host: symmetric, seconds: 6, failure: HostSymmetric},
		"a symmetric guest":      {last: udp, own: seen(symmetric), seconds: 3, reply: true, advice: OwnSymmetric},
		"a doubtful guest":       {last: udp, own: seen(changes), seconds: 30, reply: true, advice: OwnMayBeSymmetric},
		"a doubtful host":        {last: udp, host: changes, own: seen(plain), seconds: 30, reply: true, advice: HostMayBeSymmetric},
		"nobody enters the code": {last: udp, own: seen(plain), seconds: 600, failure: HostSilent},
	} {
		invite := protocol.HostInvite(linkCode, protocol.Fingerprint{}, c.host, []protocol.Address{local, c.last})
		options := Options{Internet: true, STUN: "stun.invalid:1"}
		if c.noSTUN {
			options.STUN = ""
		}
		s := search{direct: newDirect(invite, options), offersReply: true, addresses: invite.Addresses(), own: c.own}
		if c.wrongKey.At.IsValid() {
			s.failed = map[protocol.Address]error{c.wrongKey: errWrongKey}
		}
		news, failure := s.judge(c.seconds * time.Second)
		if (news.Reply != "") != c.reply || news.Advice != c.advice || failure != c.failure {
			t.Errorf("%s: %+v, %q", name, news, failure)
		}
	}
}

func TestAReleasedInviteForAnotherNetworkIsToldQuickly(t *testing.T) {
	s := newScriptedLink(t, "ws://192.168.1.11:47470")
	s.pass(2900)
	s.expect(Connecting, "")
	s.pass(100)
	s.expect(Ended, OtherNetwork)
}

type searchingConn struct {
	scriptedConn
	search Search
}

func (c *searchingConn) Search() Search { return c.search }

func TestALinkWaitsAsLongAsItsSearch(t *testing.T) {
	s, conn := &scriptedLink{t: t}, &searchingConn{search: Search{Active: true, Reply: "CODE"}}
	s.Link = Connect(protocol.Invite{Server: "ws://a"}, protocol.Hello{}, Options{
		Clock: func() time.Time { return s.now }, Dial: func(string, func()) Conn { return conn },
	})
	s.pass(60_000)
	s.expect(Connecting, "")
	conn.search = Search{}
	s.pass(10_100)
	s.expect(Ended, TimedOut)
}
