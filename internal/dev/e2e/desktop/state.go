//go:build linux

package desktop

// Maximise does what the maximise button of a title bar does.
func (w *Window) Maximise() error {
	return w.addStates("_NET_WM_STATE_MAXIMIZED_VERT", "_NET_WM_STATE_MAXIMIZED_HORZ")
}

// MakeFullscreen does what the window manager's own shortcut for fullscreen does.
func (w *Window) MakeFullscreen() error { return w.addStates("_NET_WM_STATE_FULLSCREEN") }

func (w *Window) addStates(states ...string) error {
	const add = 1
	arguments := []uint32{add}
	for _, state := range states {
		atom, err := w.desktop.x.atom(state)
		if err != nil {
			return err
		}
		arguments = append(arguments, uint32(atom))
	}
	return w.desktop.x.askManager("_NET_WM_STATE", w.id, arguments...)
}
