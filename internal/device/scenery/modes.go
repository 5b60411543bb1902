package scenery

import "math"

// This file has a backdrop for each mode but Marathon.

func highway(p *painter) {
	const horizon = 0.62
	p.gradient(0, horizon, 0x07061e, 0x1c0f4a, 0x5a1a78, 0xd8408c)
	p.stars(seeded(11), 70, 0.4)
	x, y, r := p.w*0.85, float32(0.45), float32(0.14)
	p.glow(x, y, 3*r, 3*r, 0xff5c9a, 0.4)
	sun := func(px, py float32) float32 {
		band := (py - y) / 0.026
		gap := max(py-y+0.03, 0) * 0.035
		return p.inside(hypot(px-x, py-y)-r) * (1 - p.inside(abs(band-floor(band)-0.5)*0.026-gap)*clamp(gap*p.scale))
	}
	p.shade(x-r, y-r, x+r, y+r, 0xffd86a, sun)
	p.shade(x-r, y-r, x+r, y+r, 0xff4f9a, func(px, py float32) float32 { return sun(px, py) * (py - y + r) / (2 * r) })
	p.ridge(horizon, 0.13, 0x2a1060, 0x160838, func(px float32) float32 { return crags(140, 7*px) * clamp(0.5-0.9*px) })
	p.gradient(horizon, 1, 0x2c0c52, 0x0c0626, 0x060418)
	for i := -24; i <= 24; i++ {
		across := float32(i)
		p.trapezium(p.w/2+0.045*across, horizon, 0.0005, p.w/2+0.3*across, 1, 0.0016+0.001*abs(across), 0x38d8f5, 0.55)
	}
	for i := range 11 {
		t := float32(i*i) / 110
		p.rect(0, horizon+(1-horizon)*t, p.w, 0.001+0.002*t, 0x38d8f5, 0.5)
	}
	p.glow(p.w/2, horizon, p.w, 0.05, 0xff6ab0, 0.6)
}

func storm(p *painter) {
	p.gradient(0, 0.9, 0x0a0d1c, 0x1f2848, 0x46547e)
	for _, strike := range [...]struct{ x, size float32 }{{0.86, 1}, {0.13, 0.55}} {
		p.glow(p.w*strike.x, 0.35, 0.5*strike.size, 0.6*strike.size, 0xa8b4ff, 0.45)
		p.lightning(p.w*strike.x, 0.15, 0.85, 0.004*strike.size, seeded(int(100*strike.x)))
	}
	for i := range 3 {
		depth := float32(i) / 2
		low := 0.34 - 0.1*float32(i)
		p.hanging(low, 0.14, hex(0x39446e).mix(0x0c1022, depth), func(x float32) float32 {
			return billows(150+i, x/(0.09+0.04*depth))
		})
	}
	p.ranges(160, 3, 0.9, 0x232c4c, 0x05070f, 0x46547e, hills)
	r := seeded(12)
	for range int(130 * p.w) {
		x, y, length := r.next()*p.w, r.between(0.25, 1), r.between(0.02, 0.05)
		p.trapezium(x, y, 0.0004, x-length*0.25, y+length, 0.0006, 0xb8c6f5, 0.2)
	}
}

// lightning paints a crooked bolt that forks once or twice.
func (p *painter) lightning(x, y, bottom, width float32, r random) {
	for y < bottom {
		toX, toY := x+r.between(-0.035, 0.035), y+r.between(0.02, 0.06)
		p.line(x, y, toX, toY, 4*width, 0xb4bcff, 0.14)
		p.line(x, y, toX, toY, width, 0xf4f4ff, 1)
		if r.next() < 0.22 && width > 0.002 {
			p.lightning(toX, toY, toY+0.14, width/2.5, r+500)
		}
		x, y = toX, toY
	}
}

