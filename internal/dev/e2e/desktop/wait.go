//go:build linux

package desktop

import (
	"fmt"
	"time"
)

// Timeout bounds every wait. It is long so that a busy machine does not cause a failure; a passing test never
// waits that long.
const Timeout = 30 * time.Second

const pollInterval = 2 * time.Millisecond

// WaitFor calls cond until it holds or fails. The error begins "waiting for"
// and goes on with what.
func WaitFor(what string, cond func() (bool, error)) error {
	deadline := time.Now().Add(Timeout)
	for {
		switch ok, err := cond(); {
		case err != nil:
			return fmt.Errorf("waiting for %s: %w", what, err)
		case ok:
			return nil
		case time.Now().After(deadline):
			return fmt.Errorf("waiting for %s: gave up after %v", what, Timeout)
		}
		time.Sleep(pollInterval)
	}
}
