package cli

import (
	"encoding/json"

	"minofall/core"
	"minofall/internal/files/config"
	"minofall/internal/game/scenario"
)

type simCmd struct {
	File string `arg:"" optional:"" help:"The scenarios; standard input without one."`
}

func (cmd *simCmd) Run(c *invocation) error {
	sim := simulator{folder: c.rules(), rules: map[string]config.RuleSet{}}
	return c.answerLines(cmd.File, "scenarios", sim.answer)
}

type simulator struct {
	folder config.RuleFolder
	rules  map[string]config.RuleSet
}

func (s *simulator) answer(line []byte) (any, json.RawMessage, error) {
	asked, err := scenario.Parse(line)
	if err != nil {
		return nil, asked.Name, err
	}
	state, err := asked.Play(s.findRules)
	return state, asked.Name, err
}

func (s *simulator) findRules(name string) (*core.Rules, error) {
	set, ok := s.rules[name]
	if !ok {
		set = s.folder.Find(name)
		s.rules[name] = set
	}
	return set.Rules, set.Err
}
