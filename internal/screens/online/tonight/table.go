// Package tonight shows how a room's evening stands: its table, the matches under way, and who plays whom.
package tonight

import (
	"fmt"
	"slices"
	"strconv"

	"minofall/internal/game/friends"
	"minofall/internal/online/protocol"
	"minofall/internal/scene"
	"minofall/internal/scene/control"
	"minofall/internal/screens/online/session"
	"minofall/internal/view/hud"
	"minofall/internal/view/label"
	"minofall/internal/view/ui"
)

// A row of the table is between these heights. When its rows do not all fit, the table scrolls.
const lowestRow, tallestRow = 43, 58

// Table is the night's table. Each of its rows is a control of the screen's panel.
type Table struct {
	Session *session.Session
	// Open opens a member's page.
	Open func(member int) ui.Request

	// top is the first row in view. The shown rows were last drawn as the panel's controls from firstControl on.
	top, shown, firstControl int
	// scrolled says that the player has moved the view. Until then it shows their own row.
	scrolled bool
}

// rows returns the table. An older server keeps none, so there the players are ranked by the matches they have won.
func (t *Table) rows() (rows []protocol.Row) {
	if t.Session.HasEvening() {
		return t.Session.Evening().Table
	}
	players := session.Seated(&t.Session.Room, false)
	slices.SortStableFunc(players, func(a, b protocol.Member) int { return b.Wins - a.Wins })
	for _, m := range players {
		place := 1 + slices.IndexFunc(players, func(other protocol.Member) bool { return other.Wins == m.Wins })
		rows = append(rows, protocol.Row{Member: m.ID, Place: place, Won: m.Wins})
	}
	return rows
}

// Scroll follows an input that the panel has handled. It keeps a row in view
// on each side of the focus, so that the arrows reach every row.
func (t *Table) Scroll(in control.Input, panel *ui.Panel) {
	switch focus := panel.Focus - t.firstControl; {
	case in.Kind == control.Scroll:
		t.top -= in.Notches
	case focus < 0, focus >= t.shown:
		return
	case !in.Is(control.Up) && !in.Is(control.Down):
	case focus == 0:
		t.top--
	case focus == t.shown-1:
		t.top++
	}
	t.scrolled = true
}

// Draw fills the room on a card.
func (t *Table) Draw(c *ui.Canvas, panel *ui.Panel, b ui.Box) {
	rows := t.rows()
	head := b.CutTop(ui.Label().LineHeight(), ui.SmallGap)
	places := t.columns(c, head)
	t.drawHead(c, places)
	fits := max(int(b.H/lowestRow), 1)
	t.shown, t.firstControl = min(fits, len(rows)), panel.Count()
	if !t.scrolled {
		own := slices.IndexFunc(rows, func(r protocol.Row) bool { return r.Member == t.Session.Welcome.Member })
		t.top = own + 1 - t.shown
	}
	t.top = ui.Clamp(t.top, 0, len(rows)-t.shown)
	pitch := min(b.H/float32(max(t.shown, 1)), tallestRow)
	if len(rows) > fits {
		c.ScrollBar(b.Inset(-ui.SmallGap, 0), t.top, fits, len(rows))
	}
	for i := t.top; i < t.top+t.shown; i++ {
		line, member := b.CutTop(pitch, 0), rows[i].Member
		if member == t.Session.Welcome.Member {
			c.RoundedRect(line.Inset(-ui.SmallGap, 1), scene.Highlight, ui.ButtonRadius)
		}
		t.drawRow(c, t.columns(c, line), &rows[i])
		open := func() ui.Request { return t.Open(member) }
		panel.Add(c, line.Inset(2-ui.SmallGap, 3), "member "+strconv.Itoa(member), open)
	}
	if b.H >= ui.Small().LineHeight() {
		t.drawFoot(c, b.CutBottom(ui.Small().LineHeight(), 0))
	}
}