// hanging is ridge upside down: it fills from the top to an outline that reaches as low as bottom.
func (p *painter) hanging(bottom, height float32, colour hex, drop func(x float32) float32) {
	from, to := p.rows(0, bottom)
	if from >= to {
		return
	}
	c := colour.rgb()
	outline := func(x int) float32 { return (bottom - height + height*clamp(drop(float32(x)/p.scale-p.w/2))) * p.scale }
	next := outline(0)
	for x := range p.width {
		edge := next
		next = outline(x + 1)
		for y := from; y < to; y++ {
			pixel := &p.pixels[(y-p.top)*p.width+x]
			*pixel = pixel.mix(c, clamp(0.5+((edge+next)/2-float32(y)-0.5)/max(abs(next-edge), 1)))
		}
	}
}

func cavern(p *painter) {
	p.gradient(0, 1, 0x1a0f14, 0x4a2a22, 0x24141a)
	p.glow(p.w/2, 0.55, p.w*0.75, 0.55, 0xe08a3c, 0.6)
	for i := range 3 {
		depth := float32(i) / 2
		rock := hex(0x5c3326).mix(0x0c070c, depth)
		spikes := func(seed int, x float32) float32 {
			spike := crags(seed, x*(26-10*depth))
			return 0.4*hills(seed, 2*x) + spike*spike*spike*noise(seed+9, 5*x)*1.5
		}
		p.hanging(0.52-0.09*float32(i), 0.34, rock, func(x float32) float32 { return spikes(170+10*i, x) })
		p.ridge(0.86+0.08*float32(i), 0.26, rock, rock.mix(0x0c070c, 0.4), func(x float32) float32 {
			return spikes(200+10*i, x)
		})
	}
	p.crystals(p.w*0.1, 0.97, 0.19, 0x46e0e8)
	p.crystals(p.w*0.91, 0.98, 0.15, 0xc878ff)
	p.crystals(p.w*0.79, 1, 0.07, 0x46e0e8)
}

func (p *painter) crystals(x, foot, height float32, colour hex) {
	p.glow(x, foot-height*0.4, 1.6*height, 1.4*height, colour, 0.4)
	shards := [...]struct{ lean, size float32 }{{-0.75, 0.5}, {0.8, 0.42}, {-0.3, 0.78}, {0.38, 0.68}, {0.04, 1}}
	for _, c := range shards {
		h, half := height*c.size, height*0.085
		root, neck, tip := x+c.lean*height*0.2, x+c.lean*(height*0.2+h*0.8), x+c.lean*(height*0.2+h)
		p.trapezium(neck, foot-0.8*h, half, root, foot+0.05, half*0.7, colour.mix(0x101030, 0.5), 1)
		p.trapezium(neck-half/2, foot-0.8*h, half/2, root-half*0.35, foot+0.05, half*0.35, colour, 1)
		p.trapezium(tip, foot-h, 0, neck, foot-0.8*h+0.001, half, colour.mix(0xffffff, 0.5), 1)
	}
}

func garden(p *painter) {
	const shore = 0.74
	p.gradient(0, shore, 0x1c2c4c, 0x4a6484, 0xb598a8, 0xf2c8b4)
	p.orb(p.w*0.76, 0.24, 0.05, 0xfff4e8, 0xf2c8c4)
	summit := p.w*0.84 - p.w/2
	mountain := func(x float32) float32 { return min(0.1/(abs(x-summit)*0.62+0.068)-0.22, 0.96+0.04*noise(230, 60*x)) }
	p.ridge(shore, 0.3, 0x5a6c94, 0xa08ca8, mountain)
	p.shade(0, shore-0.3, p.w, shore-0.16, 0xf6eef4, func(x, y float32) float32 {
		return 0.9 * p.inside(shore-0.3*mountain(x-p.w/2)-y) * p.inside(y-0.5-0.05*crags(231, 60*x))
	})
	p.ridge(shore, 0.07, 0x40587a, 0x6c7898, func(x float32) float32 { return hills(235, 3*x) })
	p.gradient(shore, 1, 0xb598a8, 0x4a6484, 0x182840)
	r := seeded(13)
	for range int(12 * p.w) {
		x, t := r.next()*p.w, r.next()
		y, size := shore+0.06+0.2*t, 0.015+0.03*t
		p.ellipse(x, y, 1.7*size, 0.36*size, 0xd8d0e0, 0.1)
		p.ellipse(x, y, size, 0.22*size, 0x1d4a48, 0.95)
		if r.next() < 0.35 {
			p.ellipse(x, y-0.16*size, 0.26*size, 0.2*size, 0xffc2d4, 1)
		}
	}
	for i, across := range [...]float32{0.15, 0.07, 0.2, 0.025, 0.11} {
		p.bamboo(across*min(p.w, 1.4), 0.005+0.002*float32(i), hex(0x3f6870).mix(0x0a1e22, float32(i)/4), seeded(240+i))
	}
}

