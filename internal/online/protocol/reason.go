package protocol

import "minofall/internal/base/i18n"

// Reason is why a server refuses or drops a client. The words are the client's own, never the server's.
type Reason string

// The reasons.
const (
	ClientOlder Reason = "client-older"
	ServerOlder Reason = "server-older"
	NoSuchRoom  Reason = "no-such-room"
	RoomFull    Reason = "room-full"
	ServerFull  Reason = "server-full"
	TooMany     Reason = "too-many"
	TooFast     Reason = "too-fast"
	Closing     Reason = "closing"
	BadRules    Reason = "bad-rules"
	Malformed   Reason = "malformed"
	WrongSeat   Reason = "wrong-seat"
	Ahead       Reason = "ahead"
	Behind      Reason = "behind"
	Withheld    Reason = "withheld"
	SeatLost    Reason = "seat-lost"
	Replaced    Reason = "replaced"
	TooLong     Reason = "too-long"
	Removed     Reason = "removed"
	Banned      Reason = "banned"
	NoMoreBots  Reason = "no-more-bots"
	TooFewReady Reason = "too-few-ready"

	ChatTooFast Reason = "chat-too-fast"
	ChatClosed  Reason = "chat-closed"
	TooSoon     Reason = "too-soon"
	NameTaken   Reason = "name-taken"
	OlderMember Reason = "older-member"

	TooLarge     Reason = "too-large"
	TooManyCodes Reason = "too-many-codes"
	Silent       Reason = "silent"
	Draining     Reason = "draining"
	NoDirectory  Reason = "no-directory"
	ServerFault  Reason = "server-fault"

	BadProof   Reason = "bad-proof"
	HostClosed Reason = "host-closed"
	// NewPlace is the client's own notice, when it has had to join its room afresh.
	NewPlace Reason = "new-place"

	LocalOnly Reason = "local-only"
	NeedsLink Reason = "needs-link"
)

// RefusalHeader holds the reason when a player's room refuses an HTTP request, which is before any Hello.
const RefusalHeader = "Minofall-Refusal"

// Message returns the reason in plain words.
func (r Reason) Message() i18n.Msg {
	switch r {
	case ClientOlder:
		return "This game is older than the server. Update it to join"
	case ServerOlder:
		return "The server is older than this game. Its owner must update it"
	case NoSuchRoom:
		return "There is no room with that code"
	case RoomFull:
		return "The room is full"
	case ServerFull:
		return "The server is full"
	case TooMany:
		return "Too many connections or rooms come from your address"
	case TooFast:
		return "Too much was sent to the server too quickly"
	case Closing:
		return "The server has closed the room"
	case BadRules:
		return "The server cannot play by those rules"
	case Malformed:
		return "The server could not read what this game sent"
	case WrongSeat:
		return "That seat is someone else's"
	case Ahead:
		return "This game's clock ran ahead of the server's"
	case Behind:
		return "The connection fell more than 10 seconds behind"
	case Withheld:
		return "This game held back an attack that had reached it"
	case SeatLost:
		return "The connection was cut for too long"
	case Replaced:
		return "Another connection has taken your place"
	case TooLong:
		return "The match has reached the limit of two hours"
	case Removed:
		return "The host removed you from the room"
	case TooFewReady:
		return "The timer ran out with too few players ready"
	case NoMoreBots:
		return "The server has no room for another computer player"
	case ChatTooFast:
		return "Too many lines at once. Wait a moment, and send it again"
	case ChatClosed:
		return "Typed chat is off in this room"
	case TooSoon:
		return "That was too soon after the last. Try again in a moment"
	case NameTaken:
		return "Someone in the room has that name, or one much like it"
	case OlderMember:
		return "That cannot be had while someone here has an older game"
	case TooLarge:
		return "A message was larger than the server allows"
	case TooManyCodes:
		return "Too many wrong codes were tried. Wait a minute"
	case Silent:
		return "The server heard nothing from this game in time"
	case Draining:
		return "The server is shutting down"
	case NoDirectory:
		return "The server cannot look that room up just now"
	case ServerFault:
		return "The server failed, and has closed the room"
	case BadProof:
		return "This game could not prove whose it is"
	case HostClosed:
		return "The host closed the room"
	case NewPlace:
		return "The room no longer had your place, so you have joined it afresh"
	case LocalOnly:
		return "The room is only for the host's own network"
	case NeedsLink:
		return "From another network, this room needs its minofall:// invite"
	case Banned:
		return "The host has barred you from this room"
	}
	return "The server refused the connection"
}