// drawFoot counts the seats, and explains a provisional rating's mark where that fits.
func (t *Table) drawFoot(c *ui.Canvas, b ui.Box) {
	room, note := &t.Session.Room, c.Tr("? few matches seen here")
	c.Inline(&b, session.SeatsTaken(c.Translator, len(session.Seated(room, false)), room.Settings.Seats), ui.Small())
	if slices.ContainsFunc(room.Members, t.isProvisional) && c.Width(note, ui.Small()) <= b.W {
		c.Text(b, note, ui.Small().Right())
	}
}

// cells is where the parts of a row stand. Those that the room has no use for have no width.
type cells struct{ place, who, points, won, rating, change ui.Box }

func (t *Table) columns(c *ui.Canvas, line ui.Box) (at cells) {
	const widthForChange = 460
	width := func(title string, least float32) float32 { return max(c.Width(title, ui.Label()), least) }
	line.CutRight(ui.SmallGap, 0)
	gap := float32(ui.Gap)
	if line.W > 1.3*widthForChange {
		gap *= 2
	}
	if slices.ContainsFunc(t.Session.Room.Members, t.isRated) {
		if line.W >= widthForChange {
			at.change = line.CutRight(44, ui.SmallGap)
		}
		at.rating = line.CutRight(width(c.Tr("RATING"), 62), gap)
	}
	at.won = line.CutRight(width(c.Tr("WON"), 46), gap)
	if t.Session.HasEvening() {
		at.points = line.CutRight(width(c.Tr("POINTS"), 44), ui.SmallGap)
	}
	at.place = line.CutLeft(32, ui.SmallGap)
	at.who = line
	return at
}

func (t *Table) isRated(m protocol.Member) bool {
	_, rated := t.circle().Person(m.Key).Rating()
	return rated
}

func (t *Table) isProvisional(m protocol.Member) bool { return t.circle().Person(m.Key).Provisional() }

// circle has the ratings, from the matches that this computer has seen.
func (t *Table) circle() *friends.Circle { return t.Session.Deps.Store.Friends() }

func (t *Table) drawHead(c *ui.Canvas, at cells) {
	c.Text(at.place.Column(0, at.who.Right()-at.place.X), c.Tr("TONIGHT"), ui.Label())
	c.Text(at.won, c.Tr("WON"), ui.Label().Right())
	if at.points.W > 0 {
		c.Text(at.points, c.Tr("POINTS"), ui.Label().Right())
	}
	if at.rating.W > 0 {
		c.Text(at.rating, c.Tr("RATING"), ui.Label().Right())
	}
}

func (t *Table) drawRow(c *ui.Canvas, at cells, row *protocol.Row) {
	stay, m := t.Session, t.Session.Room.Member(row.Member)
	c.Number(at.place, "", scene.Count(row.Place), ui.Large().In(scene.Muted).Centred())
	t.drawWho(c, at, row)
	won := strconv.Itoa(row.Won)
	if stay.HasEvening() {
		c.Number(at.points, "", scene.Count(row.Points), ui.Heading().Right())
		won = score(row.Won, row.Lost)
	}
	c.Text(at.won, won, ui.Body().Strong().Right())
	if m == nil || !t.isRated(*m) {
		return
	}
	rating, change, _ := t.circle().Tonight(m.Key, stay.Deps.Now())
	if at.change.W == 0 && change != 0 {
		at.change = at.rating.CutBottom(at.rating.H*0.46, 0)
	}
	style := ui.Body().Strong().Right()
	if t.isProvisional(*m) {
		style = ui.Body().In(scene.Muted).Right()
	}
	c.Text(at.rating, label.Rating(rating, t.isProvisional(*m)), style)
	switch {
	case change > 0:
		c.Text(at.change, label.Change(change), ui.Small().In(scene.Good).Right())
	case change < 0:
		c.Text(at.change, label.Change(change), ui.Small().Right())
	}
}

