package scenario

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"
)

// Decode reads one JSON object into a struct, with errors in plain words. It refuses an unknown key,
// apart from those in which a file of cases keeps its notes. It returns the object's name, even with an error.
func Decode(line []byte, into any) (name json.RawMessage, err error) {
	return decode(line, into, func(key string, _ []string) bool {
		return !slices.Contains([]string{"want", "source", "note", "comment"}, key)
	})
}

// keyFilter says whether to refuse a key that is not among the known ones.
type keyFilter func(key string, known []string) bool

func decode(line []byte, into any, refuses keyFilter) (name json.RawMessage, err error) {
	if !bytes.HasPrefix(bytes.TrimSpace(line), []byte("{")) {
		return nil, errors.New("the line is not a JSON object")
	}
	var named struct{ Name json.RawMessage }
	if err := json.Unmarshal(line, &named); err != nil {
		return nil, fmt.Errorf("the line is not valid JSON: %w", err)
	}
	err = json.Unmarshal(line, into)
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		err = fmt.Errorf("%s: expected %s, found %s", wrong.Field, describe(wrong.Type), wrong.Value)
	}
	if err != nil {
		return named.Name, err
	}
	return named.Name, checkKeys(line, reflect.TypeOf(into).Elem(), refuses)
}

// checkKeys compares the keys of an object, and of those inside it, with the fields of a struct.
func checkKeys(object []byte, t reflect.Type, refuses keyFilter) error {
	var values map[string]json.RawMessage
	if err := json.Unmarshal(object, &values); err != nil {
		return err
	}
	known := make([]string, t.NumField())
	for i := range known {
		known[i], _, _ = strings.Cut(t.Field(i).Tag.Get("json"), ",")
	}
	for _, key := range slices.Sorted(maps.Keys(values)) {
		lower := strings.ToLower(key) // package json takes a key in any letter case
		switch at := slices.Index(known, lower); {
		case at < 0 && refuses(lower, known):
			return fmt.Errorf("unknown key %.40q; the keys are %s", key, strings.Join(known, ", "))
		case at >= 0 && t.Field(at).Type.Kind() == reflect.Struct:
			if err := checkKeys(values[key], t.Field(at).Type, refuses); err != nil {
				return fmt.Errorf("%s: %w", key, err)
			}
		}
	}
	return nil
}

// isMisspelt reports whether a key is a known one with a letter added, left out, changed, or swapped with the next.
func isMisspelt(key string, known []string) bool {
	return slices.ContainsFunc(known, func(right string) bool {
		a, b := key, right
		for a != "" && b != "" && a[0] == b[0] {
			a, b = a[1:], b[1:]
		}
		for a != "" && b != "" && a[len(a)-1] == b[len(b)-1] {
			a, b = a[:len(a)-1], b[:len(b)-1]
		}
		return max(len(a), len(b)) == 1 || (len(a) == 2 && len(b) == 2 && a[0] == b[1] && a[1] == b[0])
	})
}

func describe(t reflect.Type) string {
	switch t.Kind() {
	case reflect.String:
		return "text"
	case reflect.Slice:
		return "a list"
	case reflect.Struct:
		return "an object"
	case reflect.Bool:
		return "true or false"
	default:
		return "a whole number"
	}
}
