package portmap

import (
	"context"
	"encoding/xml"
	"errors"
	"io"
	"net"
	"net/http"
	"net/netip"
	"strconv"
	"strings"
	"time"

	"github.com/huin/goupnp"
	"github.com/huin/goupnp/soap"
)

// maxAnswer is in bytes. A router's description, the longest answer, is usually under a tenth of it.
const maxAnswer = 128 << 10

// The faults by which a router refuses a lease that is not permanent.
const invalidArgs, onlyPermanentLeases = 402, 725

// upnp is a router that speaks UPnP: an Internet Gateway Device of version 1 or 2, on an IP or a PPP connection.
// The four actions that are used are the same in all of them.
type upnp struct {
	route
	http http.Client
	// service is the connection that leads outside, once it has been found.
	service *goupnp.Service
	// port is the outside port that is, or may be, forwarded here. It is 0 if none is.
	port    uint16
	renewAt time.Time
}

// entry names a mapping. Its fields, and those of other arguments, are UPnP's, in UPnP's order.
type entry struct{ NewRemoteHost, NewExternalPort, NewProtocol string }

func entryFor(port uint16) *entry { return &entry{"", strconv.Itoa(int(port)), "TCP"} }

func newUPnP(r route) *upnp {
	transport := &http.Transport{DialContext: r.dial, DisableKeepAlives: true, DisableCompression: true}
	return &upnp{route: r, http: http.Client{Transport: transport}}
}

// dial connects to the gateway, whichever host a URL names, and reads no more than maxAnswer from it.
func (r route) dial(ctx context.Context, _, address string) (net.Conn, error) {
	_, port, err := net.SplitHostPort(address)
	if err != nil {
		return nil, err
	}
	dialer := net.Dialer{LocalAddr: &net.TCPAddr{IP: r.inside.Addr().AsSlice()}, Timeout: attemptWithin}
	conn, err := dialer.DialContext(ctx, "tcp4", net.JoinHostPort(r.gateway.String(), port))
	if err != nil {
		return nil, err
	}
	return limitedConn{conn, io.LimitReader(conn, maxAnswer)}, nil
}

type limitedConn struct {
	net.Conn
	limited io.Reader
}

func (c limitedConn) Read(p []byte) (int, error) { return c.limited.Read(p) }

func (*upnp) String() string { return "UPnP" }

func (u *upnp) address(ctx context.Context) (netip.Addr, error) {
	if u.service != nil {
		return u.addressOf(ctx, u.service)
	}
	services, err := u.connections(ctx)
	if err != nil {
		return netip.Addr{}, err
	}
	// A router may list connections that are down, or that lead only to its provider's network.
	var best netip.Addr
	for _, service := range services {
		addr, err := u.addressOf(ctx, service)
		if err == nil && addr.IsGlobalUnicast() && !IsPublic(best) {
			u.service, best = service, addr
		}
	}
	if u.service == nil {
		return netip.Addr{}, errors.New("the router has no connection that is up")
	}
	return best, nil
}

// connections reads the router's description, and returns the services that can forward a port.
func (u *upnp) connections(ctx context.Context) (found []*goupnp.Service, err error) {
	location, err := u.locate(ctx)
	if err != nil {
		return nil, err
	}
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, location.String(), nil)
	if err != nil {
		return nil, err
	}
	response, err := u.http.Do(request)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	decoder := xml.NewDecoder(response.Body)
	decoder.CharsetReader = func(_ string, text io.Reader) (io.Reader, error) { return text, nil } // URLs are ASCII
	var root goupnp.RootDevice
	if err := decoder.Decode(&root); err != nil {
		return nil, err
	}
	base, err := location.Parse(strings.TrimSpace(root.URLBaseStr))
	if err != nil {
		return nil, err
	}
	root.SetURLBase(base)
	root.Device.VisitServices(func(s *goupnp.Service) {
		kind := s.ServiceType
		if strings.Contains(kind, ":WANIPConnection:") || strings.Contains(kind, ":WANPPPConnection:") {
			found = append(found, s)
		}
	})
	return found, nil
}

