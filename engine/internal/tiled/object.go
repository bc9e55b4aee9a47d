package tiled

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

// Shape is the form of an Object. The values are those that scripts see.
type Shape string

// The shapes.
const (
	Rectangle Shape = "rectangle"
	Ellipse   Shape = "ellipse"
	Capsule   Shape = "capsule"
	Point     Shape = "point"
	Polygon   Shape = "polygon"
	Polyline  Shape = "polyline"
	TextBox   Shape = "text"
	TileBox   Shape = "tile"
)

// Object has all that its template and its tile add to it.
type Object struct {
	ID          int // that no other of the map has
	Name, Class string
	Properties  Properties
	Layer       *Layer // nil for the shape of a tile
	Visible     bool
	Opacity     float64

	Shape    Shape
	Position motion.Vec // about which it is turned: for a TileBox, as its tileset's Alignment says
	Size     motion.Vec
	Angle    float64
	Points   []motion.Vec // from Position, before it is turned
	Tile     PlacedTile
	Text     *scene.SceneryText
}

// Place returns where a point of the object is, given how far that is from its top left corner before it is turned.
func (o *Object) Place(point motion.Vec) motion.Vec {
	if set := o.Tile.Set; set != nil {
		point = point.Sub(motion.Vec{X: float64(set.Alignment.X * o.Size.X), Y: float64(set.Alignment.Y * o.Size.Y)})
	}
	if o.Angle != 0 {
		point = point.Turn(motion.Direction(o.Angle))
	}
	return o.Position.Add(point)
}

// Centre returns the middle of the object's box, or the first of its points.
func (o *Object) Centre() motion.Vec {
	if len(o.Points) > 0 {
		return o.Place(o.Points[0])
	}
	return o.Place(o.Size.Scale(0.5))
}

// template is an object that others take what they lack from.
type template struct {
	element    *element
	tile       PlacedTile
	properties Properties
	shape      Object
}

// readObject takes the file that holds the element.
func (r *reader) readObject(e *element, file string) (*Object, error) {
	base, err := r.templateOf(e, file)
	if err != nil {
		return nil, err
	}
	o := new(base.shape)
	if err := r.readShape(e, o); err != nil {
		return nil, err
	}
	from := r.attributes(e, base.element)
	o.ID = r.attributes(e).whole("id", 0)
	o.Name = from.text("name")
	o.Class = cmp.Or(from.text("type"), from.text("class"))
	o.Visible = from.flag("visible", true)
	o.Opacity = from.share("opacity")
	o.Position = r.attributes(e).vec("x", "y", 0)
	o.Size = from.vec("width", "height", 0)
	o.Angle = from.number("rotation", 0)
	o.Tile = base.tile
	if gid := r.attributes(e).gid("gid"); gid != 0 {
		o.Tile = r.result.Tile(gid)
		if o.Tile.Set == nil {
			return nil, fmt.Errorf("object %d has a tile that is in no tileset", o.ID)
		}
	}
	o.Properties = r.merge(base.properties, r.readProperties(e, file))
	if o.Tile.Set != nil {
		r.inheritFromTile(o)
	}
	o.Properties = r.complete(o.Class, o.Properties)
	r.spend(len(o.Points) + len(o.Name)/bytesPerStep + len(o.Class)/bytesPerStep)
	if o.Text != nil {
		r.spend(len(o.Text.Text))
	}
	return o, r.err
}

func (r *reader) inheritFromTile(o *Object) {
	tile := o.Tile.Set.Tile(o.Tile.ID)
	o.Shape = TileBox
	o.Class = cmp.Or(o.Class, tile.Class)
	o.Properties = r.merge(tile.Properties, o.Properties)
	size := o.Tile.Set.TileSize
	if tile.Image != nil {
		size.X = cmp.Or(tile.Area.Dx(), tile.Image.Size.X, size.X)
		size.Y = cmp.Or(tile.Area.Dy(), tile.Image.Size.Y, size.Y)
	}
	o.Size = motion.Vec{X: cmp.Or(o.Size.X, float64(size.X)), Y: cmp.Or(o.Size.Y, float64(size.Y))}
}

// readShape leaves an object as it is, if the element has none.
func (r *reader) readShape(e *element, o *Object) (err error) {
	for _, child := range e.children {
		switch shape := Shape(child.name); shape {
		case Ellipse, Capsule, Point:
			o.Shape, o.Points = shape, nil
		case Polygon, Polyline:
			o.Shape = shape
			o.Points, err = readPoints(r.attributes(child).text("points"))
		case TextBox:
			o.Shape, o.Text = shape, r.readText(child)
		}
	}
	return err
}

func readPoints(text string) (points []motion.Vec, _ error) {
	for pair := range strings.FieldsSeq(text) {
		first, second, _ := strings.Cut(pair, ",")
		x, isX := parseNumber(first)
		y, isY := parseNumber(second)
		point := motion.Vec{X: x, Y: y}
		if !isX || !isY || point.Len() > maxNumber {
			return nil, fmt.Errorf("%.40q is not a point", pair)
		}
		if len(points) == maxSteps {
			return nil, errTooMuch
		}
		points = append(points, point)
	}
	return points, nil
}

func (r *reader) readText(e *element) *scene.SceneryText {
	const black = 0xFF
	aligns := map[string]scene.Align{"center": scene.AlignCenter, "right": scene.AlignRight, "bottom": scene.AlignRight}
	from := r.attributes(e)
	return &scene.SceneryText{
		Text:   string(e.text),
		Size:   from.number("pixelsize", 16),
		Color:  from.color("color", black),
		Wrap:   from.flag("wrap", false),
		Align:  aligns[from.text("halign")],
		AlignY: aligns[from.text("valign")],
	}
}

// templateOf returns an empty one for an object that has none.
func (r *reader) templateOf(object *element, file string) (*template, error) {
	written := r.attributes(object).text("template")
	if written == "" {
		return &template{element: &element{}, shape: Object{Shape: Rectangle}}, nil
	}
	name, err := resolve(file, written, "template")
	if err != nil {
		return nil, err
	}
	t, isKnown := r.templates[name]
	if isKnown && t == nil {
		return nil, fmt.Errorf("the template %s needs itself", name)
	}
	if !isKnown {
		r.templates[name] = nil
		if t, err = r.readTemplate(name); err != nil {
			return nil, fmt.Errorf("the template %s: %w", name, err)
		}
		r.templates[name] = t
	}
	return t, nil
}

func (r *reader) readTemplate(file string) (*template, error) {
	root, err := r.open(file, "template")
	if err != nil {
		return nil, err
	}
	t := &template{element: root.child("object"), shape: Object{Shape: Rectangle}}
	t.properties = r.readProperties(t.element, file)
	if gid := r.attributes(t.element).gid("gid"); gid != 0 {
		only, err := r.readRange(root.child("tileset"), file)
		if err != nil {
			return nil, err
		}
		t.tile = (&Map{ranges: []gidRange{only}}).Tile(gid)
	}
	return t, r.readShape(t.element, &t.shape)
}
