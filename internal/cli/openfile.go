package cli

import (
	"path/filepath"
	"strings"
)

// expandLoneFile turns what a file manager passes, a file and nothing else, into a command.
// It may know a replay by its contents alone, so a full path counts whatever its ending.
func expandLoneFile(args []string) []string {
	if len(args) != 1 || strings.HasPrefix(args[0], "-") {
		return args
	}
	if file := args[0]; filepath.IsAbs(file) || strings.EqualFold(filepath.Ext(file), ".mfr") {
		return []string{"replay", "watch", file}
	}
	return args
}
