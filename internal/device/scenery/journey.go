package scenery

// This file has the menus' backdrop, and those that Marathon travels through.

// ranges paints n ridges from far to near, each lower and darker than the one behind it.
func (p *painter) ranges(seed, n int, base float32, far, near, mist hex, profile func(seed int, x float32) float32) {
	for i := range n {
		depth := float32(i) / float32(max(n-1, 1))
		crest := far.mix(near, depth)
		foot := crest.mix(mist, 0.42*(1-depth))
		p.ridge(base+(1.04-base)*depth, 0.27-0.07*depth, crest, foot, func(x float32) float32 {
			return profile(seed+7*i, x*(3.4+depth)+float32(5*i))
		})
	}
}

// peaks is dark everywhere but the moon, because the title's words stand straight on it.
func peaks(p *painter) {
	p.gradient(0, 0.62, 0x050d1c, 0x0a2540, 0x0f4a5e, 0x147068)
	p.stars(seeded(1), 110, 0.55)
	// A thin cloud dims the stars where the game's name stands.
	p.shade(0, 0, p.w, 0.45, 0x081c33, func(x, y float32) float32 {
		return 0.72 * clamp((0.85-x/p.w)*6) * clamp((0.45-y)*8)
	})
	p.orb(p.w-0.17*min(p.w, 1), 0.115, 0.06*min(p.w, 1), 0xe2fbf6, 0x3c8794)
	p.ranges(10, 4, 0.74, 0x0b3a4a, 0x03101a, 0x17706c, crags)
}

func dusk(p *painter) {
	p.gradient(0, 0.78, 0x150d38, 0x3a1866, 0x832f7c, 0xd95a72, 0xffa070)
	p.stars(seeded(2), 70, 0.4)
	p.orb(p.w*0.86, 0.5, 0.075, 0xffe6c4, 0xffa88a)
	p.ranges(40, 4, 0.78, 0x8f4a6c, 0x140a20, 0xe08478, hills)
}

func (p *painter) pine(x, foot, height float32, colour hex) {
	const tiers = 6
	if !p.touches(foot-height, foot+0.05) {
		return
	}
	p.rect(x-height*0.018, foot-height*0.2, height*0.036, height*0.2+0.05, colour, 1)
	for i := range tiers {
		t := float32(i) / tiers
		top := foot - height*(1-0.8*t)
		p.trapezium(x, top, height*0.06*t, x, top+height*0.21, height*(0.065+0.16*t), colour, 1)
	}
}

func forest(p *painter) {
	p.gradient(0, 0.75, 0x06201f, 0x134a40, 0x4f9670, 0xb5d98f)
	p.orb(p.w*0.17, 0.3, 0.045, 0xf6ffd9, 0xa6e09a)
	for layer := range 4 {
		depth, r := float32(layer)/3, seeded(30+layer)
		colour, base := hex(0x569470).mix(0x03120f, 0.1+0.9*sqrt(depth)), 0.7+0.11*float32(layer)
		ground := func(x float32) float32 { return hills(60+5*layer, 1.6*x) }
		for x := float32(-0.05); x < p.w+0.1; x += r.between(0.4, 1.5) * (0.022 + 0.12*depth*depth) {
			p.pine(x, base-0.1*ground(x-p.w/2), r.between(0.6, 1.1)*(0.12+0.36*depth*depth), colour)
		}
		p.ridge(base, 0.1, colour, colour.mix(0x8cc488, 0.4*(1-depth)), ground)
	}
	r := seeded(35)
	for range int(16 * p.w) {
		x, y := r.next()*p.w, r.between(0.62, 0.98)
		p.glow(x, y, 0.016, 0.016, 0xe4ff8a, 0.5)
		p.disc(x, y, 0.0018, 0xfaffd0, 1)
	}
}

// glints paints the broken reflection of a light on water, from the horizon down.
func (p *painter) glints(x, horizon float32, colour hex) {
	p.glow(x, horizon+0.12, 0.16, 0.3, colour, 0.16)
	r := seeded(44)
	for range 170 {
		t := r.next()
		t *= t
		across, length := (r.next()-r.next())*(0.05+0.2*t), r.between(0.004, 0.02)+0.04*t*r.next()
		p.ellipse(x+across, horizon+0.004+t*(1-horizon), length, 0.0009+0.002*t, colour, r.between(0.2, 0.75)*(1-0.6*t))
	}
}