// drawWho writes a member's name, over what they are doing.
func (t *Table) drawWho(c *ui.Canvas, at cells, row *protocol.Row) {
	stay, m := t.Session, t.Session.Room.Member(row.Member)
	style := ui.Body().Strong().In(stay.ToneOf(row.Member))
	if m == nil {
		style.Tone = scene.Muted
	} else if stripe := at.place.Inset(-3, ui.ButtonRadius); stay.Room.Settings.Teams && !m.Watching {
		c.RoundedRect(stripe.CutLeft(4, 0), hud.TeamTone(m.Team), 2)
	}
	b := at.who.Within(at.who.W, style.LineHeight()+ui.Small().LineHeight()-2)
	line, star := b.CutTop(b.H*0.54, 0), ui.Box{}
	if row.Member == stay.Room.Host {
		star = line.CutRight(c.Width("★", style), ui.SmallGap)
	}
	name := c.Shorten(stay.NameOf(row.Member), style, line.W)
	c.Text(line.CutLeft(c.Width(name, style), ui.SmallGap), name, style)
	if star.W > 0 {
		c.Text(line.Column(0, star.W), "★", style.In(scene.Gold))
	}
	doing, tone := t.doing(row, m)
	if m != nil {
		doing = label.Join(append([]string{doing}, t.terms(m)...)...)
	}
	c.Text(b, c.Shorten(doing, ui.Small(), b.W), ui.Small().In(tone))
}

func score(own, other int) string { return fmt.Sprintf("%d–%d", own, other) }

// doing says what a member is doing. m is nil for one who has left.
func (t *Table) doing(row *protocol.Row, m *protocol.Member) (string, scene.Tone) {
	tr, e := t.Session.Env.Translator, t.Session.Evening()
	switch live := e.MatchOf(row.Member); {
	case m == nil:
		return tr.Tr("Has left"), scene.Muted
	case m.Away && !m.Watching:
		return tr.Tr("Away · seat kept"), scene.Gold
	case m.Cut:
		return tr.Tr("Cut off"), scene.Danger
	case live != nil:
		own := slices.Index(live.Members, m.ID)
		best := slices.Max(slices.Delete(slices.Clone(live.Score), own, own+1))
		return label.Join(tr.Tr("Playing"), score(live.Score[own], best)), scene.Accent
	case m.Ready && !m.Watching && (!e.Running || row.Doing == protocol.Called):
		return tr.Tr("Ready"), scene.Good
	}
	switch row.Doing {
	case protocol.Called:
		return tr.Tr("Called to play"), scene.Gold
	case protocol.NextUp:
		return tr.Tr("Next up"), scene.Ink
	case protocol.WarmingUp:
		return tr.Tr("Warming up"), scene.Muted
	case protocol.Resting:
		return tr.Tr("Sitting out"), scene.Muted
	case protocol.Out:
		return tr.Tr("No more to play"), scene.Muted
	case protocol.Spectating:
		return tr.Tr("Spectating"), scene.Muted
	default:
	}
	if e.Running {
		return tr.Tr("Waiting"), scene.Muted
	}
	return tr.Tr("Not ready"), scene.Muted
}

// terms returns a player's team and handicaps, their ping, and whether they are muted.
func (t *Table) terms(m *protocol.Member) (terms []string) {
	tr := t.Session.Env.Translator
	if t.Session.IsMuted(m.ID, m.Key) {
		terms = append(terms, tr.Tr("Muted by you"))
	}
	if m.Watching {
		return terms
	}
	if t.Session.Room.Settings.Teams {
		terms = append(terms, tr.Trf("Team {{.}}", m.Team))
	}
	if m.Rubble > 0 {
		terms = append(terms, tr.Trf("Handicap {{.}}", m.Rubble))
	}
	if m.Attack != 0 {
		terms = append(terms, tr.Trf("Attack {{.}}", label.Times(m.Attack)))
	}
	if m.Strength == 0 && !m.Cut && !t.Session.Evening().Running { // the line is needed for more in an evening
		terms = append(terms, tr.Trf("{{.}} ms", t.Session.Ping(m.ID)))
	}
	return terms
}
