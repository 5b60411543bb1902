package rulediff_test

import (
	"reflect"
	"testing"

	"minofall/core"
	"minofall/internal/game/rulediff"
)

func TestRulesAreComparedWithTheSetThatTheyCameFrom(t *testing.T) {
	for _, base := range core.BuiltinNames() {
		text := "base = '" + base + "'\nname = 'Mine'\nfield.width = 7\nattack.surge_from = 9"
		rules, err := core.ParseRules(core.RuleFile{Name: "mine", Text: []byte(text)}, nil)
		if err != nil {
			t.Fatal(err)
		}
		name, found := rulediff.Nearest(rules)
		if name != base || len(found) != 2 {
			t.Fatalf("two changes to %s came out as %+v, from %s", base, found, name)
		}
		want := core.Key{Name: "field.width", Help: "Columns.", Value: "7", Low: 4, High: 32}
		if !reflect.DeepEqual(found[0].Key, want) || (base == "modern" && found[0].Base != "10") || found[1].Value != "9" {
			t.Errorf("from %s, the differences are %+v", base, found)
		}
	}
}
