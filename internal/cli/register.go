package cli

import (
	"fmt"
	"os"

	"minofall/internal/files/desktop"
)

type registerCmd struct{}

func (registerCmd) Run(c *invocation) error {
	d := desktop.Desktop{Executable: os.Executable}
	if err := d.Register(); err != nil {
		return err
	}
	state, err := d.State()
	if err != nil {
		return err
	}
	news := "Minofall is in your menu, and opens minofall:// links and replays. Run this again if you move it."
	if state == desktop.Packaged {
		news = "Minofall is installed with its menu entry, links and file types, so there is nothing to add."
	}
	_, err = fmt.Fprintln(c.Stdout, news)
	return err
}

type unregisterCmd struct{}

func (unregisterCmd) Run(c *invocation) error {
	d := desktop.Desktop{Executable: os.Executable}
	state, err := d.State()
	if err != nil {
		return err
	}
	if err := d.Unregister(); err != nil {
		return err
	}
	news := "Removed Minofall's menu entry, links and file types. Settings and replays stay."
	switch state {
	case desktop.Absent:
		news = "Minofall was not registered."
	case desktop.Packaged:
		news = "Minofall's menu entry was installed with it, and goes when it is uninstalled."
	}
	_, err = fmt.Fprintln(c.Stdout, news)
	return err
}
