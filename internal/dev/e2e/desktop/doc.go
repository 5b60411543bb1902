// Package desktop drives a program from outside, as a player would: keys,
// mouse and gamepads go in; pixels and log lines come out.
//
// Each Desktop is a private X server with a window manager, so several can run
// side by side and none touches the user's own screen. Anything that takes time
// waits for its effect, and gives up after Timeout.
//
// It needs Xvfb, openbox and setxkbmap, and for gamepads a C compiler and SDL's
// headers. Wayland and SoundServer are just as private, and name the programs that
// they need. Outside Linux the package is empty.
package desktop
