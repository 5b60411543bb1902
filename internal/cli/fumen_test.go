package cli_test

import (
	"strings"
	"testing"
)

const (
	risingFumen = "v115@bhR4HeD8AeE8AYJvhAAAA"
	risingPages = `{"pages":[{"board":["SS........"],"piece":null,"comment":"","garbage":"XXXX.XXXXX","rise":true},` +
		`{"board":["SS........","XXXX.XXXXX"],"piece":null,"comment":""}]}` + "\n"
)

func TestFumenGoesToJSONAndBack(t *testing.T) {
	for _, o := range []outcome{
		call(t, "", "fumen", "decode", risingFumen), call(t, risingFumen+"\n", "fumen", "decode", "-"),
	} {
		if o.succeeded(t).stdout != risingPages {
			t.Errorf("decode printed %s", o.stdout)
		}
	}
	if o := call(t, "\ufeff"+risingPages, "fumen", "encode").succeeded(t); o.stdout != risingFumen+"\n" {
		t.Errorf("encode printed %s", o.stdout)
	}
}

func TestFumenFailuresNameTheirCause(t *testing.T) {
	call(t, "", "fumen", "decode", "v115@vhAAg").failed(t, 1, "cut short")
	call(t, "", "fumen", "decode").failed(t, 2, "text")
	call(t, strings.Repeat("A", 1<<20+1), "fumen", "decode", "-").failed(t, 1, "limit of 1 MB")
	for input, cause := range map[string]string{
		``:                                   "not an object",
		`[]`:                                 "a JSON array",
		`{"page":[{}]}`:                      `unknown key "page"`,
		`{"pages":[{"bord":[]}]}`:            `page 1: unknown key "bord"`,
		`{"pages":[{"piece":{"kind":"T"}}]}`: `page 1: unknown key "kind"`,
		`{"pages":[{}]} {}`:                  "after top-level value",
		`{"pages":[]}`:                       "no pages",
		`{"pages":[{},{"board":1}]}`:         "page 2: board cannot hold a JSON number",
		`{"pages":[{"board":["X"]}]}`:        "page 1: a fumen's field is 10 cells wide",
		`{"pages":[{"piece":{"type":"O","cells":[[0],[1],[0,1],[1,1]]}}]}`: "page 1: a cell is two numbers",
		`{"pages":[` + strings.Repeat("{},", 20_000) + `{}]}`:              "limit of 10,000 pages",
	} {
		call(t, input, "fumen", "encode").failed(t, 1, cause)
	}
}

func TestFumenFlagOpensTheEditor(t *testing.T) {
	if o := call(t, "", "--fumen", risingFumen).succeeded(t); len(o.launched.Diagram) != 2 {
		t.Errorf("launched %+v", o.launched)
	}
	call(t, "", "--fumen", "v115@vhA!gH").failed(t, 1, `"!"`)
	call(t, "", "--fumen", "").failed(t, 1, "no fumen")
	call(t, "", "--fumen", risingFumen, "--mode", "zen").failed(t, 2, "neither")
}
