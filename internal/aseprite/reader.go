package aseprite

import "encoding/binary"

// reader takes values from the front of some bytes. Once they run out it has failed, and gives zeros.
type reader struct {
	rest   []byte
	failed bool
}

func (r *reader) take(count int) []byte {
	if r.failed || count < 0 || count > len(r.rest) {
		r.failed = true
		return nil
	}
	taken := r.rest[:count]
	r.rest = r.rest[count:]
	return taken
}

// read takes a pointer to a number, or to a struct of them.
func (r *reader) read(value any) {
	data := r.take(binary.Size(value))
	if !r.failed {
		_, _ = binary.Decode(data, binary.LittleEndian, value) // it has been given enough
	}
}

func (r *reader) word() (value uint16) {
	r.read(&value)
	return value
}

func (r *reader) dword() (value uint32) {
	r.read(&value)
	return value
}

func (r *reader) text() string { return string(r.take(int(r.word()))) }

// section takes a frame or a chunk, each of which opens with its whole length.
func (r *reader) section() *reader {
	data := r.take(int(r.dword()) - 4)
	return &reader{rest: data, failed: r.failed}
}
