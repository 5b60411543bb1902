//go:build linux

package cluster

import (
	"crypto/tls"
	"crypto/x509"
	"os"
	"strings"
	"syscall"
	"testing"
)

// hangUp sends SIGHUP, and waits for what the server logs of it.
func (n *node) hangUp(t *testing.T, logged string) {
	t.Helper()
	n.Signal(syscall.SIGHUP)
	n.Await("the server logs "+logged, func() bool { return strings.Contains(n.Stderr(), logged) })
}

func TestSIGHUPReloadsTheCertificate(t *testing.T) {
	begin(t)
	certificate, key := selfSigned(t)
	n := serving(t, start(t, nil, *serverBinary, "--listen=127.0.0.1:0", "--tls-cert", certificate, "--tls-key", key))
	trusting := func(path string) *tls.Dialer {
		text, err := os.ReadFile(path)
		must(t, err)
		roots := x509.NewCertPool()
		roots.AppendCertsFromPEM(text)
		return &tls.Dialer{Config: &tls.Config{RootCAs: roots}}
	}
	expectAccepted := func(client *tls.Dialer) {
		t.Helper()
		c, err := client.DialContext(t.Context(), "tcp", strings.TrimPrefix(n.url, "wss://"))
		must(t, err)
		must(t, c.Close())
	}
	old := trusting(certificate)
	renewed, renewedKey := selfSigned(t)

	must(t, os.Rename(renewed, certificate)) // which the old key does not fit
	n.hangUp(t, "keeping the old certificate")
	expectAccepted(old)

	must(t, os.Rename(renewedKey, key))
	n.hangUp(t, "certificate reloaded")
	expectAccepted(trusting(certificate))
}

func TestSIGHUPEndsNeitherAMatchNorADrain(t *testing.T) {
	begin(t)
	n := serving(t, start(t, nil, *gameBinary, "serve", "--listen=127.0.0.1:0"))
	ann := host(t, n, "Ann")
	d := startDuel(t, ann, join(t, n, "Bob", ann))
	n.Signal(syscall.SIGTERM)
	n.awaitList(t)
	n.hangUp(t, "no certificate to reload")
	d.finish(t)
	if status := n.Status(); status != 0 {
		t.Errorf("the status is %d", status)
	}
}
