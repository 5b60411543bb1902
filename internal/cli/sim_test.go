package cli_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"
)

const (
	tuck       = `{"name":"tuck","rules":"modern","board":["XX....XXXX"],"queue":"ITOSZJL","moves":"left hard"}`
	tuckAnswer = `{"name":"tuck","board":[],"piece":"T","cells":[[3,19],[4,19],[4,20],[5,19]],"hold":null,"next":"OSZJL",` +
		`"pieces":1,"lines":1,"score":938,"level":1,"spin":"none","over":false,"attack":10}` + "\n"
)

func TestSimAnswersEachLine(t *testing.T) {
	for form, text := range map[string]string{
		"clean":             tuck + "\n" + tuck + "\n",
		"no last newline":   tuck + "\n" + tuck,
		"blank lines":       "\n" + tuck + "\n \n" + tuck + "\n\n",
		"BOM and CRLF":      "\uFEFF" + tuck + "\r\n" + tuck + "\r\n",
		"UTF-16":            "\xff\xfe" + strings.Join(strings.Split(tuck+"\r\n"+tuck, ""), "\x00") + "\x00",
		"with unknown keys": tuck + "\n" + `{"want":{"lines":[]},` + tuck[1:],
	} {
		for _, o := range []outcome{call(t, text, "sim"), call(t, "", "sim", tempFile(t, "cases.jsonl", text))} {
			if got := o.succeeded(t).stdout; got != tuckAnswer+tuckAnswer {
				t.Errorf("%s: got\n%swant twice\n%s", form, got, tuckAnswer)
			}
		}
	}
}

func TestSimReportsABadLineAndGoesOn(t *testing.T) {
	for keys, cause := range map[string]string{
		`"moves":"left jump"`:                        `unknown move "jump"`,
		`"moves":"+jump"`:                            `unknown button in "+jump"`,
		`"moves":"wait:soon"`:                        "whole number of milliseconds",
		`"moves":"wait:-1"`:                          "whole number of milliseconds",
		`"moves":"wait:86400001"`:                    "24 hours",
		`"moves":"wait:43200000 wait:43200001"`:      "24 hours",
		`"moves":"wait:99999999999999999999999"`:     "24 hours",
		`"moves":["left"]`:                           "moves: expected text, found array",
		`"qeueu":"I","move":"hard"`:                  `unknown key "move"`,
		`"baord":[]`:                                 `unknown key "baord"`,
		`"handling":{"dass":1}`:                      `handling: unknown key "dass"`,
		`"rules":"nes"`:                              `no rules named "nes"`,
		`"board":["XX"]`:                             "row 1 has 2 cells, but the field is 10 wide",
		`"board":"XX"`:                               "board: expected a list",
		`"queue":"IQ"`:                               "'Q' is not a piece",
		`"level":-1`:                                 "level must be from 1",
		`"level":1.5`:                                "level: expected a whole number",
		`"seed":"x"`:                                 "seed: expected a whole number",
		`"handling":{"das":-1}`:                      "das must be from 0",
		`"handling":{"arr":99999999999999999999999}`: "handling.arr: expected a whole number",
	} {
		o := call(t, tuck+"\n"+`{"name":"bad",`+keys+"}\n"+tuck, "sim")
		o.failed(t, 1, "line 2: ")
		middle := strings.TrimSuffix(strings.TrimPrefix(o.stdout, tuckAnswer), tuckAnswer)
		var got map[string]string
		err := json.Unmarshal([]byte(middle), &got)
		if err != nil || len(got) != 2 || got["name"] != "bad" || !strings.Contains(got["error"], cause) {
			t.Errorf("%s: got %swant an error with %q", keys, middle, cause)
		}
	}
}

func TestSimCountsLinesThatAreNoScenario(t *testing.T) {
	o := call(t, "left hard\n[]\nnull\n{\"name\":\n"+tuck, "sim")
	o.failed(t, 1, "line 1: the line is not a JSON object (4 bad lines in all)")
	if strings.Count(o.stdout, `{"name":null,"error":`) != 4 || !strings.HasSuffix(o.stdout, tuckAnswer) {
		t.Errorf("got\n%s", o.stdout)
	}
}

func TestSimLineLimit(t *testing.T) {
	padded := func(size int) string { return tuck + strings.Repeat(" ", size-len(tuck)) + "\r\n" }
	if got := call(t, padded(1<<20), "sim").succeeded(t).stdout; got != tuckAnswer {
		t.Errorf("a line of exactly 1 MB gives %s", got)
	}
	for _, size := range []int{1<<20 + 1, 3 << 20} {
		o := call(t, padded(size)+tuck, "sim")
		o.failed(t, 1, "1 MB")
		if want := `{"name":null,"error":"the line is over the limit of 1 MB"}` + "\n" + tuckAnswer; o.stdout != want {
			t.Errorf("%d bytes give\n%s", size, o.stdout)
		}
	}
}

func TestSimWaitsAWholeDay(t *testing.T) {
	o := call(t, `{"seed":-1,"moves":"wait:86400000"}`, "sim").succeeded(t)
	if !strings.Contains(o.stdout, `"piece":null,"cells":null`) || !strings.Contains(o.stdout, `"over":true`) {
		t.Errorf("got %s", o.stdout)
	}
}

func TestSimTakesARuleFile(t *testing.T) {
	line := fmt.Sprintf(`{"rules":%q,"queue":"O","moves":"hard"}`, tempFile(t, "narrow.toml", "field.width = 4"))
	if o := call(t, line, "sim").succeeded(t); !strings.Contains(o.stdout, `"board":[".XX.",".XX."]`) {
		t.Errorf("got %s", o.stdout)
	}
}

func TestSimStartsWithAPieceInTheHold(t *testing.T) {
	const line = `{"board":["XXX....XXX"],"queue":"O","hold":"I","moves":"hold hard"}`
	if got := call(t, line, "sim").succeeded(t).stdout; !strings.Contains(got, `"board":[],`) {
		t.Errorf("got %s", got)
	}
}
