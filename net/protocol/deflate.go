package protocol

import (
	"bytes"
	"compress/flate"
	"io"

	"github.com/perilune-engine/perilune/net/scene"
)

// holdsCatalog tells whether a message is deflated.
// A map of a million cells would otherwise fill a poor line for a minute.
func holdsCatalog(m Message) bool { return m.kind() == 'O' || m.kind() == 'V' }

func deflate(data []byte) []byte {
	// The level is valid, and a bytes.Buffer takes everything, so nothing here fails.
	var packed bytes.Buffer
	writer, _ := flate.NewWriter(&packed, flate.BestSpeed)
	_, _ = writer.Write(data)
	_ = writer.Close()
	return packed.Bytes()
}

func inflating(packed []byte) io.Reader {
	return io.LimitReader(flate.NewReader(bytes.NewReader(packed)), scene.MaxCatalogBytes)
}
