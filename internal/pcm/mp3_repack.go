package pcm

// go-mp3 misreads some packets of the lower sample rates, so their audio is moved into packets that it reads well.

import "encoding/binary"

const mp3Rate16000 = 2 << 10

// codecMisreads is true for MPEG 2.5, which it refuses, and for those padded packets of MPEG 2
// that it takes for a byte shorter than they are, such as at 22050 Hz and 32 kbit/s.
func codecMisreads(h mp3Header) bool {
	sizeToCodec := (144_000*h.kilobits()/h.rate() + h.padding()) / 2
	return h.version() == mpeg25 || h.version() == mpeg2 && sizeToCodec != h.packetSize()
}

// roomiest returns a header that the codec reads as the same audio, with the largest body, and that body's size.
func roomiest(like mp3Header) (header mp3Header, room int) {
	header = like&^(mp3BitRateBits|mp3PaddingBit) | mp3HighestBitRate | mp3NoChecksumBit
	if like.version() == mpeg25 { // 11025 and 12000 Hz have the frequency bands of 16000 Hz
		header = header&^(mp3VersionBits|mp3RateBits) | mpeg2<<19 | mp3Rate16000
	}
	return header, header.packetSize() - mp3HeaderSize - header.sideSize()
}

// audioSize returns the bytes of audio in a packet of MPEG 2. After the reservoir's count and a spare
// bit for each channel, its side information has 63 bits for each, of which the first 12 count its bits.
func (p mp3Packet) audioSize() int {
	bits := 0
	for channel := range p.header.channels() {
		at := 8 + p.header.channels() + 63*channel
		bits += int(binary.BigEndian.Uint32(p.side[at/8:]) >> (20 - at%8) & 0xfff)
	}
	return (bits + 7) / 8
}

// repacker turns packets of MPEG 2 or 2.5 into the roomiest.
type repacker struct {
	sentAhead int // bytes of the next packet's audio that the codec has in its reservoir
}

// repack ends each packet with what fits of the next one's start. At 160 kbit/s the new packets are
// no larger than the old, and one may lose a few bytes: the highest frequencies of its last channel.
func (r *repacker) repack(packet mp3Packet, reservoir []byte, nextBorrows int) mp3Packet {
	header, room := roomiest(packet.header)
	stream := append(reservoir[:len(reservoir):len(reservoir)], packet.body...)
	audio := lastBytes(stream, packet.borrowed()+len(packet.body))
	audio = audio[:min(packet.audioSize(), len(audio))]

	repacked := mp3Packet{header, append([]byte{byte(r.sentAhead)}, packet.side[1:]...), make([]byte, room)}
	used := copy(repacked.body, audio[min(r.sentAhead, len(audio)):])
	ahead := lastBytes(stream, nextBorrows)
	r.sentAhead = min(len(ahead), room-used)
	copy(lastBytes(repacked.body, r.sentAhead), ahead)
	return repacked
}
