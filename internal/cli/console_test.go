package cli

import (
	"errors"
	"io"
	"slices"
	"testing"
)

func TestOnlyAFailureIsAlerted(t *testing.T) {
	for _, test := range []struct {
		err    error
		status int
		alerts []string
	}{
		{nil, exitOK, nil},
		{errors.New("no display"), exitFailure, []string{"minofall: no display"}},
	} {
		var alerts []string
		program := Program{Stdout: io.Discard, Launch: func(Launch) error { return test.err }}
		status := runAlerting([]string{"--data-dir", t.TempDir()}, program,
			func(text string) { alerts = append(alerts, text) })
		if status != test.status || !slices.Equal(alerts, test.alerts) {
			t.Errorf("status %d with %q, want %d with %q", status, alerts, test.status, test.alerts)
		}
	}
}
