package pathedit

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"strconv"
	"strings"

	"github.com/perilune-engine/perilune/net/motion"
)

// save writes paths/NAME.toml in the path's own mod, and returns where that is.
func (e *Editor) save(id string) (string, error) {
	parts := pathID.FindStringSubmatch(id)
	if parts == nil {
		return "", fmt.Errorf("%.80q cannot name a file: save it as mod:name, in small letters, digits and _", id)
	}
	mod := parts[1]
	name := "paths/" + parts[2] + ".toml"
	_, file := e.Find(id)
	switch {
	case file != "" && id != e.track.ID:
		return "", fmt.Errorf("there is a path %s already", id)
	case file != "" && file != mod+":"+name:
		const advice = "remove it there and save again, or save it under another id"
		return "", fmt.Errorf("%s is defined in %s: %s", id, file, advice)
	}
	folder, err := e.Folder(mod)
	if err == nil {
		err = writeWithin(folder, name, &e.track)
	}
	if err != nil {
		return "", fmt.Errorf("cannot save %s: %w", id, err)
	}
	e.track.ID = id
	e.saved = e.track
	return filepath.Join(folder, name), nil
}

// writeWithin follows no link out of the folder, and leaves the old file whole if it fails.
func writeWithin(folder, name string, track *motion.Track) error {
	root, err := os.OpenRoot(folder)
	if err != nil {
		return err
	}
	defer root.Close()
	old, _ := root.ReadFile(name) // there may be none
	const temporary = "paths/.saving"
	if err := root.MkdirAll("paths", 0o755); err != nil {
		return err
	}
	_ = root.Remove(temporary) // one that was left may be a link to another of the mod's files
	if err := root.WriteFile(temporary, encode(track, string(old)), 0o644); err != nil {
		return err
	}
	return root.Rename(temporary, name)
}

// encode keeps the comment at the top of the old file.
func encode(track *motion.Track, old string) (text []byte) {
	for line := range strings.Lines(strings.TrimPrefix(old, "\uFEFF")) {
		if !strings.HasPrefix(line, "#") {
			break
		}
		text = fmt.Appendln(text, strings.TrimSpace(line))
	}
	field := func(format string, value any) {
		if !reflect.ValueOf(value).IsZero() {
			text = fmt.Appendf(text, format, value)
		}
	}
	number := func(value float64) string { return strconv.FormatFloat(value, 'f', -1, 64) }
	text = append(text, "version = 1\n"...)
	field("smooth = %v\n", track.Smooth)
	field("loop = %v\n", track.Loop)
	text = append(text, "keys = [\n"...)
	for _, k := range track.Keys {
		text = fmt.Appendf(text, "  { id = %d, time = %s, x = %s, y = %s",
			k.ID, number(k.Time), number(k.Position.X), number(k.Position.Y))
		field(", ease_in = %v", k.EaseIn)
		field(", ease_out = %v", k.EaseOut)
		field(", angle = %v", k.Angle)
		field(", scale = %v", k.Scale)
		field(`, tint = "#%08x"`, k.Tint)
		field(", frame = %d", k.Frame)
		if k.Event != "" {
			event, _ := json.Marshal(k.Event) // JSON's escapes are TOML's too
			field(", event = %s", event)
		}
		text = append(text, " },\n"...)
	}
	return append(text, "]\n"...)
}
