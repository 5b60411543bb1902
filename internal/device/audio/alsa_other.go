//go:build !linux

package audio

func silenceALSA() {}
