package store

import (
	"bytes"
	"encoding/json"
	"fmt"
	"hash/crc32"
	"net/url"
	"strings"
	"unicode/utf8"

	"minofall/internal/base/disk"
	"minofall/internal/game/records"
)

// recordsFile is the JSON form of the records.
type recordsFile struct {
	records.Records
	// Checksum is empty in a file from the first release.
	Checksum string `json:"checksum,omitempty"`

	// sum is the checksum that the file's values had when they were read.
	sum string
	// trusted says that the records had a checksum, passed an audit or were rebuilt. Only then is one written.
	trusted bool
}

func recordsFormat() format[recordsFile] {
	return format[recordsFile]{maxBytes: 64 << 20, decode: decodeRecords, encode: encodeRecords}
}

func decodeRecords(data []byte, file *recordsFile) error {
	data = disk.DecodeText(data)
	var head struct {
		Version  int
		Checksum any
	}
	if err := json.Unmarshal(data, &head); err != nil {
		return err
	}
	file.sum = checksum(data)
	// The checksum is worked out for our own version. If it fits a higher one, the version is a damaged digit.
	if head.Version > records.FormatVersion && head.Checksum != file.sum {
		return disk.ErrNewer
	}
	if json.Unmarshal(data, file) != nil || file.Version != records.FormatVersion {
		return disk.ErrDamaged
	}
	sound := file.Checksum == file.sum
	if head.Checksum == nil {
		// Decoding skips a misspelt key and leaves a missing one zero. Encoding again shows both.
		again, err := json.Marshal(file)
		sound = err == nil && checksum(again) == file.sum
	}
	if !sound || !file.Consistent() {
		return disk.ErrDamaged
	}
	file.trusted = file.Checksum != ""
	renameFiles(&file.Records, nameFromJSON)
	return nil
}

func encodeRecords(file *recordsFile) ([]byte, error) {
	renameFiles(&file.Records, nameToJSON)
	defer renameFiles(&file.Records, nameFromJSON)
	data, err := json.Marshal(&file.Records)
	if err == nil && file.trusted {
		file.Checksum = checksum(data)
		data, err = json.Marshal(file)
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
