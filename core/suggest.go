package core

import "fmt"

// suggest names the key that an unknown one most likely meant: one spelt almost
// alike, or the same word under another section.
func (l *ruleLoader) suggest(unknown string) string {
	unknown = shorten(unknown)
	_, word := splitKey(unknown)
	best, nearest := "", len(unknown)+len(word)+100
	for _, o := range append([]option{{key: "base"}}, l.schema...) {
		_, known := splitKey(o.key)
		if d := editDistance(unknown, o.key) + 3*editDistance(word, known); d < nearest {
			best, nearest = o.key, d
		}
	}
	if section, key := splitKey(best); section != "" {
		return fmt.Sprintf("did you mean %s under [%s]?", key, section)
	}
	return fmt.Sprintf("did you mean %s, above the first [section]?", best)
}

// editDistance is the Levenshtein distance, computed a row at a time.
func editDistance(a, b string) int {
	row := make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := range len(a) {
		diagonal := row[0]
		row[0] = i + 1
		for j := range len(b) {
			if a[i] != b[j] {
				diagonal++
			}
			diagonal, row[j+1] = row[j+1], min(diagonal, row[j]+1, row[j+1]+1)
		}
	}
	return row[len(b)]
}
