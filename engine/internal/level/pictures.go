package level

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"slices"

	// The kinds of image that a map may use, beside PNG.
	_ "image/gif"
	_ "image/jpeg"

	_ "golang.org/x/image/bmp"

	"github.com/perilune-engine/perilune/engine/internal/mod"
	"github.com/perilune-engine/perilune/engine/internal/tiled"
	"github.com/perilune-engine/perilune/internal/pngfile"
	"github.com/perilune-engine/perilune/net/scene"
)

const (
	// MaxImageSide is the largest texture that every graphics card takes.
	MaxImageSide = 4096
	// MaxPixels is the most in all the images of a mod.
	MaxPixels = 32 << 20
)

// Asset is a PNG file that clients are sent.
type Asset struct {
	Hash string
	Data []byte
	// IsMade says that it is none of the mod's own files.
	IsMade bool
	Pixels int // that it takes of a client's textures
}

// MakeAsset encodes a picture.
func MakeAsset(picture image.Image) Asset {
	data := pngfile.Encode(picture)
	size := picture.Bounds().Size()
	return Asset{Hash: scene.AssetHash(data), Data: data, IsMade: true, Pixels: size.X * size.Y}
}

// pictures gathers the assets of a level.
type pictures struct {
	files  *usedFiles
	assets []Asset
	refs   map[string]scene.Ref // by hash
	pixels int                  // that have been decoded
	opened map[pictureKey]picture
}

// recipe is how an image becomes an asset. A sheet that is too long for a texture has its tiles rearranged.
type recipe struct {
	transparent     scene.Color
	tileSize        image.Point // of such a sheet
	spacing, margin int
}

type pictureKey struct {
	file *mod.File
	recipe
}

type picture struct {
	Asset
	size image.Point // of the original
	err  error
}

func (p *pictures) add(asset Asset) scene.Ref {
	if p.refs == nil {
		p.refs = map[string]scene.Ref{}
	}
	if p.refs[asset.Hash] == 0 {
		p.assets = append(p.assets, asset)
		p.refs[asset.Hash] = scene.Ref(len(p.assets))
	}
	return p.refs[asset.Hash]
}

func (p *pictures) addWhole(source *tiled.Image) (scene.Ref, image.Point, error) {
	opened, err := p.open(source, recipe{})
	if err != nil {
		return 0, image.Point{}, err
	}
	return p.add(opened.Asset), opened.size, nil
}

func (p *pictures) addSheet(set *tiled.Tileset) (scene.Tileset, error) {
	layout := recipe{tileSize: set.TileSize, spacing: set.Spacing, margin: set.Margin}
	opened, err := p.open(set.Image, layout)
	if err != nil {
		return scene.Tileset{}, err
	}
	grid := layout.grid(opened.size)
	record := scene.Tileset{Asset: p.add(opened.Asset), Count: grid.X * grid.Y, Columns: grid.X, Size: pair(set.TileSize)}
	if isTooLong(opened.size) {
		record.Columns = layout.packedColumns()
	} else {
		record.Corner, record.Spacing = [2]int{set.Margin, set.Margin}, set.Spacing
	}
	return record, nil
}

func isTooLong(size image.Point) bool { return max(size.X, size.Y) > MaxImageSide }

// CheckSides fails for a picture that is too long for a texture.
func CheckSides(size image.Point) error {
	if isTooLong(size) {
		return fmt.Errorf("it is %d × %d pixels, and the limit is %d a side", size.X, size.Y, MaxImageSide)
	}
	return nil
}

// grid returns how many tiles a sheet has across and down. As in the editor, it needs no margin after them.
func (r recipe) grid(size image.Point) image.Point {
	count := func(length, tile int) int { return max(0, length-r.margin+r.spacing) / (tile + r.spacing) }
	return image.Pt(count(size.X, r.tileSize.X), count(size.Y, r.tileSize.Y))
}

func (r recipe) packedColumns() int { return MaxImageSide / r.tileSize.X }

func (p *pictures) open(source *tiled.Image, layout recipe) (picture, error) {
	file, name := &mod.File{Data: source.Data}, "that is embedded"
	file.Hash = func() string { return scene.AssetHash(file.Data) }
	if source.Path != "" {
		var err error
		if file, err = p.files.open(source.Path); err != nil {
			return picture{}, fmt.Errorf("its image is missing: %w", err)
		}
		name = source.Path
	}
	layout.transparent = source.Transparent
	key := pictureKey{file, layout}
	opened, isKnown := p.opened[key]
	if !isKnown {
		opened = p.convertOnce(file, layout)
	}
	if opened.err != nil {
		return picture{}, fmt.Errorf("the image %s: %w", name, opened.err)
	}
	if p.opened == nil {
		p.opened = map[pictureKey]picture{}
	}
	p.opened[key] = opened
	return opened, nil
}

