package pcm

import (
	"bytes"
	_ "embed"
	"slices"
	"testing"

	"github.com/jfreymuth/oggvorbis"
)

// sweep is three seconds of stereo at 22050 Hz, over several pages.
//
//go:embed testdata/sweep.ogg
var sweep []byte

// resealed returns file with its checksums repaired, so that damage reaches the codec.
func resealed(file []byte) []byte {
	file = slices.Clone(file)
	for p, rest, ok := cutPage(file); ok; p, rest, ok = cutPage(rest) {
		le.PutUint32(p.header[checksumOffset:], p.checksum())
	}
	return file
}

// patchedSweep overwrites bytes of sweep, at an offset from the end of a header's magic.
func patchedSweep(magic string, offset int, patch ...byte) []byte {
	file := slices.Clone(sweep)
	copy(file[bytes.Index(file, []byte(magic))+len(magic)+offset:], patch)
	return resealed(file)
}

func TestVorbisMatchesTheLibrarysOwnReader(t *testing.T) {
	want, _, err := oggvorbis.ReadAll(bytes.NewReader(sweep))
	if err != nil {
		t.Fatal(err)
	}
	clip, err := Decode(append(slices.Clone(sweep), "TAG after the last page"...))
	format := Format{Rate: 22050, Channels: 2, Frames: 3 * 22050}
	if err != nil || clip.Format != format || !slices.Equal(clip.Samples, want) {
		t.Errorf("got %+v, %v, or other samples", clip.Format, err)
	}
}

func TestCommentsAreNotTrusted(t *testing.T) {
	// No vendor, and four billion comments.
	if err := Check(patchedSweep("\x03vorbis", 0, 0, 0, 0, 0, 255, 255, 255, 255)); err != nil {
		t.Error(err)
	}
}

func TestAnEmptyCodebookGainsACode(t *testing.T) {
	w := &setupWalker{in: []byte{0}}
	w.sparseLengths(3)
	if !slices.Equal(w.out, []byte{0b100}) || w.outBits != 8 {
		t.Errorf("wrote %08b, %d bits", w.out, w.outBits)
	}
}

func TestAResidueMayNotEndBeforeItBegins(t *testing.T) {
	if w := (&setupWalker{in: []byte{2, 0, 9, 0, 0, 8}}); w.residue() {
		t.Error("accepted")
	}
}
