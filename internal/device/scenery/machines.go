package scenery

// This file has the backdrops of the rule sets that have a look of their own.

// vignette darkens the picture towards its corners.
func (p *painter) vignette(strength float32) {
	p.shade(0, 0, p.w, 1, 0x000000, func(x, y float32) float32 {
		dx, dy := 2*x/p.w-1, 2*y-1
		return strength * (dx*dx + dy*dy) / 2
	})
}

// courses calls lay for each block of a wall that shows in the strip. Every other course is offset by half a block.
func (p *painter) courses(w, h float32, lay func(x, y float32, r random)) {
	for course := 0; float32(course)*h < 1; course++ {
		y := float32(course) * h
		if !p.touches(y, y+h) {
			continue
		}
		for i := 0; float32(i-1)*w < p.w; i++ {
			lay((float32(i)-float32(course%2)/2)*w, y, seeded(300+course)+random(32*i))
		}
	}
}

// bricks is drawn in large square pixels, each a whole number of the screen's.
func bricks(p *painter) {
	dot := max(floor(p.scale/200), 1) / p.scale
	p.gradient(0, 1, 0x0c0c14)
	p.courses(24*dot, 12*dot, func(x, y float32, r random) {
		face := hex(0x262a44).mix(0x3a3458, floor(3*r.next())/2)
		p.rect(x, y, 23*dot, 11*dot, face.mix(0x000000, 0.35), 1)
		p.rect(x, y, 22*dot, 10*dot, face.mix(0x8088c0, 0.22), 1)
		p.rect(x+dot, y+dot, 21*dot, 9*dot, face, 1)
		for range 3 {
			p.rect(x+floor(r.between(2, 19))*dot, y+floor(r.between(2, 9))*dot, 2*dot, dot, face.mix(0x000000, 0.25), 1)
		}
	})
}

func circuit(p *painter) {
	const pitch = 0.028
	p.gradient(0, 1, 0x040a1c, 0x0a1c40, 0x040a1c)
	p.glow(p.w/2, 0.5, p.w*0.7, 0.7, 0x1c4ca8, 0.5)
	r := seeded(16)
	for track := range 35 {
		for side := float32(-1); side <= 1; side += 2 {
			// Each track runs outward from behind the well, and steps away from the middle once.
			y, bend := pitch*(float32(track)+0.85), p.w/2+side*(0.42+0.012*abs(float32(track)-17))
			step := pitch * 2 * clamp(abs(float32(track)-17)/2)
			if track < 17 {
				step = -step
			}
			end, colour := bend+side*(abs(step)+r.between(0.03, p.w*0.3)), hex(0x2c6cc8)
			if r.next() < 0.22 {
				colour = 0xe8b040
			}
			p.line(p.w/2, y, bend, y, 0.003, colour, 0.5)
			p.line(bend, y, bend+side*(abs(step)+1e-4), y+step, 0.003, colour, 0.5)
			p.line(bend+side*abs(step), y+step, end, y+step, 0.003, colour, 0.5)
			p.glow(end, y+step, 0.025, 0.025, colour, 0.5)
			p.disc(end, y+step, 0.0065, colour, 1)
			p.disc(end, y+step, 0.003, 0x061028, 1)
		}
	}
}

func masonry(p *painter) {
	const w, h, joint = 0.21, 0.1, 0.005
	p.gradient(0, 1, 0x121212)
	p.courses(w, h, func(x, y float32, r random) {
		face := hex(0x3c3d40).mix(0x55524c, r.next())
		p.rect(x, y, w-joint, h-joint, face.mix(0x000000, 0.35), 1)
		p.rect(x, y, w-2*joint, h-2*joint, face.mix(0xffffff, 0.12), 1)
		p.rect(x+joint, y+joint, w-3*joint, h-3*joint, face, 1)
		for range 9 {
			cx, cy := x+r.between(0.02, w-0.03), y+r.between(0.015, h-0.02)
			p.ellipse(cx, cy, r.between(0.003, 0.016), r.between(0.002, 0.005), 0x000000, 0.12)
		}
	})
	p.vignette(0.6)
	for _, x := range [...]float32{0.07 * p.w, 0.93 * p.w} {
		p.glow(x, 0.36, 0.42, 0.42, 0xff9a40, 0.4)
		p.trapezium(x, 0.39, 0.016, x, 0.52, 0.005, 0x1a120c, 1)
		for i, flame := range [...]hex{0xff8030, 0xffe090} {
			size := 0.02 - 0.009*float32(i)
			p.disc(x, 0.39-size*0.8, size, flame, 1)
			p.trapezium(x+0.003, 0.39-size*4, 0, x, 0.39-size*1.1, size*0.95, flame, 1)
		}
	}
}

