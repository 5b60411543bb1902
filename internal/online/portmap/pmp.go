package portmap

import (
	"context"
	"errors"
	"net/netip"

	natpmp "github.com/jackpal/go-nat-pmp"
)

// pmp is a router that speaks NAT-PMP (RFC 6886). The library takes no context, so each call has a short timeout.
type pmp struct {
	client *natpmp.Client
	inside int
}

func newPMP(r route) *pmp {
	client := natpmp.NewClientWithLocalAndTimeout(r.gateway.AsSlice(), r.inside.Addr().AsSlice(), removeWithin)
	return &pmp{client, int(r.inside.Port())}
}

func (*pmp) String() string { return "NAT-PMP" }

func (p *pmp) address(context.Context) (netip.Addr, error) {
	answer, err := p.client.GetExternalAddress()
	if err != nil {
		return netip.Addr{}, err
	}
	return netip.AddrFrom4(answer.ExternalIPAddress), nil
}

// forward leaves it to the router to choose another port if the preferred one is taken.
func (p *pmp) forward(_ context.Context, preferred uint16) (uint16, error) {
	answer, err := p.client.AddPortMappingWithDuration("tcp", p.inside, int(preferred), lease)
	if err != nil {
		return 0, err
	}
	granted := answer.MappedExternalPort != 0 && answer.PortMappingLifetimeInSeconds != 0
	if !granted || int(answer.InternalPort) != p.inside {
		return 0, errors.New("the router's answer is not the mapping that was asked for")
	}
	return answer.MappedExternalPort, nil
}

func (p *pmp) remove(context.Context) error {
	_, err := p.client.AddPortMapping("tcp", p.inside, 0, 0)
	return err
}
