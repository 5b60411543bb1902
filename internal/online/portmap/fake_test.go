package portmap

import (
	"encoding/binary"
	"encoding/xml"
	"fmt"
	"maps"
	"math/rand/v2"
	"net"
	"net/http"
	"net/netip"
	"strings"
	"sync"
	"testing"
)

// forwarding is one row of a router's table.
type forwarding struct {
	to      string
	seconds int
}

// fake is a router on a loopback address of its own. Its fields are read under mu.
type fake struct {
	addr netip.Addr

	mu      sync.Mutex
	outside string
	table   map[uint16]forwarding
	// service is the kind of UPnP connection, such as "WANIPConnection:1".
	service string
	// location is what it answers a search with.
	location string
	// refuse may give a fault for a new mapping.
	refuse func(port uint16, f forwarding) int
	// misbehave, if not nil, answers every HTTP request.
	misbehave http.HandlerFunc
}

func newFake() *fake {
	addr := netip.AddrFrom4([4]byte{127, 1 + rand.N[byte](250), rand.N[byte](250), 1 + rand.N[byte](250)})
	return &fake{addr: addr, outside: "203.0.113.7", table: map[uint16]forwarding{}, service: "WANIPConnection:1"}
}

func (f *fake) change(do func()) {
	f.mu.Lock()
	defer f.mu.Unlock()
	do()
}

func (f *fake) rows() (rows map[uint16]forwarding) {
	f.change(func() { rows = maps.Clone(f.table) })
	return rows
}

func (f *fake) answerUDP(t *testing.T, port uint16, answer func(request []byte) []byte) {
	t.Helper()
	conn, err := net.ListenUDP("udp4", net.UDPAddrFromAddrPort(netip.AddrPortFrom(f.addr, port)))
	if err != nil {
		t.Skip("a router cannot be put on loopback here:", err)
	}
	t.Cleanup(func() { _ = conn.Close() })
	go func() {
		packet := make([]byte, 2048)
		for {
			size, from, err := conn.ReadFromUDPAddrPort(packet)
			if err != nil {
				return
			}
			f.change(func() { _, _ = conn.WriteToUDPAddrPort(answer(packet[:size]), from) })
		}
	}()
}

func (f *fake) speakPMP(t *testing.T) {
	t.Helper()
	f.answerUDP(t, 5351, func(request []byte) []byte {
		answer := []byte{0, request[1] | 0x80, 0, 0, 0, 0, 0, 1}
		if request[1] == 0 {
			return append(answer, netip.MustParseAddr(f.outside).AsSlice()...)
		}
		to := fmt.Sprint("127.0.0.1:", binary.BigEndian.Uint16(request[4:]))
		port, seconds := binary.BigEndian.Uint16(request[6:]), int(binary.BigEndian.Uint32(request[8:]))
		maps.DeleteFunc(f.table, func(_ uint16, row forwarding) bool { return row.to == to })
		for f.table[port].to != "" {
			port++
		}
		if f.refuse != nil {
			answer[3] = 2
		} else if seconds > 0 {
			f.table[port] = forwarding{to, seconds}
		}
		return append(binary.BigEndian.AppendUint16(append(answer, request[4:6]...), port), request[8:]...)
	})
}

func (f *fake) speakUPnP(t *testing.T) (stopHTTP func()) {
	t.Helper()
	f.answerUDP(t, 1900, func([]byte) []byte {
		return fmt.Appendf(nil, "HTTP/1.1 200 OK\r\nST: %s1\r\nLOCATION: %s\r\n\r\n", gatewayType, f.location)
	})
	return f.serveHTTP(t)
}

// serveHTTP takes a new port each time, as a router that restarts may.
func (f *fake) serveHTTP(t *testing.T) (stop func()) {
	t.Helper()
	listener, err := net.ListenTCP("tcp4", &net.TCPAddr{IP: f.addr.AsSlice()})
	if err != nil {
		t.Fatal(err)
	}
	f.change(func() { f.location = "http://" + listener.Addr().String() + "/root.xml" })
	server := &http.Server{Handler: f}
	go func() { _ = server.Serve(listener) }()
	stop = func() { _ = server.Close() }
	t.Cleanup(stop)
	return stop
}

func (f *fake) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if f.misbehave != nil {
		f.misbehave(w, r)
		return
	}
	f.mu.Lock()
	defer f.mu.Unlock()
	if r.URL.Path == "/root.xml" {
		const service = "<service><serviceType>urn:schemas-upnp-org:service:%s</serviceType>" +
			"<controlURL>%s</controlURL></service>"
		fmt.Fprintf(w, `<?xml version="1.0" encoding="ISO-8859-1"?><root><device><deviceList><device><serviceList>`+
			service+service+`</serviceList></device></deviceList></device></root>`,
			"WANIPConnection:1", "/down", f.service, "/up")
		return
	}
	body, fault := f.act(r)
	if fault != 0 {
		w.WriteHeader(http.StatusInternalServerError)
		body = fmt.Sprintf("<s:Fault><detail><UPnPError><errorCode>%d</errorCode></UPnPError></detail></s:Fault>", fault)
	} else {
		body = "<Response>" + body + "</Response>"
	}
	fmt.Fprintf(w, `<s:Envelope xmlns:s="http://schemas.xmlsoap.org/soap/envelope/"><s:Body>%s</s:Body></s:Envelope>`, body)
}

func (f *fake) act(r *http.Request) (body string, fault int) {
	var envelope struct {
		Body struct {
			Action struct {
				XMLName                            xml.Name
				NewExternalPort                    uint16
				NewInternalClient, NewInternalPort string
				NewLeaseDuration                   int
			} `xml:",any"`
		}
	}
	if r.URL.Path == "/down" {
		return "<NewExternalIPAddress>0.0.0.0</NewExternalIPAddress>", 0
	}
	err := xml.NewDecoder(r.Body).Decode(&envelope)
	in := envelope.Body.Action
	if err != nil || !strings.HasSuffix(in.XMLName.Space, f.service) {
		return "", 401
	}
	row, exists := f.table[in.NewExternalPort]
	switch in.XMLName.Local {
	case "GetExternalIPAddress":
		return "<NewExternalIPAddress>" + f.outside + "</NewExternalIPAddress>", 0
	case "GetSpecificPortMappingEntry":
		if !exists {
			return "", 714
		}
		client, port, _ := strings.Cut(row.to, ":")
		return "<NewInternalPort>" + port + "</NewInternalPort><NewInternalClient>" + client + "</NewInternalClient>", 0
	case "DeletePortMapping":
		delete(f.table, in.NewExternalPort)
	case "AddPortMapping":
		row = forwarding{in.NewInternalClient + ":" + in.NewInternalPort, in.NewLeaseDuration}
		if f.refuse != nil {
			fault = f.refuse(in.NewExternalPort, row)
		}
		if fault == 0 {
			f.table[in.NewExternalPort] = row
		}
	}
	return "", fault
}
