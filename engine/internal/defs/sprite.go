package defs

import (
	"fmt"
	"image"
	"image/draw"
	"math"
	"slices"

	"github.com/perilune-engine/perilune/engine/internal/level"
	"github.com/perilune-engine/perilune/engine/internal/mod"
	"github.com/perilune-engine/perilune/engine/internal/sandbox"
	"github.com/perilune-engine/perilune/engine/internal/schema"
	"github.com/perilune-engine/perilune/internal/aseprite"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

// maxAnimationName is in bytes.
const maxAnimationName = 100

var (
	// AnimationName is the type of the name of a sprite's animation.
	AnimationName = schema.Text(maxAnimationName)

	animationRecord = schema.Record("Animation",
		schema.Required("from", schema.Integer(1, scene.MaxRef), "The animation's first frame, from 1 and row by row."),
		schema.Optional("to", schema.Integer(1, scene.MaxRef),
			"The animation's last frame; by default, its first. If that is the earlier, it runs backward."),
		schema.Optional("fps", schema.Range(0.001, 1000), "The animation's frames a second; by default, its sprite's."),
		schema.Optional("loop", schema.Boolean, "The animation repeats. If false, it stays on its last frame.").Or(true),
		schema.Optional("ping_pong", schema.Boolean, "The animation runs there and back."),
	)
	spriteKind = Kind{
		Name: "sprite",
		Doc:  "A picture, or a sheet of frames. See [art and data](assets.md).",
		Type: schema.Record("SpriteDef",
			schema.Required("file", schema.String, "A PNG file in the mod, of at most 4096 × 4096 pixels; "+
				"or an Aseprite file, which brings its own frames, their times, and each tag as an animation."),
			schema.Optional("frames", schema.Integer(1, 256), "How many columns of frames the sheet has.").Or(1),
			schema.Optional("rows", schema.Integer(1, 256), "How many rows of frames the sheet has.").Or(1),
			schema.Optional("spacing", schema.Integer(0, level.MaxImageSide), "The pixels between the sheet's frames."),
			schema.Optional("margin", schema.Integer(0, level.MaxImageSide), "The pixels around all the sheet's frames."),
			schema.Optional("fps", schema.Range(0, 1000), "Frames a second. With 0, scripts choose the `frame`.").Or(12),
			schema.Optional("loop", schema.Boolean,
				"The animation repeats. If false, the sprite stays on its last frame.").Or(true),
			schema.Optional("animations", schema.Map(AnimationName, animationRecord),
				"Runs of the sheet's frames by name, for `Entity:play`."),
			schema.Optional("scale", schema.Range(0, 1000), "Field pixels to a pixel of the image.").Or(1),
			schema.Optional("pivot", schema.XY(schema.Number),
				"The point of a frame that is placed and turned about; by default its centre."),
			schema.Optional("lean", schema.Size,
				"If set, an entity's vertical speed picks the sheet's row: "+
					"the first at this speed upward, the last at it downward."),
			schema.Optional("additive", schema.Boolean, "The sprite adds light to what is behind it."),
		),
	}
)

func (s *Set) addSprite(def *Def, v schema.Values) error {
	asset, found, err := s.addAsset(def)
	if err != nil {
		return err
	}
	sprite := scene.Sprite{
		ID:       def.ID,
		Asset:    asset,
		Loop:     v.Bool("loop"),
		Scale:    v.Number("scale"),
		Pivot:    v.Pair("pivot"),
		Lean:     v.Number("lean"),
		Additive: v.Bool("additive"),
	}
	layOut := layOutSheet
	if found.merged != nil {
		layOut = layOutMerged
		s.Charge(len(found.merged.Animations))
	}
	frame, err := layOut(&sprite, v, found)
	if err != nil {
		return err
	}
	if !v.Has("pivot") {
		sprite.Pivot = motion.Vec{X: float64(frame.X), Y: float64(frame.Y)}.Scale(0.5)
	}
	err = addAnimations(&sprite, v)
	setAt(&s.Catalog.Sprites, def.Ref, sprite)
	return err
}

// layOutSheet returns the size of a frame.
func layOutSheet(sprite *scene.Sprite, v schema.Values, found fileInfo) (image.Point, error) {
	sprite.Frames, sprite.Rows, sprite.FPS = v.Int("frames"), v.Int("rows"), v.Number("fps")
	sprite.Spacing, sprite.Margin = v.Int("spacing"), v.Int("margin")
	size := found.size
	frame := image.Pt(frameSide(sprite, size.X, sprite.Frames), frameSide(sprite, size.Y, sprite.Rows))
	gaps := ""
	if sprite.Spacing > 0 || sprite.Margin > 0 {
		sprite.Size = [2]int{frame.X, frame.Y}
		gaps = fmt.Sprintf(", with a spacing of %d and a margin of %d", sprite.Spacing, sprite.Margin)
	}
	if frame.X < 1 || frame.Y < 1 {
		return frame, fmt.Errorf("%s is %d × %d pixels, which does not divide into %d frames across and %d down%s",
			v.String("file"), size.X, size.Y, sprite.Frames, sprite.Rows, gaps)
	}
	return frame, nil
}

// frameSide returns less than 1 if a side does not divide. Some tools leave a gap after the last frame too.
func frameSide(sprite *scene.Sprite, length, frames int) int {
	for _, gaps := range [...]int{frames - 1, frames} {
		if filled := length - 2*sprite.Margin - gaps*sprite.Spacing; filled%frames == 0 {
			return filled / frames
		}
	}
	return 0
}

// layOutMerged is layOutSheet for an Aseprite file.
func layOutMerged(sprite *scene.Sprite, v schema.Values, found fileInfo) (image.Point, error) {
	for _, field := range [...]string{"frames", "rows", "spacing", "margin", "fps", "lean"} {
		if v.Has(field) {
			return image.Point{}, fmt.Errorf("%s: leave it out, since %s has its own frames and times", field, v.String("file"))
		}
	}
	merged := found.merged
	sprite.Frames, sprite.Rows, sprite.Ends = merged.Frames, merged.Rows, merged.Ends
	sprite.Animations = slices.Clone(merged.Animations)
	return image.Pt(found.size.X/merged.Frames, found.size.Y/merged.Rows), nil
}

func addAnimations(sprite *scene.Sprite, v schema.Values) error {
	given, _ := v.Get("animations").(*sandbox.Table)
	if given == nil {
		return nil
	}
	frames := len(sprite.Ends)
	if frames == 0 {
		frames = sprite.Frames * sprite.Rows
	}
	for name, item := range given.All {
		a := readAnimation(AnimationName.ReadString(name), animationRecord.Read(item), sprite)
		if a.To >= frames {
			return fmt.Errorf("animations.%s: it needs frame %d, and the sprite has %d", a.Name, a.To+1, frames)
		}
		if err := putAnimation(sprite, a); err != nil {
			return fmt.Errorf("animations: %w", err)
		}
	}
	return nil
}

func readAnimation(name string, v schema.Values, sprite *scene.Sprite) scene.Animation {
	const usualFPS = 12
	from, to := v.Int("from")-1, v.Int("to")-1
	if !v.Has("to") {
		to = from
	}
	a := scene.Animation{Name: name, From: min(from, to), To: max(from, to), Reverse: to < from}
	a.PingPong = v.Bool("ping_pong")
	switch {
	case v.Has("fps"):
		a.FPS = v.Number("fps")
	case sprite.FPS > 0:
		a.FPS = max(sprite.FPS, 0.001)
	case sprite.Ends == nil:
		a.FPS = usualFPS
	}
	if !v.Bool("loop") {
		return a.Once()
	}
	return a
}

// putAnimation replaces any of the same name.
func putAnimation(sprite *scene.Sprite, a scene.Animation) error {
	a.ID = scene.AnimationNamed(a.Name)
	switch old := sprite.Animation(a.ID); {
	case a.Name == "" || len(a.Name) > maxAnimationName:
		return fmt.Errorf("the name %.100q must have from 1 to %d bytes", a.Name, maxAnimationName)
	case old != nil && old.Name != a.Name:
		return fmt.Errorf("players' clients could not tell %q from %q: rename either", a.Name, old.Name)
	case old != nil:
		*old = a
	case len(sprite.Animations) == scene.MaxAnimations:
		return fmt.Errorf("a sprite may have only %d", scene.MaxAnimations)
	default:
		sprite.Animations = append(sprite.Animations, a)
	}
	return nil
}

// mergeFrames turns an Aseprite file into a sheet, whose frames run row by row.
func mergeFrames(file *mod.File) (found fileInfo) {
	decoded, err := aseprite.Decode(file.Data)
	if err != nil {
		return fileInfo{err: err}
	}
	size, count := decoded.Size, len(decoded.Frames)
	most := image.Pt(level.MaxImageSide/size.X, level.MaxImageSide/size.Y)
	if count > most.X*most.Y {
		return fileInfo{err: fmt.Errorf("its %d frames of %d × %d pixels do not fit on a sheet of %d × %[4]d",
			count, size.X, size.Y, level.MaxImageSide)}
	}
	rows := int(math.Ceil(float64(count) / float64(most.X)))
	sprite := &scene.Sprite{Frames: (count + rows - 1) / rows, Rows: rows}
	sheet := image.NewNRGBA(image.Rect(0, 0, sprite.Frames*size.X, rows*size.Y))
	end := 0
	for i, frame := range decoded.Frames {
		corner := image.Pt(i%sprite.Frames*size.X, i/sprite.Frames*size.Y)
		draw.Draw(sheet, frame.Image.Rect.Add(corner), frame.Image, image.Point{}, draw.Src)
		end += frame.Milliseconds
		sprite.Ends = append(sprite.Ends, end)
	}
	if err := addTags(sprite, decoded.Tags); err != nil {
		return fileInfo{err: fmt.Errorf("its tags: %w", err)}
	}
	found = fileInfo{size: sheet.Rect.Size(), merged: sprite, made: level.MakeAsset(sheet)}
	found.pixels = found.made.Pixels
	return found
}

// addTags passes over one that has no name, or that of an earlier one.
func addTags(sprite *scene.Sprite, tags []aseprite.Tag) error {
	for _, tag := range tags {
		name := schema.ValidText(tag.Name, 2*maxAnimationName)
		if old := sprite.Animation(scene.AnimationNamed(name)); name == "" || old != nil && old.Name == name {
			continue
		}
		a := scene.Animation{
			Name: name, From: tag.From, To: tag.To, Reverse: tag.Reverse, PingPong: tag.PingPong, Passes: tag.Repeat,
		}
		if err := putAnimation(sprite, a); err != nil {
			return err
		}
	}
	return nil
}
