// Package desktops holds the tests that play the real binary on Wayland and record it through PulseAudio.
// They run on Linux only, and are skipped unless -game names the binary, as "make test-desktops" does.
//
// With -sdl DIR, the game loads SDL from that folder instead of the system's. With -archive and -system, as
// "make test-dist" gives them, the Linux download is played in a system that has no SDL.
package desktops
