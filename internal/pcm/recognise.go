package pcm

import (
	"errors"
	"fmt"
)

const exportAdvice = "export it as WAV, Ogg Vorbis, MP3 or FLAC"

// Extensions are those of the files that Open can read. It goes by what a file holds, not by its name.
var Extensions = []string{".wav", ".ogg", ".mp3", ".flac"}

// firstOggPacket is where the codec's name starts, after a page header with one segment.
const firstOggPacket = pageHeaderSize + 1

// foreignFormats are the files that a modder is likely to try by mistake.
var foreignFormats = []struct {
	name   string
	offset int
	magic  string
}{
	{"Opus", firstOggPacket, "OpusHead"},
	{"FLAC inside an Ogg file", firstOggPacket, "\x7fFLAC"},
	{"AAC", 0, "\xff\xf1"},
	{"MP2", 0, "\xff\xfd"},
	{"WMA", 0, "\x30\x26\xb2\x75"},
	{"WebM", 0, "\x1a\x45\xdf\xa3"},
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
	case hasAt(data, 0, flacMagic):
		return openFLAC, nil
	case isMP3(data):
		return openMP3, nil
	}
	return nil, errors.New("the file is not a sound in a known format; " + exportAdvice)
}

// isMP3 is asked last, since an MP3 has no signature, and may start part of the way through a packet.
func isMP3(data []byte) bool {
	const packetsInARow = 3
	if len(data) > 1 && data[0] == 0xff && data[1]&0xe6 == 0xe2 { // sync, layer III
		return true
	}
	_, rest, ok := findMP3Packet(data)
	for range packetsInARow {
		_, rest, ok = cutMP3Packet(rest)
	}
	return ok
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
