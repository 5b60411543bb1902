package fumen_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"net/url"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"minofall/internal/base/paste/pastetest"
	"minofall/internal/game/diagram"
	"minofall/internal/game/fumen"
)

// sample is a diagram with the pages that tetris-fumen 1.1.3 reads from it. It wrote the canonical ones too.
type sample struct {
	Name, Fumen string
	Pages       []fumen.Page
	Canonical   bool
}

func samples(tb testing.TB) (all []sample) {
	data, err := os.ReadFile("testdata/fumen.jsonl")
	if err != nil {
		tb.Fatal(err)
	}
	for line := range bytes.Lines(data) {
		var s sample
		if err := json.Unmarshal(line, &s); err != nil {
			tb.Fatal(err)
		}
		all = append(all, s)
	}
	return all
}

func decode(t *testing.T, text string) []fumen.Page {
	t.Helper()
	pages, err := fumen.Decode(text)
	if err != nil {
		t.Fatalf("%.80s: %v", text, err)
	}
	return pages
}

func encode(t *testing.T, pages []fumen.Page) string {
	t.Helper()
	text, err := fumen.Encode(pages)
	if err != nil {
		t.Fatal(err)
	}
	return text
}

func TestSamples(t *testing.T) {
	for _, s := range samples(t) {
		t.Run(s.Name, func(t *testing.T) {
			text := encode(t, s.Pages)
			if s.Canonical && text != s.Fumen {
				t.Errorf("wrote %s\nwant  %s", text, s.Fumen)
			}
			for _, text := range []string{s.Fumen, text} {
				if diff := cmp.Diff(s.Pages, decode(t, text)); diff != "" {
					t.Errorf("%s (-want +got):\n%s", text, diff)
				}
			}
			if diff := cmp.Diff(s.Pages, fumen.WithQuizzes(fumen.WithQueues(s.Pages))); diff != "" {
				t.Errorf("by way of positions (-want +got):\n%s", diff)
			}
		})
	}
}

func TestWrappers(t *testing.T) {
	all := samples(t)
	s := all[slices.IndexFunc(all, func(s sample) bool { return s.Name == "comment-ascii" })]
	for _, text := range append(pastetest.Chats(s.Fumen),
		"https://example.org/?D"+s.Fumen[1:], s.Fumen+"\nv115@vhAAgH", "[v115@vhAAgH…]("+s.Fumen+")",
		"Look:\n"+strings.ReplaceAll(s.Fumen, "?", "?\n")+"\nWhat do you think",
		"\ufeff "+strings.ReplaceAll(s.Fumen, "?", "\r\n")+"\r\n",
		"d"+s.Fumen[1:],
		"https://me@example.org/?a=1&d="+s.Fumen+"&lng=ja",
		"https://example.org/?d="+url.QueryEscape(s.Fumen),
		"https://example.org/?"+s.Fumen+"#English.js",
	) {
		if !cmp.Equal(decode(t, text), s.Pages) {
			t.Errorf("%q reads differently", text)
		}
	}
}

func TestALastRunMayEndOneCellLate(t *testing.T) {
	// 229 empty cells, a grey one, and then 11 empty ones where 10 are left.
	if pages := decode(t, "v115@khA8KeAgH"); len(pages) != 1 || !slices.Equal(pages[0].Board, []string{".........X"}) {
		t.Errorf("got %+v", pages)
	}
}

func TestDamageAfterAWholePageIsNotTakenForChat(t *testing.T) {
	for _, between := range []string{"\n", "!"} {
		if pages, err := fumen.Decode("v115@vhAAgH" + between + strings.Repeat("vhAAgH", 5) + "vhA"); err == nil {
			t.Errorf("after %q, only %d pages were read", between, len(pages))
		}
	}
}

func TestDamageIsNamed(t *testing.T) {
	for text, want := range map[string]string{
		"":                   "no fumen here",
		"vhAAgH":             "no fumen here",
		"v105@7eAA4G":        `version "v105"`,
		"v115@":              "page 1: the diagram is cut short",
		"v115@vhAAg":         "page 1: the diagram is cut short",
		"v115@vhBAgH":        "page 2: the diagram is cut short",
		"v115@vhAAgWFA":      "cut short",
		"v115@vhA!gH":        `character "!"`,
		"v115@vhA\x1bgH":     `character "\x1b"`,
		"v115@AAvhAgH":       "field is damaged",
		"v115@BevhAgH":       "field is damaged",
		"v115@//AgH":         "field is damaged",
		"v115@vhA///":        "flags are damaged",
		"v115@vhABAA":        "outside the field",
		"v115@vhAAgWBA/////": "comment is damaged",
		"v115@" + strings.Repeat("vhAAAA", fumen.MaxPages+1): "limit of 10,000 pages",
		"v115@" + strings.Repeat("?", fumen.MaxBytes):        "limit of 1 MB",
	} {
		if _, err := fumen.Decode(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40q: error %v, want %q", text, err, want)
		}
	}
}

