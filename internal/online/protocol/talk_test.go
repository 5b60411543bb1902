package protocol_test

import (
	"strings"
	"testing"

	"minofall/internal/online/protocol"
)

func TestATypedLineIsOnlyEverText(t *testing.T) {
	for typed, want := range map[string]string{
		"  good\t\ngame ":                       "good game",
		"\x1b[31mred\x00":                       "[31mred",
		"a\u202eb\u2066c\u200bd\u2028e":         "abcd e",
		"Z" + strings.Repeat("\u0301", 50):      "Z\u0301\u0301\u0301",
		"Z" + strings.Repeat("\u0301\u200b", 9): "Z\u0301\u0301\u0301",
		"\u0301a \u0301":                        "a",
		"{{.}} %s 好球 Tiếng Việt น้ำ":            "{{.}} %s 好球 Tiếng Việt น้ำ",
		"\u3164\u200d ":                         "",
		strings.Repeat("a", protocol.MaxChat+1): "",
	} {
		data := protocol.Encode(&protocol.Chat{Text: typed})
		for _, read := range []func([]byte) (protocol.Message, error){protocol.FromClient, protocol.FromServer} {
			got := ""
			if message, err := read(data); err == nil {
				got = message.(*protocol.Chat).Text
			}
			if got != want {
				t.Errorf("%+q was read as %+q, not %+q", typed, got, want)
			}
		}
	}
}
