//go:build linux

package cluster

import (
	"crypto/ed25519"
	"crypto/rand"
	"crypto/x509"
	"encoding/pem"
	"math/big"
	"net"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"minofall/internal/online/link"
	"minofall/internal/online/protocol"
)

func TestEitherServerFindsEveryRoom(t *testing.T) {
	a, b := startPair(t, startRedis(t))
	ann, bob, cy := host(t, a, "Ann"), host(t, b, "鲍勃"), connect(t, a, creation("Cy", false)).joined(t)
	a.awaitList(t, ann, bob)
	b.awaitList(t, ann, bob)
	for _, trip := range []struct {
		asked, owner *node
		host         *player
	}{{b, a, ann}, {a, b, bob}, {b, a, cy}} {
		guest := join(t, trip.asked, "Guest", trip.host).joined(t)
		got, want := guest.invite(), (protocol.Invite{Server: trip.owner.url, Code: trip.host.invite().Code})
		if got != want {
			t.Errorf("%s's guest is in %s, want %s", trip.host.name, got, want)
		}
		guest.use(func(l *link.Link) { l.Close() })
	}
	ann.use(func(l *link.Link) { l.Close() })
	b.awaitList(t, bob)
	join(t, b, "Late", ann).endsWith(t, protocol.NoSuchRoom.Message())
}

func TestOneServerIsKilled(t *testing.T) {
	survivor, victim := startPair(t, startRedis(t))
	ann, bob := host(t, survivor, "Ann"), host(t, victim, "Bob")
	kept := startDuel(t, ann, join(t, victim, "Cy", ann))
	lost := startDuel(t, bob, join(t, survivor, "Di", bob))
	survivor.awaitList(t, ann, bob)

	victim.Stop(os.Kill)
	killed := time.Now()
	kept.goesOn(t)
	survivor.awaitList(t, ann)
	t.Logf("its room left the list after %v", time.Since(killed).Round(100*time.Millisecond))
	join(t, survivor, "Late", bob).endsWith(t, protocol.NoSuchRoom.Message())
	lost.host.endsWith(t, link.ServerGone)
	lost.guest.endsWith(t, link.ServerGone)
	kept.finish(t)
}

func TestAMatchOutlastsRedis(t *testing.T) {
	r := startRedis(t)
	a, b := startPair(t, r)
	ann := host(t, a, "Ann")
	d := startDuel(t, ann, join(t, b, "Bob", ann))

	r.Signal(syscall.SIGSTOP) // it takes connections, and never answers
	cy := host(t, b, "Cy")
	d.goesOn(t)
	a.awaitList(t, ann)
	join(t, a, "Di", cy).endsWith(t, protocol.NoDirectory.Message())

	r.Stop(os.Kill)
	ed := host(t, a, "Ed")
	join(t, a, "Flo", ed).joined(t)
	d.goesOn(t)
	b.awaitList(t, cy)

	r.start(t)
	restarted := time.Now()
	a.awaitList(t, ann, cy, ed)
	b.awaitList(t, ann, cy, ed)
	t.Logf("the list was whole after %v", time.Since(restarted).Round(100*time.Millisecond))
	join(t, a, "Di", cy).joined(t)
	d.finish(t)
}

func TestADrainingServerTakesNothingNew(t *testing.T) {
	r := startRedis(t)
	leaving, staying := startPair(t, r)
	ann, bob := host(t, leaving, "Ann"), host(t, staying, "Bob")
	d := startDuel(t, ann, join(t, staying, "Cy", ann))
	staying.awaitList(t, ann, bob)

	leaving.Signal(syscall.SIGTERM)
	staying.awaitList(t, bob)
	leaving.awaitList(t, bob)
	connect(t, leaving, creation("Di", true)).endsWith(t, protocol.Draining.Message())
	join(t, staying, "Ed", ann).endsWith(t, protocol.Draining.Message())
	join(t, leaving, "Flo", bob).joined(t)

	d.finish(t)
	if status := leaving.Status(); status != 0 {
		t.Errorf("the drained server's status is %d", status)
	}
	if r.do(t, "EXISTS", "minofall:room:"+ann.invite().Code) != int64(0) {
		t.Error("the drained server left its room to expire")
	}
}

func TestAServerThatCannotShareSaysWhyInOneLine(t *testing.T) {
	// The extra user may read but not write.
	r := startRedis(t, "--user", "reader", "on", ">"+password, "~*", "+@all", "-@write")
	at, public := "@127.0.0.1:"+r.port, "--public=ws://127.0.0.1:1"
	gone := "127.0.0.1:" + freePort(t)
	for _, binary := range []string{*serverBinary, *gameBinary} {
		for _, c := range []struct {
			url, flag string
			status    int
			want      string
		}{
			{r.url, "--drain=1s", 2, "needs --public"},
			{"redis://:" + password + at, public, 2, "percent-encoded"},
			{"redis://:" + escapedPassword + "@" + gone, public, 1, "cannot use Redis at redis://" + gone},
			{"redis://:wrong-sesame" + at, public, 1, "refused the user or the password"},
			{"redis://" + at[1:], public, 1, "Authentication required"},
			{r.url + "/99", public, 1, "no database with that number"},
			{"redis://reader:" + escapedPassword + at, public, 1, "cannot use Redis"},
		} {
			p := start(t, nil, binary, "serve", "--listen=127.0.0.1:0", "--redis", c.url, c.flag)
			status, said := p.Status(), p.Stderr()
			if status != c.status || !strings.Contains(said, c.want) ||
				strings.Count(said, "\n") != 1 || p.Stdout() != "" {
				t.Errorf("%s: status %d and %q, want %d and one line with %q", c.url, status, said, c.status, c.want)
			}
		}
	}
}

func TestRedisOverTLS(t *testing.T) {
	certificate, key := selfSigned(t)
	port := freePort(t)
	startRedis(t, "--tls-port", port, "--tls-cert-file", certificate, "--tls-key-file", key, "--tls-auth-clients", "no")
	url, trust := "rediss://default:"+escapedPassword+"@127.0.0.1:"+port+"/3", "SSL_CERT_FILE="+certificate
	a, b := startServer(t, *serverBinary, url, trust), startServer(t, *gameBinary, url, trust)
	b.awaitList(t, host(t, a, "Ann"))

	p := start(t, nil, *serverBinary, "--listen=127.0.0.1:0", "--public=ws://127.0.0.1:1", "--redis", url)
	if p.Status() != 1 || !strings.Contains(p.Stderr(), "certificate") {
		t.Errorf("an unknown certificate gets %q", p.Stderr())
	}
}

// selfSigned returns the files of a certificate for 127.0.0.1.
func selfSigned(t *testing.T) (certificateFile, keyFile string) {
	t.Helper()
	public, private, err := ed25519.GenerateKey(nil)
	must(t, err)
	template := &x509.Certificate{
		SerialNumber: big.NewInt(1), NotAfter: time.Now().Add(time.Hour), IPAddresses: []net.IP{net.IPv4(127, 0, 0, 1)},
	}
	certificate, err := x509.CreateCertificate(rand.Reader, template, template, public, private)
	must(t, err)
	key, err := x509.MarshalPKCS8PrivateKey(private)
	must(t, err)
	write := func(kind string, der []byte) string {
		path := filepath.Join(t.TempDir(), "file.pem")
		must(t, os.WriteFile(path, pem.EncodeToMemory(&pem.Block{Type: kind, Bytes: der}), 0o600))
		return path
	}
	return write("CERTIFICATE", certificate), write("PRIVATE KEY", key)
}
