package config

import (
	"encoding/base64"
	"errors"
	"fmt"
	"net"
	"strconv"
	"strings"

	"minofall/internal/game/seat"
	"minofall/internal/online/protocol"
)

// DefaultSTUN is a public STUN server, which is asked only once the player has agreed to it.
const DefaultSTUN = "stun.cloudflare.com:3478"

// Reach is whom the player's own rooms are for.
type Reach string

// The reaches. It is AskReach until the player has answered.
const (
	AskReach    Reach = "ask"
	ForNetwork  Reach = "network"
	ForInternet Reach = "internet"
)

// Reaches lists them all.
func Reaches() []Reach { return []Reach{AskReach, ForNetwork, ForInternet} }

// Online is who the player is online, and where and how they host.
type Online struct {
	// Name and Identity are empty until the player first goes online.
	Name, Identity string
	// Server is the one that the player has named, or empty.
	Server    string
	Listen    string
	Discovery bool

	Reach Reach
	// JoinInternet says that the player has agreed to follow invites out of the local network.
	JoinInternet bool
	// STUN is the server that is asked for the public address, or empty.
	STUN string

	// Muted holds the public keys of the people whom the player has muted, with spaces between them.
	Muted   string
	MuteAll bool

	// These are what the player last chose as a host.
	Rules                      string
	Rounds, Seats, BotStrength int
	Teams, Listed              bool
	Format                     protocol.Format
}

func defaultOnline() Online {
	room := protocol.DefaultSettings()
	return Online{
		Listen: ":" + strconv.Itoa(protocol.DefaultPort), Discovery: true, Reach: AskReach, STUN: DefaultSTUN,
		Rules: room.Rules, Rounds: room.Rounds, Seats: room.Seats, BotStrength: 3, Listed: room.Listed,
	}
}

func onlineSection(o *Online) section {
	return section{"online", "Nothing here is used until you choose Online.", []key{
		{"name", textValue{&o.Name, fmt.Sprintf("up to %d characters", protocol.MaxName), emptyOr(protocol.CheckName)},
			"What others see. If empty, the game makes one up."},
		{"identity", textValue{&o.Identity, "up to 32 bytes", checkIdentity},
			"Random text by which a room knows you again. If empty, the game makes it up."},
		{"server", textValue{&o.Server, "a server's address, or nothing,", emptyOr(checkServer)},
			"The server whose rooms Join lists."},
		{"listen", textValue{&o.Listen, "an address and a port", CheckListen},
			`Where Host listens. With no address, every network can reach it; with "127.0.0.1", only this computer.`},
		{"discovery", boolValue{&o.Discovery}, "Whether rooms are announced and looked for on the local network."},
		{"reach", oneOf(&o.Reach, Reaches()...),
			"Whom your rooms are for. The internet asks your router and the STUN server."},
		{"join_internet", boolValue{&o.JoinInternet},
			"Whether an invite may lead outside the local network without asking."},
		{"stun", textValue{&o.STUN, "a host and a port, or nothing,", emptyOr(CheckSTUN)},
			"The STUN server that is asked for your public address."},
		{"mute_all", boolValue{&o.MuteAll}, "Whether all that others say in a room is hidden."},
		{"muted", textValue{&o.Muted, "players' keys, with spaces between them,", CheckMuted},
			"The people whom you have muted."},
		{"rules", nameValue{&o.Rules}, "The rule set of a room that you open."},
		{"rounds", intValue{&o.Rounds, 1, protocol.MaxRounds}, "Its rounds to win."},
		{"format", oneOf(&o.Format, protocol.Formats()...), "Its format. If empty, everyone plays at once."},
		{"seats", intValue{&o.Seats, 2, seat.MaxPlayers}, "Its most players."},
		{"teams", boolValue{&o.Teams}, "Whether it has two teams."},
		{"listed", boolValue{&o.Listed}, "Whether Join lists it. Otherwise it takes the invite."},
		{"bot_strength", intValue{&o.BotStrength, 1, protocol.MaxStrength},
			"The strength of a computer player that you add."},
	}}
}

// MaxMuted is how many muted people are remembered.
const MaxMuted = 200

// CheckMuted says what is wrong with a list of muted people's keys, if anything.
func CheckMuted(keys string) error {
	const keySize = 32
	for key := range strings.FieldsSeq(keys) {
		if raw, err := base64.RawURLEncoding.DecodeString(key); err != nil || len(raw) != keySize {
			return fmt.Errorf("%.20q is not a player's key", key)
		}
	}
	return nil
}

// textValue is a string that a check accepts.
type textValue struct {
	field *string
	what  string
	check func(string) error
}

func (s textValue) read(v any) bool {
	text, ok := v.(string)
	if !ok || s.check(text) != nil {
		return false
	}
	*s.field = text
	return true
}
func (s textValue) expected() string { return s.what + " in quotes" }
func (s textValue) String() string   { return quote(*s.field) }

func emptyOr(check func(string) error) func(string) error {
	return func(text string) error {
		if text == "" {
			return nil
		}
		return check(text)
	}
}

func checkIdentity(text string) error {
	if len(text) > 32 {
		return errors.New("too long")
	}
	return nil
}

func checkServer(text string) error {
	_, err := protocol.ParseServer(text)
	return err
}

// CheckListen says why text is not an address to listen on.
func CheckListen(text string) error {
	_, port, err := net.SplitHostPort(text)
	if err == nil {
		_, err = strconv.ParseUint(port, 10, 16)
	}
	return err
}

// CheckSTUN says why text is not a STUN server's address.
func CheckSTUN(text string) error {
	name, port, _ := net.SplitHostPort(text) // a failure gives no name
	number, err := strconv.ParseUint(port, 10, 16)
	if name == "" || err != nil || number == 0 || strings.ContainsFunc(name, func(r rune) bool { return r <= ' ' }) {
		return fmt.Errorf("%.60q is not a host and a port, such as stun.example.org:3478", text)
	}
	return nil
}
