package pcm

// An Ogg file is a row of pages:
//
//	0 "OggS"   5 flags u8   6 granule i64   14 serial u32   22 checksum u32
//	26 segment count u8, then a length byte for each segment, then the segments
//
// A segment shorter than 255 bytes ends a packet. The granule is the number of
// frames decoded after the last packet that ends on the page.
const (
	pageMagic      = "OggS"
	pageHeaderSize = 27
	checksumOffset = 22
	firstPageFlag  = 2
	lastPageFlag   = 4
	fullSegment    = 255
	noGranule      = -1
)

type page struct {
	header, lengths, body []byte
}

func (p page) granule() int64 { return int64(le.Uint64(p.header[6:])) }

func (p page) serial() uint32 { return le.Uint32(p.header[14:]) }

func (p page) checksum() uint32 {
	var sum uint32
	parts := [...][]byte{p.header[:checksumOffset], {0, 0, 0, 0}, p.header[checksumOffset+4:], p.lengths, p.body}
	for _, part := range parts {
		for _, b := range part {
			sum = sum<<8 ^ checksumTable[byte(sum>>24)^b]
		}
	}
	return sum
}

// Ogg's CRC-32 shifts left, so hash/crc32 cannot compute it.
var checksumTable = func() (table [256]uint32) {
	const polynomial = 0x04c11db7
	for i := range table {
		sum := uint32(i) << 24
		for range 8 {
			sum = sum<<1 ^ sum>>31*polynomial
		}
		table[i] = sum
	}
	return table
}()

// cutPage splits the first page from data, if there is a whole one.
func cutPage(data []byte) (first page, rest []byte, ok bool) {
	if len(data) < pageHeaderSize || !hasAt(data, 0, pageMagic) {
		return page{}, nil, false
	}
	start := pageHeaderSize + int(data[pageHeaderSize-1])
	if len(data) < start {
		return page{}, nil, false
	}
	lengths, end := data[pageHeaderSize:start], start
	for _, length := range lengths {
		end += int(length)
	}
	if len(data) < end {
		return page{}, nil, false
	}
	return page{data[:pageHeaderSize], lengths, data[start:end]}, data[end:], true
}

// vorbisSerial picks the first Vorbis stream of a file, which may also have one of cover art or video.
// The first pages of all streams come before any other.
func vorbisSerial(data []byte) uint32 {
	first, _, whole := cutPage(data)
	if !whole {
		return 0
	}
	for p, rest, ok := cutPage(data); ok && p.header[5]&firstPageFlag != 0; p, rest, ok = cutPage(rest) {
		if hasAt(p.body, 0, identificationMagic) {
			return p.serial()
		}
	}
	return first.serial()
}

// verifyPages checks one stream of a file. It returns the file without what follows that
// (a tag, a chained stream), and the stream's length in frames.
func verifyPages(data []byte, serial uint32) (pages []byte, frames int64, err error) {
	rest := data
	for len(rest) > 0 && !startsWithTag(rest) {
		current, after, ok := cutPage(rest)
		if !ok {
			return nil, 0, damaged("an Ogg page is cut short")
		}
		rest = after
		if current.serial() != serial {
			continue
		}
		if current.checksum() != le.Uint32(current.header[checksumOffset:]) {
			return nil, 0, damaged("an Ogg page has the wrong checksum")
		}
		frames = max(frames, current.granule())
		if current.header[5]&lastPageFlag != 0 {
			break
		}
	}
	return data[:len(data)-len(rest)], frames, nil
}

// A packetCursor is a place in an Ogg stream. Copy it to come back later.
type packetCursor struct {
	page   page // the part not yet read
	rest   []byte
	serial uint32
}

// appendNext appends the next packet to dst; ok is false at the end.
func (c *packetCursor) appendNext(dst []byte) (packet []byte, ok bool) {
	for {
		for len(c.page.lengths) == 0 {
			c.page, c.rest, ok = cutPage(c.rest)
			if !ok {
				return dst, false
			}
			if c.page.serial() != c.serial {
				c.page = page{}
			}
		}
		length := int(c.page.lengths[0])
		dst = append(dst, c.page.body[:length]...)
		c.page.lengths, c.page.body = c.page.lengths[1:], c.page.body[length:]
		if length < fullSegment {
			return dst, true
		}
	}
}

// granule returns the frame that the packet just read leads up to. It is
// noGranule for all but the last packet of a page.
func (c *packetCursor) granule() int64 {
	for _, length := range c.page.lengths {
		if length < fullSegment {
			return noGranule
		}
	}
	return c.page.granule()
}
