//go:build linux

package main

import (
	"image"

	"minofall/internal/dev/e2e/desktop"
	"minofall/internal/game/challenge"
	"minofall/internal/game/replay"
)

// challenges shows the path and a page, for a player whose replays are the first few gold runs.
func (d *driver) challenges() []*image.RGBA {
	const won = 9
	player := files{}
	for _, id := range challenge.IDs()[:won] {
		d.try(func() (err error) {
			player["replays/"+id+".mfr"], err = goldRun(id)
			return err
		})
	}
	d.launch(player, image.Pt(1152, 720))
	d.await("name=title")
	d.still()
	d.open("challenges", desktop.KeyDown, desktop.KeyEnter)
	all := d.still()
	d.open("challenge", desktop.KeyLeft, desktop.KeyEnter)
	return []*image.RGBA{all, d.still()}
}

func goldRun(id string) ([]byte, error) {
	c, err := challenge.Load(id)
	if err != nil {
		return nil, err
	}
	journal, err := c.Proof()
	if err != nil {
		return nil, err
	}
	return replay.Encode(journal)
}
