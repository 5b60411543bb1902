package host

import (
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"net/netip"
	"slices"
	"strings"

	"github.com/miekg/dns"

	"minofall/internal/online/protocol"
)

const (
	service = "_minofall._tcp.local."
	// allServices is the name under which a browser finds the kinds of service (RFC 6763, 9).
	allServices = "_services._dns-sd._udp.local."

	// How long a record may be kept, in seconds (RFC 6762, 10 and 6.7).
	multicastTTL, oneShotTTL, goodbyeTTL = 120, 10, 0
	// cacheFlush is a bit of a record's class. It says that the record replaces those of its name and type.
	cacheFlush = 1 << 15
)

func question() *dns.Msg {
	return &dns.Msg{Question: []dns.Question{{Name: service, Qtype: dns.TypePTR, Qclass: dns.ClassINET}}}
}

// instance is a server as one network knows it.
type instance struct {
	name   string
	server netip.AddrPort
}

// response returns all of a room's records. All are in the answer section, where released games look.
func (in instance) response(room protocol.Listing, ttl uint32) *dns.Msg {
	header := func(name string, kind uint16) dns.RR_Header {
		return dns.RR_Header{Name: name, Rrtype: kind, Class: dns.ClassINET, Ttl: ttl}
	}
	name, computer := in.name+"."+service, in.name+".local."
	records := []dns.RR{
		&dns.PTR{Hdr: header(service, dns.TypePTR), Ptr: name},
		&dns.SRV{Hdr: header(name, dns.TypeSRV), Target: computer, Port: in.server.Port()},
		&dns.TXT{Hdr: header(name, dns.TypeTXT), Txt: encodeListing(room)},
		&dns.A{Hdr: header(computer, dns.TypeA), A: in.server.Addr().AsSlice()},
	}
	if ttl != goodbyeTTL { // other rooms share this record
		records = append(records, &dns.PTR{Hdr: header(allServices, dns.TypePTR), Ptr: service})
	}
	return &dns.Msg{MsgHdr: dns.MsgHdr{Response: true, Authoritative: true}, Compress: true, Answer: records}
}

// asksFor reports whether a query wants one of some records, and does not say that it has it (RFC 6762, 7.1).
func asksFor(query *dns.Msg, records []dns.RR) bool {
	return slices.ContainsFunc(records, func(record dns.RR) bool {
		header := record.Header()
		asked := slices.ContainsFunc(query.Question, func(q dns.Question) bool {
			return strings.EqualFold(q.Name, header.Name) && (q.Qtype == header.Rrtype || q.Qtype == dns.TypeANY)
		})
		return asked && !slices.ContainsFunc(query.Answer, func(known dns.RR) bool {
			return dns.IsDuplicate(known, record) && known.Header().Ttl >= header.Ttl/2
		})
	})
}

// answer is what a response says of a room.
type answer struct {
	Room
	// goodbye says that the room has closed, or is no longer listed.
	goodbye bool
	// rank is that of the network that it was heard on.
	rank int
}

// answerOf reads a response, which anyone may have sent. It refuses an address outside the network's subnet.
func answerOf(response *dns.Msg, n network) (answer, bool) {
	var addr netip.Addr
	var port uint16
	var text []string
	var goodbye bool
	for _, record := range response.Answer {
		switch record := record.(type) {
		case *dns.A:
			addr, _ = netip.AddrFromSlice(record.A.To4())
		case *dns.SRV:
			port, goodbye = record.Port, record.Hdr.Ttl == goodbyeTTL
		case *dns.TXT:
			text = record.Txt
		}
	}
	listing, err := decodeListing(text)
	room := Room{listing, urlOf(netip.AddrPortFrom(addr, port))}
	return answer{room, goodbye, n.rank()}, response.Response && err == nil && n.Contains(addr) && port != 0
}

// encodeListing returns the strings of a TXT record: JSON in base64, in numbered parts, since each holds 255 bytes.
func encodeListing(room protocol.Listing) (parts []string) {
	const partSize = 240
	text, _ := json.Marshal(room) // it holds no type that JSON cannot write
	for part := range slices.Chunk(base64.RawURLEncoding.AppendEncode(nil, text), partSize) {
		parts = append(parts, fmt.Sprintf("%d=%s", len(parts), part))
	}
	return parts
}

func decodeListing(parts []string) (room protocol.Listing, err error) {
	var joined strings.Builder
	for _, part := range parts {
		_, value, _ := strings.Cut(part, "=")
		joined.WriteString(value)
	}
	text, err := base64.RawURLEncoding.DecodeString(joined.String())
	return room, errors.Join(err, json.Unmarshal(text, &room), room.Check())
}
