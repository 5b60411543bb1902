package ui

import (
	"minofall/internal/base/i18n"
	"minofall/internal/scene"
)

// Column is one column of a table.
type Column struct {
	Title i18n.Msg
	Share float32 // of the width
	Align scene.Align
}

// Columns lays out the rows of a table.
type Columns []Column

// Cell returns the i-th column's part of a row.
func (cols Columns) Cell(row Box, i int) Box {
	row = row.Inset(14, 0)
	x := float32(0)
	for _, col := range cols[:i] {
		x += col.Share
	}
	return row.Column(x*row.W, cols[i].Share*row.W).Inset(4, 0)
}

// DrawHead writes the titles.
func (cols Columns) DrawHead(c *Canvas, row Box) {
	for i, col := range cols {
		c.Text(cols.Cell(row, i), c.Tr(col.Title), Label().Aligned(col.Align))
	}
}

// DrawRow writes a row, with the cell at index key in bold and in a tone.
func (cols Columns) DrawRow(c *Canvas, row Box, key int, tone scene.Tone, cells ...string) {
	for i, words := range cells {
		ink := Small()
		if i == key {
			ink = Body().In(tone).Strong()
		}
		c.Text(cols.Cell(row, i), words, ink.Aligned(cols[i].Align))
	}
}
