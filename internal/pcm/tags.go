package pcm

// Taggers put a title and cover art before or after the audio, in a file of any format.

import "bytes"

const (
	id3HeaderSize = 10 // "ID3", a version u16, flags u8, and a size in four bytes of seven bits
	id3FooterFlag = 0x10
	id3v1Size     = 128
	apeFooterSize = 32 // "APETAGEX", then at 12 the size without the header u32, and at 20 flags u32
	apeHeaderFlag = 1 << 31
)

// withoutLeadingTags drops ID3v2 tags, and the zeros that some taggers leave after them.
func withoutLeadingTags(data []byte) []byte {
	for len(data) >= id3HeaderSize && hasAt(data, 0, "ID3") {
		size := 0
		for _, digit := range data[6:id3HeaderSize] {
			size = size<<7 | int(digit&0x7f)
		}
		if data[5]&id3FooterFlag != 0 {
			size += id3HeaderSize
		}
		data = bytes.TrimLeft(data[min(id3HeaderSize+size, len(data)):], "\x00")
	}
	return data
}

// withoutTrailingTags drops an ID3v1 tag, and an APE tag before that.
func withoutTrailingTags(data []byte) []byte {
	if at := len(data) - id3v1Size; at >= 0 && hasAt(data, at, "TAG") {
		data = data[:at]
	}
	if at := len(data) - apeFooterSize; at >= 0 && hasAt(data, at, "APETAGEX") {
		size := int64(le.Uint32(data[at+12:]))
		if le.Uint32(data[at+20:])&apeHeaderFlag != 0 {
			size += apeFooterSize
		}
		data = data[:max(int64(len(data))-size, 0)]
	}
	return data
}

func startsWithTag(data []byte) bool {
	return hasAt(data, 0, "TAG") || hasAt(data, 0, "APETAGEX") || hasAt(data, 0, "ID3")
}
