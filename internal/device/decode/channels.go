package decode

// layout says where each of a file's channels goes among SDL's: front left, front right, centre, bass, back left,
// back right, side left and side right.
type layout struct {
	// channels may be more than the file has, because SDL has no centre among three or five.
	channels int
	places   [mostChannels]int
}

// flacLayout is from section 9.1.3 of RFC 9639.
func flacLayout(channels int) layout {
	switch channels {
	case 3, 5:
		return layout{6, [mostChannels]int{0, 1, 2, 4, 5}}
	default:
		return layout{channels, [mostChannels]int{0, 1, 2, 3, 4, 5, 6, 7}}
	}
}

// vorbisLayout is from section 4.3.9 of the Vorbis I specification.
func vorbisLayout(channels int) layout {
	switch channels {
	case 3, 5, 6:
		return layout{6, [mostChannels]int{0, 2, 1, 4, 5, 3}}
	case 7:
		return layout{7, [mostChannels]int{0, 2, 1, 5, 6, 4, 3}}
	case 8:
		return layout{8, [mostChannels]int{0, 2, 1, 6, 7, 4, 5, 3}}
	default:
		return flacLayout(channels)
	}
}