func sea(p *painter) {
	const horizon = 0.64
	p.gradient(0, horizon, 0x070c28, 0x16286b, 0x3559ad, 0x7fa6e6)
	p.stars(seeded(4), 100, 0.5)
	p.orb(p.w*0.85, 0.33, 0.065, 0xf0f5ff, 0x9db8ff)
	p.ridge(horizon, 0.09, 0x2c4688, 0x4d6fb8, func(x float32) float32 { return 2.4*hills(70, 2.2*x) - 1.1 })
	p.gradient(horizon, 1, 0x27468f, 0x10235c, 0x060d2a)
	p.glints(p.w*0.85, horizon, 0xdfe9ff)
	r := seeded(5)
	for range int(60 * p.w) {
		t := r.next()
		p.ellipse(r.next()*p.w, horizon+0.01+t*t*0.36, 0.015+0.06*t, 0.0008+0.0015*t, 0x6f95e0, 0.16)
	}

	x := p.w * 0.13
	p.shade(x, 0.36, x+0.6, 0.54, 0xfff3c0, func(px, y float32) float32 {
		along := (px - x) / 0.6
		return 0.4 * (1 - along) * (1 - along) * clamp(3-3*abs(y-0.45)/(0.008+0.07*along))
	})
	p.trapezium(x, 0.465, 0.012, x, 0.72, 0.026, 0x0a1230, 1)
	p.rect(x-0.019, 0.462, 0.038, 0.007, 0x0a1230, 1)
	p.glow(x, 0.45, 0.06, 0.06, 0xfff3c0, 0.7)
	p.rect(x-0.009, 0.44, 0.018, 0.022, 0xfff8dc, 1)
	p.trapezium(x, 0.418, 0, x, 0.441, 0.015, 0x0a1230, 1)
	p.ridge(1, 0.32, 0x0a1230, 0x03061a, func(px float32) float32 {
		return min(1.5-4.2*abs(px+p.w/2-x+0.04), 0.9) + 0.14*crags(75, 18*px) - 0.04
	})
}

func dunes(p *painter) {
	p.gradient(0, 0.7, 0x2a1838, 0x7c3446, 0xd9703f, 0xf7c070)
	p.orb(p.w*0.16, 0.45, 0.1, 0xfff1cc, 0xffc27a)
	for _, pyramid := range [...]struct{ x, size float32 }{{-0.15, 0.12}, {0.1, 0.13}, {0, 0.21}} {
		x, top := p.w*0.86+pyramid.x, 0.7-pyramid.size
		p.trapezium(x, top, 0, x, 0.72, pyramid.size*1.15, 0xc9703f, 1)
		p.trapezium(x, top, 0, x+pyramid.size*0.47, 0.72, pyramid.size*0.68, 0x8a4238, 1)
	}
	for i := range 4 {
		depth := float32(i) / 3
		crest := hex(0xe08e4c).mix(0x4a1e26, depth)
		wave := func(x float32) float32 {
			t := x*(4.4-1.5*depth) + 2.1*float32(i)
			return 0.5 + 0.34*sin(t+0.6*sin(t)) + 0.16*sin(0.43*t+float32(i))
		}
		// The same skyline twice, a little apart, leaves a lit edge on the side of the sun.
		p.ridge(0.74+0.1*float32(i), 0.08+0.07*depth, crest.mix(0xffd08a, 0.5), crest, wave)
		p.ridge(0.743+0.1*float32(i), 0.08+0.07*depth, crest, crest.mix(0x2a1020, 0.45), func(x float32) float32 {
			return wave(x - 0.02)
		})
	}
}

