// Package e2e holds the tests that play the real binary on a real X server. They run on Linux only.
//
// A test waits for a line of the game's log, a picture or a file, never for a
// fixed time. "minofall sim" says what some moves should come to, and
// "minofall replay info" what they did.
//
// The game pauses when its loop runs over 500 ms late, so a busy machine can interrupt
// a test. A watchdog reads the kernel's statistics to tell that from a fault: the test
// starts again if the game really lost that much time, and otherwise fails at once.
//
// The kill test plays three rounds unless it is told otherwise:
//
//	go test ./internal/dev/e2e -v -run Kill -timeout 30m -kills 100
//
// With -shots DIR, the pictures that the tests look at are saved there.
package e2e
