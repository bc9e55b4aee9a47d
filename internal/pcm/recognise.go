package pcm

import (
	"errors"
	"fmt"
)

const exportAdvice = "export it as WAV or Ogg Vorbis"

// firstOggPacket is where the codec's name starts, after a page header with one segment.
const firstOggPacket = pageHeaderSize + 1

// foreignFormats are the files that a modder is likely to try by mistake.
var foreignFormats = []struct {
	name   string
	offset int
	magic  string
}{
	{"Opus", firstOggPacket, "OpusHead"},
	{"FLAC", firstOggPacket, "\x7fFLAC"},
	{"FLAC", 0, "fLaC"},
	{"MP3", 0, "ID3"},
	{"AAC (MP4)", 4, "ftyp"},
	{"AIFF", 8, "AIF"},
	{"MIDI", 0, "MThd"},
}

// recognise picks the way to open a file from its first bytes.
func recognise(data []byte) (open func([]byte) (*Stream, error), err error) {
	for _, format := range foreignFormats {
		if hasAt(data, format.offset, format.magic) {
			return nil, unsupported(format.name)
		}
	}
	switch {
	case hasAt(data, 0, "RIFF") && hasAt(data, 8, "WAVE"):
		return openWAV, nil
	case hasAt(data, 0, pageMagic):
		return openVorbis, nil
	case len(data) > 1 && data[0] == 0xff && data[1]&0xe6 == 0xe2: // frame sync, layer III
		return nil, unsupported("MP3")
	}
	return nil, errors.New("the file is not a sound in a known format; " + exportAdvice)
}

func hasAt(data []byte, offset int, magic string) bool {
	return len(data) >= offset+len(magic) && string(data[offset:offset+len(magic)]) == magic
}

func unsupported(format string) error {
	return fmt.Errorf("%s is not supported; %s", format, exportAdvice)
}

func damaged(reason string) error {
	return fmt.Errorf("the sound file is damaged (%s); export it again", reason)
}
