package audio

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"

	"minofall/internal/base/disk"
	"minofall/internal/device/decode"
	"minofall/internal/files/media"
	"minofall/internal/scene/sound"
)

// playlist decodes the chosen tunes, one after another. It alone reads the disk, on a goroutine of its own.
type playlist struct {
	choice sound.Playlist
	report func(error)
	// failed holds the tunes that are not tried again.
	failed map[media.File]bool
	last   media.File
}

// play feeds a converter until ctx is cancelled, or no tune is left that works.
func (l *playlist) play(ctx context.Context, c *converter) {
	defer c.out.end()
	defer c.close(ctx)
	for round := l.nextRound(); len(round) > 0; round = l.nextRound() {
		for _, tune := range round {
			err := decodeFile(ctx, tune.Path, c)
			if ctx.Err() != nil {
				return
			}
			if err != nil {
				l.failed[tune] = true
				l.report(disk.FileError(tune.Name, err))
				continue
			}
			l.last = tune
		}
	}
}

// nextRound returns the chosen tunes in a new order, less the last one heard unless there is no other.
// It reads the folder again, to find the tunes that were added meanwhile.
func (l *playlist) nextRound() []media.File {
	tunes, err := media.Tunes(l.choice.Folder).Chosen(l.choice.Name)
	if err != nil {
		l.report(err)
	}
	tunes = slices.DeleteFunc(tunes, func(t media.File) bool { return l.failed[t] })
	if len(tunes) > 1 {
		tunes = slices.DeleteFunc(tunes, func(t media.File) bool { return t == l.last })
	}
	return tunes
}

func decodeFile(ctx context.Context, path string, c *converter) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("its decoder failed: %v", cause)
		}
	}()
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return err
	}
	decoder, err := decode.New(file, info.Size())
	if err != nil {
		return err
	}
	defer decoder.Close()

	for {
		chunk, err := decoder.Next()
		if errors.Is(err, io.EOF) {
			return nil
		}
		if err != nil {
			return err
		}
		if err := c.put(ctx, chunk); err != nil {
			return err
		}
	}
}

// jukebox keeps a stream of the chosen tunes going. It outlasts the device, so a pause never loses the place.
type jukebox struct {
	remix  func()
	report func(error)

	choice sound.Playlist
	stream *tuneStream
	cancel context.CancelFunc

	sdlStreams sdlStreams
}

// streamFor returns the stream of a choice, or nil for the game's own music. A stream starts only to be heard.
func (j *jukebox) streamFor(choice sound.Playlist, audible bool) *tuneStream {
	if choice != j.choice {
		j.stop()
		j.choice = choice
	}
	if j.stream == nil && choice.Chosen() && audible {
		var ctx context.Context
		ctx, j.cancel = context.WithCancel(context.Background())
		j.stream = newTuneStream(j.remix)
		l := &playlist{choice: choice, report: j.report, failed: map[media.File]bool{}}
		go l.play(ctx, &converter{out: j.stream, streams: &j.sdlStreams, block: new(stereoBlock)})
	}
	return j.stream
}

// stop does not wait for the playlist, which a slow disk may be holding up.
func (j *jukebox) stop() {
	if j.stream != nil {
		j.cancel()
		j.stream = nil
	}
}
