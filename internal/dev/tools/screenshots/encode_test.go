//go:build linux

package main

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"testing"
	"time"
)

func TestAClipOfFewColoursPlaysBackExactly(t *testing.T) {
	bounds := image.Rect(0, 0, 40, 8)
	var frames []*image.RGBA
	for n := range 4 {
		frame := image.NewRGBA(bounds)
		for x := range bounds.Dx() {
			draw.Draw(frame, image.Rect(x, 0, x+1, 8),
				image.NewUniform(color.RGBA{uint8(x / 2), 20, 60, 255}), image.Point{}, draw.Src)
		}
		draw.Draw(frame, image.Rect(8*n, 2, 8*n+4, 6),
			image.NewUniform(color.RGBA{250, uint8(50 * n), 0, 255}), image.Point{}, draw.Src)
		frames = append(frames, frame)
	}
	clip, err := gif.DecodeAll(bytes.NewReader(new(driver).gif(frames, 40*time.Millisecond)))
	if err != nil || len(clip.Image) != len(frames) {
		t.Fatalf("the clip decodes as %v, %v", clip, err)
	}
	shown := image.NewRGBA(bounds)
	for i, changes := range clip.Image {
		draw.Draw(shown, bounds, changes, image.Point{}, draw.Over)
		if !bytes.Equal(shown.Pix, frames[i].Pix) || clip.Delay[i] != 4 {
			t.Errorf("frame %d differs, or lasts %d hundredths of a second and not 4", i, clip.Delay[i])
		}
	}
}
