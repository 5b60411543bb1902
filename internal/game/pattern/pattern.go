// Package pattern reads the texts, such as "T,*p4", in which players name many queues at once.
package pattern

import (
	"iter"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"minofall/core"
	"minofall/internal/base/i18n"
	"minofall/internal/game/diagram"
)

// The limits of a pattern.
const (
	// MaxText counts characters.
	MaxText = 100
	// MaxPieces is the length of the longest queue: four bags.
	MaxPieces = 28
	// MaxQueues is the most that are all listed.
	MaxQueues = 5040
	// SampleSize is how many are listed of more than that.
	SampleSize = 2000
)

const allPieces = "IOTSZJL"

// Pattern stands for many queues, in solution-finder's language. Commas join parts. T is that piece, [TS] one of
// those, [^TS] one of the others and * any. The suffix pN takes N different ones in every order, and ! takes them all.
type Pattern []draw

// A draw takes some different pieces from a set, in every order.
type draw struct {
	set  string
	take int
}

// Parse reads a pattern, in either case and with any spaces. Its errors are of type [*i18n.Error].
func Parse(text string) (p Pattern, err error) {
	if utf8.RuneCountInString(text) > MaxText {
		return nil, &i18n.Error{Message: "A pattern has {{.}} characters at most.", Data: MaxText}
	}
	pieces := 0
	for rest := range strings.SplitSeq(strings.ToUpper(strings.Join(strings.Fields(text), "")), ",") {
		if rest == "" {
			return nil, &i18n.Error{Message: "A part of the pattern is empty."}
		}
		for rest != "" {
			var part draw
			part, rest, err = cutPart(rest)
			if err != nil {
				return nil, err
			}
			p, pieces = append(p, part), pieces+part.take
		}
	}
	if pieces > MaxPieces {
		return nil, &i18n.Error{Message: "A pattern gives {{.}} pieces at most.", Data: MaxPieces}
	}
	return p, nil
}

// cutPart reads a set and its suffix from the start of a text.
func cutPart(text string) (part draw, rest string, err error) {
	part.set, rest, err = cutSet(text)
	switch {
	case err != nil:
		return part, "", err
	case strings.HasPrefix(rest, "!"):
		part.take, rest = len(part.set), rest[1:]
	case strings.HasPrefix(rest, "P"):
		after := strings.TrimLeft(rest[1:], "0123456789")
		part.take, err = strconv.Atoi(rest[1 : len(rest)-len(after)])
		if err != nil || part.take < 1 || part.take > len(part.set) {
			return part, "", &i18n.Error{Message: "Here p needs a number from 1 to {{.}}.", Data: len(part.set)}
		}
		rest = after
	default:
		part.take = 1
	}
	return part, rest, nil
}

func cutSet(text string) (set, rest string, err error) {
	_, size := utf8.DecodeRuneInString(text)
	named, rest, others := text[:size], text[size:], false
	switch named {
	case "*":
		return allPieces, rest, nil
	case "[":
		var closed bool
		named, rest, closed = strings.Cut(rest, "]")
		if !closed {
			return "", "", &i18n.Error{Message: "A [ has no ] after it."}
		}
		named, others = strings.CutPrefix(named, "^")
	}
	for i, letter := range named {
		if !strings.ContainsRune(allPieces, letter) {
			return "", "", &i18n.Error{Message: "{{.}} is not a piece.", Data: strconv.Quote(string(letter))}
		}
		if strings.ContainsRune(named[:i], letter) {
			return "", "", &i18n.Error{Message: "A set names {{.}} twice.", Data: string(letter)}
		}
	}
	for _, letter := range allPieces {
		if strings.ContainsRune(named, letter) != others {
			set += string(letter)
		}
	}
	if set == "" {
		return "", "", &i18n.Error{Message: "A set has no piece in it."}
	}
	return set, rest, nil
}

// Mirror returns a pattern's text with S exchanged for Z, and J for L.
func Mirror(text string) string {
	return strings.NewReplacer(
		"S", "Z", "Z", "S", "J", "L", "L", "J", "s", "z", "z", "s", "j", "l", "l", "j").Replace(text)
}

// Count returns how many queues the pattern stands for. It stops counting at 2^59.
func (p Pattern) Count() int64 {
	const ceiling = 1 << 59 // so that multiplying by seven cannot overflow
	count := int64(1)
	for _, part := range p {
		for i := range part.take {
			count = min(count*int64(len(part.set)-i), ceiling)
		}
	}
	return count
}

// queue builds one queue. choose picks one of the n pieces that may come next.
func (p Pattern) queue(choose func(n int) int) (queue []core.Kind) {
	for _, part := range p {
		left := []rune(part.set)
		for range part.take {
			i := choose(len(left))
			queue, left = append(queue, diagram.KindOf(left[i])), slices.Delete(left, i, i+1)
		}
	}
	return queue
}

// Random returns one of the queues. All are equally likely.
func (p Pattern) Random(random *rand.Rand) []core.Kind { return p.queue(random.IntN) }

// Sampled reports whether there are too many queues to list.
func (p Pattern) Sampled() bool { return p.Count() > MaxQueues }

// Queues yields every queue, or if there are too many a random sample, which is the same every time.
func (p Pattern) Queues() iter.Seq[[]core.Kind] {
	return func(yield func([]core.Kind) bool) {
		count, next := int(min(p.Count(), MaxQueues)), p.numbered
		if p.Sampled() {
			random := rand.New(rand.NewPCG(1, 1))
			count, next = SampleSize, func(int) []core.Kind { return p.Random(random) }
		}
		for i := range count {
			if !yield(next(i)) {
				return
			}
		}
	}
}

// numbered reads a number as one digit for each choice.
func (p Pattern) numbered(number int) []core.Kind {
	return p.queue(func(n int) int {
		digit := number % n
		number /= n
		return digit
	})
}
