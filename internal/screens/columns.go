package screens

import (
	"minofall/internal/i18n"
	"minofall/internal/scene"
)

// columns lays out the rows of a table.
type columns []struct {
	title i18n.Msg
	share float32 // of the width
	align scene.Align
}

func (cols columns) cell(row box, i int) box {
	row = row.inset(14, 0)
	x := float32(0)
	for _, col := range cols[:i] {
		x += col.share
	}
	return row.column(x*row.w, cols[i].share*row.w).inset(4, 0)
}

func (cols columns) drawHead(c *canvas, row box) {
	for i, col := range cols {
		c.text(cols.cell(row, i), c.say(col.title), labelStyle(col.align))
	}
}

// drawRow writes a row, with one of its cells picked out in a tone.
func (cols columns) drawRow(c *canvas, row box, key int, tone scene.Tone, cells ...string) {
	for i, words := range cells {
		ink := style{size: 16, tone: scene.Muted, align: cols[i].align}
		if i == key {
			ink.tone, ink.bold = tone, true
		}
		c.text(cols.cell(row, i), words, ink)
	}
}
