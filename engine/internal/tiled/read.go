package tiled

import (
	"cmp"
	"fmt"
	"image"
	"slices"
	"strings"

	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

// Limits on one map, with its tilesets and templates.
const (
	// MaxLayerCells is the most in all of its tile layers.
	MaxLayerCells = 16 * scene.MaxCells
	maxObjects    = 50_000
	maxTileSide   = 4096
	// maxSteps bounds its points and its inherited properties, of which a template can make any number.
	maxSteps     = 2 << 20
	bytesPerStep = 64
)

var errTooMuch = fmt.Errorf("its objects have over %d points and properties in all", maxSteps)

// reader is the state of one call of Read.
type reader struct {
	readFile  func(name string) ([]byte, error)
	result    *Map
	tilesets  map[string]*Tileset // by file
	templates map[string]*template
	classes   map[string]*class
	objects   int
	steps     int
	err       error // the first that was not returned at once
}

// Read reads a map, given the paths of the mod's projects, and a function that returns the file at a path.
func Read(name string, projects []string, readFile func(name string) ([]byte, error)) (*Map, error) {
	r := &reader{readFile: readFile, result: &Map{}, tilesets: map[string]*Tileset{}, templates: map[string]*template{}}
	r.classes = map[string]*class{}
	if err := r.readProjects(projects); err != nil {
		return nil, err
	}
	root, err := r.open(name, "map")
	if err != nil {
		return nil, err
	}
	if err := r.readMap(root, name); cmp.Or(r.err, err) != nil {
		return nil, cmp.Or(r.err, err)
	}
	return r.result, nil
}

// open returns the top element of a file, which must be of some kind.
func (r *reader) open(name, kind string) (*element, error) {
	data, err := r.readFile(name)
	if err != nil {
		return nil, err
	}
	root, err := parse(data)
	if err == nil && root.name != kind {
		err = fmt.Errorf("it holds a %.20s, and not a %s", root.name, kind)
	}
	return root, err
}

func (r *reader) spend(steps int) {
	r.steps += steps
	if r.steps > maxSteps {
		r.err = cmp.Or(r.err, errTooMuch)
	}
}

func (r *reader) readMap(e *element, file string) error {
	m, from := r.result, r.attributes(e)
	if err := checkOrientation(from.text("orientation")); err != nil {
		return err
	}
	m.Columns, m.Rows = from.whole("width", 0), from.whole("height", 0)
	m.TileSize = image.Pt(from.whole("tilewidth", 0), from.whole("tileheight", 0))
	if min(m.TileSize.X, m.TileSize.Y) < 1 || max(m.TileSize.X, m.TileSize.Y) > maxTileSide {
		return fmt.Errorf("its tiles are %d × %d pixels, and each side must be from 1 to %d",
			m.TileSize.X, m.TileSize.Y, maxTileSide)
	}
	m.Class = from.text("class")
	m.Properties = r.complete(m.Class, r.readProperties(e, file))
	m.Background = from.color("backgroundcolor", 0)
	m.Leftward = strings.HasPrefix(from.text("renderorder"), "left")
	m.Upward = strings.HasSuffix(from.text("renderorder"), "up")
	m.ParallaxOrigin = from.vec("parallaxoriginx", "parallaxoriginy", 0)
	for _, child := range e.all("tileset") {
		tiles, err := r.readRange(child, file)
		if err != nil {
			return err
		}
		m.ranges = append(m.ranges, tiles)
	}
	slices.SortStableFunc(m.ranges, func(a, b gidRange) int { return cmp.Compare(a.first, b.first) })
	top := &Layer{Visible: true, Opacity: 1, Tint: scene.White, Parallax: motion.Vec{X: 1, Y: 1}}
	if err := r.readLayers(e, top, file); err != nil {
		return err
	}
	if from.flag("infinite", false) {
		m.fitToChunks()
	}
	m.numberObjects()
	return m.checkSize()
}

func checkOrientation(orientation string) error {
	if orientation == "orthogonal" {
		return nil
	}
	if orientation == "staggered" {
		orientation = "isometric (staggered)"
	}
	return fmt.Errorf("it is a map whose orientation is %.30s, and only orthogonal ones can be used",
		cmp.Or(orientation, "not given"))
}

// readLayers takes the map, or a group and what that adds to its layers.
func (r *reader) readLayers(parent *element, group *Layer, file string) error {
	kinds := map[string]LayerKind{"layer": TileLayer, "objectgroup": ObjectLayer, "imagelayer": ImageLayer, "group": ""}
	for _, e := range parent.children {
		kind, isLayer := kinds[e.name]
		if !isLayer {
			continue
		}
		l := r.readLayerHead(e, group, file)
		l.Kind = kind
		if err := cmp.Or(r.err, r.readContents(e, l, file)); err != nil {
			r.err = nil
			return fmt.Errorf("the layer %.60q: %w", l.Name, err)
		}
	}
	return nil
}

func (r *reader) readLayerHead(e *element, group *Layer, file string) *Layer {
	from := r.attributes(e)
	parallax := from.vec("parallaxx", "parallaxy", 1)
	mode := cmp.Or(from.text("mode"), "normal")
	l := &Layer{
		Name:       from.text("name"),
		Class:      from.text("class"),
		Properties: r.merge(group.Properties, r.complete(from.text("class"), r.readProperties(e, file))),
		Visible:    group.Visible && from.flag("visible", true),
		Opacity:    group.Opacity * from.share("opacity"),
		Tint:       group.Tint.Times(from.color("tintcolor", scene.White)),
		Additive:   mode == "add",
		Offset:     group.Offset.Add(from.vec("offsetx", "offsety", 0)),
		Parallax:   motion.Vec{X: group.Parallax.X * parallax.X, Y: group.Parallax.Y * parallax.Y},
	}
	if l.Visible && mode != "normal" && !l.Additive {
		from.refuse("mode", "normal or add, which are the blend modes that can be drawn")
	}
	if l.Parallax.Len() > maxNumber {
		from.refuse("parallaxx", "smaller")
	}
	return l
}

func (r *reader) readContents(e *element, l *Layer, file string) (err error) {
	if l.Kind == "" {
		return r.readLayers(e, l, file)
	}
	if len(r.result.Layers) == scene.MaxMapLayers {
		return fmt.Errorf("a map may have only %d layers", scene.MaxMapLayers)
	}
	r.result.Layers = append(r.result.Layers, l)
	from := r.attributes(e)
	switch l.Kind {
	case TileLayer:
		l.chunks = r.readChunks(e)
	case ImageLayer:
		l.Offset = l.Offset.Add(from.vec("x", "y", 0))
		l.RepeatX, l.RepeatY = from.flag("repeatx", false), from.flag("repeaty", false)
		l.Image, err = r.readImage(e, file)
	default:
		l.TopDown = from.text("draworder") != "index"
		err = r.readObjects(e, l, file)
	}
	return cmp.Or(err, r.err)
}

func (r *reader) readObjects(e *element, l *Layer, file string) error {
	elements := e.all("object")
	r.objects += len(elements)
	if r.objects > maxObjects {
		return fmt.Errorf("a map may have only %d objects", maxObjects)
	}
	for _, child := range elements {
		r.spend(len(l.Properties)) // which are searched for each object's rules
		o, err := r.readObject(child, file)
		if err != nil {
			return err
		}
		o.Layer = l
		o.Position = o.Position.Add(l.Offset)
		l.Objects = append(l.Objects, o)
	}
	l.Offset = motion.Vec{}
	return nil
}

// fitToChunks makes an infinite map the rectangle that holds all its chunks, and moves all else with that.
func (m *Map) fitToChunks() {
	var bounds image.Rectangle
	for _, l := range m.Layers {
		for _, c := range l.chunks {
			bounds = bounds.Union(c.area)
		}
	}
	if bounds.Empty() {
		return
	}
	m.Columns, m.Rows = bounds.Dx(), bounds.Dy()
	m.Origin = motion.Vec{X: float64(bounds.Min.X), Y: float64(bounds.Min.Y)}
	m.Origin = motion.Vec{X: float64(m.Origin.X * float64(m.TileSize.X)), Y: float64(m.Origin.Y * float64(m.TileSize.Y))}
	m.ParallaxOrigin = m.ParallaxOrigin.Sub(m.Origin)
	for _, l := range m.Layers {
		for i := range l.chunks {
			l.chunks[i].area = l.chunks[i].area.Sub(bounds.Min)
		}
		if l.Kind == ImageLayer {
			l.Offset = l.Offset.Sub(m.Origin)
		}
	}
	for o := range m.Objects {
		o.Position = o.Position.Sub(m.Origin)
	}
}

// numberObjects gives an id to each that lacks one of its own, as those of old files do.
func (m *Map) numberObjects() {
	isTaken := map[int]bool{0: true}
	spare := maxNumber
	for o := range m.Objects {
		if isTaken[o.ID] {
			spare++
			o.ID = spare
		}
		isTaken[o.ID] = true
	}
}

func (m *Map) checkSize() error {
	cells := m.Columns * m.Rows
	if cells < 1 || cells > scene.MaxCells {
		return fmt.Errorf("it is %d × %d tiles, and must have from 1 to %d", m.Columns, m.Rows, scene.MaxCells)
	}
	inLayers, inChunks := 0, 0
	for _, l := range m.Layers {
		if l.Kind == TileLayer {
			inLayers += cells
		}
		for _, c := range l.chunks {
			inChunks += c.area.Dx() * c.area.Dy()
			if inChunks > MaxLayerCells {
				break
			}
		}
	}
	if max(inLayers, inChunks) > MaxLayerCells {
		return fmt.Errorf("its tile layers have over %d cells in all", MaxLayerCells)
	}
	return nil
}
