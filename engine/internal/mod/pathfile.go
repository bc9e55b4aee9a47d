package mod

// A path file is TOML that stands for one call of define.path, so it is checked, patched and reloaded like any other.

import (
	"errors"
	"fmt"
	"maps"
	"math"
	"path"
	"slices"
	"strings"

	"github.com/perilune-engine/perilune/engine/internal/sandbox"
	"github.com/perilune-engine/perilune/internal/tomlfile"
)

const (
	pathFileVersion  = 1
	maxPathFileBytes = 512 << 10
)

func isPathFile(name string) bool {
	return strings.EqualFold(path.Ext(name), ".toml") && strings.EqualFold(path.Dir(name), "paths")
}

// PathFiles returns the names of the mod's path files.
func (m *Mod) PathFiles() []string { return m.namesWhere(isPathFile) }

func compilePathFile(chunkName string, data []byte) (*sandbox.Chunk, *sandbox.Error) {
	if err := checkTOMLSize(data); err != nil {
		return nil, &sandbox.Error{File: chunkName, Message: err.Error()}
	}
	file, mistake := tomlfile.Parse(data)
	if mistake != nil {
		return nil, &sandbox.Error{File: chunkName, Line: mistake.Line, Message: mistake.Message}
	}
	fields := file.Values
	version, isWhole := fields["version"].(int64)
	if fields["version"] != nil && !isWhole {
		return nil, &sandbox.Error{File: chunkName, Line: file.Line("version"), Message: fmt.Sprintf(
			"version must be a whole number, without quotes: write version = %d", pathFileVersion)}
	}
	if version > pathFileVersion {
		return nil, &sandbox.Error{File: chunkName, Message: fmt.Sprintf(
			"it is a path file of version %d, and this Perilune reads up to %d: update Perilune", version, pathFileVersion)}
	}
	delete(fields, "version")
	id, name, _ := strings.Cut(chunkName, ":")
	name = strings.TrimSuffix(path.Base(name), path.Ext(name))
	return sandbox.Compile(chunkName, fmt.Appendf(nil, "define.path(%s, %s)", luaLiteral(id+":"+name), luaLiteral(fields)))
}

// checkTOMLSize also bounds nesting, on which the parser recurses.
func checkTOMLSize(data []byte) error {
	const deepest = 64
	if tomlfile.Depth(data) > deepest {
		return errors.New("its brackets nest too deeply for a path file")
	}
	if len(data) > maxPathFileBytes {
		return fmt.Errorf("it is over the limit of %d kB for a path file", maxPathFileBytes>>10)
	}
	return nil
}

func luaLiteral(value any) string {
	var items []string
	switch v := value.(type) {
	case bool, int64:
		return fmt.Sprint(v)
	case float64:
		if math.IsNaN(v) || math.IsInf(v, 0) {
			return "0/0"
		}
		return fmt.Sprint(v)
	case map[string]any:
		for _, name := range slices.Sorted(maps.Keys(v)) {
			items = append(items, "["+luaLiteral(name)+"]="+luaLiteral(v[name]))
		}
	case []map[string]any:
		for _, item := range v {
			items = append(items, luaLiteral(item))
		}
	case []any:
		for _, item := range v {
			items = append(items, luaLiteral(item))
		}
	default:
		var text strings.Builder
		for _, char := range fmt.Append(nil, v) {
			fmt.Fprintf(&text, `\%03d`, char)
		}
		return `"` + text.String() + `"`
	}
	return "{" + strings.Join(items, ",") + "}"
}
