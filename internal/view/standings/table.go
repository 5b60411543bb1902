// Package standings shows how the players of a match did. The results, the Figures screen and Review share it.
package standings

import (
	"cmp"
	"slices"

	"minofall/internal/base/i18n"
	"minofall/internal/game/battle"
	"minofall/internal/game/seat"
	"minofall/internal/scene"
	"minofall/internal/teach/match"
	"minofall/internal/view/label"
	"minofall/internal/view/ui"
)

// Row is one seat's line in a table.
type Row struct {
	// Place is zero for a seat that has none.
	Seat, Place, Wins int
	Won               bool
	match.Figures
	// waiting says that only the tally is known yet.
	waiting bool
}

// OfMatch returns the rows of a match that has been played, best first. rounds is nil until they have been analysed.
func OfMatch(b *battle.Battle, rounds []match.Round) []Row {
	rows := make([]Row, b.Seats())
	for i := range rows {
		rows[i] = Row{Seat: i, Place: b.Place(i), Wins: b.Wins(i), Won: b.Won(i), Figures: match.Total(rounds, i)}
		if rounds == nil {
			rows[i].Tally, rows[i].waiting = b.Seat(i).Total(), true
		}
	}
	return byPlace(rows)
}

// OfRound returns the rows of one round, best first.
func OfRound(round *match.Round) []Row {
	rows := make([]Row, len(round.Seats))
	for i := range rows {
		s := &round.Seats[i]
		rows[i] = Row{Seat: i, Place: s.Place, Wins: s.Wins, Won: s.Won, Figures: s.Figures}
	}
	return byPlace(rows)
}

func byPlace(rows []Row) []Row {
	const last = battle.MaxSeats + 1
	slices.SortStableFunc(rows, func(a, b Row) int { return cmp.Or(a.Place, last) - cmp.Or(b.Place, last) })
	return rows
}

// Tenths writes a rate to one decimal place.
func Tenths(rate float64) string { return scene.Tenths(roundDown(10 * rate)).String() }

// Hundredths writes a rate to two decimal places.
func Hundredths(rate float64) string { return scene.Hundredths(roundDown(100 * rate)).String() }

// roundDown makes a rate agree with the one that was shown in play. The margin is for a float's error.
func roundDown(n float64) int64 { return int64(n + 1e-6) }

func count(n int) string { return scene.Count(n).String() }

// onceAnalysed stands in for a figure that the tally alone does not give.
func (r *Row) onceAnalysed(figure string) string {
	if r.waiting {
		return "…"
	}
	return figure
}

// column is one figure of every row.
type column struct {
	title i18n.Msg
	// rank orders the columns by importance. A narrow table leaves out the highest first.
	rank  int
	write func(*Row) string
	width float32
}

func allColumns() []column {
	return []column{
		{title: "WINS", rank: 4, write: func(r *Row) string { return count(r.Wins) }},
		{title: "KOs", rank: 3, write: func(r *Row) string { return r.onceAnalysed(count(r.Knockouts)) }},
		{title: "VS", rank: 0, write: func(r *Row) string { return r.onceAnalysed(Tenths(r.VS())) }},
		{title: "APM", rank: 1, write: func(r *Row) string { return Tenths(r.AttackPerMinute()) }},
		{title: "APP", rank: 5, write: func(r *Row) string { return Hundredths(r.AttackPerPiece()) }},
		{title: "PPS", rank: 2, write: func(r *Row) string { return Hundredths(r.PiecesPerSecond()) }},
		{title: "SENT", rank: 8, write: func(r *Row) string { return count(r.Sent) }},
		{title: "RECEIVED", rank: 6, write: func(r *Row) string { return count(r.Received) }},
		{title: "CLEARED", rank: 7, write: func(r *Row) string { return r.onceAnalysed(count(r.Dug)) }},
		{title: "TIME", rank: 9, write: func(r *Row) string { return scene.Clock(r.Millis).String() }},
	}
}

// Table is rows of figures, laid out for one frame.
type Table struct {
	// Pitch is the height of a row, and of the head.
	Pitch float32

	players []seat.Player
	columns []column
	// placeWidth has room for any team as well.
	placeWidth float32
	gap        float32
	text       ui.Style
}

const tableMargin, tallestRow = 12, 44

func headStyle() ui.Style { return ui.Small().Scaled(0.87).Strong().Right() }

// NewTable fits as many columns into a box as leave the names a width of leastName.
func NewTable(c *ui.Canvas, b ui.Box, players []seat.Player, rows []Row, leastName float32) Table {
	const mostName = 220
	t := Table{Pitch: min(b.H/float32(len(rows)+1), tallestRow), players: players, columns: allColumns()}
	t.text, t.gap = ui.Small().In(scene.Ink), ui.Gap
	if c.Narrow() {
		t.gap = 8
	}
	if t.Pitch > 1.2*ui.Body().LineHeight() && !c.Narrow() {
		t.text = ui.Body()
	}
	for i := range rows {
		t.placeWidth = max(t.placeWidth, c.Width(t.place(c, &rows[i]), t.text))
	}
	name := b.W - 2*tableMargin - t.placeWidth - t.gap
	for i := range t.columns {
		col := &t.columns[i]
		col.width = c.Width(c.Tr(col.title), headStyle())
		for j := range rows {
			col.width = max(col.width, c.Width(col.write(&rows[j]), t.text))
		}
		name -= col.width + t.gap
	}
	for name < leastName && len(t.columns) > 1 {
		least := slices.MaxFunc(t.columns, func(a, b column) int { return a.rank - b.rank })
		t.columns = slices.DeleteFunc(t.columns, func(col column) bool { return col.rank == least.rank })
		name += least.width + t.gap
	}
	for i := range t.columns {
		t.columns[i].width += max(name-mostName, 0) / float32(len(t.columns))
	}
	return t
}

func (t *Table) place(c *ui.Canvas, r *Row) (words string) {
	if r.Place > 0 {
		words = count(r.Place)
	}
	if team := t.players[r.Seat].Team; team != 0 {
		words = label.Join(words, c.Trf("Team {{.}}", team))
	}
	return words
}

// DrawHead writes the columns' titles.
func (t *Table) DrawHead(c *ui.Canvas, b ui.Box) {
	b = b.Inset(tableMargin, 0)
	for _, col := range slices.Backward(t.columns) {
		c.Text(b.CutRight(col.width, t.gap), c.Tr(col.title), headStyle())
	}
}

// DrawRow writes a seat's place, name and figures.
func (t *Table) DrawRow(c *ui.Canvas, b ui.Box, r *Row) {
	b = b.Inset(tableMargin, 0)
	for _, col := range slices.Backward(t.columns) {
		c.Text(b.CutRight(col.width, t.gap), col.write(r), t.text.Right())
	}
	c.Text(b.CutLeft(t.placeWidth, t.gap), t.place(c, r), t.text.In(scene.Muted))
	ink := t.text.Strong()
	if r.Won {
		ink.Tone = scene.Gold
	}
	c.Text(b, c.Shorten(label.Among(c.Translator, t.players, r.Seat), ink, b.W), ink)
}
