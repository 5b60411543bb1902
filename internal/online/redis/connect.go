package redis

import (
	"context"
	"errors"
	"fmt"
	"net/url"
	"strconv"
	"strings"
	"time"

	"github.com/gomodule/redigo/redis"
)

const (
	maxConnections = 8
	// handshakeTimeout bounds TLS, which is the one step that the client does not hold to a context.
	handshakeTimeout = 2 * time.Second
	openTimeout      = 5 * time.Second
)

// ErrBadURL quotes no part of the URL, since a password may be anywhere in one that cannot be read.
var ErrBadURL = errors.New("the URL must be redis://[[USER]:PASSWORD@]HOST[:PORT][/DATABASE], or rediss:// for TLS, " +
	"with any punctuation in the password percent-encoded")

// Address is where a Redis is, and how to log in to it. It prints without the password.
type Address struct{ url *url.URL }

// ParseAddress reads a redis:// or rediss:// URL.
func ParseAddress(text string) (Address, error) {
	u, err := url.Parse(strings.TrimSpace(text))
	isRedis := err == nil && (u.Scheme == "redis" || u.Scheme == "rediss")
	if !isRedis || u.Hostname() == "" || strings.ContainsAny(text, "?#") {
		return Address{}, ErrBadURL
	}
	for _, number := range []string{u.Port(), strings.TrimPrefix(u.Path, "/")} {
		if _, err := strconv.ParseUint(number, 10, 16); err != nil && number != "" {
			return Address{}, ErrBadURL
		}
	}
	if u.Port() == "" {
		u.Host = strings.TrimSuffix(u.Host, ":") + ":6379"
	}
	return Address{u}, nil
}

// String leaves the user out too, since a user with no password is taken as the password.
func (a Address) String() string { return a.url.Scheme + "://" + a.url.Host + a.url.Path }

// Open connects, and checks that Redis will let the directory read and write. After that, a lost
// connection is made again when it is next needed.
func Open(ctx context.Context, address Address) (*Directory, error) {
	d := new(Directory)
	d.pool = &redis.Pool{
		MaxActive: maxConnections, MaxIdle: maxConnections, Wait: true, TestOnBorrowContext: d.checkIdle,
		DialContext: func(ctx context.Context) (redis.Conn, error) {
			refusals := d.refusals.Load()
			c, err := address.dial(ctx)
			if err != nil {
				return nil, err
			}
			return connection{c.(redis.ConnWithContext), refusals}, nil
		},
	}
	ctx, cancel := context.WithTimeout(ctx, openTimeout)
	defer cancel()
	if err := d.Check(ctx); err != nil {
		d.Close()
		return nil, fmt.Errorf("cannot use Redis at %s: %w", address, err)
	}
	return d, nil
}

// connection holds what Directory.refusals was when it was made.
type connection struct {
	redis.ConnWithContext
	refusals int64
}

// checkIdle returns an error if an idle connection should be replaced. After a refusal all are, because Redis
// may have become a replica while its name has moved to the new primary.
func (d *Directory) checkIdle(ctx context.Context, c redis.Conn, _ time.Time) error {
	if made, ok := c.(connection); !ok || made.refusals != d.refusals.Load() {
		return errors.New("the connection is older than a refusal")
	}
	// Without this, each idle connection would fail one request after Redis restarts. Any answer will do.
	_, _ = redis.DoContext(c, ctx, "PING")
	return c.Err()
}

// Close ends the connections.
func (d *Directory) Close() { _ = d.pool.Close() } // it never fails

func (a Address) dial(ctx context.Context) (redis.Conn, error) {
	c, err := redis.DialURLContext(ctx, a.url.String(), redis.DialTLSHandshakeTimeout(handshakeTimeout))
	// The words of a refusal are not passed on, since Redis may quote the command that held the password.
	switch refusal, refused := errors.AsType[redis.Error](err); {
	case !refused:
		return c, err
	case strings.HasPrefix(string(refusal), "ERR DB index"):
		return nil, errors.New("it has no database with that number")
	case strings.HasPrefix(string(refusal), "ERR max number of clients"):
		return nil, errors.New("it has too many clients")
	case strings.HasPrefix(string(refusal), "NOAUTH"):
		return nil, errors.New("it needs a password")
	case strings.HasPrefix(string(refusal), "NOPERM"):
		return nil, errors.New("the user may not run SELECT")
	}
	return nil, errors.New("it refused the user or the password")
}

// run runs a script on the keys of some rooms.
// Its whole text is sent each time, so a Redis that has restarted lacks nothing.
func (d *Directory) run(ctx context.Context, script string, codes []string, args ...any) (any, error) {
	c, err := d.pool.GetContext(ctx)
	if err != nil {
		return nil, err
	}
	defer func() { _ = c.Close() }()
	request := redis.Args{prelude + script + postlude, 1 + len(codes), listedKey}
	for _, code := range codes {
		request = request.Add(roomPrefix + code)
	}
	reply, err := redis.DoContext(c, ctx, "EVAL", request.Add(leaseMillis, maxEntryBytes).Add(args...)...)
	if refusal, ok := errors.AsType[redis.Error](err); ok {
		d.refusals.Add(1)
		return nil, explain(string(refusal))
	}
	return reply, err
}

// explain adds what Redis leaves out of a script's refusal.
func explain(refusal string) error {
	switch {
	case !strings.HasPrefix(refusal, "NOPERM"):
		return errors.New(strings.TrimPrefix(refusal, "ERR "))
	case strings.Contains(refusal, "to access"):
		return errors.New("the user may not read and write the keys minofall:*")
	}
	return errors.New("the user may not run EVAL")
}
