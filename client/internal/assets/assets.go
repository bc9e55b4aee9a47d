// Package assets holds the pictures and sounds of the client's own screens.
// Those of a match come from its server, and those of the title from a brand.
package assets

import _ "embed" // for go:embed

// The pictures, as PNG files.
var (
	//go:embed font.png
	Font []byte
	//go:embed font_large.png
	FontLarge []byte
)

// The sounds.
var (
	//go:embed menu_move.wav
	MenuMove []byte
	//go:embed menu_accept.wav
	MenuAccept []byte
	//go:embed menu_back.wav
	MenuBack []byte
	//go:embed menu_error.wav
	MenuError []byte
)
