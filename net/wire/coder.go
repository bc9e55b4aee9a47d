// Package wire turns values into bytes and back. A message is described once, by
// a function that hands each field and its range to a Coder, and that one function
// both writes and reads it, so the two directions cannot drift apart.
//
//	uint    unsigned LEB128
//	int     zigzag, then uint
//	flags   a uint whose bit n is the nth flag
//	number  a uint u. u%4 == 0: the integer unzigzag(u/4). u%4 == 1: that many
//	        sixteenths. u == 2: a little-endian float32 follows.
//	text    a uint length, then that many bytes of UTF-8
package wire

import (
	"encoding/binary"
	"errors"
	"math"
	"unicode/utf8"
)

// ErrMalformed is the error of a reader that met bytes which no writer produces.
var ErrMalformed = errors.New("malformed data")

// MaxNumber bounds every number that a reader accepts, so that sums and products
// of decoded numbers stay finite.
const MaxNumber = 1e12

// Coder either appends fields to a buffer or reads them from one. After a failure
// a reader yields zeros, so a caller checks Err once, at the end.
type Coder struct {
	buffer  []byte
	reading bool
	failed  bool
}

// Writer returns a Coder that appends to buffer.
func Writer(buffer []byte) Coder { return Coder{buffer: buffer} }

// Reader returns a Coder that consumes data.
func Reader(data []byte) Coder { return Coder{buffer: data, reading: true} }

// Reading tells the direction.
func (c *Coder) Reading() bool { return c.reading }

// Bytes returns what has been written, or what is left to read.
func (c *Coder) Bytes() []byte { return c.buffer }

// Fail marks the input as malformed.
func (c *Coder) Fail() {
	if c.reading {
		c.failed, c.buffer = true, nil
	}
}

// Err reports whether reading has failed.
func (c *Coder) Err() error {
	if c.failed {
		return ErrMalformed
	}
	return nil
}

// Finish is Err for a message that must have been read to its last byte.
func (c *Coder) Finish() error {
	if len(c.buffer) > 0 {
		c.Fail()
	}
	return c.Err()
}

func (c *Coder) varint(value uint64) uint64 {
	if !c.reading {
		c.buffer = binary.AppendUvarint(c.buffer, value)
		return value
	}
	value, size := binary.Uvarint(c.buffer)
	if size <= 0 {
		c.Fail()
		return 0
	}
	c.buffer = c.buffer[size:]
	return value
}

// Put writes bytes as they are, for Take to read.
func Put[Bytes ~string | ~[]byte](c *Coder, data Bytes) { c.buffer = append(c.buffer, data...) }

// Take reads so many bytes as they are, or fails and returns none.
func (c *Coder) Take(size int) []byte {
	if size > len(c.buffer) {
		c.Fail()
		return nil
	}
	taken := c.buffer[:size]
	c.buffer = c.buffer[size:]
	return taken
}

type integer interface {
	~int | ~int8 | ~int16 | ~int32 | ~int64 | ~uint8 | ~uint16 | ~uint32 | ~uint64
}

// Uint codes an integer from 0 to limit.
func Uint[T integer](c *Coder, field *T, limit T) {
	value := c.varint(uint64(*field))
	if !c.reading {
		return
	}
	if value > uint64(limit) {
		c.Fail()
		value = 0
	}
	*field = T(value)
}

// Int codes an integer from -limit to limit.
func Int[T integer](c *Coder, field *T, limit T) {
	value := unzigzag(c.varint(zigzag(int64(*field))))
	if !c.reading {
		return
	}
	if value > int64(limit) || value < -int64(limit) {
		c.Fail()
		value = 0
	}
	*field = T(value)
}

// Delta codes an integer from 0 to limit as its distance from base.
func Delta[T integer](c *Coder, field *T, base, limit T) {
	distance := int64(*field) - int64(base)
	Int(c, &distance, int64(limit))
	if !c.reading {
		return
	}
	value := int64(base) + distance
	if value < 0 || value > int64(limit) {
		c.Fail()
		value = 0
	}
	*field = T(value)
}

// Flags codes up to 32 booleans together.
func (c *Coder) Flags(flags ...*bool) {
	var bits uint64
	for i, flag := range flags {
		if *flag {
			bits |= 1 << i
		}
	}
	Uint(c, &bits, 1<<len(flags)-1)
	if c.reading {
		for i, flag := range flags {
			*flag = bits&(1<<i) != 0
		}
	}
}

const (
	wholeNumber = iota
	sixteenths
	fullFloat
	numberForms = 4
)

// Number codes numbers with the precision of a float32, round ones in fewer bytes.
func (c *Coder) Number(fields ...*float64) {
	for _, field := range fields {
		if c.reading {
			*field = c.readNumber()
		} else {
			c.writeNumber(Round(*field))
		}
	}
}

// Round returns what a number becomes on the wire.
func Round(value float64) float64 {
	return float64(float32(max(-MaxNumber/2, min(value, MaxNumber/2))))
}

func (c *Coder) writeNumber(value float64) {
	switch scaled := value * 16; {
	case value == math.Trunc(value) && math.Abs(value) < 1<<25:
		c.varint(zigzag(int64(value))*numberForms + wholeNumber)
	case scaled == math.Trunc(scaled) && math.Abs(scaled) < 1<<25:
		c.varint(zigzag(int64(scaled))*numberForms + sixteenths)
	default:
		c.varint(fullFloat)
		c.buffer = binary.LittleEndian.AppendUint32(c.buffer, math.Float32bits(float32(value)))
	}
}

func (c *Coder) readNumber() float64 {
	value := math.NaN()
	switch head := c.varint(0); {
	case head%numberForms == wholeNumber:
		value = float64(unzigzag(head / numberForms))
	case head%numberForms == sixteenths:
		value = float64(unzigzag(head/numberForms)) / 16
	case head == fullFloat:
		if bits := c.Take(4); bits != nil {
			value = float64(math.Float32frombits(binary.LittleEndian.Uint32(bits)))
		}
	}
	if math.IsNaN(value) || math.Abs(value) > MaxNumber {
		c.Fail()
		return 0
	}
	return value
}

// Fixed codes a number that is a whole count of 1/steps.
func (c *Coder) Fixed(field *float64, steps float64) {
	count := int64(max(-MaxNumber, min(math.Round(*field*steps), MaxNumber)))
	Int(c, &count, MaxNumber)
	if c.reading {
		*field = float64(count) / steps
	}
}

// Text codes valid UTF-8 of at most limit bytes.
func (c *Coder) Text(field *string, limit int) {
	size := len(*field)
	Uint(c, &size, limit)
	if !c.reading {
		c.buffer = append(c.buffer, *field...)
		return
	}
	*field = string(c.Take(size))
	if !utf8.ValidString(*field) {
		c.Fail()
		*field = ""
	}
}

// List codes at most limit items, each of which takes a byte or more.
func List[T any](c *Coder, items *[]T, limit int, code func(*Coder, *T)) {
	count := len(*items)
	Uint(c, &count, limit)
	if c.reading {
		if count > len(c.buffer) {
			c.Fail()
			count = 0
		}
		*items = append((*items)[:0], make([]T, count)...)
	}
	for i := range *items {
		code(c, &(*items)[i])
	}
}

func zigzag(value int64) uint64   { return uint64(value<<1) ^ uint64(value>>63) }
func unzigzag(value uint64) int64 { return int64(value>>1) ^ -int64(value&1) }
