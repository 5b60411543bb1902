package cli

import (
	"errors"
	"fmt"
	"text/tabwriter"

	"minofall/internal/base/disk"
)

type rulesCmd struct {
	List  rulesListCmd  `cmd:"" help:"List the built-in rule sets and those in the rules folder."`
	Show  rulesShowCmd  `cmd:"" help:"Print a rule set as a commented file to start from."`
	Check rulesCheckCmd `cmd:"" help:"Check rule files."`
}

type rulesListCmd struct{}

func (*rulesListCmd) Run(c *invocation) error {
	table := tabwriter.NewWriter(c.Stdout, 0, 0, 2, ' ', 0)
	for _, set := range c.rules().All() {
		if set.Err != nil {
			_, _ = fmt.Fprintf(table, "%s\tbroken\t%v\n", disk.Printable(set.ID), disk.Printable(set.Err.Error()))
			continue
		}
		t := set.Rules.Traits()
		_, _ = fmt.Fprintf(table, "%s\t%dx%d\t%s\n", disk.Printable(set.ID), t.Width, t.Height, t.Description)
	}
	return table.Flush() // this reports any write that failed
}

type rulesShowCmd struct {
	Name string `arg:"" help:"A rule set's name or file."`
}

func (cmd *rulesShowCmd) Run(c *invocation) error {
	set := c.rules().Find(cmd.Name)
	if set.Err != nil {
		return set.Err
	}
	_, err := fmt.Fprint(c.Stdout,
		`# A Minofall rule file. Saved in the rules folder as NAME.toml, it appears in the menu.
# Any key may be left out. It then comes from modern, or from the rule set that
# the file names above its first section, as in: base = "retro"

`, set.Rules.Annotated())
	return err
}

type rulesCheckCmd struct {
	Files []string `arg:"" name:"file" help:"Rule files."`
}

func (cmd *rulesCheckCmd) Run(c *invocation) error {
	var faults []error
	folder := c.rules()
	for _, path := range cmd.Files {
		err := folder.FromFile(path).Err
		if err == nil {
			_, err = fmt.Fprintf(c.Stdout, "%s: ok\n", disk.Printable(path))
		}
		faults = append(faults, err)
	}
	return errors.Join(faults...)
}
