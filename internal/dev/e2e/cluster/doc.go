// Package cluster holds the tests of real servers with a private Redis or nginx, on loopback.
// They run on Linux only, and are skipped unless -game and -server name the binaries, as "make test-cluster" does.
package cluster
