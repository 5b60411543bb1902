// Package proctest runs a test's servers and bots, which need no desktop, and waits for what they do.
// Outside Linux the package is empty.
package proctest
