package tiled

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"path"
	"slices"
	"sort"
	"strconv"
	"strings"

	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

const (
	maxTilesets = 1024
	numberBits  = 1<<28 - 1 // of a gid
)

// gidRange is where a tileset's tiles start among the numbers of a map, or of a template.
type gidRange struct {
	first uint32
	set   *Tileset
}

// Tile returns what a number of the file stands for: its top three bits are flips, and the next is of no use here.
func (m *Map) Tile(gid uint32) PlacedTile {
	number := gid & numberBits
	after := sort.Search(len(m.ranges), func(i int) bool { return m.ranges[i].first > number })
	if after == 0 || number == 0 {
		return PlacedTile{}
	}
	within := m.ranges[after-1]
	return PlacedTile{Set: within.set, ID: int(number - within.first), Flips: scene.Flips(gid >> 29)}
}

// ExactName returns the name by which scripts know a tile, whatever its class.
func (s *Tileset) ExactName(id int) string { return s.Name + ":" + strconv.Itoa(id) }

// readRange takes a tileset, or a reference to one in another file.
func (r *reader) readRange(e *element, file string) (_ gidRange, err error) {
	first := uint32(r.attributes(e).whole("firstgid", 1))
	written := r.attributes(e).text("source")
	if written == "" {
		set, err := r.readTileset(e, file)
		return gidRange{first, set}, err
	}
	name, err := resolve(file, written, "tileset")
	if err != nil {
		return gidRange{}, err
	}
	if r.tilesets[name] == nil {
		root, err := r.open(name, "tileset")
		if err == nil {
			_, err = r.readTileset(root, name)
		}
		if err != nil {
			return gidRange{}, fmt.Errorf("the tileset %s: %w", name, err)
		}
	}
	return gidRange{first, r.tilesets[name]}, nil
}

func (r *reader) readTileset(e *element, file string) (_ *Tileset, err error) {
	if len(r.result.Tilesets) == maxTilesets {
		return nil, fmt.Errorf("it has over %d tilesets", maxTilesets)
	}
	from := r.attributes(e)
	s := &Tileset{
		Name:        r.freeName(cmp.Or(from.text("name"), "tiles")),
		File:        file,
		TileSize:    image.Pt(from.whole("tilewidth", 0), from.whole("tileheight", 0)),
		Spacing:     from.whole("spacing", 0),
		Margin:      from.whole("margin", 0),
		Offset:      r.attributes(e.child("tileoffset")).vec("x", "y", 0),
		Properties:  r.complete(from.text("class"), r.readProperties(e, file)),
		Alignment:   alignmentOf(from.text("objectalignment")),
		FitsGrid:    from.text("tilerendersize") == "grid",
		KeepsAspect: from.text("fillmode") == "preserve-aspect-fit",
	}
	r.result.Tilesets = append(r.result.Tilesets, s)
	r.tilesets[file] = s // before its shapes, whose templates could lead back to it
	if s.Image, err = r.readImage(e, file); err != nil {
		return nil, err
	}
	if s.Image != nil && (s.TileSize.X == 0 || s.TileSize.Y == 0) {
		return nil, errors.New("its tiles have no size")
	}
	for _, child := range e.all("tile") {
		tile, err := r.readTile(child, file)
		if err != nil {
			return nil, fmt.Errorf("tile %d: %w", tile.ID, err)
		}
		s.Tiles = append(s.Tiles, tile)
	}
	slices.SortStableFunc(s.Tiles, func(a, b *Tile) int { return a.ID - b.ID })
	s.Tiles = slices.CompactFunc(s.Tiles, func(a, b *Tile) bool { return a.ID == b.ID })
	return s, r.err
}

// freeName numbers a tileset whose name another has.
func (r *reader) freeName(name string) string {
	const longest = 200
	name = strings.ToValidUTF8(name[:min(len(name), longest)], "")
	if slices.ContainsFunc(r.result.Tilesets, func(s *Tileset) bool { return s.Name == name }) {
		return fmt.Sprintf("%s#%d", name, len(r.result.Tilesets)+1)
	}
	return name
}

func alignmentOf(name string) motion.Vec {
	if name == "" || name == "unspecified" {
		name = "bottomleft"
	}
	share := func(start, end string) float64 {
		switch {
		case strings.Contains(name, start):
			return 0
		case strings.Contains(name, end):
			return 1
		}
		return 0.5
	}
	return motion.Vec{X: share("left", "right"), Y: share("top", "bottom")}
}

func (r *reader) readTile(e *element, file string) (_ *Tile, err error) {
	from := r.attributes(e)
	t := &Tile{
		ID:    from.whole("id", 0),
		Class: cmp.Or(from.text("type"), from.text("class")),
	}
	t.Properties = r.complete(t.Class, r.readProperties(e, file))
	t.Area.Min = image.Pt(from.whole("x", 0), from.whole("y", 0))
	t.Area.Max = t.Area.Min.Add(image.Pt(from.whole("width", 0), from.whole("height", 0)))
	for _, frame := range e.child("animation").all("frame") {
		from := r.attributes(frame)
		t.Animation = append(t.Animation, Frame{from.whole("tileid", 0), from.whole("duration", 0)})
	}
	for _, child := range e.child("objectgroup").all("object") {
		shape, err := r.readObject(child, file)
		if err != nil {
			return t, err
		}
		t.Shapes = append(t.Shapes, shape)
	}
	t.Image, err = r.readImage(e, file)
	return t, err
}

// readImage takes the element that has one, and returns nil if it has none.
func (r *reader) readImage(owner *element, file string) (_ *Image, err error) {
	e := owner.child("image")
	from := r.attributes(e)
	picture := &Image{Transparent: from.color("trans", 0), Size: image.Pt(from.whole("width", 0), from.whole("height", 0))}
	switch written, embedded := from.text("source"), e.child("data").text; {
	case written != "":
		picture.Path, err = resolve(file, written, "image")
	case len(embedded) > 0:
		picture.Data, err = decodeBase64(embedded)
	default:
		return nil, nil
	}
	return picture, err
}

// resolve returns the path in the mod of what a file refers to, which is a tileset, a template or an image.
func resolve(file, written, what string) (string, error) {
	slashed := strings.ReplaceAll(written, `\`, "/")
	name := path.Join(path.Dir(file), slashed)
	if !path.IsAbs(slashed) && !strings.Contains(slashed, ":") && !strings.HasPrefix(name+"/", "../") {
		return name, nil
	}
	remedy := "and choose that copy in Tiled"
	if what == "tileset" {
		remedy = "with its images, and choose that copy with Replace Tileset in Tiled's Tilesets view"
	}
	return "", fmt.Errorf("the %s %.200q is outside the mod, so nobody else would have it: "+
		"copy it into the mod's folder, %s", what, written, remedy)
}
