// Package pastetest makes the texts that players paste, for tests.
package pastetest

import "strings"

// Chats returns a link or the like in each of the ways that it may be pasted.
func Chats(thing string) (texts []string) {
	for _, around := range []string{
		"X", " X\r\n", "(X)", "[X]", "<X>", "{X}", "`X`", "```\nX\n```", `"X"`, "'X'", "“X”", "「X」", "**X**", "_X_",
		"~~X~~", "||X||", "[this one](X)", "[X](X)", "[X](https://example.org)", "X.", "X, then", "X!", "Is it X? Yes",
		"Try this: X and tell me.", "[12:03] Ann: X\n[12:04] Bo: thanks", "well...X...", "here—X—now", "看这个：X。",
		"加入X吧", "See https://example.org/help and/or X",
	} {
		texts = append(texts, strings.ReplaceAll(around, "X", thing))
	}
	return append(texts,
		strings.Join(strings.Split(thing, ""), "\u200b"), "\u200e"+thing+"\u2060", strings.ReplaceAll(thing, "-", "–"))
}
