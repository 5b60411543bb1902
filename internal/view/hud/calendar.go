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

// NextDaily returns when the next daily game begins, in the time zone of now.
func NextDaily(now time.Time) time.Time { return (seat.DayOf(now) + 1).Start().In(now.Location()) }

// DrawCalendar shows the streak of daily games over a month of them, monthsBack before today's.
// Days show their scores if there is room. They are days in UTC, so it says when the next begins.
func DrawCalendar(c *ui.Canvas, area ui.Box, days records.Calendar, now time.Time, monthsBack int) {
	const weekdays, weeks, gap, tallestWeek = 7, 6, 4, 68
	today := seat.DayOf(now)
	year, month, _ := today.Start().Date()
	first := time.Date(year, month-time.Month(monthsBack), 1, 0, 0, 0, 0, time.UTC)

	next := c.Trf("The next Daily begins at {{.}}, your time.", NextDaily(now).Format("15:04"))
	c.Text(area.CutTop(ui.Small().LineHeight(), ui.SmallGap), next, ui.Small())
	head := area.CutTop(ui.Body().LineHeight(), ui.SmallGap)
	c.Inline(&head, first.Format("2006-01"), ui.Body().Strong())
	streaks := i18n.Args{"Now": days.Streak(today), "Longest": days.LongestStreak()}
	c.Text(head, c.Trf("Streak {{.Now}} · Longest {{.Longest}}", streaks), ui.Body().In(scene.Gold).Strong().Right())
	names := area.CutTop(ui.Small().LineHeight(), gap)
	for i, name := range [weekdays]i18n.Msg{"Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"} {
		c.Text(names.Share(i, weekdays, gap), c.Tr(name), ui.Small().Centred())
	}

	grid, blanks := area.CutTop(weeks*tallestWeek, 0), int(first.Weekday()+weekdays-time.Monday)%weekdays
	for i := range first.AddDate(0, 1, -1).Day() {
		day, cell := seat.DayOf(first)+seat.Day(i), grid.Cell(blanks+i, weekdays, weeks, gap)
		if day == today {
			c.RoundedRect(cell, scene.Ink, 7)
			cell = cell.Inset(2, 2)
		}
		drawDay(c, cell, i+1, days.Tried(day), days[day])
	}
}

func drawDay(c *ui.Canvas, cell ui.Box, date int, tried bool, score int64) {
	fill, ink := scene.Panel, ui.Small().Centred()
	if tried {
		fill, ink = scene.Gold, ink.In(scene.Background).Strong()
	}
	c.RoundedRect(cell, fill, 6)
	if line := ink.LineHeight(); score > 0 && cell.H >= 2*line && cell.W >= 3*line {
		cell = cell.Centred(cell.W, 2*line)
		c.Number(cell.CutBottom(line, 0), "", scene.Count(score), ink)
	}
	c.Text(cell, strconv.Itoa(date), ink)
}
