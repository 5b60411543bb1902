package host

import (
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"log"
	"slices"
	"strings"

	"minofall/internal/base/i18n"
	"minofall/internal/online/protocol"
)

const service = "_minofall._tcp"

// Why rooms cannot be found or announced.
const (
	NoNetwork   i18n.Msg = "This computer is not on a local network"
	NoMulticast i18n.Msg = "This network does not let games find each other. Use an invite"
)

// silent discards the mdns package's log, which reports every stray packet on the network.
func silent() *log.Logger { return log.New(io.Discard, "", 0) }

// encodeListing returns the strings of a TXT record: JSON in base64, in numbered parts, since each holds 255 bytes.
func encodeListing(room protocol.Listing) (parts []string) {
	const partSize = 240
	text, _ := json.Marshal(room) // it holds no type that JSON cannot write
	for part := range slices.Chunk(base64.RawURLEncoding.AppendEncode(nil, text), partSize) {
		parts = append(parts, fmt.Sprintf("%d=%s", len(parts), part))
	}
	return parts
}

func decodeListing(parts []string) (room protocol.Listing, err error) {
	var joined strings.Builder
	for _, part := range parts {
		_, value, _ := strings.Cut(part, "=")
		joined.WriteString(value)
	}
	text, err := base64.RawURLEncoding.DecodeString(joined.String())
	return room, errors.Join(err, json.Unmarshal(text, &room), room.Check())
}
