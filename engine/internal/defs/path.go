package defs

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/perilune-engine/perilune/engine/internal/schema"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

var (
	// Ease is the type of an ease's name.
	Ease = schema.Enum("linear", "in", "out", "in_out")
	key  = schema.Record("Key",
		schema.Optional("id", schema.Integer(1, 1_000_000),
			"The number by which the workshop and `event` know the key. By default it gets one that is free."),
		schema.Required("time", schema.Size, "Seconds from the start of the path."),
		schema.Optional("x", schema.Number, "The key's x. Only the differences between keys count."),
		schema.Optional("y", schema.Number, "The key's y. Only the differences between keys count."),
		schema.At,
		schema.Optional("ease_in", schema.Boolean, "The follower slows down to this key."),
		schema.Optional("ease_out", schema.Boolean, "The follower gathers speed from this key."),
		schema.Optional("ease", Ease,
			"Whether the way from the key before to this one starts slowly, ends slowly, or both.").Or("linear"),
		schema.Optional("angle", schema.Number, "Degrees that are added to the follower's angle at this key."),
		schema.Optional("scale", schema.Range(0.01, 100),
			"A factor on the size of the follower's sprite at this key. It is only shown: scripts do not see it.").Or(1),
		schema.Optional("tint", schema.Color,
			"Multiplies the follower's colours at this key. It is only shown: scripts do not see it."),
		schema.Optional("frame", schema.Integer(0, 65536),
			"The frame of the follower's sprite until the next key; 0 leaves it as it is. It is only shown: "+
				"scripts do not see it."),
		schema.Optional("event", schema.Text(64),
			"An event that is emitted as the follower reaches this key, with the follower and the key's `id`."),
	)
	pathKind = Kind{
		Name: "path",
		Doc: "Keyframes for `Entity:follow`. Each file `paths/NAME.toml` defines one too: " +
			"see [the workshop](workshop.md#path-files).",
		Type: schema.Record("PathDef",
			schema.Required("keys", schema.List(key).AtMost(motion.MaxKeys),
				"The path's keyframes: two or more, in order of time."),
			schema.Optional("smooth", schema.Boolean, "A curve joins the keys, instead of straight lines."),
			schema.Optional("loop", schema.Boolean, "The path starts again, from where its last key left off."),
		),
	}
)

// ToEase returns the ease with a name.
func ToEase(name string) motion.Ease {
	switch name {
	case "in":
		return motion.EaseIn
	case "out":
		return motion.EaseOut
	case "in_out":
		return motion.EaseInOut
	}
	return motion.Linear
}

func readKey(v schema.Values) motion.Key {
	k := motion.Key{
		ID:       v.Int("id"),
		Time:     v.Number("time"),
		Position: v.Vec("x", "y"),
		Angle:    v.Number("angle"),
		Event:    v.String("event"),
		EaseIn:   v.Bool("ease_in") || ToEase(v.String("ease"))&motion.EaseOut != 0,
		EaseOut:  v.Bool("ease_out"),
	}
	k.Frame = v.Int("frame")
	if v.Number("scale") != 1 {
		k.Scale = v.Number("scale")
	}
	if tint := v.Color("tint"); tint != scene.White {
		k.Tint = cmp.Or(uint32(tint), 1<<8) // 0 stands for white, so clear black becomes another clear colour
	}
	return k
}

func (s *Set) addPath(def *Def, v schema.Values) error {
	track := motion.Track{ID: def.ID, Smooth: v.Bool("smooth"), Loop: v.Bool("loop")}
	taken := map[int]bool{}
	for item := range schema.Items(v.Get("keys")) {
		k := readKey(key.Read(item))
		count := len(track.Keys)
		if count > 0 && k.Time < track.Seconds()+motion.KeyGap {
			return fmt.Errorf("keys[%d].time: it must be later than that of the key before", count+1)
		}
		if k.ID != 0 && taken[k.ID] {
			return fmt.Errorf("keys[%d].id: another key has the id %d", count+1, k.ID)
		}
		if count > 0 && ToEase(key.Read(item).String("ease"))&motion.EaseIn != 0 {
			track.Keys[count-1].EaseOut = true
		}
		track.Keys = append(track.Keys, k)
		taken[k.ID] = true
	}
	if len(track.Keys) < 2 {
		return errors.New("keys: a path needs two or more")
	}
	free := 1
	for i := range track.Keys {
		for ; track.Keys[i].ID == 0; free++ {
			if !taken[free] {
				track.Keys[i].ID = free
			}
		}
	}
	setAt(&s.Catalog.Tracks, def.Ref, track)
	return nil
}
