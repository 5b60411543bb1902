package packaging_test

import (
	"os"
	"regexp"
	"strings"
	"testing"
)

func TestTheDocsNameTheOldestGoThatWorks(t *testing.T) {
	text := func(name string) string {
		data, err := os.ReadFile("../" + name)
		if err != nil {
			t.Fatal(err)
		}
		return string(data)
	}
	// "go get" and "go mod init" write the patch release at hand, which turns away every earlier one.
	version := regexp.MustCompile(`(?m)^go (1\.\d+)\.0$`).FindStringSubmatch(text("go.mod"))
	if version == nil {
		t.Fatal("go.mod must ask for the first release of a version of Go, such as 1.26.0")
	}
	for _, name := range []string{"README.md", "docs/play/playing.md"} {
		if want := "Go " + version[1] + " or later"; !strings.Contains(text(name), want) {
			t.Errorf("%s does not say %q", name, want)
		}
	}
}
