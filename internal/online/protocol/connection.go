package protocol

import (
	"cmp"
	"fmt"

	"minofall/internal/game/replay"
	"minofall/internal/game/seat"
)

// maxSecret bounds a token or an identity, in bytes.
const maxSecret = 64

// Versions is what a client and a server must share.
type Versions struct {
	Protocol   int `json:"protocol"`
	Simulation int `json:"simulation"`
}

// OurVersions returns this program's versions.
func OurVersions() Versions { return Versions{Version, replay.SharedSimulation} }

// Refusal returns why a server with our versions refuses a client with these, or nil if it does not.
func (v Versions) Refusal() *Refusal {
	ours := OurVersions()
	switch order := cmp.Or(cmp.Compare(v.Protocol, ours.Protocol), cmp.Compare(v.Simulation, ours.Simulation)); {
	case order < 0:
		return &Refusal{ClientOlder}
	case order > 0:
		return &Refusal{ServerOlder}
	}
	return nil
}

// Hello is a client's first message. It makes a room, joins one by its code, or returns to one after a cut.
type Hello struct {
	Versions
	// Newest is the highest simulation that the client can play. The second release leaves it out.
	Newest int    `json:"newest,omitempty"`
	Name   string `json:"name,omitempty"`
	// Identity is a random string by which the second release makes a ban hold. Every server is told it,
	// so it proves nothing.
	Identity string `json:"identity,omitempty"`
	// Key is the player's public key, for which the server sets a Challenge before any room sees the Hello.
	Key string `json:"key,omitempty"`
	// Alias is never sent. [Challenge.Verify] sets it to the name that the client signed for, if
	// the server cannot tell that this is its own. Another server may then have passed the proof on.
	Alias string `json:"-"`

	Create *Configure `json:"create,omitempty"`
	Code   string     `json:"code,omitempty"`
	// NeedsSeat refuses a room that only has room to watch.
	NeedsSeat bool `json:"needs_seat,omitempty"`

	// Token and Have are set when a member reconnects.
	Token string   `json:"token,omitempty"`
	Have  Progress `json:"have,omitzero"`
}

// Progress is how much of a match a client has been sent.
type Progress struct {
	// Match counts the room's matches from 1.
	Match   int                  `json:"match"`
	Bytes   [seat.MaxPlayers]int `json:"bytes"`
	Rulings int                  `json:"rulings"`
	// Absences tells apart the versions of the client's own journal. See [Restore].
	Absences int `json:"absences,omitempty"`
	// Whole says that the client has seen the match to its end.
	Whole bool `json:"whole,omitempty"`
}

func (*Hello) tag() byte { return tagHello }

func (h *Hello) check() error {
	if h.Refusal() != nil {
		return nil // another version has other limits, and is refused for its version
	}
	err := cmp.Or(
		CheckName(h.Name),
		CheckKey(h.Key),
		checkRange("the identity's length", len(h.Identity), 0, maxSecret),
		CheckToken(h.Token),
	)
	if h.Create != nil {
		return cmp.Or(err, h.Create.check())
	}
	return cmp.Or(err, checkCode(h.Code))
}

// CheckToken says what is wrong with a token, if anything. It may be empty.
func CheckToken(token string) error {
	return checkRange("the token's length", len(token), 0, maxSecret)
}

// Welcome accepts a Hello.
type Welcome struct {
	Member int    `json:"member"`
	Token  string `json:"token"`
	Code   string `json:"code"`
	// Server is the address that invites should name, if the server knows its public one.
	Server string `json:"server,omitempty"`
	// Acknowledged is how many bytes the server has of the client's own seat, in the match that its Hello named.
	Acknowledged int `json:"acknowledged,omitempty"`
	// Outdated says that a later match has begun, so no more of the one that the Hello named will come.
	Outdated bool `json:"outdated,omitempty"`
	// Restores says that the server has another journal of the client's seat, which a Start will bring.
	Restores bool `json:"restores,omitempty"`
	// Kept says that the member's place is kept while they are away.
	Kept bool `json:"kept,omitempty"`
	// Hosted says that the room is on a player's computer, and so may sleep or be opened again.
	Hosted bool `json:"hosted,omitempty"`
}

func (*Welcome) tag() byte { return tagWelcome }

func (w *Welcome) check() error {
	err := cmp.Or(
		checkCode(w.Code),
		checkRange("the token's length", len(w.Token), 1, maxSecret),
		checkRange("the bytes acknowledged", w.Acknowledged, 0, replay.MaxBytes),
	)
	if w.Server != "" && err == nil {
		w.Server, err = ParseServer(w.Server)
	}
	return err
}

// Redirect answers a Hello with the address of the server that has the room.
type Redirect struct {
	Server string `json:"server"`
}

func (*Redirect) tag() byte { return tagRedirect }

func (r *Redirect) check() (err error) {
	r.Server, err = ParseServer(r.Server)
	return err
}

// Ping is sent to every member once a second.
type Ping struct {
	// Stamp is the server's clock, which a Pong gives back.
	Stamp int `json:"stamp"`
	// Pings is each member's round trip, in milliseconds, in the order of the Room's members.
	Pings []int `json:"pings"`
}

func (*Ping) tag() byte { return tagPing }

func (p *Ping) check() error { return checkRange("the number of pings", len(p.Pings), 0, maxMembers) }

// Pong answers a Ping at once.
type Pong struct {
	Stamp int `json:"stamp"`
}

func (*Pong) tag() byte    { return tagPong }
func (*Pong) check() error { return nil }

// Leave says that the client is not coming back.
type Leave struct{}

func (*Leave) tag() byte    { return tagLeave }
func (*Leave) check() error { return nil }

// Refusal is the server's last message to a client that it refuses or drops. It is also an error.
type Refusal struct {
	Reason Reason `json:"reason"`
}

func (*Refusal) tag() byte    { return tagRefusal }
func (*Refusal) check() error { return nil }

func (r *Refusal) Error() string { return string(r.Reason.Message()) }

// Notice says why a request was not met. The client stays in the room.
type Notice struct {
	Reason Reason `json:"reason"`
}

func (*Notice) tag() byte    { return tagNotice }
func (*Notice) check() error { return nil }

func checkCode(code string) error {
	if parsed, err := ParseCode(code); err != nil || parsed != code {
		return fmt.Errorf("%.20q is not a room's code", code)
	}
	return nil
}
