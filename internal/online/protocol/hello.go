package protocol

import "encoding/json"

// ReadHello reads a connection's first message. An error is the *Refusal to send. The versions are
// read first and alone, since another version's Hello may share nothing else with ours.
func ReadHello(data []byte) (*Hello, error) {
	var versions Versions
	if len(data) == 0 || data[0] != tagHello || json.Unmarshal(data[1:], &versions) != nil {
		return nil, &Refusal{Malformed}
	}
	if refusal := versions.Refusal(); refusal != nil {
		return nil, refusal
	}
	message, _ := FromClient(data)
	if hello, ok := message.(*Hello); ok {
		return hello, nil
	}
	return nil, &Refusal{Malformed}
}
