package config

import (
	"fmt"
	"reflect"
	"slices"
)

// live is the keys that a running server can change.
var live = []string{
	"name", "password", "admins", "origins", "share_mods",
	"players", "rooms", "connections_per_address", "handshakes_per_second", "requests_per_second",
	"messages_per_second", "download_kb_per_second",
}

// Take copies what a running server can change, and writes to no other field.
// It returns the keys that it has changed, and those that differ still.
func (c *Config) Take(next Config) (changed, waiting []string) {
	return take(reflect.ValueOf(c).Elem(), reflect.ValueOf(next))
}

func take(ours, theirs reflect.Value) (changed, waiting []string) {
	for _, field := range reflect.VisibleFields(ours.Type()) {
		key := field.Tag.Get("toml")
		old, next := ours.FieldByIndex(field.Index), theirs.FieldByIndex(field.Index)
		switch {
		case key == "limits":
			changedLimits, waitingLimits := take(old, next)
			changed, waiting = append(changed, changedLimits...), append(waiting, waitingLimits...)
		case key == "" || key == "-" || fmt.Sprint(old) == fmt.Sprint(next): // no list is the same as an empty one
		case slices.Contains(live, key):
			old.Set(next)
			changed = append(changed, key)
		default:
			waiting = append(waiting, key)
		}
	}
	return changed, waiting
}
