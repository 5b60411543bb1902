//go:build unix

package packaging_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

func TestTheAPICheckFailsOnAnyReportButAListedOne(t *testing.T) {
	const moved = "F: changed from func(a.T) to func(b.T)"
	for name, c := range map[string]struct {
		apidiff string // A stub's shell code.
		failure string // What the check must print, or empty if it must pass.
	}{
		"no change":                 {"", ""},
		"a listed move":             {"echo '- " + moved + "'", ""},
		"a move and a removal":      {"echo '- " + moved + "'; echo '- G: removed'", "core: G: removed"},
		"more than the listed move": {"echo '- " + moved + " error'", "core: " + moved + " error"},
		"apidiff fails":             {"echo cannot load >&2; exit 1", "cannot load"},
	} {
		checkout := builtCheckout(t)
		must(t, os.WriteFile(filepath.Join(checkout, "apidiff"), []byte("#!/bin/sh\n"+c.apidiff+"\n"), 0o700))
		must(t, os.WriteFile(filepath.Join(checkout, "packaging/api/aliases.txt"),
			[]byte("# A note.\n\ncore: "+moved+"\n"), 0o600))
		cmd := exec.CommandContext(t.Context(), "sh", "packaging/api.sh", "check", "./apidiff", "core")
		cmd.Dir = checkout
		output, err := cmd.CombinedOutput()
		if (err != nil) != (c.failure != "") || !strings.Contains(string(output), c.failure) {
			t.Errorf("%s: got %v and %q, want the failure %q", name, err, output, c.failure)
		}
	}
}
