package reach

import (
	"strconv"

	"minofall/internal/base/i18n"
	"minofall/internal/online/host"
	"minofall/internal/scene"
	"minofall/internal/screens/online/session"
	"minofall/internal/view/label"
)

// verdict is a sign, a headline, and a sentence or two under it.
type verdict struct {
	sign            string
	tone            scene.Tone
	headline, about string
}

func good(headline, about string) verdict     { return verdict{"✓", scene.Good, headline, about} }
func doubtful(headline, about string) verdict { return verdict{"!", scene.Gold, headline, about} }
func pending(headline, about string) verdict  { return verdict{"…", scene.Accent, headline, about} }

// whoCanJoin claims no more than is known. Only the computer that runs a room knows anything.
func whoCanJoin(s *session.Session) verdict {
	t := s.Env.Translator
	if s.Hosted == nil {
		return asGuest(s)
	}
	status, nearby := s.Hosted.Status(), t.Tr("Friends on this network can join")
	switch status.Why {
	case host.RouterOpened:
		return good(t.Tr("Friends on the internet can join"),
			t.Tr("Your router opened a port. Their link is encrypted."))
	case host.PublicAddress:
		return good(t.Tr("Friends on the internet can join"),
			t.Tr("This computer has a public address, but its firewall must let them in."))
	case host.RouterClosed, host.SharedAddress:
		return doubtful(t.Tr("Friends on the internet need a reply code"),
			t.Tr("Send the invite. Their game shows a code, which you paste here."))
	case host.ChosenLocal:
		if s.Hosted.Problem != "" {
			return doubtful(nearby, t.Tr(s.Hosted.Problem))
		}
		return good(nearby, t.Tr("The room is closed to the internet."))
	case host.Offline:
		return doubtful(t.Tr("Only this computer can reach the room"), t.Tr("The room is on no network."))
	case host.OnlyIPv6:
		return doubtful(nearby, t.Tr("Others may get in if they have IPv6, but most routers block that."))
	case host.SymmetricRouter:
		return doubtful(nearby, t.Tr("Your router lets nobody in from the internet."))
	case host.STUNSilent, host.NoSTUN:
		return doubtful(nearby, t.Tr("No way in from the internet was found."))
	default:
		return pending(t.Tr("Finding a way in from the internet…"), t.Tr("Friends on this network can join already."))
	}
}

func asGuest(s *session.Session) verdict {
	t, invite := s.Env.Translator, s.Invite()
	switch {
	case !invite.Direct():
		return good(invite.String(), t.Tr("Anyone who can reach this address can join with the invite."))
	case invite.HasOutside():
		return good(t.Tr("You can pass the invite on"),
			t.Tr("A friend who is shown a reply code must send it to the host."))
	default:
		return good(t.Tr("You can pass the invite on"), t.Tr("It works only on the host's network."))
	}
}

// aboutFriend says what came of the latest reply code. There must have been one.
func aboutFriend(t *i18n.Translator, friend host.Friend) verdict {
	switch friend {
	case host.Awaited:
		return pending(t.Tr("Letting your friend in…"), t.Tr("Their game must still be showing the code."))
	case host.Came:
		return good(t.Tr("Your friend got through"), t.Tr("Each friend has a reply code of their own."))
	default:
		return doubtful(t.Tr("Your friend has not come"), t.Tr(friend.Advice()))
	}
}

// explain says what was tried for a room on this computer, and what would work if a friend cannot join.
func explain(s *session.Session) (tried, advice string) {
	t, stun := s.Env.Translator, s.Deps.Choice.STUN
	port := strconv.Itoa(s.Hosted.Port)
	firewall := t.Trf("Let Minofall through this computer's firewall, on port {{.}}.", port)
	reply := t.Tr("Your friend opens the invite, and sends you the reply code that their game shows. Enter it here.")
	others := t.Trf("Let your friend host, or meet on a server. Or turn UPnP on in your router, "+
		"or have it forward TCP port {{.}} to this computer.", port)
	switch s.Hosted.Status().Why {
	case host.RouterOpened:
		return t.Tr("Your router says that it opened a port. That has not been tried from outside."),
			label.Sentences(t, firewall, t.Tr("If your friend's game shows a reply code, enter it here."))
	case host.PublicAddress:
		return t.Tr("This computer has a public address. It has not been tried from outside."),
			label.Sentences(t, firewall, t.Tr("If your friend's game shows a reply code, enter it here."))
	case host.RouterClosed:
		return t.Trf("Your router opened no port. {{.}} gave your public address.", stun), reply
	case host.SharedAddress:
		return t.Tr("You share a public address with other homes, so your router cannot open a port."), reply
	case host.ChosenLocal:
		return t.Tr("The room is for this network, so nobody outside it was asked."),
			label.Sentences(t, t.Tr("For a friend in another home, open the room to the internet."), firewall)
	case host.Offline:
		return t.Tr("This computer has no network, or the settings file keeps rooms to this computer."),
			t.Tr("Connect to a network, or meet on a server.")
	case host.OnlyIPv6:
		return t.Tr("Your router opened no port, and a reply code cannot work. The invite has your IPv6 address."),
			others
	case host.SymmetricRouter:
		return t.Tr("Your router opened no port, and is of a kind that a reply code cannot get through."), others
	case host.STUNSilent:
		return t.Trf("Your router opened no port, and {{.}} did not answer.", stun),
			label.Sentences(t, t.Tr("Name another STUN server under Online, “Your rooms are for”."), others)
	case host.NoSTUN:
		return t.Tr("Your router opened no port, and no STUN server is named."),
			label.Sentences(t, t.Tr("Name another STUN server under Online, “Your rooms are for”."), others)
	default:
		return t.Tr("Your router and the STUN server have a few seconds to answer."),
			t.Tr("Wait for that, and then send the invite.")
	}
}
