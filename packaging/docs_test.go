package packaging_test

import (
	"io/fs"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// readDocs returns the text of the README and of each page in docs, by its path in the repository.
func readDocs(t *testing.T) map[string]string {
	t.Helper()
	repo := os.DirFS("..")
	pages := map[string]string{}
	for _, pattern := range []string{"README.md", "docs/*.md", "docs/*/*.md"} {
		for _, name := range glob(t, pattern) {
			text, err := fs.ReadFile(repo, name)
			if err != nil {
				t.Fatal(err)
			}
			pages[name] = string(text)
		}
	}
	return pages
}

func glob(t *testing.T, pattern string) []string {
	t.Helper()
	names, err := fs.Glob(os.DirFS(".."), pattern)
	if len(names) == 0 {
		t.Fatalf("nothing matches %s: %v", pattern, err)
	}
	return names
}

func inRepo(name string) bool {
	_, err := os.Stat("../" + name)
	return err == nil
}

// anchors returns the names by which a link can reach a page's headings.
func anchors(page string) (names []string) {
	punctuation := regexp.MustCompile(`[^\w -]`)
	for _, heading := range regexp.MustCompile(`(?m)^#+ (.*)`).FindAllStringSubmatch(page, -1) {
		words := punctuation.ReplaceAllString(strings.ToLower(heading[1]), "")
		names = append(names, strings.ReplaceAll(words, " ", "-"))
	}
	return names
}

func TestEveryLinkInTheDocsResolves(t *testing.T) {
	pages := readDocs(t)
	code := regexp.MustCompile("`[^`\n]*`")
	relativeLink := regexp.MustCompile(`\]\(([^):#]*)(?:#([^)]*))?\)`)
	linked := map[string]bool{}
	for name, text := range pages {
		for _, link := range relativeLink.FindAllStringSubmatch(code.ReplaceAllString(text, ""), -1) {
			target, anchor := name, link[2]
			if link[1] != "" {
				target = path.Join(path.Dir(name), link[1])
				linked[target] = true
			}
			if !inRepo(target) {
				t.Errorf("%s links to %s, which does not exist", name, target)
			} else if anchor != "" && !slices.Contains(anchors(pages[target]), anchor) {
				t.Errorf("%s links to #%s, which is no heading of %s", name, anchor, target)
			}
		}
	}
	for _, name := range append(glob(t, "docs/*.md"), glob(t, "docs/*/*")...) {
		if !linked[name] {
			t.Errorf("nothing links to %s", name)
		}
	}
}

func TestEveryPathInTheDocsExists(t *testing.T) {
	sourcePath := regexp.MustCompile(`\b(?:core|fonts|input|internal|packaging|render)/[\w./-]*\w`)
	for name, text := range readDocs(t) {
		for _, named := range sourcePath.FindAllString(text, -1) {
			if !inRepo(named) {
				t.Errorf("%s names %s, which does not exist", name, named)
			}
		}
	}
}
