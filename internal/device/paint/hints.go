package paint

import "minofall/internal/scene"

// hintBar draws the hints in one line if they fit at nearly full size, and otherwise in two.
func (p *Painter) hintBar(bar *scene.HintBar) {
	if len(bar.Hints) == 0 {
		return
	}
	for size := bar.Size; size >= max(bar.Size*9/10, 1); size-- {
		if p.hintsWidth(bar.Hints, size) <= bar.W {
			p.hintLine(bar.Hints, bar.Rect, size)
			return
		}
	}
	upper, lower := bar.Hints[:(len(bar.Hints)+1)/2], bar.Hints[(len(bar.Hints)+1)/2:]
	size := max(min(bar.Size, bar.H*10/38), 1)
	for size > 1 && max(p.hintsWidth(upper, size), p.hintsWidth(lower, size)) > bar.W {
		size--
	}
	half := scene.Rect{X: bar.X, Y: bar.Y, W: bar.W, H: bar.H / 2}
	p.hintLine(upper, half, size)
	half.Y += half.H
	p.hintLine(lower, half, size)
}

// keysText puts a hint's key names in p.text, and returns the width of the keycap drawn around them.
func (p *Painter) keysText(h *scene.Hint, size int) int {
	p.text = append(p.text[:0], h.Keys[0]...)
	if h.Keys[1] != "" {
		p.text = append(append(p.text, ' '), h.Keys[1]...)
	}
	return max(p.measure(p.text, keyStyle(size))+size*6/5, size*7/4)
}

func keyStyle(size int) textStyle { return textStyle{size: max(size*9/10, 1), bold: true} }

func (p *Painter) labelText(h *scene.Hint, size int) int {
	p.text = append(p.text[:0], h.Label...)
	return p.measure(p.text, textStyle{size: size})
}

func hintGaps(size int) (inner, outer int) { return size / 2, size * 5 / 4 }

func (p *Painter) hintsWidth(hints []scene.Hint, size int) int {
	inner, outer := hintGaps(size)
	width := -outer
	for i := range hints {
		width += p.keysText(&hints[i], size) + inner + p.labelText(&hints[i], size) + outer
	}
	return width
}

func (p *Painter) hintLine(hints []scene.Hint, area scene.Rect, size int) {
	inner, outer := hintGaps(size)
	keys, label := keyStyle(size), textStyle{size: size}
	x, middle, keyHeight := area.X+(area.W-p.hintsWidth(hints, size))/2, area.Y+area.H/2, size*8/5
	if !p.theme[scene.Panel].Opaque() { // there is scenery behind
		plate := scene.Rect{X: x, Y: middle - keyHeight/2, W: area.W - 2*(x-area.X), H: keyHeight}
		plate.X, plate.W = plate.X-size/4, plate.W+size*3/4
		p.rounded(expanded(plate, size/8), size/2, p.theme[scene.Panel])
	}
	for i := range hints {
		width := p.keysText(&hints[i], size)
		p.rounded(rect(x, middle-keyHeight/2, width, keyHeight), size/3, p.theme[scene.Highlight])
		p.drawLine(p.text, x+(width-p.measure(p.text, keys))/2, middle+keys.capHeight()/2, keys, p.theme[scene.Ink])
		x += width + inner

		width = p.labelText(&hints[i], size)
		p.drawLine(p.text, x, middle+label.capHeight()/2, label, p.theme[scene.Muted])
		x += width + outer
	}
}
