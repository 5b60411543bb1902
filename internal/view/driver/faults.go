package driver

import "minofall/internal/scene/sound"

// soundFaults marks a new finesse fault by anyone at this machine, if they have asked for that in this mode.
func (d *Driver) soundFaults() {
	before := d.faults
	d.faults = d.countFaults()
	if d.faults > before && d.OnFault != nil && d.OnFault.SoundsIn(d.game.Battle().Setup().Mode) {
		d.Cue(sound.Fault)
	}
}

func (d *Driver) countFaults() (faults int) {
	for _, index := range d.People {
		faults += d.game.Battle().Seat(index).Stats().Faults
	}
	return faults
}
