//go:build linux

package main

import (
	"cmp"
	"image"
	"image/color"
	"maps"
	"math"
	"slices"
)

// quantiser maps the colours of a clip to a palette chosen for it.
type quantiser struct {
	palette color.Palette
	nearest map[color.RGBA]uint8
}

// sample is a colour, and how much it matters.
type sample struct {
	rgb    [3]float64
	weight float64
}

// cluster is the samples that share an entry of the palette.
type cluster struct {
	samples []sample
	// spread is each channel's weighted sum of squared distances from the mean.
	mean, spread [3]float64
}

// newQuantiser chooses up to size colours, by splitting the most spread-out cluster again and again.
func newQuantiser(frames []*image.RGBA, size int) *quantiser {
	clusters := []cluster{newCluster(samplesOf(frames))}
	for len(clusters) < size {
		slices.SortFunc(clusters, func(a, b cluster) int {
			return cmp.Compare(slices.Max(b.spread[:]), slices.Max(a.spread[:]))
		})
		low, high := clusters[0].split()
		if len(low) == 0 || len(high) == 0 {
			break // every colour has an entry of its own
		}
		clusters = append(clusters[1:], newCluster(low), newCluster(high))
	}
	q := &quantiser{nearest: map[color.RGBA]uint8{}}
	for _, c := range clusters {
		q.palette = append(q.palette, color.RGBA{
			uint8(c.mean[0] + 0.5), uint8(c.mean[1] + 0.5), uint8(c.mean[2] + 0.5), 255,
		})
	}
	return q
}

// samplesOf weighs a colour by less than its share of the pixels, or the scenery would leave none for brief effects.
func samplesOf(frames []*image.RGBA) (samples []sample) {
	counts := map[[3]uint8]int{}
	for _, frame := range frames {
		for y := 0; y < frame.Rect.Dy(); y += 2 {
			for x := 0; x < frame.Rect.Dx(); x += 2 {
				c := frame.RGBAAt(x, y)
				counts[[3]uint8{c.R, c.G, c.B}]++
			}
		}
	}
	for _, c := range slices.SortedFunc(maps.Keys(counts),
		func(a, b [3]uint8) int { return slices.Compare(a[:], b[:]) }) {
		samples = append(samples, sample{
			[3]float64{float64(c[0]), float64(c[1]), float64(c[2])}, math.Pow(float64(counts[c]), 0.9),
		})
	}
	return samples
}

func newCluster(samples []sample) cluster {
	c := cluster{samples: samples}
	for channel := range c.mean {
		var sum, weight float64
		for _, s := range samples {
			sum, weight = sum+s.weight*s.rgb[channel], weight+s.weight
		}
		c.mean[channel] = sum / weight
		for _, s := range samples {
			distance := s.rgb[channel] - c.mean[channel]
			c.spread[channel] += s.weight * distance * distance
		}
	}
	return c
}

// split divides a cluster at the mean of its most spread-out channel.
func (c *cluster) split() (low, high []sample) {
	channel := slices.Index(c.spread[:], slices.Max(c.spread[:]))
	for _, s := range c.samples {
		if s.rgb[channel] < c.mean[channel] {
			low = append(low, s)
		} else {
			high = append(high, s)
		}
	}
	return low, high
}

func (q *quantiser) index(c color.RGBA) uint8 {
	index, known := q.nearest[c]
	if !known {
		index = uint8(q.palette.Index(c))
		q.nearest[c] = index
	}
	return index
}
