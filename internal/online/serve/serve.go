// Package serve is the command that runs a server. `minofall serve` and minofall-server both use
// it, so they have the same flags. It needs neither SDL nor cgo.
package serve

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/netip"
	"os"
	"os/signal"
	"strconv"
	"syscall"
	"time"

	"github.com/alecthomas/kong"

	"minofall/internal/online/protocol"
	"minofall/internal/online/redis"
	"minofall/internal/online/server"
)

// Command is the flags, for kong. Its parser needs Vars.
type Command struct {
	Listen       string         `default:":${port}" placeholder:"ADDR" help:"The host and port to listen on (${default}). Port 0 picks a free one."`
	Public       string         `placeholder:"URL" help:"The address at which players reach this server, for invites."`
	Alias        []string       `placeholder:"URL" help:"Any other address at which players reach it, so that their keys are believed there too."`
	Redis        string         `env:"MINOFALL_REDIS" placeholder:"URL" help:"Share rooms with other servers through this redis:// or rediss:// URL. It needs --public. A URL with a password is better set in the environment."`
	TLSCert      *string        `name:"tls-cert" and:"tls" placeholder:"FILE" help:"Serve wss:// with this PEM certificate chain. SIGHUP reloads it."`
	TLSKey       *string        `name:"tls-key" and:"tls" placeholder:"FILE" help:"The certificate's PEM key."`
	TrustedProxy []string       `placeholder:"CIDR" help:"Believe X-Forwarded-For from these addresses or networks."`
	Drain        time.Duration  `default:"10m" help:"How long matches may go on after SIGTERM."`
	Limits       limits         `embed:"" group:"Limits"`
	proxies      []netip.Prefix // TrustedProxy, parsed
	redis        redis.Address  // Redis, parsed
}

// limits is server.Limits as flags.
type limits struct {
	Rooms                 int           `name:"max-rooms" default:"${rooms}" help:"Rooms on the server."`
	RoomsPerAddress       int           `name:"max-rooms-per-address" default:"${rooms_each}" help:"Rooms opened from one address."`
	Connections           int           `name:"max-connections" default:"${connections}" help:"Players and spectators on the server."`
	ConnectionsPerAddress int           `name:"max-connections-per-address" default:"${connections_each}" help:"Players and spectators from one address."`
	Bots                  int           `name:"max-bots" default:"${bots}" help:"Computer players on the server."`
	WrongCodes            int           `name:"max-wrong-codes" default:"${wrong_codes}" help:"Wrong room codes from one address in a minute."`
	MessageRate           int           `name:"max-message-rate" default:"${message_rate}" help:"Messages from one client in a second."`
	ByteRate              int           `name:"max-byte-rate" default:"${byte_rate}" help:"Bytes from one client in a second."`
	SendQueue             int           `name:"max-send-queue" default:"${send_queue}" help:"Bytes waiting for one client."`
	HelloTimeout          time.Duration `default:"${hello_timeout}" help:"The time allowed for a request, and for a client's first message."`
}

// Vars returns the defaults of the flags.
func Vars() kong.Vars {
	l, text := server.DefaultLimits(), strconv.Itoa
	return kong.Vars{
		"port": text(protocol.DefaultPort), "rooms": text(l.Rooms), "rooms_each": text(l.RoomsPerAddress),
		"connections": text(l.Connections), "connections_each": text(l.ConnectionsPerAddress), "bots": text(l.Bots),
		"wrong_codes": text(l.WrongCodes), "message_rate": text(l.MessageRate), "byte_rate": text(l.ByteRate),
		"send_queue": text(l.SendQueue), "hello_timeout": l.HelloTimeout.String(),
	}
}

