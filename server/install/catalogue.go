package install

// Writing an index, and its page, for a folder of zips.

import (
	"bytes"
	"cmp"
	_ "embed" // for the page
	"errors"
	"fmt"
	"html/template"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/perilune-engine/perilune/engine"
	"github.com/perilune-engine/perilune/internal/modfile"
	"github.com/perilune-engine/perilune/internal/pngfile"
)

const (
	pageName = "index.html"
	// pageMark is in every page that this writes, and so may write over.
	pageMark      = `<meta name="generator" content="perilune-dev index">`
	pictureFolder = "pictures"
)

//go:embed catalogue.html
var pageSource string

var page = template.Must(template.New("").Funcs(template.FuncMap{
	"size":   Size,
	"isLink": isLink,
}).Parse(pageSource))

// Size returns a number of bytes in words.
func Size(bytes int64) string {
	if bytes < 1e6 {
		return fmt.Sprint((bytes+999)/1000, " kB")
	}
	return fmt.Sprintf("%.1f MB", float64(bytes)/1e6)
}

// WriteIndex writes nothing unless every zip in a folder is a mod. It returns what it has listed.
func WriteIndex(folder string) ([]Release, error) {
	entries, err := os.ReadDir(folder)
	if err != nil {
		return nil, err
	}
	if err := checkOurs(folder); err != nil {
		return nil, err
	}
	files := modfile.Files{}
	var listed []*candidate
	for _, entry := range entries {
		name := entry.Name()
		if entry.IsDir() || name[0] == '.' || !strings.EqualFold(filepath.Ext(name), ".zip") {
			continue
		}
		release, err := readRelease(filepath.Join(folder, name), files)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		twin := slices.IndexFunc(listed, func(c *candidate) bool { return c.String() == release.String() })
		if twin >= 0 {
			return nil, fmt.Errorf("%s and %s are both %s: remove one", listed[twin].File, name, &release)
		}
		listed = append(listed, newCandidate(release))
	}
	slices.SortFunc(listed, func(a, b *candidate) int { return cmp.Or(cmp.Compare(a.ID, b.ID), bestFirst(a, b)) })
	var releases []Release
	for _, c := range listed {
		releases = append(releases, c.Release)
	}
	files[IndexName] = EncodeIndex(releases)
	if files[pageName], err = renderPage(releases); err != nil {
		return nil, err
	}
	return releases, files.Write(folder)
}

// checkOurs fails if someone else's file has the name of the page or of the index.
func checkOurs(folder string) error {
	for name, mark := range map[string]string{pageName: pageMark, IndexName: `"mods"`} {
		path := filepath.Join(folder, name)
		old, err := os.ReadFile(path)
		if !errors.Is(err, fs.ErrNotExist) && len(old) > 0 && !bytes.Contains(old, []byte(mark)) {
			return fmt.Errorf("%s was not written by this command: move it away, or use a folder of its own", path)
		}
	}
	return nil
}

// readRelease adds the mod's picture to some files.
func readRelease(path string, files modfile.Files) (Release, error) {
	m, err := engine.DescribeMod(path)
	if err != nil {
		return Release{}, err
	}
	packed, packedErr := os.ReadFile(path)
	contents, contentsErr := modfile.ReadPath(m.Path)
	if err := errors.Join(packedErr, contentsErr); err != nil {
		return Release{}, err
	}
	release := NewRelease(m, packed)
	release.File = (&url.URL{Path: filepath.Base(path)}).String()
	for _, name := range []string{"screenshot.png", "icon.png"} {
		if _, err := pngfile.Size(contents[name]); err == nil {
			release.Picture = fmt.Sprintf("%s/%s-%s.png", pictureFolder, m.ID, m.Version)
			files[release.Picture] = contents[name]
			break
		}
	}
	return release, nil
}

// renderPage takes releases that are in order of id, with the best version first.
func renderPage(releases []Release) ([]byte, error) {
	var byMod [][]Release
	for i, release := range releases {
		if i == 0 || releases[i-1].ID != release.ID {
			byMod = append(byMod, nil)
		}
		byMod[len(byMod)-1] = append(byMod[len(byMod)-1], release)
	}
	var out bytes.Buffer
	err := page.Execute(&out, byMod)
	return out.Bytes(), err
}
