// Compare measures Minofall beside LTris and Quadrapassel in one run, from outside. It sends real key events,
// and reads the X server's pixels and the kernel's CPU and memory statistics.
//
//	go run ./internal/dev/tools/compare BINARY [FLAG...]
//
// Each game has a desktop to itself and a window of about 640x480. No monitor is
// involved, so latency leaves out scan-out, and CPU time leaves out the X server's.
package main