// Validate is called by kong, so that a bad value is a wrong call.
func (c *Command) Validate() error {
	_, port, err := net.SplitHostPort(c.Listen)
	if err == nil {
		_, err = strconv.ParseUint(port, 10, 16)
	}
	if err != nil {
		return fmt.Errorf("--listen must be a host and a port, such as 127.0.0.1:%d, not %q",
			protocol.DefaultPort, c.Listen)
	}
	// An unset variable in a script must not turn encryption off.
	if (c.TLSCert != nil && *c.TLSCert == "") || (c.TLSKey != nil && *c.TLSKey == "") {
		return errors.New("--tls-cert and --tls-key must each name a file")
	}
	if c.Public != "" {
		c.Public, err = protocol.ParseServer(c.Public)
		if err != nil {
			return fmt.Errorf("--public: %w", err)
		}
	}
	for i, alias := range c.Alias {
		c.Alias[i], err = protocol.ParseServer(alias)
		if err != nil {
			return fmt.Errorf("--alias: %w", err)
		}
	}
	if c.Redis != "" {
		c.redis, err = redis.ParseAddress(c.Redis)
		if err != nil {
			return fmt.Errorf("--redis or MINOFALL_REDIS: %w", err)
		}
		if c.Public == "" {
			return errors.New("--redis or MINOFALL_REDIS needs --public, " +
				"the address at which players reach this server")
		}
	}
	for _, text := range c.TrustedProxy {
		network, err := netip.ParsePrefix(text)
		if address, addressErr := netip.ParseAddr(text); addressErr == nil {
			network, err = address.Prefix(address.BitLen())
		}
		if err != nil {
			return fmt.Errorf("--trusted-proxy must be an address or a network, such as 10.0.0.0/8, not %q", text)
		}
		c.proxies = append(c.proxies, network)
	}
	if c.Drain < 0 || c.Limits.HelloTimeout <= 0 {
		return errors.New("--drain may not be negative, and --hello-timeout must be more than 0")
	}
	return c.Limits.check()
}

func (l *limits) check() error {
	const most = 1 << 27
	for _, flag := range []struct {
		name         string
		value, least int
	}{
		{"rooms", l.Rooms, 1}, {"rooms-per-address", l.RoomsPerAddress, 1},
		{"connections", l.Connections, 1}, {"connections-per-address", l.ConnectionsPerAddress, 1},
		{"bots", l.Bots, 0}, {"wrong-codes", l.WrongCodes, 1}, {"message-rate", l.MessageRate, 1},
		{"byte-rate", l.ByteRate, 1}, {"send-queue", l.SendQueue, 2 * protocol.MaxServerMessage},
	} {
		if flag.value < flag.least || flag.value > most {
			return fmt.Errorf("--max-%s must be from %d to %d, not %d", flag.name, flag.least, most, flag.value)
		}
	}
	return nil
}

// Env is what the command needs from its program.
type Env struct {
	Version        string
	Stdout, Stderr io.Writer
	Verbose        bool
}

// Serve runs a server until a signal has drained it. SIGHUP reloads its certificate.
func (c *Command) Serve(env Env) error {
	level := slog.LevelInfo
	if env.Verbose {
		level = slog.LevelDebug
	}
	log := slog.New(slog.NewJSONHandler(env.Stderr, &slog.HandlerOptions{Level: level}))
	options := server.Options{
		Listen: c.Listen, Public: c.Public, Aliases: c.Alias,
		TrustedProxies: c.proxies, Limits: server.Limits(c.Limits), Log: log,
	}
	hangUps := make(chan os.Signal, 1)
	signal.Notify(hangUps, syscall.SIGHUP) // before the certificate is read, so that no renewal is missed
	defer signal.Stop(hangUps)
	if c.usesTLS() {
		certificate, err := c.certificate()
		if err != nil {
			return err
		}
		options.Certificate = certificate
	}
	if c.Redis != "" {
		directory, err := redis.Open(context.Background(), c.redis)
		if err != nil {
			return err
		}
		defer directory.Close()
		options.Directory = directory
		log.Info("sharing rooms", "redis", c.redis.String())
	}
	signals := make(chan os.Signal, 2)
	signal.Notify(signals, os.Interrupt, syscall.SIGTERM)
	defer signal.Stop(signals)
	signal.Ignore(syscall.SIGPIPE) // matches go on if the log's reader has gone

	s, err := server.Start(options)
	if err != nil {
		return err
	}
	defer log.Info("stopped")
	defer s.Close()
	if err := json.NewEncoder(env.Stdout).Encode(map[string]string{"url": s.URL()}); err != nil {
		return err
	}
	log.Info("listening", "address", s.Addr(), "public", c.Public, "version", env.Version, "protocol", protocol.Version)

	// Both are nil, and so never ready, until the drain starts.
	var drained <-chan struct{}
	var deadline <-chan time.Time
	for {
		select {
		case <-hangUps:
			c.reload(s, log)
		case <-signals:
			if drained != nil {
				log.Warn("ending matches", "cause", "a second signal came")
				return nil
			}
			log.Info("draining", "deadline", time.Now().Add(c.Drain))
			drained, deadline = s.Drain(), time.After(c.Drain)
		case <-deadline:
			log.Warn("ending matches", "cause", "the deadline has passed")
			return nil
		case <-drained:
			return nil
		}
	}
}
