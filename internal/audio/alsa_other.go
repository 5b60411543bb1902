//go:build !linux

package audio

func hushALSA() {}
