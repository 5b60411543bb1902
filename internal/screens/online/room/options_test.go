package room

import (
	"strings"
	"testing"

	"minofall/core"
	"minofall/internal/base/i18n"
	"minofall/internal/files/config"
	"minofall/internal/online/protocol"
)

func TestAnyBuiltInRulesCanBeSentAsTheHostsOwn(t *testing.T) {
	for _, name := range core.BuiltinNames() {
		rules, _ := core.Builtin(name)
		c, err := withRules(new(i18n.Translator), protocol.DefaultSettings(),
			config.RuleSet{ID: "my\u202e" + strings.Repeat(name, 9), Rules: rules})
		if err == nil {
			_, err = protocol.FromClient(protocol.Encode(&c))
		}
		if err != nil || !c.Settings.Own {
			t.Errorf("%s: %v, %+v", name, err, c.Settings)
		}
	}
}

func TestRulesThatPassTheSizeCheckFitInAHello(t *testing.T) {
	c := &protocol.Configure{
		Settings: protocol.DefaultSettings(), RuleFile: strings.Repeat("#", protocol.MaxClientMessage),
	}
	if err := checkSize(new(i18n.Translator), c); err == nil || !strings.Contains(err.Error(), "The limit is 31 KB") {
		t.Fatalf("got %v", err)
	}
	for checkSize(new(i18n.Translator), c) != nil {
		c.RuleFile = c.RuleFile[8:]
	}
	// JSON spends six bytes on each of these characters.
	hello := &protocol.Hello{
		Versions: protocol.OurVersions(), Name: strings.Repeat("<", protocol.MaxName),
		Identity: strings.Repeat("<", 32), Create: c,
	}
	if _, err := protocol.ReadHello(protocol.Encode(hello)); err != nil {
		t.Error(err)
	}
}
