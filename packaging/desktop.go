// Package packaging gives the game the desktop files that install.sh installs, so that a download can add them too.
package packaging

import _ "embed" // for the files below

// Entry is the menu entry, which also opens replays.
//
//go:embed minofall.desktop
var Entry string

// LinkEntry is the hidden entry that opens minofall:// links.
//
//go:embed minofall-link.desktop
var LinkEntry string

// FileTypes describes the replays to the desktop's MIME database.
//
//go:embed minofall.xml
var FileTypes string

// Icon is the game's icon, as SVG.
//
//go:embed minofall.svg
var Icon string
