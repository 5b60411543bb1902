package protocol

import (
	"cmp"
	"errors"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"
)

const (
	// MaxChat is the most characters in a typed line.
	MaxChat = 160
	// mostMarks is how many accents one letter may carry. It is enough for Vietnamese, Thai and Tibetan.
	mostMarks = 3
)

// The types of message about talking in a room. Their numbers are part of the protocol.
const (
	tagChat byte = iota + 30
	tagAllowChat
	tagRename
	tagHandOver
	tagOwnRules
)

// ChatState says whether a room passes typed lines on.
type ChatState string

// The states of chat.
const (
	ChatOn  ChatState = "on"
	ChatOff ChatState = "off"
)

// OnOlderServer reports whether the server is of the second release. That has no typed chat, renaming,
// handing over or scaled attacks, and drops a client that asks for them.
func (r *Room) OnOlderServer() bool { return r.Chat == "" }

// PlainText returns text as one line that cannot disturb what is around it. It keeps single spaces between words,
// and drops control and formatting characters and stacks of accents. It returns "" if nothing visible is left.
func PlainText(text string) string {
	marks := mostMarks // an accent needs a letter before it
	text = strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r):
			marks = mostMarks
			return ' '
		case unicode.In(r, unicode.Mn, unicode.Me, unicode.Join_Control):
			marks++
			if marks > mostMarks {
				return -1
			}
		case r == utf8.RuneError || isUnsafe(r) || unicode.In(r, unicode.Cf, unicode.Other_Default_Ignorable_Code_Point):
			return -1
		case !unicode.IsMark(r):
			marks = 0
		}
		return r
	}, text)
	if !strings.ContainsFunc(text, isVisible) {
		return ""
	}
	return strings.Join(strings.Fields(text), " ")
}

// SameName reports whether two names differ only in case, spacing or characters that cannot be seen.
func SameName(a, b string) bool {
	seen := func(r rune) rune {
		if unicode.IsSpace(r) || unicode.In(r,
			unicode.Cf, unicode.Variation_Selector, unicode.Other_Default_Ignorable_Code_Point) {
			return -1
		}
		return r
	}
	return strings.EqualFold(strings.Map(seen, a), strings.Map(seen, b))
}

// Chat is a typed line. The server fills in who typed it. Reading one makes its text plain.
type Chat struct {
	Member int    `json:"member,omitempty"`
	Text   string `json:"text"`
}

func (*Chat) tag() byte { return tagChat }

// check never quotes the text, since its error may be logged.
func (c *Chat) check() error {
	if n := utf8.RuneCountInString(c.Text); n > MaxChat {
		return fmt.Errorf("a line may have %d characters, not %d", MaxChat, n)
	}
	c.Text = PlainText(c.Text)
	if c.Text == "" {
		return errors.New("a line may not be blank")
	}
	return nil
}

// AllowChat is the host's turning of typed chat on or off.
type AllowChat struct {
	On bool `json:"on"`
}

func (*AllowChat) tag() byte    { return tagAllowChat }
func (*AllowChat) check() error { return nil }

// Rename changes the sender's name. Reading one makes the name plain.
type Rename struct {
	Name string `json:"name"`
}

func (*Rename) tag() byte { return tagRename }

func (r *Rename) check() error {
	given := r.Name
	r.Name = PlainText(given)
	return cmp.Or(CheckName(given), CheckName(r.Name))
}

// HandOver makes a member the host. The host may send it, and so may the room's owner.
type HandOver struct {
	Member int `json:"member"`
}

func (*HandOver) tag() byte    { return tagHandOver }
func (*HandOver) check() error { return nil }

// OwnRules is the host's own rules, for the members to read before they agree to play.
type OwnRules struct {
	// Edition is the Room's, for as long as these are its rules.
	Edition  int    `json:"edition"`
	RuleFile string `json:"rule_file"`
}

func (*OwnRules) tag() byte { return tagOwnRules }

func (o *OwnRules) check() error {
	return checkRange("the rule file's length", len(o.RuleFile), 1, MaxClientMessage)
}