// convertOnce counts an image's pixels before it decodes them.
func (p *pictures) convertOnce(file *mod.File, layout recipe) picture {
	size, err := sizeOf(file.Data)
	if err != nil {
		return picture{err: err}
	}
	const mostBytesPerPixel = 8 // a file may be padded, and is read again for each way in which it is used
	p.pixels += max(min(size.X, MaxPixels+1)*min(size.Y, MaxPixels+1), len(file.Data)/mostBytesPerPixel)
	if p.pixels > MaxPixels {
		return picture{err: fmt.Errorf("with it, the map's images have over %d pixels", MaxPixels)}
	}
	if known, isKnown := file.Derived.Load(layout); isKnown {
		return known.(picture)
	}
	converted := picture{size: size}
	converted.Asset, converted.err = layout.convert(file, size)
	file.Derived.Store(layout, converted)
	return converted
}

// otherFormats is how files of those kinds start.
var otherFormats = []string{"\xff\xd8\xff", "GIF8", "BM"}

func isOtherFormat(data []byte) bool {
	return slices.ContainsFunc(otherFormats, func(magic string) bool { return bytes.HasPrefix(data, []byte(magic)) })
}

func sizeOf(data []byte) (image.Point, error) {
	if !isOtherFormat(data) {
		return pngfile.Size(data)
	}
	config, _, err := image.DecodeConfig(bytes.NewReader(data))
	if err == nil && config.Width*config.Height == 0 {
		err = image.ErrFormat
	}
	return image.Pt(config.Width, config.Height), err
}

func decode(data []byte) (decoded image.Image, err error) {
	if !isOtherFormat(data) {
		return pngfile.Decode(data)
	}
	decoded, _, err = image.Decode(bytes.NewReader(data))
	return decoded, err
}

func (r recipe) convert(file *mod.File, size image.Point) (Asset, error) {
	if err := CheckSides(size); err != nil && !r.canPack(size) {
		return Asset{}, err
	}
	decoded, err := decode(file.Data)
	if err != nil {
		return Asset{}, err
	}
	if r.transparent == 0 && !isTooLong(size) && !isOtherFormat(file.Data) {
		return Asset{Hash: file.Hash(), Data: file.Data, Pixels: size.X * size.Y}, nil
	}
	pixels := image.NewNRGBA(image.Rectangle{Max: size})
	draw.Draw(pixels, pixels.Rect, decoded, image.Point{}, draw.Src)
	if r.transparent != 0 {
		clearColor(pixels, r.transparent)
	}
	if isTooLong(size) {
		pixels = r.pack(pixels)
	}
	return MakeAsset(pixels), nil
}

func clearColor(pixels *image.NRGBA, transparent scene.Color) {
	key := color.NRGBA{R: uint8(transparent >> 24), G: uint8(transparent >> 16), B: uint8(transparent >> 8), A: 0xFF}
	for pixel := range slices.Chunk(pixels.Pix, 4) {
		if (color.NRGBA{R: pixel[0], G: pixel[1], B: pixel[2], A: pixel[3]}) == key {
			clear(pixel)
		}
	}
}

func (r recipe) canPack(size image.Point) bool {
	if r.tileSize.X == 0 || isTooLong(r.tileSize) {
		return false
	}
	grid := r.grid(size)
	return grid.X*grid.Y > 0 && grid.X*grid.Y <= r.packedColumns()*(MaxImageSide/r.tileSize.Y)
}

func (r recipe) pack(sheet *image.NRGBA) *image.NRGBA {
	grid, columns, size := r.grid(sheet.Rect.Size()), r.packedColumns(), r.tileSize
	count := grid.X * grid.Y
	packed := image.NewNRGBA(image.Rect(0, 0, columns*size.X, (count+columns-1)/columns*size.Y))
	for i := range count {
		from := image.Pt(r.margin+i%grid.X*(size.X+r.spacing), r.margin+i/grid.X*(size.Y+r.spacing))
		to := image.Pt(i%columns*size.X, i/columns*size.Y)
		draw.Draw(packed, image.Rectangle{to, to.Add(size)}, sheet, from, draw.Src)
	}
	return packed
}
