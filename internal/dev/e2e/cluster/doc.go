// Package cluster holds the tests of real servers that share a private Redis on loopback.
// They run on Linux only, and are skipped unless -game and -server name the binaries, as "make test-cluster" does.
package cluster
