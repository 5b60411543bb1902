package store

import (
	"bytes"
	"encoding/json"
	"fmt"
	"hash/crc32"
	"net/url"
	"strings"
	"unicode/utf8"

	"minofall/internal/game/records"
)

// recordsFile is the JSON form of the records.
type recordsFile struct {
	*records.Records
	// Checksum is empty in a file from the first release, until it has been checked against the replays.
	Checksum string `json:"checksum,omitempty"`
}

// decodeRecords returns a file's records and their true checksum. The state is recordsRead, recordsNewer or recordsDamaged.
func decodeRecords(data []byte) (file recordsFile, sum string, state recordsState) {
	var head struct {
		Version  int
		Checksum any
	}
	if json.Unmarshal(data, &head) != nil {
		return file, "", recordsDamaged
	}
	// The checksum is worked out for our own version, so one that fits shows that only the number has changed.
	if sum = checksum(data); head.Version > records.FormatVersion && head.Checksum != sum {
		return file, "", recordsNewer
	}
	file.Records = new(records.Records)
	if json.Unmarshal(data, &file) != nil || file.Version != records.FormatVersion {
		return file, "", recordsDamaged
	}
	sound := file.Checksum == sum
	if head.Checksum == nil {
		// Decoding skips a misspelt key and leaves a missing one zero. Encoding again shows both.
		again, err := json.Marshal(file)
		sound = err == nil && checksum(again) == sum
	}
	if !sound || !file.Consistent() {
		return file, "", recordsDamaged
	}
	renameFiles(file.Records, nameFromJSON)
	return file, sum, recordsRead
}

func encodeRecords(r *records.Records, withChecksum bool) ([]byte, error) {
	renameFiles(r, nameToJSON)
	defer renameFiles(r, nameFromJSON)
	data, err := json.Marshal(r)
	if err == nil && withChecksum {
		data, err = json.Marshal(recordsFile{r, checksum(data)})
	}
	return append(data, '\n'), err
}

// checksum covers the format's version and a JSON object's values, whatever its spacing and order of keys.
func checksum(object []byte) string {
	var values map[string]any
	decoder := json.NewDecoder(bytes.NewReader(object))
	decoder.UseNumber()
	if decoder.Decode(&values) != nil || values == nil {
		return ""
	}
	delete(values, "checksum")
	values["version"] = records.FormatVersion
	canonical, _ := json.Marshal(values) // whatever was decoded can be encoded
	return fmt.Sprintf("%08x", crc32.ChecksumIEEE(canonical))
}

func renameFiles(r *records.Records, rename func(string) string) {
	for _, t := range r.Tables {
		for i := range t.Best {
			t.Best[i].File = rename(t.Best[i].File)
		}
	}
	for i, name := range r.Recent {
		r.Recent[i] = rename(name)
	}
}

// nameToJSON protects a file's name that is not UTF-8, which JSON would change. Such a
// name is percent-encoded behind a slash, which no real name has.
func nameToJSON(name string) string {
	if utf8.ValidString(name) {
		return name
	}
	return "/" + url.PathEscape(name)
}

func nameFromJSON(stored string) string {
	if escaped, ok := strings.CutPrefix(stored, "/"); ok {
		if name, err := url.PathUnescape(escaped); err == nil {
			return name
		}
	}
	return stored
}
