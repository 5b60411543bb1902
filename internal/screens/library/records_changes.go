package library

import (
	"strings"

	"minofall/core"
	"minofall/internal/base/i18n"
	"minofall/internal/files/config"
	"minofall/internal/game/records"
	"minofall/internal/game/rulediff"
	"minofall/internal/game/ruledraft"
	"minofall/internal/view/label"
	"minofall/internal/view/rulekeys"
)

// changesOf tells apart the tables of unsaved custom games. It lists what their rules change, in the words and
// the order of Custom game.
func changesOf(t *i18n.Translator, table *records.Table, folder config.RuleFolder) string {
	rules, err := core.ParseRules(core.RuleFile{Text: []byte(table.RuleFile)}, nil)
	if err != nil || table.RuleFile == "" {
		return ""
	}
	base := folder.Named(strings.TrimSuffix(table.Rules, config.ChangedMark))
	if base.Err != nil { // its file has gone
		nearest, _ := ruledraft.Split(table.RuleFile)
		base = folder.Named(nearest)
	}
	if base.Err != nil {
		return ""
	}
	changed := map[string]bool{}
	for _, d := range rulediff.Compare(rules, base.Rules) {
		changed[d.Name] = true
	}
	var changes []string
	values := rulekeys.Values{Keys: rules.Keys()}
	for _, page := range append(rulekeys.MainPages(), rulekeys.MorePages()...) {
		for i := range page.Rows {
			if row := &page.Rows[i]; changed[row.Key] {
				changes = append(changes, t.Trf("{{.Rule}}: {{.Value}}",
					i18n.Args{"Rule": t.Tr(row.Label), "Value": row.Words(t, values)}))
			}
		}
	}
	return label.Join(changes...)
}
