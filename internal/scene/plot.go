package scene

// Plot is a chart with its grid and its marks.
type Plot struct {
	Chart
	// Bands is how many equal bands the grid's lines divide the height into. With none there is no grid.
	Bands int
	// Filled shades the area under the line.
	Filled bool
	Marks  []Mark
}

// Mark is a dot on one of the points of a chart's line.
type Mark struct {
	Point int
	Tone  Tone
	// Cursor adds an upright line through the dot.
	Cursor bool
	// Number, if not zero, is written on a larger dot.
	Number int
}
