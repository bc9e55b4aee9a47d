package render

import (
	"errors"

	"github.com/perilune-engine/perilune/client/internal/canvas"
	"github.com/perilune-engine/perilune/internal/fontfile"
	"github.com/perilune-engine/perilune/net/scene"
)

// maxFontFiles is the most that are opened for one catalog.
const maxFontFiles = 64

// fonts is those of a catalog.
type fonts struct {
	byRef     scene.List[*fontfile.Font] // nil for one that cannot be used
	files     map[string]*fontfile.Font  // by hash
	earlier   map[string]*fontfile.Font  // of the catalog before
	typefaces canvas.Typefaces
}

// begin starts on another catalog.
func (f *fonts) begin() { f.byRef, f.files, f.earlier = nil, nil, f.files }

func (l *Library) loadFont(font *scene.Font) *fontfile.Font {
	f, hash := &l.fonts, l.hash(font.Asset)
	file, isKnown := f.files[hash]
	if isKnown || font.Asset == 0 {
		return file
	}
	if len(f.files) == maxFontFiles {
		l.warn(font.ID, errors.New("there are too many fonts"))
		return nil
	}
	file = f.earlier[hash]
	if file == nil {
		var err error
		file, err = fontfile.Open(l.asset(font.Asset))
		l.warn(font.ID, err)
	}
	if f.files == nil {
		f.files = map[string]*fontfile.Font{}
	}
	f.files[hash] = file
	return file
}

// InFont returns a style of the client's in one of the catalog's fonts, at a factor on its size.
// For a font that cannot be used, the client's is scaled by that factor. Ref 0 leaves the style as it is.
func (l *Library) InFont(style canvas.Style, ref scene.Ref, scale float64) canvas.Style {
	file := l.fonts.byRef.At(ref)
	switch {
	case ref == 0:
	case file == nil || *file == nil:
		style.Scale *= scale
	default:
		sized := l.fonts.typefaces.Style(*file, l.catalog.Fonts.At(ref).Size*scale, style.Font)
		style.Font, style.Scale = sized.Font, sized.Scale
	}
	return style
}
