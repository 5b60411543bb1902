package render

import (
	"os"
	"path/filepath"
	"runtime"
)

// withoutUnusedServices runs start with the Linux desktop services that the game does not use turned off.
func withoutUnusedServices(start func() error) error {
	if runtime.GOOS != "linux" {
		return start()
	}
	unused := map[string]string{}
	// Where there is no session bus, libdbus would launch one that nothing listens on.
	if _, err := os.Stat(filepath.Join(os.Getenv("XDG_RUNTIME_DIR"), "bus")); err != nil {
		unused["DBUS_SESSION_BUS_ADDRESS"] = "disabled:"
	}
	// If XDG_RUNTIME_DIR is unset, libwayland prints an error when SDL probes for Wayland.
	unused["XDG_RUNTIME_DIR"] = os.DevNull
	for name, value := range unused {
		if os.Getenv(name) == "" {
			_ = os.Setenv(name, value) // it fails only for a malformed name
			defer os.Unsetenv(name)
		}
	}
	return start()
}
