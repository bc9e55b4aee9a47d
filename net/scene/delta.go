package scene

// Records that change together are mostly alike: the looks of a thousand sparks, the volleys of one
// pattern. So a record can be written as its difference from another with as many words. A word is
// the bytes up to and including the next that is below 128, which for a uint is all of it.
//
//	uint  mask   bit n is set if word n differs
//	      those words

import (
	"bytes"
	"encoding/binary"
	"math"

	"github.com/perilune-engine/perilune/net/wire"
)

// cutWord returns no word if the bytes end within one.
func cutWord(data []byte) (word, rest []byte) {
	for i, b := range data {
		if b < 0x80 {
			return data[:i+1], data[i+1:]
		}
	}
	return nil, data
}

// appendDifference also tells whether the record can be written so, and is the shorter for it.
// It writes nothing beyond the capacity of dst.
func appendDifference(dst, last, record []byte) (difference []byte, shorter bool) {
	const maxWords = 64
	if len(record)+binary.MaxVarintLen64 > cap(dst)-len(dst) {
		return nil, false
	}
	whole := len(record)
	offset := len(dst) + binary.MaxVarintLen64 // the mask goes before them
	words := dst[offset:offset]
	var mask uint64
	for n := 0; len(last) > 0 || len(record) > 0; n++ {
		var old, word []byte
		old, last = cutWord(last)
		word, record = cutWord(record)
		if old == nil || word == nil || n == maxWords {
			return nil, false
		}
		if !bytes.Equal(old, word) {
			mask |= 1 << n
			words = append(words, word...)
		}
	}
	difference = append(binary.AppendUvarint(dst, mask), words...)
	return difference, len(difference)-len(dst) < whole
}

// readDifference appends the whole record.
func readDifference(c *wire.Coder, dst, last []byte) []byte {
	var mask uint64
	wire.Uint(c, &mask, math.MaxUint64)
	for ; len(last) > 0; mask >>= 1 {
		var word []byte
		word, last = cutWord(last)
		if word != nil && mask&1 == 1 {
			word, _ = cutWord(c.Bytes())
			c.Take(len(word))
		}
		if word == nil {
			c.Fail()
			break
		}
		dst = append(dst, word...)
	}
	return dst
}
