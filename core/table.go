package core

import (
	"fmt"
	"strconv"
)

// maxEntries limits every list in a rule file. That also limits a replay's header, which holds the rules.
const maxEntries = 200

// list is a sequence of numbers. An index past its end gives the last one.
type list []int

func (l list) at(i int) int { return l[min(i, len(l)-1)] }

func (l list) String() string { return "[" + join(l, strconv.Itoa) + "]" }

// table maps a level or a row to a number. If starts is nil, values has one number for
// each level or row. Otherwise values[i] applies from starts[i] up to the next start.
type table struct{ starts, values list }

func (t table) at(key, first int) int {
	if t.starts == nil {
		return t.values.at(key - first)
	}
	i := 0
	for i+1 < len(t.starts) && t.starts[i+1] <= key {
		i++
	}
	return t.values[i]
}

// numbers reads a list that must have the given length, or any length if that is zero.
type numbers struct {
	to           *list
	length, high int
}

func (s numbers) read(v value) (ok bool) {
	*s.to, ok = v.integers(s.high)
	return ok && (s.length == 0 || len(*s.to) == s.length)
}

func (s numbers) expected() string {
	if s.length == 0 {
		return fmt.Sprintf("a list of up to %d whole numbers from 0 to %d", maxEntries, s.high)
	}
	return fmt.Sprintf("a list of %d whole numbers from 0 to %d", s.length, s.high)
}
func (s numbers) String() string { return s.to.String() }

// steps reads a table: one number, a list of numbers, or a list of [start, number] pairs.
type steps struct {
	to   *table
	high int
	key  string
}

func (s steps) read(v value) bool {
	if v.kind == numberValue {
		v = value{kind: listValue, items: []value{v}}
	}
	if values, ok := v.integers(s.high); ok {
		*s.to = table{values: values}
		return true
	}
	var t table
	for i, item := range v.items {
		pair, ok := item.integers(s.high)
		if !ok || len(pair) != 2 || (i > 0 && pair[0] <= t.starts[i-1]) {
			return false
		}
		t.starts, t.values = append(t.starts, pair[0]), append(t.values, pair[1])
	}
	*s.to = t
	return v.isList() && len(v.items) > 0
}

func (s steps) expected() string {
	return fmt.Sprintf("a whole number from 0 to %d, a list of up to %d with one for each %s, "+
		"or [%[3]s, number] pairs in rising order", s.high, maxEntries, s.key)
}

func (s steps) String() string {
	switch {
	case s.to.starts != nil:
		pairs := make([]list, len(s.to.starts))
		for i, start := range s.to.starts {
			pairs[i] = list{start, s.to.values[i]}
		}
		return "[" + join(pairs, list.String) + "]"
	case len(s.to.values) == 1:
		return strconv.Itoa(s.to.values[0])
	default:
		return s.to.values.String()
	}
}

const maxGradeScore = 1_000_000_000

type gradeLadder struct{ to *[]grade }

func (s gradeLadder) read(v value) bool {
	*s.to = nil
	lowest := 0
	for _, item := range v.items {
		var g grade
		if len(item.items) != 2 ||
			!(text{&g.name, 4}).read(item.items[0]) || !(number{&g.score, lowest, maxGradeScore}).read(item.items[1]) {
			return false
		}
		*s.to, lowest = append(*s.to, g), g.score+1
	}
	return v.isList()
}

func (s gradeLadder) expected() string {
	return `a list of ["name", score] pairs in rising order, with names of 4 characters at most`
}

func (s gradeLadder) String() string {
	return "[" + join(*s.to, func(g grade) string { return fmt.Sprintf("[%s, %d]", quote(g.name), g.score) }) + "]"
}

type checkpoints struct{ to *[]checkpoint }

func (s checkpoints) read(v value) bool {
	*s.to = nil
	lowest := 0
	for _, item := range v.items {
		n, ok := item.integers(maxGradeScore)
		if !ok || len(n) != 3 || n[0] < lowest || n[2] > maxSeconds {
			return false
		}
		*s.to, lowest = append(*s.to, checkpoint{level: n[0], score: n[1], seconds: n[2]}), n[0]+1
	}
	return v.isList()
}

func (s checkpoints) expected() string {
	return "a list of [level, score, seconds] in rising order, with 86400 seconds at most"
}

func (s checkpoints) String() string {
	return "[" + join(*s.to, func(c checkpoint) string { return list{c.level, c.score, c.seconds}.String() }) + "]"
}