func (p *painter) bamboo(x, half float32, colour hex, r random) {
	lean := r.between(-0.03, 0.05)
	for y := float32(1.02); y > -0.1; {
		length := r.between(0.1, 0.14)
		top := x + lean*length
		p.trapezium(top, y-length+0.003, half, x, y, half, colour, 1)
		p.ellipse(x, y, 1.35*half, 0.003, colour, 1)
		if side := r.between(-1, 1); y < 0.65 {
			for range 3 {
				dx, dy := side*0.04+r.between(-0.06, 0.08), r.between(0.03, 0.07)
				p.spans(y, y+dy, colour, 1, func(at float32) (float32, float32) {
					t := (at - y) / dy
					middle, width := x+dx*t, (0.005+0.12*abs(dx))*sin(math.Pi*t)
					return middle - width, middle + width
				})
			}
		}
		x, y = top, y-length
	}
}

func volcano(p *painter) {
	p.gradient(0, 0.8, 0x16061a, 0x48102e, 0x9c2238, 0xf0703c)
	x := p.w * 0.88
	r := seeded(14)
	for i := range 14 {
		t := float32(i) / 13
		p.glow(x-0.4*t*t+r.between(-0.03, 0.03), 0.44-0.42*t, 0.07+0.2*t, 0.06+0.1*t, 0x1c0a18, 0.6)
	}
	p.glow(x, 0.47, 0.3, 0.26, 0xff9a3c, 0.75)
	p.ridge(0.85, 0.38, 0x3c1024, 0x7c2030, func(px float32) float32 {
		return min(0.2/(abs(px+p.w/2-x)*0.75+0.13)-0.25, 0.96) + 0.04*crags(250, 30*px)
	})
	for stream := range 4 {
		drift := 0.2 * (float32(stream) - 1.6)
		p.spans(0.48, 0.7+0.03*float32(stream), 0xffa040, 0.9, func(y float32) (float32, float32) {
			down := y - 0.48
			middle := x + drift*(0.08+down*1.4) + 0.16*down*(noise(255+stream, 30*y)-0.5)
			half := 0.0035 * (1 - down/(0.22+0.03*float32(stream)))
			return middle - half, middle + half
		})
	}
	p.ranges(260, 3, 0.88, 0x5c1a2c, 0x0e040c, 0xb83438, crags)
	for range int(45 * p.w) {
		p.disc(r.next()*p.w, r.between(0.2, 1), r.between(0.0008, 0.0024), 0xffb060, r.between(0.3, 0.9))
	}
}

