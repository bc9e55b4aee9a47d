package pcm

import (
	"math"
	"math/bits"
)

// The codec trusts the setup header: a few bytes can make it allocate gigabytes
// or loop for ever, and recover helps with neither. So the header is walked
// first, as section 4.2.4 of the Vorbis I specification lays it out.
const (
	setupMagic   = "\x05vorbis"
	maxSetupSize = 1 << 17

	// The reference encoder's largest codebook has 6561 entries of 8 values.
	maxBookEntries  = 1 << 14
	maxTotalEntries = 1 << 17
	maxTotalValues  = 1 << 21
	maxCodeLength   = 32
)

// A setupWalker copies a setup header bit by bit as it reads it.
type setupWalker struct {
	in, out         []byte
	inBits, outBits int
	entries, values int64
}

// vetSetup returns a setup header that is safe to give to the codec.
func vetSetup(packet []byte) (vetted []byte, ok bool) {
	if len(packet) > maxSetupSize || !hasAt(packet, 0, setupMagic) {
		return nil, false
	}
	w := &setupWalker{in: packet}
	w.take(8 * len(setupMagic))
	transform := func() bool { return w.take(16) == 0 }
	if !w.list(8, w.codebook) || !w.list(6, transform) || !w.list(6, w.floor) || !w.list(6, w.residue) {
		return nil, false
	}
	w.take(8*len(w.in) - w.inBits)
	return w.out, true
}

// list walks a count, stored less one, and that many items.
func (w *setupWalker) list(countBits int, item func() bool) bool {
	for range w.take(countBits) + 1 {
		if !item() || w.inBits > 8*len(w.in) {
			return false
		}
	}
	return true
}

func (w *setupWalker) codebook() bool {
	w.take(24)
	dimensions, entries := w.take(16), w.take(24)
	w.entries += int64(entries)
	w.values += int64(entries) * int64(dimensions)
	if dimensions == 0 || entries == 0 || entries > maxBookEntries ||
		w.entries > maxTotalEntries || w.values > maxTotalValues {
		return false
	}
	switch {
	case w.take(1) == 1:
		if !w.orderedLengths(entries) {
			return false
		}
	case w.take(1) == 1:
		w.sparseLengths(entries)
	default:
		w.take(5 * entries)
	}
	lookup := w.take(4)
	if lookup == 0 {
		return true
	}
	w.take(64)
	valueBits, values := w.take(4)+1, entries*dimensions
	if lookup == 1 {
		values = int(math.Pow(float64(entries), 1/float64(dimensions))) // rounded as the codec rounds it
	}
	w.take(1 + valueBits*values)
	return true
}

func (w *setupWalker) orderedLengths(entries int) bool {
	for length := w.take(5) + 1; entries > 0 && length <= maxCodeLength; length++ {
		entries -= w.take(bits.Len(uint(entries)))
	}
	return entries == 0
}

// sparseLengths gives a book with no codes one code. Real encoders write such
// books and never use them; the codec hangs on a packet that does.
func (w *setupWalker) sparseLengths(entries int) {
	empty := true
	for range entries {
		if w.take(1) == 1 {
			w.take(5)
			empty = false
		}
	}
	if empty {
		last := w.outBits - 1
		w.out[last/8] |= 1 << (last % 8)
		for range 5 {
			w.put(0)
		}
	}
}

// floor refuses type 0, which the codec decodes wrongly and encoders have long dropped.
func (w *setupWalker) floor() bool {
	if w.take(16) != 1 {
		return false
	}
	partitions, classes := make([]int, w.take(5)), 1
	for i := range partitions {
		partitions[i] = w.take(4)
		classes = max(classes, partitions[i]+1)
	}
	dimensions := make([]int, classes)
	for class := range dimensions {
		dimensions[class] = w.take(3) + 1
		subclassBits := w.take(2)
		w.take(8*min(subclassBits, 1) + 8<<subclassBits)
	}
	w.take(2)
	rangeBits := w.take(4)
	for _, class := range partitions {
		w.take(rangeBits * dimensions[class])
	}
	return true
}

func (w *setupWalker) residue() bool {
	w.take(16)
	begin, end := w.take(24), w.take(24)
	w.take(24)
	classes, books := w.take(6)+1, 0
	w.take(8)
	for range classes {
		books += bits.OnesCount(uint(w.take(3)))
		if w.take(1) == 1 {
			books += bits.OnesCount(uint(w.take(5)))
		}
	}
	w.take(8 * books)
	return begin <= end
}

// take copies n bits, lowest first, and returns them if they fit an int. Past the end they are zero.
func (w *setupWalker) take(n int) (value int) {
	for i := range n {
		var bit byte
		if w.inBits/8 < len(w.in) {
			bit = w.in[w.inBits/8] >> (w.inBits % 8) & 1
		}
		w.inBits++
		w.put(bit)
		value |= int(bit) << i
	}
	return value
}

func (w *setupWalker) put(bit byte) {
	if w.outBits%8 == 0 {
		w.out = append(w.out, 0)
	}
	w.out[w.outBits/8] |= bit << (w.outBits % 8)
	w.outBits++
}
