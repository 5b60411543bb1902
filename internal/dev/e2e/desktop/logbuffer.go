//go:build linux

package desktop

import (
	"fmt"
	"regexp"
	"strings"
	"sync"
)

// logBuffer collects a process's output, which one goroutine writes while another searches it.
type logBuffer struct {
	mu       sync.Mutex
	lines    []string
	partial  string // The start of a line whose end has yet to arrive.
	consumed int    // How many lines are used up.
}

func (t *logBuffer) Write(data []byte) (int, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	pieces := strings.Split(t.partial+string(data), "\n")
	last := len(pieces) - 1
	t.lines, t.partial = append(t.lines, pieces[:last]...), pieces[last]
	return len(data), nil
}

// finish accepts a last line that has no newline.
func (t *logBuffer) finish() {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.partial != "" {
		t.lines, t.partial = append(t.lines, t.partial), ""
	}
}

// consume uses up the lines as far as the first match, and returns its groups.
// If no line matches, it returns nil and uses up none.
func (t *logBuffer) consume(pattern *regexp.Regexp) []string {
	t.mu.Lock()
	defer t.mu.Unlock()
	for i := t.consumed; i < len(t.lines); i++ {
		if groups := pattern.FindStringSubmatch(t.lines[i]); groups != nil {
			t.consumed = i + 1
			return groups
		}
	}
	return nil
}

func (t *logBuffer) String() string {
	t.mu.Lock()
	defer t.mu.Unlock()
	return strings.Join(append(t.lines, t.partial), "\n")
}

// excerpt quotes the last lines for an error message. It tells the consumed ones
// apart, since a wait often fails because its line came earlier than expected.
func (t *logBuffer) excerpt() string {
	const length = 30
	t.mu.Lock()
	defer t.mu.Unlock()
	if len(t.lines) == 0 {
		return "standard error is empty"
	}
	var text strings.Builder
	text.WriteString("standard error ends (> marks lines not yet consumed):")
	for i := max(0, len(t.lines)-length); i < len(t.lines); i++ {
		mark := ' '
		if i >= t.consumed {
			mark = '>'
		}
		fmt.Fprintf(&text, "\n  %c %s", mark, t.lines[i])
	}
	return text.String()
}
