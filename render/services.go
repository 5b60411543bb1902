package render

import (
	"os"
	"path/filepath"
	"runtime"
)

// withoutUnusedServices runs start with things turned off that SDL would set up on a
// Linux desktop, and that the game has no use for. They are over a third of its start.
func withoutUnusedServices(start func() error) error {
	if runtime.GOOS != "linux" {
		return start()
	}
	// Xlib parses thousands of compose sequences, which are only for typing text.
	unused := map[string]string{"XCOMPOSEFILE": os.DevNull}
	// Where there is no session bus, libdbus would launch one that nothing listens on.
	if _, err := os.Stat(filepath.Join(os.Getenv("XDG_RUNTIME_DIR"), "bus")); err != nil {
		unused["DBUS_SESSION_BUS_ADDRESS"] = "disabled:"
	}
	// Without one, libwayland complains on standard error as SDL passes it by.
	unused["XDG_RUNTIME_DIR"] = os.DevNull
	for name, value := range unused {
		if os.Getenv(name) == "" && os.Setenv(name, value) == nil {
			defer os.Unsetenv(name)
		}
	}
	return start()
}
