package protocol

import (
	"crypto/ed25519"
	"crypto/rand"
	"encoding/base64"
	"encoding/hex"
	"errors"
	"fmt"
)

// challengeSize is in bytes.
const challengeSize = 32

// Identity is the secret half of a player's Ed25519 key pair. It never leaves their computer.
type Identity [ed25519.SeedSize]byte

// NewIdentity returns one that nobody has had.
func NewIdentity() *Identity {
	i := new(Identity)
	_, _ = rand.Read(i[:]) // it never fails
	return i
}

// Key returns the public half, in unpadded base64url.
func (i *Identity) Key() string {
	private := ed25519.NewKeyFromSeed(i[:])
	return base64.RawURLEncoding.EncodeToString(private[ed25519.SeedSize:])
}

// MarshalText writes the secret in hexadecimal, for the file that keeps it.
func (i *Identity) MarshalText() ([]byte, error) { return hex.AppendEncode(nil, i[:]), nil }

// UnmarshalText reads what MarshalText wrote.
func (i *Identity) UnmarshalText(text []byte) error {
	if len(text) != hex.EncodedLen(len(i)) {
		return errors.New("the player's key is damaged")
	}
	_, err := hex.Decode(i[:], text)
	return err
}

// parseKey accepts only one spelling of a key, so that keys can be compared as text.
func parseKey(key string) (ed25519.PublicKey, error) {
	public, _ := base64.RawURLEncoding.DecodeString(key)
	if len(public) != ed25519.PublicKeySize || base64.RawURLEncoding.EncodeToString(public) != key {
		return nil, fmt.Errorf("%.20q is not a public key", key)
	}
	return public, nil
}

// CheckKey says what is wrong with a public key, if anything. It may be empty.
func CheckKey(key string) error {
	if key == "" {
		return nil
	}
	_, err := parseKey(key)
	return err
}

// Challenge answers a Hello that has a Key. The client must send a Proof next.
type Challenge struct {
	Nonce []byte `json:"nonce"`
}

// NewChallenge returns a challenge that has never been set before.
func NewChallenge() *Challenge {
	c := &Challenge{Nonce: make([]byte, challengeSize)}
	_, _ = rand.Read(c.Nonce) // it never fails
	return c
}

func (*Challenge) tag() byte { return tagChallenge }

func (c *Challenge) check() error {
	return checkRange("the challenge's length", len(c.Nonce), challengeSize, challengeSize)
}

// Proof shows that a client holds its key.
type Proof struct {
	// Server names the server as the client knows it: the URL that it dialled, or a [Fingerprint.Name].
	// It is signed too, so a server that passes another's challenge on gets a proof that names itself.
	Server    string `json:"server"`
	Signature []byte `json:"signature"`
}

func (*Proof) tag() byte { return tagProof }

func (p *Proof) check() error {
	const longest = 512
	return checkRange("the length of the server's name", len(p.Server), 1, longest)
}

// Name is how a Proof names the host who has this fingerprint.
func (f Fingerprint) Name() string { return "key:" + hex.EncodeToString(f[:]) }

func (c *Challenge) signed(server string) []byte {
	return fmt.Appendf(nil, "minofall proof 1\n%x\n%s", c.Nonce, server)
}

// Answer signs a challenge for a server.
func (c *Challenge) Answer(i *Identity, server string) *Proof {
	return &Proof{server, ed25519.Sign(ed25519.NewKeyFromSeed(i[:]), c.signed(server))}
}

// Verify reads the message that followed the challenge, and sets the Hello's Alias unless
// the proof names the server by one of its own names. An error is the *Refusal to send.
func (c *Challenge) Verify(hello *Hello, data []byte, isOwn func(name string) bool) error {
	message, _ := FromClient(data)
	proof, isProof := message.(*Proof)
	key, err := parseKey(hello.Key)
	if !isProof || err != nil || !ed25519.Verify(key, c.signed(proof.Server), proof.Signature) {
		return &Refusal{BadProof}
	}
	if !isOwn(proof.Server) {
		hello.Alias = proof.Server
	}
	return nil
}
