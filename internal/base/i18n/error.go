package i18n

import (
	"errors"
	"strings"
)

// Error is a cause that players are told, from code that does not know their language. Data is as for Trf.
type Error struct {
	Message Msg
	Data    any
}

// Error returns the English.
func (e *Error) Error() string { return new(Translator).Trf(e.Message, e.Data) }

// Explain returns an error's text, translating the Error that it ends with, if it does.
// What comes before that, such as a file's name, stays as it is.
func (t *Translator) Explain(err error) string {
	text := err.Error()
	if cause, ok := errors.AsType[*Error](err); ok {
		if before, found := strings.CutSuffix(text, cause.Error()); found {
			return before + t.Trf(cause.Message, cause.Data)
		}
	}
	return text
}
