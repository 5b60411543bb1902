package online

import (
	"cmp"
	"slices"

	"minofall/internal/files/store"
	"minofall/internal/online/host"
	"minofall/internal/online/protocol"
	"minofall/internal/scene/control"
	"minofall/internal/screens/online/reach"
	"minofall/internal/screens/online/room"
	"minofall/internal/screens/online/session"
	"minofall/internal/view/label"
	"minofall/internal/view/ui"
)

// recent is a room or a server that the player has been to.
type recent struct {
	store.Visit
	// invite has no Code for a server.
	invite protocol.Invite
}

// recents returns the visits, except to the rooms that are listed anyway and to the player's present server.
func recents(deps session.Deps, listed []host.Room) (found []recent) {
	stored := deps.Store.Rooms()
	if stored == nil {
		return nil
	}
	for _, visit := range stored.Visits {
		r, err := readVisit(visit)
		isListed := slices.ContainsFunc(listed, func(l host.Room) bool { return l.Code == visit.Code })
		if err == nil && !isListed && r.invite != (protocol.Invite{Server: deps.NamedServer()}) {
			found = append(found, r)
		}
	}
	return found
}

func readVisit(visit store.Visit) (r recent, err error) {
	r.Visit = visit
	if visit.Code == "" {
		r.invite.Server, err = protocol.ParseServer(visit.Address)
	} else {
		r.invite, err = protocol.ParseInvite(visit.Address)
	}
	return r, err
}

func (r *recent) item(env *ui.Env, deps session.Deps, focused bool) ui.Item {
	item := ui.Item{
		Verb: "Join", Choose: func() ui.Request { return room.Connect(env, deps, session.Target{Invite: r.invite}) },
		Draw: func(c *ui.Canvas, b ui.Box) { r.draw(c, b, focused) },
	}
	if r.Code == "" {
		item.Verb, item.Choose = "Select", ui.Staying(func() { nameServer(deps, r.Address) })
	}
	return item
}

func (r *recent) draw(c *ui.Canvas, b ui.Box, focused bool) {
	b = b.Within(b.W, listingHeight())
	if focused && c.Devices.Pointing {
		width := c.ButtonWidth(c.Tr("Forget"))
		c.MouseButton(b.CutRight(width, ui.Gap).Within(width, ui.ButtonHeight), c.Tr("Forget"), control.Alternate)
	}
	kind := label.Join(c.Tr("Recent room"), reach.Destination(r.invite))
	if r.Code == "" {
		kind = c.Tr("Recent server")
	}
	name := b.CutTop(ui.Large().LineHeight(), 0)
	c.Inline(&name, label.Date(r.At), ui.Small().Right())
	c.Text(name, c.Shorten(ui.Printable(cmp.Or(r.Host, r.Address)), ui.Large(), name.W), ui.Large())
	c.Text(b, c.Shorten(kind, ui.Small(), b.W), ui.Small())
}

// nameServer makes a server the player's own, or none if address is empty.
func nameServer(deps session.Deps, address string) {
	if previous := deps.Choice.Server; previous != "" && previous != address {
		deps.Store.KeepVisit(store.Visit{Address: previous, At: deps.Now()})
	}
	deps.Choice.Server = address
	deps.Save()
}
