package link

import (
	"context"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"slices"
	"strings"

	"minofall/internal/online/protocol"
)

// maxListBytes has room for [protocol.MaxListings] rooms with the longest names.
const maxListBytes = 256 << 10

// List asks a server for its listed rooms, and waits up to ten seconds. The URL is as
// [protocol.ParseServer] gives it. An error is a [*Failure].
func List(ctx context.Context, server string) ([]protocol.Listing, error) {
	ctx, cancel := context.WithTimeout(ctx, connectWithin)
	defer cancel()
	url := "http" + strings.TrimPrefix(server, "ws") + "/rooms"
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, url, http.NoBody)
	if err != nil {
		return nil, &Failure{UnknownHost, err}
	}
	response, err := httpClient(nil).Do(request)
	if err != nil {
		return nil, requestFailure(nil, err)
	}
	defer func() { _ = response.Body.Close() }()
	if response.StatusCode != http.StatusOK {
		return nil, requestFailure(response, errors.New(response.Status))
	}
	var rooms []protocol.Listing
	if err := json.NewDecoder(io.LimitReader(response.Body, maxListBytes)).Decode(&rooms); err != nil {
		return nil, requestFailure(nil, err)
	}
	// One bad room, perhaps from a newer server, does not hide the others.
	rooms = slices.DeleteFunc(rooms, func(room protocol.Listing) bool { return room.Check() != nil })
	return slices.Clone(rooms[:min(len(rooms), protocol.MaxListings)]), nil
}
