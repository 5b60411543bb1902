package paste_test

import (
	"errors"
	"strings"
	"testing"

	"minofall/internal/base/paste"
	"minofall/internal/base/paste/pastetest"
)

var errShort = errors.New("it is cut short")

func readPath(word, onward string) (string, error) {
	switch {
	case !strings.Contains(word, "/") || !strings.HasPrefix(onward, word):
		return "", paste.ErrNothing
	case !strings.HasSuffix(word, "end"):
		return "", errShort
	}
	return word, nil
}

func TestAWordIsFoundWhateverIsAroundIt(t *testing.T) {
	for _, want := range []string{"a.b/the-end", "[::1]:9/end", "bücher.example/end"} {
		for _, text := range pastetest.Chats(want) {
			if got, err := paste.Find(text, readPath); got != want {
				t.Errorf("%q gave %q, %v", text, got, err)
			}
		}
	}
}

func TestTheFirstNearMissIsTheError(t *testing.T) {
	for text, want := range map[string]error{"": paste.ErrNothing, "[a] b.": paste.ErrNothing, "a b/en c": errShort} {
		if _, err := paste.Find(text, readPath); !errors.Is(err, want) {
			t.Errorf("%q gave %v, want %v", text, err, want)
		}
	}
}