func TestWhatCannotBeWrittenIsNamed(t *testing.T) {
	const flatI = `"cells":[[0,0],[1,0],[2,0],[3,0]]}`
	for page, want := range map[string]string{
		`"board":["XXXX"]`:       "10 cells wide, and this one is 4",
		`"board":["XXXXXXXXX中"]`: `"中" is not a cell`,
		`"board":[` + strings.Repeat(`"X.........",`, 23) + `"X........."]`: "23 rows high, and this stack is 24",
		`"garbage":"X"`:                                            "10 cells wide",
		`"piece":{"type":"X",` + flatI:                             `"X" is not a piece`,
		`"piece":{"type":"T",` + flatI:                             `shape of the piece "T"`,
		`"rotation":"left","piece":{"type":"I",` + flatI:           `shape of the piece "I left"`,
		`"rotation":"up","piece":{"type":"I",` + flatI:             `"up" is not a rotation`,
		`"piece":{"type":"I"}`:                                     "this one has 0",
		`"piece":{"type":"O","cells":[[9,0],[9,1],[10,0],[10,1]]}`: "outside the field",
		`"comment":"` + strings.Repeat("中", 683) + `"`:             "limit of 4,095",
	} {
		pages := make([]fumen.Page, 2)
		if err := json.Unmarshal([]byte("{"+page+"}"), &pages[1]); err != nil {
			t.Fatal(err)
		}
		if _, err := fumen.Encode(pages); err == nil || !strings.HasPrefix(err.Error(), "page 2: ") ||
			!strings.Contains(err.Error(), want) {
			t.Errorf("%.60s: error %v, want %q", page, err, want)
		}
	}
}

func TestCommentsSurvive(t *testing.T) {
	for _, comment := range []string{
		"😀 é 中\x00", "100% %41 %u0041", strings.Repeat("a", 4095), "#Q=[T](I) S Z; two words", "#Q=nonsense",
	} {
		pages := []fumen.Page{{Details: fumen.Details{Comment: comment}}, {Details: fumen.Details{Comment: comment}}}
		for _, page := range decode(t, encode(t, pages)) {
			if page.Comment != comment {
				t.Errorf("%.30q came back as %.30q", comment, page.Comment)
			}
		}
	}
}

func TestQuizBeforeTextStandsStillAsInTetrisFumen(t *testing.T) {
	const quiz = "#Q=[](T)O;text"
	pages := decode(t, "v115@vhBTJYcAFLDmClcJSAVDEHBEooRBUoAVBP4azB0one?EAAA")
	if pages[0].Comment != quiz || pages[0].Piece.Type != "O" || pages[1].Comment != quiz {
		t.Errorf("got %+v", pages)
	}
}

func TestQueueTravelsAsAQuiz(t *testing.T) {
	position := fumen.QueuedPage{
		Diagram: diagram.Diagram{Board: []string{}, Queue: "TIO", Hold: "S"},
		Details: fumen.Details{Comment: "two words"}, Quiz: true,
	}
	pages := decode(t, encode(t, fumen.WithQuizzes([]fumen.QueuedPage{position})))
	if want := "#Q=[S](T)IO;two words"; pages[0].Comment != want {
		t.Errorf("the comment is %q, want %q", pages[0].Comment, want)
	}
	if diff := cmp.Diff(position, fumen.WithQueues(pages)[0]); diff != "" {
		t.Error(diff)
	}
}

// FuzzDecode checks that any text is either refused with a cause, or gives pages that survive being written.
func FuzzDecode(f *testing.F) {
	for _, s := range samples(f) {
		f.Add(s.Fumen)
	}
	f.Fuzz(func(t *testing.T, text string) {
		pages, err := fumen.Decode(text)
		if err != nil {
			if !errors.As(err, new(*fumen.Error)) || strings.Contains(err.Error(), "\n") {
				t.Fatalf("error %q", err)
			}
			return
		}
		fumen.WithQueues(pages)
		written, err := fumen.Encode(pages)
		if err != nil && strings.Contains(err.Error(), "over the limit") {
			return // another writer may have escaped less
		}
		if err != nil {
			t.Fatal(err)
		}
		if diff := cmp.Diff(pages, decode(t, written)); diff != "" {
			t.Fatal(diff)
		}
	})
}
