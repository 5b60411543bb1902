package apptest

import "minofall/internal/files/desktop"

// Desktop stands in for the user's desktop.
type Desktop struct {
	Now desktop.State
	// Err, if set, makes every change fail.
	Err error
}

// State returns Now.
func (d *Desktop) State() (desktop.State, error) { return d.Now, nil }

// Register adds the game.
func (d *Desktop) Register() error { return d.become(desktop.Registered) }

// Unregister removes it.
func (d *Desktop) Unregister() error { return d.become(desktop.Absent) }

func (d *Desktop) become(state desktop.State) error {
	if d.Err == nil {
		d.Now = state
	}
	return d.Err
}
