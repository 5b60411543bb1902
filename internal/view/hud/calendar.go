package hud

import (
	"strconv"
	"time"

	"minofall/internal/base/i18n"
	"minofall/internal/game/records"
	"minofall/internal/game/seat"
	"minofall/internal/scene"
	"minofall/internal/view/ui"
)

// DrawCalendar shows the streak of daily games over a month of them, monthsBack before today's.
// Days show their scores if there is room.
func DrawCalendar(c *ui.Canvas, area ui.Box, days records.Calendar, today seat.Day, monthsBack int) {
	const weekdays, weeks, gap = 7, 6, 4
	year, month, _ := today.Start().Date()
	first := time.Date(year, month-time.Month(monthsBack), 1, 0, 0, 0, 0, time.UTC)

	head := area.Row(0, 28)
	c.Text(head.Column(0, 90), first.Format("2006-01"), ui.Style{Size: 17, Bold: true})
	streak := c.Trf("Streak {{.Now}} · Longest {{.Longest}}", i18n.Args{"Now": days.Streak(today), "Longest": days.LongestStreak()})
	c.Text(head.Column(90, head.W-90), streak, ui.Style{Size: 17, Tone: scene.Gold, Align: scene.AlignRight, Bold: true})
	for i, name := range [weekdays]i18n.Msg{"Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"} {
		c.Text(area.Row(30, 20).Share(i, weekdays, gap), c.Tr(name), ui.Style{Size: 14, Tone: scene.Muted, Align: scene.AlignCentre})
	}

	pitch, blanks := min((area.H-54)/weeks, 68), int(first.Weekday()+weekdays-time.Monday)%weekdays
	for i := range first.AddDate(0, 1, -1).Day() {
		day, at := seat.DayOf(first)+seat.Day(i), blanks+i
		cell := area.Row(54+pitch*float32(at/weekdays), pitch-gap).Share(at%weekdays, weekdays, gap)
		if day == today {
			c.RoundedRect(cell, scene.Ink, 7)
			cell = cell.Inset(2, 2)
		}
		drawDay(c, cell, i+1, days.Tried(day), days[day])
	}
}

func drawDay(c *ui.Canvas, cell ui.Box, date int, tried bool, score int64) {
	fill, ink := scene.Panel, ui.Style{Size: 15, Tone: scene.Muted, Align: scene.AlignCentre, Bold: tried}
	if tried {
		fill, ink.Tone = scene.Gold, scene.Background
	}
	c.RoundedRect(cell, fill, 6)
	if score > 0 && cell.H >= 44 && cell.W >= 64 {
		cell = cell.Centred(cell.W, 40)
		c.Number(cell.Row(20, 20), "", scene.Count(score), ink)
		cell = cell.Row(0, 20)
	}
	c.Text(cell, strconv.Itoa(date), ink)
}
