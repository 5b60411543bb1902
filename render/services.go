package render

import (
	"os"
	"path/filepath"
	"runtime"
)

// withoutUnusedServices runs start with two things turned off that SDL would set up
// on a Linux desktop, and that the game has no use for. Together they take longer
// than all the rest of its start.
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
	for name, value := range unused {
		if _, set := os.LookupEnv(name); !set && os.Setenv(name, value) == nil {
			defer os.Unsetenv(name) //nolint:errcheck // It fails only for a bad name.
		}
	}
	return start()
}
