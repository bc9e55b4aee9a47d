package pcm

// A blockDecoder is one whose codec chooses how much to decode at once.
type blockDecoder interface {
	// nextBlock returns some whole frames, or none, which stay valid until the next call.
	nextBlock() ([]float32, error)
	seek(frame int64)
}

// blockReader makes a decoder of a blockDecoder.
type blockReader struct {
	blocks blockDecoder
	unread []float32
}

func (r *blockReader) read(dst []float32) (n int, err error) {
	for len(r.unread) == 0 {
		if r.unread, err = r.blocks.nextBlock(); err != nil {
			return 0, err
		}
	}
	n = copy(dst, r.unread)
	r.unread = r.unread[n:]
	return n, nil
}

func (r *blockReader) seek(frame int64) {
	r.unread = nil
	r.blocks.seek(frame)
}
