package decode

import "io"

// mp3Frame is the most samples that one frame holds for a channel.
const mp3Frame = 1152

// mp3End says what it means that a file has ended. The counts are samples of one channel.
func mp3End(decoded, promised int64) error {
	const slack = 3 * mp3Frame // Encoders disagree about what the length counts.
	switch {
	case decoded < promised-slack:
		return errCutShort
	case decoded == 0:
		return errUnknown
	default:
		return io.EOF
	}
}
