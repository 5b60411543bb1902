package pattern_test

import (
	"slices"
	"strings"
	"testing"

	"minofall/internal/game/diagram"
	"minofall/internal/game/pattern"
)

func queuesOf(t *testing.T, text string) (queues []string) {
	t.Helper()
	p, err := pattern.Parse(text)
	if err != nil {
		t.Fatalf("%s: %v", text, err)
	}
	for queue := range p.Queues() {
		queues = append(queues, diagram.Letters(queue))
	}
	slices.Sort(queues)
	return queues
}

func TestAPatternListsEachOfItsQueuesOnce(t *testing.T) {
	for text, want := range map[string]string{
		"T": "T", "t, io": "TIO", "[TS]": "S T", "[^TSZJL]!,T": "IOT OIT", "[IOT]p2": "IO IT OI OT TI TO",
	} {
		if got := strings.Join(queuesOf(t, text), " "); got != want {
			t.Errorf("%s gives %s, want %s", text, got, want)
		}
	}
	for text, want := range map[string]int{"T,*p4": 840, "*!": 5040, "[TS]!,*p2": 84, "*,*": 49} {
		if got := len(slices.Compact(queuesOf(t, text))); got != want {
			t.Errorf("%s gives %d different queues, want %d", text, got, want)
		}
	}
	for _, text := range []string{"*!,*p4", strings.Repeat("*", pattern.MaxPieces)} {
		if got := len(queuesOf(t, text)); got != pattern.SampleSize {
			t.Errorf("the sample of %s has %d queues", text, got)
		}
	}
}

func TestAFaultyPatternIsRefusedWithItsCause(t *testing.T) {
	for text, want := range map[string]string{
		"": "empty", "T,,I": "empty", "Q": `"Q" is not a piece`, "T,块": `"块" is not`, "[TS": "no ]", "[]": "no piece",
		"[^IOTSZJL]": "no piece", "[TT]": "T twice", "*p8": "1 to 7", "[TS]p": "1 to 2", "*p0": "1 to 7",
		"*p99999999999999999999": "1 to 7", "*!!": `"!" is not`, "*!,*!,*!,*!,T": "28 pieces",
		strings.Repeat(" ", 101): "100 characters",
	} {
		if _, err := pattern.Parse(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", text, err, want)
		}
	}
}
