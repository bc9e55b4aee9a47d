package pcm

import (
	"io"

	"github.com/jfreymuth/vorbis"
)

const (
	identificationMagic = "\x01vorbis"
	identificationSize  = 30
	blockSizesOffset    = 28 // two exponents of four bits: the short block, then the long
	minBlockExponent    = 6
	maxBlockExponent    = 13
)

// vorbisDecoder feeds the codec packet by packet. The library's own Ogg reader
// is no use here: it would hand the codec headers that have not been vetted.
type vorbisDecoder struct {
	format        Format
	codec         vorbis.Decoder
	start, cursor packetCursor
	packet        []byte
	block         []float32
	decoded       int64 // the frame that follows block
	wanted        int64 // frames before this one are dropped, after a seek
}

func openVorbis(data []byte) (stream *Stream, err error) {
	defer recoverCodec(&err)
	serial := vorbisSerial(data)
	pages, frames, err := verifyPages(data, serial)
	if err != nil {
		return nil, err
	}
	d := &vorbisDecoder{cursor: packetCursor{rest: pages, serial: serial}}
	if err := d.readIdentification(frames); err != nil {
		return nil, err
	}
	d.nextPacket() // the comments: the codec would allocate as many as they claim
	d.nextPacket()
	setup, ok := vetSetup(d.packet)
	if !ok || d.codec.ReadHeader(setup) != nil {
		return nil, damaged("its Vorbis setup header is invalid")
	}
	d.start, d.block = d.cursor, make([]float32, d.codec.BufferSize())
	return &Stream{Format: d.format, decoder: &blockReader{blocks: d}}, nil
}

func (d *vorbisDecoder) readIdentification(frames int64) error {
	if !d.nextPacket() || len(d.packet) < identificationSize || !hasAt(d.packet, 0, identificationMagic) {
		return unsupported("an Ogg file without Vorbis audio")
	}
	short, long := d.packet[blockSizesOffset]&15, d.packet[blockSizesOffset]>>4
	if short < minBlockExponent || short > long || long > maxBlockExponent || d.codec.ReadHeader(d.packet) != nil {
		return damaged("its Vorbis identification header is invalid")
	}
	d.format = Format{Rate: d.codec.SampleRate(), Channels: d.codec.Channels(), Frames: frames}
	return d.format.validate()
}

func (d *vorbisDecoder) nextPacket() (ok bool) {
	d.packet, ok = d.cursor.appendNext(d.packet[:0])
	return ok
}

func (d *vorbisDecoder) nextBlock() (_ []float32, err error) {
	defer recoverCodec(&err)
	if d.decoded >= d.format.Frames || !d.nextPacket() {
		return nil, io.EOF
	}
	if len(d.packet) == 0 {
		return nil, nil
	}
	block, err := d.codec.DecodeInto(d.packet, d.block)
	if err != nil {
		return nil, damaged(err.Error())
	}
	// The last block is padded, and a loop would hiccup on the padding.
	channels := int64(d.format.Channels)
	end := min(int64(len(block))/channels, d.format.Frames-d.decoded)
	skip := min(max(d.wanted-d.decoded, 0), end)
	d.decoded += end
	return block[skip*channels : end*channels], nil
}

// maxPreRoll bounds the frames decoded and dropped after a seek. A page holds
// fewer, so only a file whose granules lie lands short of the frame.
const maxPreRoll = 1 << 20

// seek resumes at the last packet that is known to end at or before frame. That
// packet yields no samples, but gives the next one its overlap.
func (d *vorbisDecoder) seek(frame int64) {
	resume, resumeFrame := d.start, int64(0)
	d.cursor = d.start
	for before := d.cursor; frame > 0 && d.nextPacket(); before = d.cursor {
		granule := d.cursor.granule()
		if granule > frame {
			break
		}
		if granule >= 0 {
			resume, resumeFrame = before, granule
		}
	}
	d.codec.Clear()
	d.cursor, d.decoded = resume, resumeFrame
	d.wanted = resumeFrame + min(frame-resumeFrame, maxPreRoll)
}

// recoverCodec turns a codec's panics, mostly bad indexes, into an error.
func recoverCodec(err *error) {
	if recover() != nil {
		*err = damaged("its audio data is invalid")
	}
}