func city(p *painter) {
	p.gradient(0, 0.9, 0x0a0a24, 0x21164e, 0x6a2a78, 0xe0628a)
	p.stars(seeded(6), 50, 0.4)
	p.orb(p.w*0.12, 0.17, 0.04, 0xffeef6, 0xb070d0)
	for layer := range 3 {
		depth, r := float32(layer)/2, seeded(80+layer)
		wall := hex(0x5a2c76).mix(0x08071a, depth)
		for x := float32(-0.02); x < p.w; {
			w, top := r.between(0.04, 0.08)+0.04*depth, 0.4+0.22*depth+0.26*r.next()
			p.tower(x, top, w, wall, 0.009+0.006*depth, 0.25+0.6*depth, random(r.next()*1e6))
			x += w + r.between(0, 0.012+0.03*depth)
		}
		p.glow(p.w/2, 1.1, p.w, 0.3, 0xe0628a, 0.4*(1-depth))
	}
}

// tower paints a building down to the picture's foot, with some of its windows lit.
func (p *painter) tower(x, top, w float32, wall hex, pitch, brightness float32, r random) {
	p.rect(x, top, w, 1, wall, 1)
	if roof := r.next(); roof < 0.5 {
		p.rect(x+w*0.22, top-0.022, w*0.56, 0.024, wall, 1)
		if roof < 0.22 {
			p.rect(x+w/2-0.001, top-0.08, 0.002, 0.06, wall, 1)
			p.disc(x+w/2, top-0.08, 0.0022, 0xff6a70, 1)
		}
	}
	across := int(w/pitch) - 1
	for storey, y := 0, top+pitch; y < 1; storey, y = storey+1, y+1.5*pitch {
		if !p.touches(y, y+pitch) {
			continue
		}
		lights := r + random(64*storey)
		for i := range across {
			if lit := lights.next(); lit < 0.3 {
				left := x + (w-pitch*float32(across))/2 + pitch*(float32(i)+0.25)
				p.rect(left, y, pitch/2, pitch*0.7, hex(0xffd98a).mix(0x8ee4ff, 8*lit-1.6), brightness)
			}
		}
	}
}

func aurora(p *painter) {
	p.gradient(0, 0.85, 0x030716, 0x07162e, 0x0d3048)
	p.stars(seeded(7), 150, 0.75)
	p.curtain(90, 0.36, 0x9a5cf0, 0.4)
	p.curtain(96, 0.52, 0x3df2a6, 0.62)
	p.ridge(0.86, 0.25, 0xa9d8dc, 0x1c4a60, func(x float32) float32 { return crags(100, 4*x) })
	p.ridge(0.868, 0.25, 0x2a5872, 0x12344c, func(x float32) float32 { return crags(100, 4*(x+0.014)) })
	p.ridge(0.98, 0.1, 0x3f7488, 0x0c2234, func(x float32) float32 { return hills(110, 1.5*x) })
	r := seeded(8)
	for range int(9 * p.w) {
		p.pine(r.next()*p.w, r.between(0.98, 1.03), r.between(0.1, 0.22), 0x030b14)
	}
}

// curtain paints a band of aurora: bright along its wavy hem, and fading upward in streaks.
func (p *painter) curtain(seed int, hem float32, colour hex, strength float32) {
	from, to := p.rows(hem-0.6, hem+0.2)
	if from >= to {
		return
	}
	c := colour.rgb()
	for x := range p.width {
		at := p.centre(x) - p.w/2
		edge := hem + 0.3*(noise(seed, 1.7*at)-0.5) + 0.05*(noise(seed+1, 6*at)-0.5)
		length := 0.2 + 0.14*noise(seed+2, 9*at) + 0.08*noise(seed+3, 70*at)
		bright := strength * (0.55 + 0.3*noise(seed+4, 4*at) + 0.15*noise(seed+5, 45*at))
		for y := from; y < to; y++ {
			above := edge - p.centre(y)
			fade, rise := clamp(1-above/length), clamp(1+above/0.025)
			pixel := &p.pixels[(y-p.top)*p.width+x]
			*pixel = pixel.mix(c, bright*fade*fade*rise*rise)
		}
	}
}

// billows is a skyline of round bulges, like the top of a bank of cloud.
func billows(seed int, x float32) (highest float32) {
	for cell := floor(x) - 1; cell <= floor(x)+1; cell++ {
		n := uint32(int32(cell)) + uint32(seed)<<12
		centre, radius := cell+0.3+0.4*hash(n), 0.65+0.4*hash(n+999)
		if d := (x - centre) / radius; abs(d) < 1 {
			highest = max(highest, 0.45*hills(seed, centre/3)+0.55*radius*sqrt(1-d*d))
		}
	}
	return highest
}

