package paint

import (
	"fmt"
	"strings"
	"testing"
)

func TestALongWordIsCutAtTheLastLetterThatFits(t *testing.T) {
	p, _ := newFakePainter(t)
	const size, letterWidth = 24, 9 // once the text has shrunk to three quarters
	for _, letter := range []string{"W", "Ж", "方"} {
		for width := 60; width <= 200; width += 20 {
			widgetsOf(t, p, saying(strings.Repeat(letter, 24), size, width))
			if want := strings.Repeat(letter, width/letterWidth-1) + ellipsis; string(p.text) != want {
				t.Errorf("%d pixels show %q, want %q", width, p.text, want)
			}
		}
	}
}

func TestOnlyAFewFontsStayOpen(t *testing.T) {
	p, device := newFakePainter(t)
	for size := 10; size < 30; size++ {
		for _, words := range []string{"old", fmt.Sprint("new", size)} {
			if drawn := len(widgetsOf(t, p, saying(words, 10+size%7, 200))); drawn != 1 || device.fonts > mostFonts {
				t.Fatalf("%q has %d quads, with %d fonts open", words, drawn, device.fonts)
			}
		}
	}
}
