package settings

import (
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/perilune-engine/perilune/internal/suggest"
)

// All returns the settings that are plain values, by their keys in the file.
func (s *Settings) All() map[string]string {
	all := map[string]string{}
	for field, value := range reflect.ValueOf(*s).Fields() {
		if kind := value.Kind(); kind != reflect.Map && kind != reflect.Slice && field.Name != "Version" {
			all[field.Tag.Get("toml")] = fmt.Sprint(value)
		}
	}
	return all
}

// Set changes one of those, or says why it cannot. Text needs no quotes.
func (s *Settings) Set(key, value string) error {
	all := s.All()
	if _, known := all[key]; !known {
		return fmt.Errorf("there is no setting %.40q%s", key, suggest.Hint(key, slices.Sorted(maps.Keys(all))))
	}
	changed := *s
	quoted := strconv.Quote(strings.Trim(value, `"`))
	if err := decode([]byte(key+" = "+quoted), &changed); err != nil { // it is not text
		changed = *s
		if err := decode([]byte(key+" = "+value), &changed); err != nil {
			return fmt.Errorf("%s cannot be %.40s: %w", key, value, err)
		}
	}
	*s = changed
	return nil
}
