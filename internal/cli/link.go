package cli

import (
	"slices"
	"strings"
)

const linkFlag = "--link"

// sealLink makes everything after --link that flag's value. On Windows, a link with a quote
// in it arrives as several arguments, and whoever made it chooses them.
func sealLink(args []string) []string {
	for i, arg := range args {
		if name, value, _ := strings.Cut(arg, "="); name == linkFlag {
			link := strings.TrimSpace(value + " " + strings.Join(args[i+1:], " "))
			return append(slices.Clone(args[:i]), linkFlag+"="+link)
		}
	}
	return args
}

// isLink reports whether an argument has the game's own scheme. It is then never a path.
func isLink(arg string) bool { return strings.HasPrefix(strings.ToLower(arg), "minofall:") }
