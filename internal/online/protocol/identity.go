package protocol

import (
	"crypto/ed25519"
	"encoding/base64"
)

// Identity is the secret half of a player's Ed25519 key pair. It never leaves their computer.
type Identity [ed25519.SeedSize]byte

// Key returns the public half, in unpadded base64url.
func (i *Identity) Key() string {
	private := ed25519.NewKeyFromSeed(i[:])
	return base64.RawURLEncoding.EncodeToString(private[ed25519.SeedSize:])
}
