package cli

import (
	"path/filepath"
	"slices"
	"strings"

	"github.com/alecthomas/kong"

	"minofall/internal/files/imports"
)

// parse reads a command line. One that has a replay in place of a command, as a file manager
// or a shortcut passes it, is read as "replay watch --import" with the same flags. A link there is read as --link.
func parse(args []string, p Program) (*kong.Context, *grammar, error) {
	var plain, linked, watch grammar
	args = sealLink(args)
	call, err := newParser(&plain, p).Parse(args)
	if at := slices.IndexFunc(args, isLink); err != nil && at >= 0 {
		args = slices.Replace(slices.Clone(args), at, at+1, linkFlag+"="+args[at])
		if call, linkErr := newParser(&linked, p).Parse(args); linkErr == nil {
			return call, &linked, nil
		}
		return nil, nil, err
	}
	if err == nil || !slices.ContainsFunc(args, namesReplay) {
		return call, &plain, err
	}
	call, watchErr := newParser(&watch, p).Parse(append([]string{"replay", "watch", "--import"}, args...))
	if watchErr != nil || !namesReplay(watch.Replay.Watch.File) {
		return nil, nil, err
	}
	return call, &watch, nil
}

// namesReplay tells a replay from a misspelt command. A file manager may recognise
// a replay by its contents, so an absolute path counts whatever its extension.
func namesReplay(arg string) bool {
	return filepath.IsAbs(arg) || strings.EqualFold(filepath.Ext(arg), ".mfr") || imports.IsImportable(arg)
}
