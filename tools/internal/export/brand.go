package export

// An exported game's name and looks.

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"image"
	"image/color"
	"maps"
	"slices"
	"strings"

	"golang.org/x/image/draw"

	"github.com/perilune-engine/perilune/internal/brand"
	"github.com/perilune-engine/perilune/internal/brand/own"
	"github.com/perilune-engine/perilune/internal/pcm"
	"github.com/perilune-engine/perilune/internal/pngfile"
	"github.com/perilune-engine/perilune/internal/program"
	"github.com/perilune-engine/perilune/net/address"
	"github.com/perilune-engine/perilune/net/scene"
)

const (
	maxPictureSide = 2048
	iconSide       = 256
)

// newBrand takes Perilune's title art only for a game that has the campaign in it.
func (g *game) newBrand(r Request, info scene.GameInfo) (b brand.Brand, err error) {
	if g.files[campaignMod] != nil {
		if b, err = own.Brand(); err != nil {
			return b, err
		}
	}
	if r.Mod.ID != campaignMod {
		b.Title = r.Mod.Name
		b.Icon, b.Logo, b.Intro = patternIcon(r.Mod.ID), nil, false
	}
	if b.Title == r.Mod.ID && strings.HasPrefix(info.ID, r.Mod.ID+":") { // the mod has no name
		b.Title = cmp.Or(info.Title, b.Title)
	}
	b.Title = strings.Join(strings.Fields(program.Printable(b.Title)), " ")
	b.ID, b.Version, b.Authors = r.Mod.ID, r.Mod.Version, r.Mod.Authors
	b.Game = info.ID
	b.Mods = slices.Sorted(maps.Keys(g.files))
	b.Server = serverAddress(r)
	return b, takeArt(&b, g.files[r.Mod.ID])
}

// serverAddress takes a bare address, in a browser, for that of the server's pages: it has no UDP.
func serverAddress(r Request) string {
	server, err := address.Parse(r.Server)
	if err != nil { // there is none
		return ""
	}
	if r.System == "" && server.Scheme == "" {
		server.Scheme, server.Path = "http", "/"
	}
	return server.Server().String()
}

func takeArt(b *brand.Brand, files map[string][]byte) error {
	pictures := map[string]*[]byte{"icon.png": &b.Icon, "title/logo.png": &b.Logo, "title/backdrop.png": &b.Backdrop}
	for name, field := range pictures {
		file := files[name]
		if file == nil {
			continue
		}
		if size, _ := pngfile.Size(file); max(size.X, size.Y) > maxPictureSide {
			return fmt.Errorf("%s is %d × %d pixels, and no side may be over %d", name, size.X, size.Y, maxPictureSide)
		}
		picture, err := pngfile.Decode(file)
		if err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
		*field = pngfile.Encode(picture)
	}
	if files["title/backdrop.png"] != nil {
		b.Ship = nil
	}
	if music := files["title/music.ogg"]; music != nil {
		if err := pcm.Check(music); err != nil {
			return fmt.Errorf("title/music.ogg: %w", err)
		}
		b.Music = music
	}
	return nil
}

// patternIcon is for a mod that has none: a mirrored pattern, in a colour, that follow from its id.
func patternIcon(id string) []byte {
	const cells, margin = 6, 1
	bits := sha256.Sum256([]byte(id))
	ink := color.NRGBA{R: bits[29] | 0x60, G: bits[30] | 0x60, B: bits[31] | 0x60, A: 0xFF}
	paper := color.NRGBA{R: 0x0C, G: 0x0C, B: 0x1C, A: 0xFF}
	icon := image.NewPaletted(image.Rect(0, 0, cells+2*margin, cells+2*margin), color.Palette{paper, ink})
	for y := range cells {
		for x := range cells {
			icon.SetColorIndex(margin+x, margin+y, bits[y*cells/2+min(x, cells-1-x)]&1)
		}
	}
	return pngfile.Encode(squareIcon(icon))
}

// squareIcon returns an icon at the size that Windows and macOS want. Pixel art stays sharp.
func squareIcon(icon image.Image) image.Image {
	size := icon.Bounds().Size()
	longest := max(size.X, size.Y)
	var scaler draw.Scaler = draw.CatmullRom
	if longest <= iconSide/2 {
		scaler = draw.NearestNeighbor
	}
	fitted := size.Mul(iconSide).Div(longest)
	area := image.Rectangle{Max: fitted}.Add(image.Pt(iconSide, iconSide).Sub(fitted).Div(2))
	square := image.NewNRGBA(image.Rect(0, 0, iconSide, iconSide))
	scaler.Scale(square, area, icon, icon.Bounds(), draw.Src, nil)
	return square
}
