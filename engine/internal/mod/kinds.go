package mod

// Which files are read. Those of other tools are read only for a mod whose scripts speak of any: many mods keep their
// sources and notes beside them, and those must not count towards their size, or start new boards when they change.

import (
	"bytes"
	"fmt"
	"image"
	"io"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/perilune-engine/perilune/internal/aseprite"
	"github.com/perilune-engine/perilune/internal/pcm"
	"github.com/perilune-engine/perilune/internal/pngfile"
)

// The extensions of kinds of file.
var (
	MapFiles      = []string{".tmx", ".tmj"}
	AsepriteFiles = []string{".aseprite", ".ase"}
	FontFiles     = []string{".ttf", ".otf"}
	TextFiles     = []string{".txt", ".json", ".toml", ".csv", ".tsv", ".xml"}

	mapParts    = []string{".tsx", ".tsj", ".tx", ".tj", mapProject}
	otherImages = []string{".jpg", ".jpeg", ".gif", ".bmp"}

	alwaysRead = append([]string{".lua", ".toml", ".png"}, pcm.Extensions...)
	named      = slices.Concat(MapFiles, AsepriteFiles, FontFiles)
	otherFiles = slices.Concat(named, TextFiles, mapParts, otherImages)
)

const mapProject = ".tiled-project"

// IsOfKind tells whether a file's name has one of some extensions, in any letter case.
func IsOfKind(name string, extensions []string) bool {
	return slices.Contains(extensions, strings.ToLower(path.Ext(name)))
}

// speaksOfOtherFiles tells whether a script calls a function of asset, or has a string that ends as a map, an
// Aseprite file or a font does. A wrong guess cannot let a change past the hash: where it is false, none is read.
func speaksOfOtherFiles(script []byte) bool {
	for at := 0; ; at++ {
		next := bytes.IndexByte(script[at:], '.')
		if next < 0 {
			return false
		}
		at += next
		end := at + 1
		for end < len(script) && script[end]|0x20 >= 'a' && script[end]|0x20 <= 'z' {
			end++
		}
		word := script[at:end]
		if bytes.HasSuffix(script[:at], []byte("asset")) && slices.Contains(assetFunctions, string(word)) {
			return true
		}
		endsString := end < len(script) && (script[end] == '"' || script[end] == '\'' || script[end] == ']')
		if endsString && IsOfKind(string(word), named) {
			return true
		}
	}
}

var assetFunctions = []string{".text", ".table", ".map"}

func usesOtherFiles(files []rawFile, folder string) bool {
	return slices.ContainsFunc(files, func(file rawFile) bool {
		return strings.HasPrefix(file.name, folder) && isScript(file.name) && speaksOfOtherFiles(file.data)
	})
}

func (m *Mod) whyUnread(name string) error {
	return fmt.Errorf("%q is not read, since no script of mod %s has asset.text, asset.table, asset.map, "+
		"or a name that ends in one of %s", name, m.ID, strings.Join(named, " "))
}

// Text returns one of the TextFiles.
func (m *Mod) Text(name string) ([]byte, error) {
	if !IsOfKind(name, TextFiles) {
		return nil, fmt.Errorf("%.200q is not a file of text: those end in one of %s", name, strings.Join(TextFiles, " "))
	}
	if !m.usesOtherFiles {
		return nil, m.whyUnread(name)
	}
	file, err := m.File(name)
	if err != nil {
		return nil, err
	}
	return file.Data, nil
}

// Maps yields the paths of the mod's map files, in any order.
func (m *Mod) Maps(yield func(string) bool) {
	for name := range m.files {
		if IsOfKind(name, MapFiles) && !yield(name) {
			return
		}
	}
}

// MapProjects returns the paths of the mod's projects of Tiled, in order.
func (m *Mod) MapProjects() []string {
	isOther := func(name string) bool { return !IsOfKind(name, []string{mapProject}) }
	return slices.Sorted(slices.Values(slices.DeleteFunc(slices.Collect(maps.Keys(m.files)), isOther)))
}

// hashOther writes what a match can learn from a file that is no script: all of a text, and of a picture, the
// timing of its animations, or the size by which a map divides it.
func hashOther(hash io.Writer, name string, file *File) {
	switch {
	case IsOfKind(name, AsepriteFiles):
		timing, _ := aseprite.DecodeTiming(file.Data) // one that is damaged does not load
		fmt.Fprintf(hash, "%q %#v\n", name, timing)
	case IsOfKind(name, otherImages):
		config, _, _ := image.DecodeConfig(bytes.NewReader(file.Data))
		fmt.Fprintf(hash, "%q %d %d\n", name, config.Width, config.Height)
	case IsOfKind(name, []string{".png"}):
		size, _ := pngfile.Size(file.Data)
		fmt.Fprintf(hash, "%q %d %d\n", name, size.X, size.Y)
	case IsOfKind(name, otherFiles) && !IsOfKind(name, FontFiles):
		hashText(hash, name, file)
	}
}

func hashText(hash io.Writer, name string, file *File) {
	if file.err != nil {
		fmt.Fprintf(hash, "%q unreadable: %q\n", name, file.err)
		return
	}
	text := WithLF(file.Data)
	fmt.Fprintf(hash, "%q %d\n%s", name, len(text), text)
}
