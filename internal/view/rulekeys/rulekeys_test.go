package rulekeys

import (
	"slices"
	"strconv"
	"testing"

	"minofall/core"
	"minofall/internal/base/i18n"
	"minofall/internal/game/ruledraft"
)

func draft(t *testing.T, base, changes string) (ruledraft.Draft, Values) {
	t.Helper()
	rules, err := core.Builtin(base)
	if err != nil {
		t.Fatal(err)
	}
	d, err := ruledraft.New(base, rules).SetLines(changes)
	if err != nil {
		t.Fatal(err)
	}
	return d, Values{Keys: d.Keys()}
}

func TestEveryKeyHasOneRowWithWordsForItsChoices(t *testing.T) {
	_, v := draft(t, "modern", "")
	rows, listed := Rows(), 0
	for _, page := range slices.Concat(MainPages(), MorePages()) {
		listed += len(page.Rows)
	}
	if listed != len(v.Keys) {
		t.Errorf("the table has %d rows for %d keys", listed, len(v.Keys))
	}
	for _, key := range v.Keys {
		row := rows[key.Name]
		if row.Label == "" || row.Help == "" {
			t.Errorf("%s needs a row with a label and help", key.Name)
		}
		var named []string
		for _, c := range row.choices {
			named = append(named, strconv.Quote(c.name))
		}
		if !slices.Contains(key.Choices, "true") && !slices.Equal(named, key.Choices) {
			t.Errorf("%s has words for %v, want %v", key.Name, named, key.Choices)
		}
		if row.Steps() && !row.IsChoice(v) && row.steps == nil && (key.High == 0 || key.High > 100) {
			t.Errorf("%s needs steps", key.Name)
		}
	}
}

func TestTheOuterStepsAreValidAndEveryValueCanBeTyped(t *testing.T) {
	for _, base := range []string{"modern", "retro", "arcade"} {
		d, v := draft(t, base, "")
		for _, row := range Rows() {
			if !row.Steps() || row.IsChoice(v) {
				continue
			}
			stops := row.stops(v)
			for _, value := range []string{stops[0], stops[1], stops[len(stops)-2], stops[len(stops)-1]} {
				if _, err := d.Set(row.Key, value); err != nil {
					t.Errorf("%s: %v", base, err)
				}
			}
			if got, err := row.Read(new(i18n.Translator), v, row.Typed(v)); err != nil || got != v.Key(row.Key).Value {
				t.Errorf("%s: %s typed as %q reads as %q, %v", base, row.Key, row.Typed(v), got, err)
			}
		}
	}
}

func TestValuesAreInPlayersUnits(t *testing.T) {
	for _, c := range []struct{ base, changes, key, want string }{
		{"modern", "", "lock.delay", "0.5 s"},
		{"arcade", "lock.delay = 30", "lock.delay", "0.5 s"},
		{"modern", "", "gravity.speeds", "By level"},
		{"paper", "", "gravity.speeds", "2 rows/s"},
		{"arcade", "gravity.speeds = 256", "gravity.speeds", "60 rows/s"},
		{"retro", "gravity.speeds = 0", "gravity.speeds", "Instant"},
		{"modern", "goal.count = \"time\"\ngoal.target = 90", "goal.target", "1:30"},
		{"modern", "goal.count = \"score\"\ngoal.target = 5000", "goal.target", "5,000"},
		{"modern", "garbage.replay = [[1, 2], [3, 4]]\ngarbage.opponent = \"Ann\"", "garbage.replay", "Ann · 2 attacks"},
	} {
		_, v := draft(t, c.base, c.changes)
		if row := Rows()[c.key]; row.Words(new(i18n.Translator), v) != c.want {
			t.Errorf("%s in %s reads %q, want %q", c.key, c.base, row.Words(new(i18n.Translator), v), c.want)
		}
	}
}

func TestSpeedStepsFromTheTableUpToInstant(t *testing.T) {
	d, v := draft(t, "modern", "")
	row, table := Rows()["gravity.speeds"], v.Key("gravity.speeds").Value
	walk := func(step int) string {
		for range 30 {
			d, _ = d.Set(row.Key, row.Step(Values{Keys: d.Keys()}, table, step))
		}
		return Values{Keys: d.Keys()}.Key(row.Key).Value
	}
	if fastest := walk(1); fastest != "0" {
		t.Errorf("the fastest is %s, want instant", fastest)
	}
	if first := walk(-1); first != table {
		t.Errorf("the first is %s, want the base's table", first)
	}
}
