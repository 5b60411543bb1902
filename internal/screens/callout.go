package screens

import (
	"minofall/core"
	"minofall/internal/i18n"
	"minofall/internal/scene"
)

// drawCallout names the latest clear for a moment.
func (v *wellView) drawCallout(c *canvas, b box) {
	const fadeTime = 300
	left, last := v.calloutEnd-c.now, &v.callout
	if left <= 0 {
		return
	}
	ink := style{size: 15, align: scene.AlignRight, bold: true}
	switch {
	case c.effectStrength() == 0:
		c.wakeIn(left)
	case left > fadeTime:
		c.wakeIn(left - fadeTime)
	default:
		ink.fade = 1 - float32(left)/fadeTime
		c.wakeIn(0)
	}
	next := func(height float32, tone scene.Tone) (box, style) {
		line := b.row(0, height)
		b.y += height
		ink.tone, ink.size = tone, min(height*0.76, b.w/4.6)
		return line, ink
	}
	write := func(height float32, tone scene.Tone, m i18n.Msg) {
		line, s := next(height, tone)
		c.text(line, c.say(m), s)
	}
	switch last.Spin {
	case core.FullSpin:
		write(23, scene.Violet, "T-SPIN")
	case core.MiniSpin:
		write(20, scene.Violet, "MINI SPIN")
	case core.NoSpin:
	}
	if last.Lines > 0 {
		write(36, scene.Ink, clearName(*last))
	}
	if last.Perfect {
		write(21, scene.Gold, "ALL CLEAR")
	}
	if last.BackToBack > 0 {
		line, s := next(21, scene.Gold)
		words := i18n.Msg("Back-to-back ×{}")
		if b.w < 130 {
			words = "B2B ×{}"
		}
		c.figure(line, words, scene.Count(last.BackToBack), s)
	}
	if last.Combo > 0 {
		line, s := next(21, scene.Good)
		c.figure(line, "Combo ×{}", scene.Count(last.Combo), s)
	}
}
