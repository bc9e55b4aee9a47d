// Package assets holds the pictures and sounds of the client's own screens.
// Those of a match come from its server.
package assets

import _ "embed" // for go:embed

// The pictures, as PNG files.
var (
	//go:embed font.png
	Font []byte
	//go:embed font_large.png
	FontLarge []byte
	//go:embed icon.png
	Icon []byte
	//go:embed logo.png
	Logo []byte
	//go:embed title.png
	TitleBackdrop []byte
	//go:embed title_ship.png
	TitleShip []byte
)

// The sounds.
var (
	//go:embed title.ogg
	TitleMusic []byte
	//go:embed menu_move.wav
	MenuMove []byte
	//go:embed menu_accept.wav
	MenuAccept []byte
	//go:embed menu_back.wav
	MenuBack []byte
	//go:embed menu_error.wav
	MenuError []byte
)