func reef(p *painter) {
	p.gradient(0, 1, 0x1c8ca8, 0x0c5480, 0x082c58, 0x04122c)
	r := seeded(15)
	for range int(7 * p.w) {
		x, half := r.next()*p.w, r.between(0.01, 0.04)
		p.shade(x-half, 0, x+0.25+3*half, 0.8, 0xb8f4ff, func(px, y float32) float32 {
			return 0.16 * clamp(1-abs(px-x-0.3*y)/(half*(1+2*y))) * (1 - y/0.8)
		})
	}
	p.ranges(270, 3, 0.9, 0x0a3c66, 0x020a1a, 0x0c4c78, hills)
	for range int(16 * p.w) {
		x, height, phase, shade := r.next()*p.w, r.between(0.12, 0.42), r.next()*6, r.next()
		p.spans(1-height, 1, hex(0x0e6a66).mix(0x03161e, shade), 1, func(y float32) (float32, float32) {
			middle, half := x+0.014*sin(26*y+phase), 0.008*sqrt(clamp((y-1+height)/height))
			return middle - half, middle + half
		})
	}
	for i := range 30 {
		x := p.w*(0.14+0.72*float32(i%2)) + r.between(-0.11, 0.11)
		y := 0.34 + 0.16*float32(i%2) + r.between(-0.08, 0.08)
		size := r.between(0.007, 0.013)
		p.ellipse(x, y, size, size*0.4, 0x06284a, 0.85)
		p.ellipse(x-size*1.1, y, size*0.25, size*0.42, 0x06284a, 0.85)
	}
	for range int(26 * p.w) {
		x, y, size := r.next()*p.w, r.next(), r.between(0.003, 0.011)
		p.shade(x-2*size, y-2*size, x+2*size, y+2*size, 0xc8f4ff, func(px, py float32) float32 {
			return 0.4 * p.inside(abs(hypot(px-x, py-y)-size)-0.0006)
		})
	}
}

// ripples is rings within rings, one for each clear of a combo.
func ripples(p *painter) {
	p.gradient(0, 1, 0x0c0a2c, 0x1c0e3c, 0x0a1a34)
	for _, source := range [...]struct {
		x, y   float32
		colour hex
	}{{0.1, 0.78, 0x2ee0b0}, {0.92, 0.24, 0xf050a8}} {
		x, y := source.x*p.w, source.y
		p.glow(x, y, 0.6, 0.6, source.colour, 0.35)
		p.shade(x-0.95, y-0.95, x+0.95, y+0.95, source.colour, func(px, py float32) float32 {
			const pitch = 0.075
			d := hypot(px-x, py-y)
			within, fade := d/pitch-floor(d/pitch), clamp(1-d/0.95)
			return fade * fade * (0.3*within*within + 0.4*p.inside(min(within, 1-within)*pitch-0.0012))
		})
		p.disc(x, y, 0.028, source.colour.mix(0xffffff, 0.6), 1)
	}
}

func sunrise(p *painter) {
	p.gradient(0, 0.75, 0x1a4488, 0x4a8cc8, 0xf0c898, 0xffb868)
	x, y := p.w*0.15, float32(0.63)
	p.shade(0, 0, p.w, 0.78, 0xfff0c0, func(px, py float32) float32 {
		// This rises with the angle round the sun, and is much cheaper than the angle itself.
		turn := 9 * (px - x) / (abs(px-x) + abs(py-y) + 1e-6)
		return 0.2 * clamp(8*(abs(turn-floor(turn)-0.5)-0.2)) * clamp(1-hypot(px-x, py-y)/1.3)
	})
	p.orb(x, y, 0.085, 0xfff6d8, 0xffd080)
	for i := range 4 {
		depth := float32(i) / 3
		field, base := hex(0x8ca860).mix(0x0e3020, depth), 0.76+0.09*float32(i)
		land := func(px float32) float32 { return noise(280+i, 1.5*px+float32(i)) }
		if i == 1 {
			p.windmill(p.w*0.87, base-0.12*land(p.w*0.37)+0.01, field.mix(0x0e3020, 0.6))
		}
		p.ridge(base, 0.12, field.mix(0xffd080, 0.25*(1-depth)), field.mix(0x0e3020, 0.35), land)
	}
}

func (p *painter) windmill(x, foot float32, colour hex) {
	hub := foot - 0.17
	p.trapezium(x, hub, 0.018, x, foot+0.02, 0.036, colour, 1)
	p.disc(x, hub, 0.02, colour, 1)
	for i := range 4 {
		angle := 0.5 + float32(i)*math.Pi/2
		dx, dy := cos(angle), sin(angle)
		p.line(x, hub, x+0.135*dx, hub+0.135*dy, 0.004, colour, 1)
		x0, y0 := x+0.045*dx-0.009*dy, hub+0.045*dy+0.009*dx
		p.line(x0, y0, x+0.125*dx-0.009*dy, hub+0.125*dy+0.009*dx, 0.018, colour, 0.85)
	}
}