func clouds(p *painter) {
	p.gradient(0, 0.72, 0x15296a, 0x3d5cb4, 0xa889cc, 0xffc4ae)
	p.orb(p.w*0.84, 0.6, 0.055, 0xfff6e0, 0xffd2b0)
	p.balloon(p.w*0.14, 0.3, 0.06, 0xf0566e)
	p.balloon(p.w*0.9, 0.22, 0.028, 0xffc95a)
	p.balloon(p.w*0.24, 0.5, 0.018, 0x5ad0e0)
	for i := range 5 {
		depth := float32(i) / 4
		crest := hex(0xfff0e4).mix(0xa894d4, depth)
		foot := hex(0xb078b0).mix(0x1c1c60, depth)
		p.ridge(0.74+0.085*float32(i), 0.1+0.14*depth, crest, foot, func(x float32) float32 {
			return billows(120+i, x/(0.055+0.1*depth))
		})
	}
}

func (p *painter) balloon(x, y, r float32, colour hex) {
	for i, width := range [...]float32{1, 0.68, 0.26} {
		stripe := colour
		if i == 1 {
			stripe = 0xfff1e0
		}
		p.ellipse(x, y, r*width, r, stripe, 1)
		p.trapezium(x, y+0.62*r, 0.78*r*width, x, y+1.35*r, 0.2*r*width, stripe, 1)
	}
	p.trapezium(x, y+1.35*r, 0.18*r, x, y+1.6*r, 0.1*r, 0x35284a, 0.3)
	p.rect(x-0.13*r, y+1.58*r, 0.26*r, 0.2*r, 0x35284a, 1)
}

func orbit(p *painter) {
	p.gradient(0, 1, 0x04030e, 0x0b0822)
	r := seeded(9)
	for i := range 7 {
		t := float32(i) / 6
		y := 0.62 - 0.5*t + r.between(-0.1, 0.1)
		rx, ry := r.between(0.25, 0.45), r.between(0.15, 0.3)
		p.glow(t*p.w, y, rx, ry, hex(0x8a2c9c).mix(0x1f62c0, r.next()), 0.34)
	}
	p.stars(seeded(10), 330, 1.3)

	x, y, radius := p.w*0.87, float32(0.3), float32(0.1)
	rings := func(front bool) {
		p.shade(x-2.3*radius, y-radius, x+2.3*radius, y+radius, 0xe8cfa8, func(px, py float32) float32 {
			along, across := (px-x)*0.96-(py-y)*0.28, (px-x)*0.28+(py-y)*0.96
			if (across > 0) != front {
				return 0
			}
			d := hypot(along, across*4.2) / radius
			return clamp(12*(d-1.35)) * clamp(12*(2.2-d)) * (0.35 + 0.45*noise(130, 12*d))
		})
	}
	rings(false)
	p.disc(x, y, radius, 0xe0a070, 1)
	onPlanet := func(px, py float32) float32 { return p.inside(hypot(px-x, py-y) - radius) }
	p.shade(x-radius, y-radius, x+radius, y+radius, 0x9c5248, func(px, py float32) float32 {
		return onPlanet(px, py) * 0.7 * noise(131, 60*((px-x)*0.28+(py-y)*0.96))
	})
	p.shade(x-radius, y-radius, x+radius, y+radius, 0x0b0822, func(px, py float32) float32 {
		return onPlanet(px, py) * 0.92 * clamp(hypot(px-x+0.5*radius, py-y+0.4*radius)/radius-0.55)
	})
	rings(true)

	const worldRadius = 2.2
	altitude := func(px, py float32) float32 { return hypot(px-p.w*0.3, py-0.82-worldRadius) - worldRadius }
	p.shade(0, 0.72, p.w, 1, 0x58b8ff, func(px, py float32) float32 {
		haze := clamp(1 - altitude(px, py)/0.09)
		return 0.85 * haze * haze * haze * haze
	})
	p.shade(0, 0.81, p.w, 1, 0x06143a, func(px, py float32) float32 { return sqrt(clamp(-altitude(px, py) / 0.1)) })
}
