// Package reach is the screens about who can reach a room: the questions that come before any use of the
// internet, the room's card, and what to do when a friend cannot join.
package reach

import (
	"net/netip"
	"net/url"
	"slices"
	"strings"

	"minofall/internal/base/i18n"
	"minofall/internal/files/config"
	"minofall/internal/online/protocol"
	"minofall/internal/scene"
	"minofall/internal/scene/control"
	"minofall/internal/screens/online/session"
	"minofall/internal/view/label"
	"minofall/internal/view/ui"
)

// question is a dialog that Back leaves with no answer.
type question struct {
	ui.Base
	env    *ui.Env
	name   string
	dialog ui.Dialog
	panel  ui.Panel
}

func (q *question) Name() string { return q.name }

func (q *question) Handle(in control.Input) ui.Request { return q.panel.Handle(q.env, in) }

func (q *question) Draw(c *ui.Canvas) {
	q.panel.Dialog(c, q.dialog)
	c.OnBack("Cancel", ui.Pop)
}

// AskHost asks whom the player's rooms are for, remembers the answer, and goes on.
// The focus is on this network, so that a second press of the key that led here contacts nobody.
func AskHost(env *ui.Env, deps session.Deps, then func() ui.Request) ui.Request {
	answer := func(reach config.Reach) ui.Button {
		return ui.Button{Label: env.Tr(Name(reach)), Do: func() ui.Request {
			deps.Choice.Reach = reach
			deps.Save()
			return ui.PopThen(then())
		}}
	}
	t := env.Translator
	return ui.Push(&question{env: env, name: "ask host", dialog: ui.Dialog{
		Title:   env.Tr("Where are your friends?"),
		Detail:  label.Sentences(t, aboutHosting(t, deps), t.Tr("You can change this later.")),
		Buttons: []ui.Button{answer(config.ForNetwork), answer(config.ForInternet)},
	}})
}

// Name says whom the player's rooms are for.
func Name(reach config.Reach) i18n.Msg {
	switch reach {
	case config.ForNetwork:
		return "This network"
	case config.ForInternet:
		return "The internet"
	default:
		return "Ask first"
	}
}

// aboutHosting names everyone whom a room for the internet contacts.
func aboutHosting(t *i18n.Translator, deps session.Deps) string {
	if deps.Choice.STUN == "" {
		return t.Tr("For the internet, the game asks your router to open a port. " +
			"The invite then holds your public address.")
	}
	return t.Trf("For the internet, the game asks your router to open a port, "+
		"and the STUN server {{.}} for your public address. The invite then holds that address.", deps.Choice.STUN)
}

// aboutJoining names everyone whom a guest contacts.
func aboutJoining(t *i18n.Translator, deps session.Deps) string {
	if deps.Choice.STUN == "" {
		return t.Tr("The host of a room on the internet sees your public address.")
	}
	return t.Trf("The host of a room on the internet sees your public address. "+
		"If a router is in the way, the game asks the STUN server {{.}} for it.", deps.Choice.STUN)
}

// NeedsConsent reports whether an invite leads outside the local network, to where the player has not agreed to go.
func NeedsConsent(deps session.Deps, invite protocol.Invite) bool {
	switch {
	case deps.Choice.JoinInternet:
		return false
	case invite.Direct():
		return invite.HasOutside()
	default:
		return invite.Server != "" && invite.Server != deps.NamedServer() && !isLocal(invite.Server)
	}
}

// isLocal judges a server by its URL alone, since looking a name up would already use the internet.
func isLocal(server string) bool {
	u, err := url.Parse(server)
	if err != nil {
		return false
	}
	name := strings.ToLower(u.Hostname())
	if ip, err := netip.ParseAddr(name); err == nil {
		return protocol.IsPrivate(ip)
	}
	return name == "localhost" || strings.HasSuffix(name, ".local")
}

// AskGuest names where an invite leads, and goes on if the player wants to join. Where that needs their consent,
// the answer gives it, and is remembered.
func AskGuest(env *ui.Env, deps session.Deps, invite protocol.Invite, join func() ui.Request) ui.Request {
	asJoin := func() ui.Request { return ui.PopThen(join()) }
	agree := ui.Button{Label: env.Tr("Join"), Tone: scene.Accent, Do: asJoin}
	d := ui.Dialog{Title: env.Tr("Join this room?"), Detail: env.Trf("The invite leads to {{.}}.", Destination(invite))}
	if NeedsConsent(deps, invite) {
		t := env.Translator
		d.Warning = label.Sentences(t, aboutJoining(t, deps), t.Tr("Join allows this from now on."))
		agree.Do = func() ui.Request {
			deps.Choice.JoinInternet = true
			deps.Save()
			return asJoin()
		}
		if invite.Direct() {
			d.Buttons = []ui.Button{{Label: env.Tr("This network only"), Do: asJoin}}
		}
	}
	d.Buttons = slices.Concat([]ui.Button{agree}, d.Buttons, []ui.Button{{Label: env.Tr("Cancel"), Do: ui.Pop}})
	// Join has the focus, so presses that were meant for another screen or window must not count.
	return ui.Unasked(ui.Push(&question{env: env, name: "ask guest", dialog: d}))
}

// Destination names an invite's server, or its host's addresses: those on the internet, if it has any.
func Destination(invite protocol.Invite) string {
	if !invite.Direct() {
		return invite.Server
	}
	var names []string
	for _, a := range invite.Addresses() {
		if name := a.At.Addr().String(); a.Outside() == invite.HasOutside() && !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return strings.Join(names, ", ")
}
