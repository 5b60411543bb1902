package ui

// These are in milliseconds. They are short, so that nobody waits for a menu.
const (
	arrivalTime = 140
	glideTime   = 90
)

// remaining returns how much of a motion that began at start is still to come, from 1 to 0, slowing as it ends.
func (c *Canvas) remaining(start, lasts int) float32 {
	age := c.Now - start
	if c.reducedMotion || age >= lasts {
		return 0
	}
	c.WakeIn(0)
	left := 1 - float32(age)/float32(lasts)
	return left * left
}

// Arrive fades in a screen that came to the top at a time. It takes input from the first moment all the same.
func (c *Canvas) Arrive(at int) { c.Scene.Arriving = c.remaining(at, arrivalTime) }

// glide moves a focus mark from one item to the next.
type glide struct {
	item, since int
	from, at    Box
}

// follow returns where the mark is on its way to an item's box.
func (g *glide) follow(c *Canvas, item int, to Box) Box {
	switch {
	case g.at.W == 0:
		g.item, g.since = item, c.Now-glideTime
	case item != g.item:
		g.item, g.since, g.from = item, c.Now, g.at
	}
	part := c.remaining(g.since, glideTime)
	back := func(to, from float32) float32 { return to + (from-to)*part }
	g.at = Box{back(to.X, g.from.X), back(to.Y, g.from.Y), back(to.W, g.from.W), back(to.H, g.from.H)}
	return g.at
}
