//go:build linux

package main

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"image/png"
	"time"

	xdraw "golang.org/x/image/draw"
)

// png returns a picture as a file.
func (d *driver) png(picture image.Image) []byte {
	var file bytes.Buffer
	d.try(func() error { return (&png.Encoder{CompressionLevel: png.BestCompression}).Encode(&file, picture) })
	return file.Bytes()
}

// montage returns a PNG of pictures of equal size in a grid, each at half its size.
func (d *driver) montage(across int, pictures ...*image.RGBA) []byte {
	const gap = 4
	size := pictures[0].Bounds().Size().Div(2)
	pitch := size.Add(image.Pt(gap, gap))
	all := image.NewRGBA(image.Rect(0, 0, across*pitch.X-gap, (len(pictures)+across-1)/across*pitch.Y-gap))
	for i, picture := range pictures {
		at := image.Pt(i%across*pitch.X, i/across*pitch.Y)
		xdraw.CatmullRom.Scale(all, image.Rectangle{at, at.Add(size)}, picture, picture.Bounds(), draw.Src, nil)
	}
	return d.png(all)
}

// gif returns frames that are a step apart as a file that loops.
func (d *driver) gif(frames []*image.RGBA, step time.Duration) []byte {
	var file bytes.Buffer
	d.try(func() error { return gif.EncodeAll(&file, animate(frames, step)) })
	return file.Bytes()
}

// animate gives all the frames one palette. After the first, a pixel that has not changed is transparent,
// so the scenery is stored only once.
func animate(frames []*image.RGBA, step time.Duration) *gif.GIF {
	const transparent = 255
	colours := newQuantiser(frames, transparent)
	palette := make(color.Palette, transparent+1)
	for i := range palette {
		palette[i] = color.Black // a GIF has only one transparent entry
	}
	palette[transparent] = color.Transparent
	copy(palette, colours.palette)

	bounds := frames[0].Bounds()
	clip := &gif.GIF{Config: image.Config{ColorModel: palette, Width: bounds.Dx(), Height: bounds.Dy()}}
	shown := bytes.Repeat([]byte{transparent}, bounds.Dx()*bounds.Dy())
	for _, frame := range frames {
		changes := image.NewPaletted(bounds, palette)
		for i := range shown {
			changes.Pix[i] = transparent
			if index := colours.index(frame.RGBAAt(i%bounds.Dx(), i/bounds.Dx())); index != shown[i] {
				changes.Pix[i], shown[i] = index, index
			}
		}
		clip.Image = append(clip.Image, changes)
		clip.Delay = append(clip.Delay, int(step/(10*time.Millisecond)))
		clip.Disposal = append(clip.Disposal, gif.DisposalNone)
	}
	return clip
}
