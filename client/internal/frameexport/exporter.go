// Package frameexport writes a run of pictures as numbered PNGs, or as a GIF.
package frameexport

import (
	"bufio"
	"errors"
	"fmt"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"strings"
)

// MaxGIFRate is the most frames in a second of a GIF. Browsers slow down any that is faster.
const MaxGIFRate = 50

// IsGIF tells whether a path asks for a GIF. Any other is a folder for PNGs.
func IsGIF(path string) bool { return strings.EqualFold(filepath.Ext(path), ".gif") }

// Exporter encodes on a goroutine of its own, and holds only a few pictures however long the export is.
type Exporter struct {
	pictures chan *image.RGBA
	done     chan struct{}
	err      error
}

// Start begins an export of so many frames a second, whose pictures are all of one size. It must be ended.
func Start(path string, rate int) *Exporter {
	e := &Exporter{pictures: make(chan *image.RGBA, 2), done: make(chan struct{})}
	go func() {
		defer close(e.done)
		write := e.writePNGs
		if IsGIF(path) {
			write = func(path string) error { return e.writeGIF(path, rate) }
		}
		if err := write(path); err != nil {
			e.err = fmt.Errorf("cannot render to %s: %w", path, err)
		}
	}()
	return e
}

// Ready tells whether there is room for a picture.
func (e *Exporter) Ready() bool { return len(e.pictures) < cap(e.pictures) }

// Add takes over a picture. It waits only if the exporter is not Ready.
func (e *Exporter) Add(picture *image.RGBA) {
	select {
	case e.pictures <- picture:
	case <-e.done:
	}
}

// End says that no more pictures will come. It is called once.
func (e *Exporter) End() { close(e.pictures) }

// Done is closed when all is written, or on a failure.
func (e *Exporter) Done() <-chan struct{} { return e.done }

// Err returns the failure, if any, once the exporter is Done.
func (e *Exporter) Err() error { return e.err }

func writeFile(path string, write func(*bufio.Writer) error) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	file, err := os.Create(path)
	if err != nil {
		return err
	}
	to := bufio.NewWriter(file)
	if err = write(to); err == nil {
		err = to.Flush()
	}
	return errors.Join(err, file.Close())
}

func (e *Exporter) writePNGs(folder string) error {
	encoder := png.Encoder{CompressionLevel: png.BestSpeed}
	number := 0
	for picture := range e.pictures {
		number++
		path := filepath.Join(folder, fmt.Sprintf("%06d.png", number))
		err := writeFile(path, func(to *bufio.Writer) error { return encoder.Encode(to, picture) })
		if err != nil {
			return err
		}
	}
	return nil
}
