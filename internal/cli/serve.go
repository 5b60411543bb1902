package cli

import "minofall/internal/online/serve"

type serveCmd struct {
	serve.Command `embed:""`
}

func (s *serveCmd) Run(c *invocation) error {
	return s.Serve(serve.Env{Version: c.Version, Stdout: c.Stdout, Stderr: c.Stderr, Verbose: c.verbose})
}
