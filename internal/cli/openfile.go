package cli

import (
	"path/filepath"
	"strings"

	"minofall/internal/files/store"
)

// expandLoneFile turns a command line of just one file, as a file manager passes it, into
// "replay watch --import FILE". A file manager may recognise a replay by its contents, so an
// absolute path counts whatever its extension.
func expandLoneFile(args []string) []string {
	if len(args) != 1 || strings.HasPrefix(args[0], "-") {
		return args
	}
	file := args[0]
	if filepath.IsAbs(file) || strings.EqualFold(filepath.Ext(file), ".mfr") || store.IsImportable(file) {
		return []string{"replay", "watch", "--import", file}
	}
	return args
}
