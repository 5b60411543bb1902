package punch

import (
	"context"
	"crypto/tls"
	"net"
	"net/netip"
	"time"

	"github.com/quic-go/quic-go"
)

const (
	// application is QUIC's name for what its one stream carries: the same WebSocket as on TCP.
	application = "minofall"
	// handshakeSilence ends a dial that has no answer. QUIC waits ever longer between
	// its packets, so a new dial finds a newly opened router sooner.
	handshakeSilence = 2 * time.Second
	// streamWithin is how long a connection has to open its stream.
	streamWithin = 5 * time.Second
	// linger is how long a closed stream's last bytes have to arrive.
	linger = time.Second
)

func quicConfig(incomingStreams int64) *quic.Config {
	const window, smallestPacket = 128 << 10, 1200
	return &quic.Config{
		HandshakeIdleTimeout: handshakeSilence,
		MaxIncomingStreams:   incomingStreams, MaxIncomingUniStreams: -1,
		InitialStreamReceiveWindow: window, MaxStreamReceiveWindow: window,
		InitialConnectionReceiveWindow: window, MaxConnectionReceiveWindow: window,
		InitialPacketSize: smallestPacket, DisablePathMTUDiscovery: true,
	}
}

// Dial makes one try at a QUIC connection, and returns its stream. It gives up after two seconds of silence.
func (s *Socket) Dial(ctx context.Context, to netip.AddrPort, config *tls.Config) (net.Conn, error) {
	config = config.Clone()
	config.NextProtos = []string{application}
	conn, err := s.transport.Dial(ctx, net.UDPAddrFromAddrPort(to), config, quicConfig(-1))
	if err != nil {
		return nil, err
	}
	opened, err := conn.OpenStream()
	if err != nil {
		_ = conn.CloseWithError(0, "")
		return nil, err
	}
	return stream{opened, conn}, nil
}

// Listen takes QUIC connections, and gives each one's stream. admit may refuse a peer before
// its handshake; otherwise release is called when the connection has ended. Call it before Ask and Punch.
func (s *Socket) Listen(
	certificate *tls.Certificate, admit func(net.Addr) (release func(), err error),
) (net.Listener, error) {
	s.transport.ConnContext = func(ctx context.Context, peer *quic.ClientInfo) (context.Context, error) {
		release, err := admit(peer.RemoteAddr)
		if err == nil {
			context.AfterFunc(ctx, release)
		}
		return ctx, err
	}
	config := &tls.Config{Certificates: []tls.Certificate{*certificate}, NextProtos: []string{application}}
	conns, err := s.transport.Listen(config, quicConfig(1))
	if err != nil {
		return nil, err
	}
	l := &listener{conns, make(chan stream), make(chan struct{})}
	go l.acceptConns()
	return l, nil
}

// listener waits for each connection's stream separately, so that a silent peer holds up nobody.
type listener struct {
	*quic.Listener
	streams chan stream
	closed  chan struct{}
}

func (l *listener) acceptConns() {
	defer close(l.closed)
	for {
		conn, err := l.Listener.Accept(context.Background())
		if err != nil {
			return
		}
		go l.acceptStream(conn)
	}
}

func (l *listener) acceptStream(conn *quic.Conn) {
	ctx, cancel := context.WithTimeout(context.Background(), streamWithin)
	defer cancel()
	if accepted, err := conn.AcceptStream(ctx); err == nil {
		select {
		case l.streams <- stream{accepted, conn}:
			return
		case <-l.closed:
		}
	}
	_ = conn.CloseWithError(0, "")
}

func (l *listener) Accept() (net.Conn, error) {
	select {
	case accepted := <-l.streams:
		return accepted, nil
	case <-l.closed:
		return nil, net.ErrClosed
	}
}

// stream is a connection's only stream, as a [net.Conn].
type stream struct {
	*quic.Stream
	conn *quic.Conn
}

func (s stream) LocalAddr() net.Addr  { return s.conn.LocalAddr() }
func (s stream) RemoteAddr() net.Addr { return s.conn.RemoteAddr() }

// Close does not block. To close the connection at once would lose what has been written and not yet read.
func (s stream) Close() error {
	_ = s.SetWriteDeadline(time.Now())
	s.CancelRead(0)
	time.AfterFunc(linger, func() { _ = s.conn.CloseWithError(0, "") })
	return s.Stream.Close()
}