func (u *upnp) call(ctx context.Context, service *goupnp.Service, action string, in, out any) error {
	client := soap.SOAPClient{EndpointURL: service.ControlURL.URL, HTTPClient: u.http}
	return client.PerformActionCtx(ctx, strings.TrimSpace(service.ServiceType), action, in, out)
}

func (u *upnp) addressOf(ctx context.Context, service *goupnp.Service) (netip.Addr, error) {
	var out struct{ NewExternalIPAddress string }
	if err := u.call(ctx, service, "GetExternalIPAddress", nil, &out); err != nil {
		return netip.Addr{}, err
	}
	return netip.ParseAddr(strings.TrimSpace(out.NewExternalIPAddress))
}

// forward tries a few ports. One is the inside port, since some routers forward a port only to the same number.
func (u *upnp) forward(ctx context.Context, preferred uint16) (uint16, error) {
	var err error
	for _, port := range []uint16{preferred, preferred + 1, u.inside.Port(), preferred + 2} {
		if port == 0 { // which would forward every port
			continue
		}
		err = u.forwardPort(ctx, port)
		if err == nil {
			return port, nil
		}
		if faultOf(err) == 0 && !errors.Is(err, errTaken) {
			break
		}
	}
	return 0, err
}

var errTaken = errors.New("the port is forwarded to another program")

// forwardPort looks first, so that it replaces no other program's mapping, and writes only when the lease needs it.
func (u *upnp) forwardPort(ctx context.Context, port uint16) error {
	var to struct{ NewInternalPort, NewInternalClient string }
	err := u.call(ctx, u.service, "GetSpecificPortMappingEntry", entryFor(port), &to)
	exists := err == nil && to.NewInternalPort != ""
	if exists && net.JoinHostPort(to.NewInternalClient, to.NewInternalPort) != u.inside.String() {
		u.port = 0
		return errTaken
	}
	u.port = port
	if exists && time.Now().Before(u.renewAt) {
		return nil
	}
	err = u.add(ctx)
	if exists && faultOf(err) != 0 { // some routers take a renewal for a clash
		_ = u.remove(ctx) // if this fails, so does the next
		err = u.add(ctx)
	}
	switch {
	case err == nil:
		u.renewAt = time.Now().Add(lease / 2)
	case faultOf(err) != 0 && !exists:
		u.port = 0
	}
	return err
}

// add asks for a short lease, and for a permanent one if the router has no other kind.
func (u *upnp) add(ctx context.Context) error {
	e := entryFor(u.port)
	in := struct {
		NewRemoteHost, NewExternalPort, NewProtocol             string
		NewInternalPort, NewInternalClient                      string
		NewEnabled, NewPortMappingDescription, NewLeaseDuration string
	}{
		e.NewRemoteHost, e.NewExternalPort, e.NewProtocol,
		strconv.Itoa(int(u.inside.Port())), u.inside.Addr().String(),
		"1", "Minofall", strconv.Itoa(int(lease.Seconds())),
	}
	err := u.call(ctx, u.service, "AddPortMapping", &in, nil)
	if fault := faultOf(err); fault == onlyPermanentLeases || fault == invalidArgs {
		in.NewLeaseDuration = "0"
		err = u.call(ctx, u.service, "AddPortMapping", &in, nil)
	}
	return err
}

func (u *upnp) remove(ctx context.Context) error {
	if u.port == 0 {
		return nil
	}
	return u.call(ctx, u.service, "DeletePortMapping", entryFor(u.port), nil)
}

// faultOf returns the number by which the router refused, or 0 if the error is not a refusal.
func faultOf(err error) int {
	if fault, ok := errors.AsType[*soap.SOAPFaultError](err); ok {
		return fault.Detail.UPnPError.Errorcode
	}
	return 0
}
