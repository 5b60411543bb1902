// Package core plays one player's game of falling blocks.
//
// A [Game] is its [Setup] plus the buttons pressed and the time that passed
// between them; the same inputs give the same game on every machine. To keep
// that true the package has no clock, I/O, goroutines, floats or map iteration.
//
// What kind of game it is comes from [Rules], which are data: see [Builtin] and
// [ParseRules].
//
// Columns count from 0 at the left and rows from 0 at the floor.
package core
