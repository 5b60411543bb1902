//go:build linux

package packaging_test

import (
	"os/exec"
	"path/filepath"
	"testing"
)

func TestTheInstalledDesktopFilesValidate(t *testing.T) {
	for _, tool := range []string{"appstreamcli", "desktop-file-validate"} {
		if _, err := exec.LookPath(tool); err != nil {
			t.Skipf("%s is missing; make test installs it", tool)
		}
	}
	checkout := builtCheckout(t)
	for _, prefix := range []string{"/usr", "/opt/100% 方块"} {
		stage := t.TempDir()
		run(t, checkout, "make", "install", "DESTDIR="+stage, "PREFIX="+prefix)
		share := filepath.Join(stage, prefix, "share")
		complaints := run(t, share+"/applications",
			"desktop-file-validate", "minofall.desktop", "minofall-link.desktop")
		if complaints != "" {
			t.Error(complaints)
		}
		run(t, share+"/metainfo", "appstreamcli", "validate", "--no-net", "local.minofall.Minofall.metainfo.xml")
	}
}
