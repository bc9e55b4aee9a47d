package settings

// Two tabs, or two windows, have a profile each and one set of files. So each saves only what it has changed.

import (
	"maps"
	"reflect"
	"slices"
)

// mergeTable changes theirs as ours differs from base. All three are decoded TOML.
func mergeTable(base, ours, theirs map[string]any) map[string]any {
	merged := map[string]any{}
	maps.Copy(merged, theirs)
	for key := range base {
		if _, kept := ours[key]; !kept {
			delete(merged, key)
		}
	}
	for key, value := range ours {
		if !reflect.DeepEqual(value, base[key]) {
			merged[key] = mergeValue(key, base[key], value, theirs[key])
		}
	}
	return merged
}

func mergeValue(key string, base, ours, theirs any) any {
	switch ours := ours.(type) {
	case map[string]any:
		base, _ := base.(map[string]any)
		theirs, _ := theirs.(map[string]any)
		if key == "bindings" {
			return mergeBindings(base, ours, theirs)
		}
		return mergeTable(base, ours, theirs)
	case []any:
		base, _ := base.([]any)
		theirs, _ := theirs.([]any)
		return mergeSet(base, ours, theirs)
	}
	return ours
}

// mergeBindings takes each action's binding whole, since the order of its lists matters.
func mergeBindings(base, ours, theirs map[string]any) map[string]any {
	merged := mergeTable(base, ours, theirs)
	for action, binding := range ours {
		if !reflect.DeepEqual(binding, base[action]) {
			merged[action] = binding
		}
	}
	return merged
}

// mergeSet applies our additions and removals to their list of strings.
func mergeSet(base, ours, theirs []any) []any {
	merged := []any{}
	for _, item := range theirs {
		if slices.Contains(ours, item) || !slices.Contains(base, item) {
			merged = append(merged, item)
		}
	}
	for _, item := range ours {
		if !slices.Contains(base, item) && !slices.Contains(merged, item) {
			merged = append(merged, item)
		}
	}
	return merged
}
