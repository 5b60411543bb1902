package link

import (
	"bytes"
	"context"
	"crypto/tls"
	"errors"
	"io"
	"net"
	"net/http"
	"slices"
	"syscall"

	"minofall/internal/base/i18n"
	"minofall/internal/online/protocol"
)

// The messages of a [Failure], besides those of a [protocol.Reason].
const (
	UnknownHost      i18n.Msg = "No computer was found with that name"
	Unreachable      i18n.Msg = "That address cannot be reached from this network"
	NothingListening i18n.Msg = "No server is running at that address"
	TimedOut         i18n.Msg = "The server did not answer in time"
	NotAServer       i18n.Msg = "What answered at that address is not a Minofall server"
	BadCertificate   i18n.Msg = "The server's certificate cannot be trusted"
	NeedsTLS         i18n.Msg = "That server is encrypted. Start its address with wss://"
	LacksTLS         i18n.Msg = "That server is not encrypted. Start its address with ws://"
	ServerGone       i18n.Msg = "The connection to the server was lost"
	Damaged          i18n.Msg = "The server sent damaged data"
	RedirectLoop     i18n.Msg = "The servers could not agree on which has the room"
	Unencrypted      i18n.Msg = "The room is on another server, which is not encrypted"
)

// Failure is why a server could not be reached, or a link ended.
type Failure struct {
	// Message is for the player. Its words are never the server's.
	Message i18n.Msg
	// Cause is for a log, and may be nil. It is a [*protocol.Refusal] if the server said why.
	Cause error
}

func (f *Failure) Error() string { return string(f.Message) }
func (f *Failure) Unwrap() error { return f.Cause }

// failureOf explains an error on a connection that had been made.
func failureOf(err error) *Failure {
	if failure, ok := errors.AsType[*Failure](err); ok {
		return failure
	}
	if refusal, ok := errors.AsType[*protocol.Refusal](err); ok {
		return &Failure{refusal.Reason.Message(), refusal}
	}
	if errors.Is(err, protocol.ErrMalformed) {
		return &Failure{Damaged, err}
	}
	return &Failure{ServerGone, err}
}

// requestFailure explains an HTTP request that failed. response is nil if none came.
func requestFailure(response *http.Response, err error) *Failure {
	if response != nil {
		switch response.StatusCode {
		case http.StatusTooManyRequests:
			return failureOf(&protocol.Refusal{Reason: protocol.TooMany})
		case http.StatusForbidden:
			if reason := response.Header.Get(protocol.RefusalHeader); reason != "" {
				return failureOf(&protocol.Refusal{Reason: protocol.Reason(reason)})
			}
		case http.StatusBadGateway, http.StatusServiceUnavailable, http.StatusGatewayTimeout: // from a proxy in front
			return &Failure{NothingListening, err}
		case http.StatusBadRequest: // Go's and nginx's answer to plain HTTP on a TLS port; both name HTTPS
			if page, _ := io.ReadAll(io.LimitReader(response.Body, 1<<10)); bytes.Contains(page, []byte("HTTPS")) {
				return &Failure{NeedsTLS, err}
			}
		}
		return &Failure{NotAServer, err}
	}
	if _, ok := errors.AsType[*net.DNSError](err); ok {
		return &Failure{UnknownHost, err}
	}
	if _, ok := errors.AsType[*tls.CertificateVerificationError](err); ok {
		return &Failure{BadCertificate, err}
	}
	op, _ := errors.AsType[*net.OpError](err)
	switch {
	case errors.Is(err, http.ErrSchemeMismatch):
		return &Failure{LacksTLS, err}
	case errors.Is(err, context.DeadlineExceeded), op != nil && op.Timeout():
		return &Failure{TimedOut, err}
	case isUnreachable(err):
		return &Failure{Unreachable, err}
	case op != nil && (op.Op == "dial" || op.Op == "proxyconnect"):
		return &Failure{NothingListening, err}
	}
	return &Failure{NotAServer, err}
}

// isUnreachable reports whether there is no route to an address.
func isUnreachable(err error) bool {
	// Windows has its own numbers, which package syscall neither names nor matches. No other system uses them.
	const (
		wsaNetDown, wsaNetUnreachable, wsaHostUnreachable = 10050, 10051, 10065
		winNetUnreachable, winHostUnreachable             = 1231, 1232
	)
	number, _ := errors.AsType[syscall.Errno](err)
	return slices.Contains([]syscall.Errno{
		syscall.ENETDOWN, syscall.ENETUNREACH, syscall.EHOSTUNREACH,
		wsaNetDown, wsaNetUnreachable, wsaHostUnreachable, winNetUnreachable, winHostUnreachable,
	}, number)
}
