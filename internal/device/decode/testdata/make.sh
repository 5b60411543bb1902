#!/bin/sh
# Makes the test tunes in this folder. Needs Debian's sox, lame, vorbis-tools, flac and opus-tools.
# Each lasts half a second, and its channels hold tones of 400, 600, 800... Hz.
set -eu
cd "$(dirname "$0")"
trap 'rm -f tone.wav' EXIT

# tone RATE BITS CHANNELS
tone() {
	# shellcheck disable=SC2046 # Each word is an argument.
	sox -D -r "$1" -c "$3" -n -b "$2" tone.wav synth 0.5 $(seq -f 'sine %g' 400 200 $((200 + 200 * $3))) vol 0.5
}
to_flac() { flac -sf8 --no-padding --no-seektable --channel-map=none -o "$1" tone.wav; }

tone 44100 16 2
lame --quiet -b 64 --resample 44.1 tone.wav stereo.mp3
oggenc -Q -s 1 -o stereo.ogg tone.wav
to_flac stereo.flac
opusenc --quiet --serial 1 --bitrate 6 tone.wav opus.ogg
# A long tag fills whole pages, as cover art does.
oggenc -Q -s 1 -c "COVER=$(printf '%070000d' 0)" -o cover.ogg tone.wav
tone 8000 16 1
lame --quiet tone.wav mono.mp3
oggenc -Q -s 2 -o mono.ogg tone.wav
tone 11025 8 1
to_flac mono.flac
tone 96000 24 1
to_flac deep.flac
tone 8000 8 3
to_flac three.flac
tone 22050 16 6
oggenc -Q -s 3 -o surround.ogg tone.wav
