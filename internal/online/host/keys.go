package host

import (
	"crypto/ed25519"
	"crypto/tls"
	"crypto/x509"
	"errors"
	"fmt"
	"math/big"
	"math/rand/v2"
	"time"

	"minofall/internal/online/protocol"
)

// Outside ports are chosen above those of well-known programs, and below those that systems give to outgoing traffic.
const firstOutsidePort, outsidePorts = 20000, 12000

// Keys is what an invite says of a room besides its addresses. A host that keeps them, as JSON, has the
// same invite next time. They are secret: whoever has them can pose as the room.
type Keys struct {
	// Code is the room's code.
	Code string `json:"code"`
	// Certificate is self-made, in DER, and Seed is its Ed25519 private key.
	Certificate []byte `json:"certificate"`
	Seed        []byte `json:"seed"`
	// Port is the outside port to ask the router for. It is random, so that two hosts in one home do not clash.
	Port uint16 `json:"port"`
}

// NewKeys returns keys that no earlier invite fits.
func NewKeys() Keys {
	// Neither call can fail: the system's random source never does, and the template is fixed.
	public, private, _ := ed25519.GenerateKey(nil)
	template := &x509.Certificate{
		SerialNumber: big.NewInt(1),
		NotBefore:    time.Unix(0, 0),
		NotAfter:     time.Date(9999, 12, 31, 23, 59, 59, 0, time.UTC), // no expiry (RFC 5280, 4.1.2.5)
	}
	certificate, _ := x509.CreateCertificate(nil, template, template, public, private)
	return Keys{
		Code: protocol.NewCode(), Certificate: certificate, Seed: private.Seed(),
		Port: firstOutsidePort + rand.N[uint16](outsidePorts),
	}
}

// Check says what is wrong with keys that were read from a file.
func (k Keys) Check() error {
	_, err := k.certificate()
	return err
}

func (k Keys) certificate() (*tls.Certificate, error) {
	if code, err := protocol.ParseCode(k.Code); err != nil || code != k.Code {
		return nil, fmt.Errorf("%.20q is not a room's code", k.Code)
	}
	leaf, err := x509.ParseCertificate(k.Certificate)
	if err != nil {
		return nil, fmt.Errorf("the room's certificate is damaged: %w", err)
	}
	if len(k.Seed) != ed25519.SeedSize {
		return nil, errors.New("the room's private key is damaged")
	}
	private := ed25519.NewKeyFromSeed(k.Seed)
	if public, ok := leaf.PublicKey.(ed25519.PublicKey); !ok || !public.Equal(private.Public()) {
		return nil, errors.New("the room's private key does not fit its certificate")
	}
	return &tls.Certificate{Certificate: [][]byte{k.Certificate}, PrivateKey: private, Leaf: leaf}, nil
}
