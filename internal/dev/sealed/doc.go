// Package sealed gives a test computers of its own: Linux network namespaces with no link to the machine's network.
// It needs no privileges, only ip and nft, and leaves nothing behind.
package sealed
