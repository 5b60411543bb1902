// Package desktops holds the tests that play the real binary on Wayland and record it through PulseAudio.
// They run on Linux only, and are skipped unless -game names the binary, as "make test-desktops" does.
//
// With -sdl DIR, the game loads SDL from that folder instead of the system's.
package desktops
