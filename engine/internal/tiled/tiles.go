package tiled

import (
	"bytes"
	"compress/gzip"
	"compress/zlib"
	"encoding/base64"
	"encoding/binary"
	"errors"
	"fmt"
	"image"
	"io"
	"math"

	"github.com/klauspost/compress/zstd"
)

// chunk is a rectangle of a layer's tiles, as the file has them.
type chunk struct {
	area                  image.Rectangle // in cells
	encoding, compression string
	text                  []byte
	gids                  []uint32 // if it has no encoding
}

func (r *reader) readChunks(layer *element) (chunks []chunk) {
	data := layer.child("data")
	format := r.attributes(data)
	read := func(e *element, corner image.Point, sized attributes) {
		c := chunk{encoding: format.text("encoding"), compression: format.text("compression"), text: e.text}
		c.area = image.Rect(0, 0, sized.whole("width", 0), sized.whole("height", 0)).Add(corner)
		if isList := e.value == true; isList {
			c.encoding = "csv"
		}
		for _, tile := range e.all("tile") {
			c.gids = append(c.gids, r.attributes(tile).gid("gid"))
		}
		chunks = append(chunks, c)
	}
	for _, e := range data.all("chunk") {
		from := r.attributes(e)
		read(e, image.Pt(int(from.number("x", 0)), int(from.number("y", 0))), from)
	}
	if len(chunks) == 0 && (len(data.children) > 0 || len(bytes.TrimSpace(data.text)) > 0) {
		read(data, image.Point{}, r.attributes(layer))
	}
	return chunks
}

// ReadTiles calls use for each cell of a layer that is not empty, with the number that Map.Tile takes.
// Its first error ends that.
func (m *Map) ReadTiles(l *Layer, use func(cell int, gid uint32) error) error {
	var unpacker unpacker
	defer unpacker.close()
	for _, c := range l.chunks {
		gids, err := unpacker.unpack(&c)
		if err != nil {
			return fmt.Errorf("its tiles are damaged: %w", err)
		}
		shown := c.area.Intersect(image.Rect(0, 0, m.Columns, m.Rows))
		for y := shown.Min.Y; y < shown.Max.Y; y++ {
			row := gids[(y-c.area.Min.Y)*c.area.Dx()+shown.Min.X-c.area.Min.X:][:shown.Dx()]
			for x, gid := range row {
				if gid&numberBits == 0 { // the editor can flip an empty cell
					continue
				}
				if err := use(y*m.Columns+shown.Min.X+x, gid); err != nil {
					return err
				}
			}
		}
	}
	return nil
}

// unpacker keeps its decompressors, since an infinite map has thousands of small chunks.
type unpacker struct {
	zlib io.ReadCloser
	gzip gzip.Reader
	zstd *zstd.Decoder
}

func (u *unpacker) close() {
	if u.zstd != nil {
		u.zstd.Close()
	}
}

func (u *unpacker) unpack(c *chunk) (gids []uint32, err error) {
	count := c.area.Dx() * c.area.Dy()
	switch c.encoding {
	case "":
		gids = c.gids
	case "csv":
		gids, err = parseCSV(c.text, count)
	case "base64":
		gids, err = u.unpackBase64(c, count)
	default:
		err = fmt.Errorf("the encoding %.20q is unknown", c.encoding)
	}
	if err == nil && len(gids) != count {
		err = fmt.Errorf("they are not the %d × %d that it should have", c.area.Dx(), c.area.Dy())
	}
	return gids, err
}

// parseCSV stops at one more than are expected.
func parseCSV(text []byte, count int) ([]uint32, error) {
	gids := make([]uint32, 0, count)
	var number uint64
	hasDigits := false
	for _, char := range text {
		switch {
		case char >= '0' && char <= '9' && number <= math.MaxUint32:
			number = 10*number + uint64(char-'0')
			hasDigits = true
		case char == ' ' || char == '\n' || char == '\t':
		case char != ',' || !hasDigits || number > math.MaxUint32:
			return nil, fmt.Errorf("number %d is none that a tile can have", len(gids)+1)
		case len(gids) > count:
			return gids, nil
		default:
			gids = append(gids, uint32(number))
			number, hasDigits = 0, false
		}
	}
	if hasDigits {
		gids = append(gids, uint32(number))
	}
	return gids, nil
}

func decodeBase64(text []byte) ([]byte, error) {
	return base64.StdEncoding.AppendDecode(nil, bytes.TrimSpace(text))
}

func (u *unpacker) unpackBase64(c *chunk, count int) ([]uint32, error) {
	packed, err := decodeBase64(c.text)
	if err != nil {
		return nil, err
	}
	stream, err := u.open(c.compression, bytes.NewReader(packed))
	if err != nil {
		return nil, err
	}
	// No more is unpacked than the cells need, however much there is.
	gids := make([]uint32, count)
	if err := binary.Read(stream, binary.LittleEndian, gids); err != nil {
		return nil, err
	}
	if _, err := io.ReadFull(stream, make([]byte, 1)); !errors.Is(err, io.EOF) {
		return nil, errors.New("there are too many, or their checksum is wrong")
	}
	return gids, nil
}

func (u *unpacker) open(compression string, packed io.Reader) (_ io.Reader, err error) {
	const zstdWindow = 8 << 20 // twice the largest layer
	switch {
	case compression == "":
		return packed, nil
	case compression == "gzip":
		return &u.gzip, u.gzip.Reset(packed)
	case compression == "zlib" && u.zlib == nil:
		u.zlib, err = zlib.NewReader(packed)
		return u.zlib, err
	case compression == "zlib":
		return u.zlib, u.zlib.(zlib.Resetter).Reset(packed, nil)
	case compression == "zstd" && u.zstd == nil:
		u.zstd, err = zstd.NewReader(packed, zstd.WithDecoderConcurrency(1), zstd.WithDecoderMaxMemory(zstdWindow))
		return u.zstd, err
	case compression == "zstd":
		return u.zstd, u.zstd.Reset(packed)
	}
	return nil, fmt.Errorf("the compression %.20q is unknown", compression)
}