// terminal is lines of text on an old monitor, too far away to read.
func terminal(p *painter) {
	const lineHeight, letter = 0.036, 0.014
	p.gradient(0, 1, 0x07090a)
	p.glow(p.w/2, 0.5, p.w*0.8, 0.9, 0x2a3438, 0.7)
	for line := range 26 {
		y, r := 0.035+lineHeight*float32(line), seeded(340+line)
		for x := 0.04 + letter*2*floor(4*r.next()); x < p.w-0.15 && p.touches(y, y+lineHeight); {
			length := letter * floor(r.between(2, 9))
			p.rect(x, y, length, 0.014, 0xc8d8dc, 0.05+0.1*r.next()*r.next())
			x += length + letter*(1+floor(14*r.next()*r.next()*r.next()))
		}
	}
	for y := float32(0); y < 1; y += 0.006 {
		p.rect(0, y, p.w, 0.002, 0x000000, 0.3)
	}
	p.vignette(0.6)
}

// girders is scaffolding, with ladders from floor to floor.
func girders(p *painter) {
	const storey, depth, bay, steel = 0.25, 0.04, 0.05, hex(0x8c2020)
	p.gradient(0, 1, 0x0c0506, 0x260a0a)
	r := seeded(17)
	for i := range 4 {
		y := 0.17 + storey*float32(i)
		for _, across := range [...]float32{r.between(0.04, 0.2), r.between(0.78, 0.94)} {
			x := across * p.w
			p.rect(x, y-storey+depth, 0.004, storey-depth, 0x8a6a48, 0.7)
			p.rect(x+0.036, y-storey+depth, 0.004, storey-depth, 0x8a6a48, 0.7)
			for rung := range 8 {
				p.rect(x, y-0.025*float32(rung)-0.02, 0.04, 0.004, 0x8a6a48, 0.7)
			}
		}
		for x := float32(0); x < p.w && p.touches(y, y+depth); x += bay {
			p.trapezium(x, y, 0.003, x+bay/2, y+depth, 0.003, steel, 0.8)
			p.trapezium(x+bay, y, 0.003, x+bay/2, y+depth, 0.003, steel, 0.8)
		}
		p.rect(0, y-0.003, p.w, 0.008, steel, 1)
		p.rect(0, y+depth-0.004, p.w, 0.008, steel, 1)
	}
	p.vignette(0.55)
}

// weave is the tiled cloth of an early desktop.
func weave(p *painter) {
	const tile, threads = 0.0625, 3
	p.gradient(0, 1, 0x0c2428)
	for row := range 16 {
		y := tile * float32(row)
		for column := 0; tile*float32(column) < p.w && p.touches(y, y+tile); column++ {
			x := tile * float32(column)
			for thread := range threads {
				if offset := tile * (float32(thread) + 0.12) / threads; (row+column)%2 == 0 {
					p.rect(x+0.001, y+offset, tile-0.002, tile*0.76/threads, 0x1c5058, 1)
				} else {
					p.rect(x+offset, y+0.001, tile*0.76/threads, tile-0.002, 0x164048, 1)
				}
			}
		}
	}
	p.vignette(0.6)
}

// desk is a sheet of ruled paper on a table, with a pencil.
func desk(p *painter) {
	p.gradient(0, 1, 0x5c3c24, 0x4a2e1c)
	r := seeded(18)
	for range 110 {
		p.ellipse(r.next()*p.w, r.next(), r.between(0.2, 0.7), r.between(0.001, 0.004), 0x2c180c, 0.18)
	}
	half := min(0.6, p.w*0.47)
	left := p.w/2 - half
	p.rect(left+0.008, 0.022, 2*half, 1, 0x000000, 0.3)
	p.rect(left, 0.014, 2*half, 1, 0xe8e0cc, 1)
	for line := range 25 {
		p.rect(left, 0.1+0.037*float32(line), 2*half, 0.0013, 0x88a8cc, 0.7)
	}
	p.rect(left+0.085, 0.014, 0.0016, 1, 0xd87878, 0.8)
	for i := range 3 {
		p.disc(left+0.04, 0.2+0.3*float32(i), 0.013, 0x4a2e1c, 1)
	}
	x := left + 2*half + 0.07
	p.trapezium(x+0.066, 0.37, 0.011, x+0.006, 0.8, 0.011, 0x000000, 0.3)
	p.trapezium(x+0.065, 0.325, 0.011, x+0.06, 0.36, 0.011, 0xe88c94, 1)
	p.trapezium(x+0.06, 0.36, 0.011, x, 0.79, 0.011, 0xf0b830, 1)
	p.trapezium(x, 0.79, 0.011, x-0.007, 0.84, 0, 0xe8cca0, 1)
	p.trapezium(x-0.005, 0.824, 0.0036, x-0.007, 0.84, 0, 0x202020, 1)
	p.vignette(0.3)
}
