package ruledraft_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"minofall/core"
	"minofall/internal/base/paste"
	"minofall/internal/game/ruledraft"
)

func modernWith(t *testing.T, changes string) ruledraft.Draft {
	t.Helper()
	modern, _ := core.Builtin("modern")
	d, err := ruledraft.New("modern", modern).SetLines(changes)
	if err != nil {
		t.Fatal(err)
	}
	return d
}

func TestEveryContradictionIsReportedAndNoChangeIsLost(t *testing.T) {
	d := modernWith(t, "field.width = 9\ntwists.big = true\ntwists.unlimited_hold = true\npieces.hold = false")
	rules, clashes := d.Rules()
	if len(clashes) != 2 || d.Latest(clashes[0].Keys) != "twists.big" || d.Latest(clashes[1].Keys) != "pieces.hold" {
		t.Fatalf("the contradictions are %v", clashes)
	}
	if traits := rules.Traits(); traits.Width != 9 || !traits.Hold || len(d.Changed()) != 4 {
		t.Errorf("the preview's rules are %+v, and the changes %v", traits, d.Changed())
	}
}

func TestSetRefusesWhatIsNoValueAndForgetsTheBasesOwn(t *testing.T) {
	d := modernWith(t, "field.width = 8")
	for _, bad := range [][2]string{{"field.width", "99"}, {"base", `"retro"`}, {"field.width", "9\nfield.height = 9"}} {
		if after, err := d.Set(bad[0], bad[1]); err == nil || after.String() != d.String() {
			t.Errorf("%q gave %q, %v", bad, after, err)
		}
	}
	if after, _ := d.Set("field.width", "1_0"); len(after.Changed()) != 0 {
		t.Errorf("the base's value counts as a change: %q", after)
	}
}

func TestFindReadsRulesAmongAChatsWords(t *testing.T) {
	const file = "base = \"retro\"\nfield.width = 8\nattack.combo = [1, 2]\n"
	for _, text := range []string{
		file,
		"try this\n```toml\n" + file + "```\nit = hard",
		"```\nhello\n``` and ```" + file + "```",
		"[12:01] Ann: " + file + "[12:02] Bo: nice [1]",
		"`" + strings.TrimSpace(file) + "`",
		strings.NewReplacer("\n", "\r\n", " ", "\u00a0", `"retro"`, "“retro”\u200b").Replace(file),
		"look:\nbase = 'retro'\n[field]\nwidth = 8\n[attack]\ncombo = [\n 1,\n 2,\n]\nthanks",
	} {
		if d, err := ruledraft.Find("text", text); err != nil || d.String() != file {
			t.Errorf("%q gave %v, %v", text, d.Changed(), err)
		}
	}
}

func TestFindSaysWhatIsWrong(t *testing.T) {
	if _, err := ruledraft.Find("text", "good game!"); !errors.Is(err, paste.ErrNothing) {
		t.Errorf("words gave %v", err)
	}
	if _, err := ruledraft.Find("text", strings.Repeat("a = 1\n", 20_000)); !errors.Is(err, ruledraft.ErrTooLong) {
		t.Errorf("a long text gave %v", err)
	}
	for text, want := range map[string]string{
		"field.width = 99": "from 4 to", `base = "../mine"`: "is not one of", "field.wdth = 9": "unknown key",
	} {
		if _, err := ruledraft.Find("text", text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gave %v, want %q", text, err, want)
		}
	}
}

func TestASelfContainedDraftHoldsItsBasesChangesToo(t *testing.T) {
	mine, _ := core.ParseRules(core.RuleFile{Text: []byte("base = \"retro\"\nfield.width = 8")}, nil)
	d, _ := ruledraft.New("mine", mine).Set("field.height", "12")
	if d = d.SelfContained(); d.BaseID != "retro" || !slices.Equal(d.Changed(), []string{"field.width", "field.height"}) {
		t.Errorf("it is %q", d)
	}
}
