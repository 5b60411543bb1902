// Package homes holds the tests of play between two homes, with the real binary, miniupnpd and coturn.
// Each test has a network of its own, from which no route leads out:
//
//	host - router - internet - router - guest
//
// They run on Linux only, and are skipped unless -game and -daemons are given, as "make test-homes" does.
package homes
