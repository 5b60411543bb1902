package protocol

import (
	"crypto/rand"
	"errors"
	"fmt"
	"net"
	"net/url"
	"strconv"
	"strings"
	"unicode"

	"minofall/internal/base/paste"
)

// DefaultPort is where a server listens unless it is told otherwise.
const DefaultPort = 47470

// A code has no letters that look or sound alike. There are 2^32 of them.
const (
	codeLetters = "ACFHJKLNQRTUWXYZ"
	codeLength  = 8
)

// NewCode returns a random code for a room.
func NewCode() string {
	code := make([]byte, codeLength)
	_, _ = rand.Read(code) // it never fails
	for i, b := range code {
		code[i] = codeLetters[int(b)%len(codeLetters)]
	}
	return string(code)
}

// ParseCode reads a code as a person would type it: in either case, and with any spaces or hyphens.
func ParseCode(text string) (string, error) {
	code := joinGroups(text)
	if len(code) != codeLength || strings.Trim(code, codeLetters) != "" {
		return "", fmt.Errorf("%.20q is not a room's code, which is eight letters such as ACFH-JKLN", text)
	}
	return code, nil
}

// joinGroups returns a code's letters in upper case, without spaces and hyphens.
func joinGroups(text string) string {
	groups := strings.FieldsFunc(text, func(r rune) bool { return unicode.In(r, unicode.Dash, unicode.White_Space) })
	return strings.ToUpper(strings.Join(groups, ""))
}

// FindCode is ParseCode for a code that may have a chat around it.
func FindCode(text string) (string, error) {
	if code, err := ParseCode(paste.Clean(text)); err == nil {
		return code, nil
	}
	return paste.Find(text, func(word, _ string) (string, error) {
		if !strings.Contains(word, "-") && word != strings.ToUpper(word) {
			return "", paste.ErrNothing // "truthful" would be a code
		}
		return ParseCode(word)
	})
}

// SpellCode returns a code as it is shown.
func SpellCode(code string) string { return code[:len(code)/2] + "-" + code[len(code)/2:] }

// ParseServer turns an address into a server's URL.
// One without a scheme is ws://, and has the default port if it names none.
func ParseServer(text string) (string, error) {
	const longest = 256
	text = strings.TrimSpace(text)
	if len(text) > longest {
		return "", fmt.Errorf("an address may have %d characters, not %d", longest, len(text))
	}
	full, bare := text, !strings.Contains(text, "://")
	if bare {
		full = "ws://" + text
	}
	u, err := url.Parse(full)
	plain := err == nil && u.Hostname() != "" && u.User == nil && u.RawQuery == "" && u.Fragment == ""
	if !plain || strings.ContainsFunc(text, isUnsafe) {
		return "", fmt.Errorf("%.60q is not a server's address", text)
	}
	if _, err := strconv.ParseUint(u.Port(), 10, 16); err != nil && u.Port() != "" {
		return "", fmt.Errorf("%.20q is not a port", u.Port())
	}
	switch u.Scheme {
	case "ws", "wss":
	case "http", "https":
		u.Scheme = "ws" + strings.TrimPrefix(u.Scheme, "http")
	default:
		return "", fmt.Errorf("a server's address begins with ws:// or wss://, not %.20q", u.Scheme+"://")
	}
	if bare && u.Port() == "" {
		u.Host = net.JoinHostPort(u.Hostname(), strconv.Itoa(DefaultPort))
	}
	return strings.TrimRight(u.String(), "/"), nil
}

// Invite is all that is needed to join a room. It names a server, or is Direct and comes from [HostInvite].
// Invites can be compared.
type Invite struct {
	// Server is "" in a Direct invite.
	Server, Code string
	// Fingerprint and NAT are the host's, in a Direct invite.
	Fingerprint Fingerprint
	NAT         NAT
	// addresses are packed as in a link.
	addresses string
}

// String returns the server's URL, a slash and the code, or the Link of a Direct invite.
func (i Invite) String() string {
	if i.Direct() {
		return i.Link()
	}
	return i.Server + "/" + SpellCode(i.Code)
}

// ErrNoCode is the error for an invite that is only an address.
var ErrNoCode = errors.New("an invite is a server's address, a slash and a room's code")

// ParseInvite reads the first invite in a text, which may have a chat around it.
// A minofall:// link comes before any other form, and its error is an [InviteError].
func ParseInvite(text string) (Invite, error) {
	linked, linkErr := findLink(text)
	if linkErr == nil {
		return linked, nil
	}
	plain, err := findPlainInvite(text)
	if err != nil && !errors.Is(linkErr, paste.ErrNothing) {
		return Invite{}, linkErr
	}
	return plain, err
}

func findPlainInvite(text string) (Invite, error) {
	alone, aloneErr := parseBareInvite(paste.Clean(text))
	if aloneErr == nil && strings.Count(text, "://") == 1 && len(strings.Fields(text)) == 1 {
		return alone, nil // its server's name or path may hold what would end a word
	}
	invite, err := paste.Find(text, inviteInWord)
	if err != nil && (aloneErr == nil || errors.Is(err, paste.ErrNothing)) {
		return alone, aloneErr // a code may be typed with spaces
	}
	return invite, err
}

func inviteInWord(word, _ string) (Invite, error) {
	if before, _, ok := strings.Cut(word, "://"); ok {
		word = word[strings.LastIndexAny(before, ":.=")+1:] // as in "invite:ws://"
	}
	// "kind/truthful" is not an invite, and ".org/ACFH-JKLN" is only the end of one.
	if !strings.ContainsAny(word, ".:-") || word[0] == '.' {
		return Invite{}, paste.ErrNothing
	}
	invite, err := parseBareInvite(word)
	if errors.Is(err, ErrNoCode) {
		err = paste.ErrNothing
	}
	return invite, err
}

func parseBareInvite(text string) (Invite, error) {
	text = strings.TrimRight(strings.TrimSpace(text), "/")
	at := strings.LastIndexByte(text, '/')
	if at < 1 || text[at-1] == '/' {
		return Invite{}, ErrNoCode
	}
	server, err := ParseServer(text[:at])
	if err != nil {
		return Invite{}, err
	}
	code, err := ParseCode(text[at+1:])
	return Invite{Server: server, Code: code}, err
}
