package portmap

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"strings"
	"time"
)

const (
	ssdpPort = 1900
	// searches is how many times the question is sent within searchWithin, since packets get lost.
	searches     = 2
	searchFormat = "M-SEARCH * HTTP/1.1\r\nHOST: %v\r\nMAN: \"ssdp:discover\"\r\nMX: 1\r\nST: %s%d\r\n\r\n"
	gatewayType  = "urn:schemas-upnp-org:device:InternetGatewayDevice:"
)

// locate returns the URL of the gateway's description. goupnp's own search is not used: it waits
// out its time even after an answer, and fetches whatever any device on the network points at.
func (r route) locate(ctx context.Context) (*url.URL, error) {
	conn, err := net.ListenUDP("udp4", &net.UDPAddr{IP: r.inside.Addr().AsSlice()})
	if err != nil {
		return nil, err
	}
	defer conn.Close()
	defer context.AfterFunc(ctx, func() { _ = conn.Close() })()

	group := netip.AddrPortFrom(netip.AddrFrom4([4]byte{239, 255, 255, 250}), ssdpPort)
	for range searches {
		// Some routers answer only the group. Asking directly too lets the answer through this computer's firewall.
		for _, to := range []netip.AddrPort{netip.AddrPortFrom(r.gateway, ssdpPort), group} {
			for version := 1; version <= 2; version++ {
				question := fmt.Appendf(nil, searchFormat, group, gatewayType, version)
				_, _ = conn.WriteToUDPAddrPort(question, to) // one that cannot be sent counts as lost
			}
		}
		_ = conn.SetReadDeadline(time.Now().Add(searchWithin / searches))
		if location := r.awaitLocation(conn); location != nil {
			return location, nil
		}
	}
	return nil, errors.New("the gateway did not answer")
}

// awaitLocation returns nil if the gateway does not answer before the socket's deadline.
func (r route) awaitLocation(conn *net.UDPConn) *url.URL {
	packet := make([]byte, 2048)
	for {
		size, from, err := conn.ReadFromUDPAddrPort(packet)
		if err != nil {
			return nil
		}
		answer, err := http.ReadResponse(bufio.NewReader(bytes.NewReader(packet[:size])), nil)
		if err != nil {
			continue
		}
		_ = answer.Body.Close()
		// A router may also announce a media server, which has another description.
		location, err := answer.Location()
		if err == nil && from.Addr() == r.gateway && strings.HasPrefix(answer.Header.Get("ST"), gatewayType) {
			return location
		}
	}
}
