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
		schema.May("id", schema.Integer(1, 1_000_000), "By which the workshop knows it. By default it gets one that is free."),
		schema.Need("time", schema.Size, "Seconds from the start."),
		schema.May("x", schema.Number, "Only the differences between keys count."),
		schema.May("y", schema.Number, "Likewise."),
		schema.May("ease_in", schema.Boolean, "The follower slows down to this key."),
		schema.May("ease_out", schema.Boolean, "It gathers speed from this key."),
		schema.May("ease", Ease, "The same, said of the whole way from the key before, as for `move`.").Or("linear"),
		schema.May("angle", schema.Number, "Added to the follower's."),
		schema.May("scale", schema.Range(0.01, 100), "A factor on the size of its sprite. This and the next two are only shown.").Or(1),
		schema.May("tint", schema.Color, "Multiplies its colours."),
		schema.May("frame", schema.Integer(0, 65536), "Of its sprite, until the next key; 0 leaves that as it is."),
		schema.May("event", schema.Text(64), "Emitted as the follower gets here, with the follower and the key's `id`."),
	)
	pathKind = Kind{Name: "path", Doc: "Keyframes for `Entity:follow`. Each file `paths/NAME.toml` defines one too: see [the workshop](workshop.md#path-files).",
		Type: schema.Record("PathDef",
			schema.Need("keys", schema.List(key).AtMost(motion.MaxKeys), "Two or more, in order of time."),
			schema.May("smooth", schema.Boolean, "A curve joins the keys, instead of straight lines."),
			schema.May("loop", schema.Boolean, "It starts again, from where its last key left off."),
		)}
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
		EaseIn:   v.Bool("ease_in") || ToEase(v.String("ease"))&motion.EaseOut != 0, EaseOut: v.Bool("ease_out"),
	}
	k.Frame = v.Int("frame")
	if v.Number("scale") != 1 {
		k.Scale = v.Number("scale")
	}
	if tint := v.Color("tint"); tint != scene.White {
		k.Tint = cmp.Or(uint32(tint), 1<<8) // 0 stands for white, and this is as clear
	}
	return k
}

func (s *Set) addPath(def *Def, v schema.Values) error {
	track, taken := motion.Track{ID: def.ID, Smooth: v.Bool("smooth"), Loop: v.Bool("loop")}, map[int]bool{}
	for item := range schema.Items(v.Get("keys")) {
		k, count := readKey(key.Read(item)), len(track.Keys)
		if count > 0 && k.Time < track.Seconds()+motion.KeyGap {
			return fmt.Errorf("keys[%d].time: it must be later than that of the key before", count+1)
		}
		if k.ID != 0 && taken[k.ID] {
			return fmt.Errorf("keys[%d].id: another key has the id %d", count+1, k.ID)
		}
		if count > 0 && ToEase(key.Read(item).String("ease"))&motion.EaseIn != 0 {
			track.Keys[count-1].EaseOut = true
		}
		track.Keys, taken[k.ID] = append(track.Keys, k), true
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
	place(&s.Catalog.Tracks, def.Ref, track)
	return nil
}
