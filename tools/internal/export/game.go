package export

// Which mods an export holds.

import (
	"cmp"
	"fmt"
	"io/fs"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/perilune-engine/perilune/engine"
	"github.com/perilune-engine/perilune/internal/brand"
	"github.com/perilune-engine/perilune/internal/modfile"
	"github.com/perilune-engine/perilune/internal/program"
	"github.com/perilune-engine/perilune/net/scene"
	"github.com/perilune-engine/perilune/scripts"
)

const campaignMod = "base"

// game is all of an export that is the same for every system.
type game struct {
	brand  brand.Brand
	mods   []engine.Mod
	files  map[string]modfile.Files // by the mod's id
	packed []byte                   // all of those, as one zip
}

func gather(r Request) (_ *game, err error) {
	id := r.Game
	if id == "" {
		if id, err = onlyGame(r.Library, r.Mod); err != nil {
			return nil, err
		}
	}
	g := &game{files: map[string]modfile.Files{}}
	gameMod, _, _ := strings.Cut(id, ":")
	if _, found := r.Library.Mod(gameMod); !found {
		return nil, fmt.Errorf("there is no game %q: its id is written mod:name, such as %s:game", id, r.Mod.ID)
	}
	for _, needed := range []string{r.Mod.ID, gameMod} {
		if err := g.add(r.Library, needed); err != nil {
			return nil, err
		}
	}
	g.pack()
	info, err := g.verify(id, r.Mod.ID)
	if err != nil {
		return nil, err
	}
	g.brand, err = g.newBrand(r, info)
	return g, err
}

// onlyGame returns the game that a mod defines, or else the one that it extends.
func onlyGame(library *engine.Library, m engine.Mod) (string, error) {
	infos, _ := library.Games(engine.DefaultLimits()) // the faults of other mods do not matter
	var own, extended []string
	for _, info := range infos {
		if strings.HasPrefix(info.ID, m.ID+":") {
			own = append(own, info.ID)
		} else if slices.Contains(library.ListForGame(info.ID).IDs(), m.ID) {
			extended = append(extended, info.ID)
		}
	}
	if len(own) == 0 {
		own = extended
	}
	if len(own) != 1 {
		return "", fmt.Errorf("name the game with --game: mod %s is in %s", m.ID, cmp.Or(strings.Join(own, ", "), "none"))
	}
	return own[0], nil
}

// add adds a mod and what it depends on. What is optional is not needed.
func (g *game) add(library *engine.Library, id string) (err error) {
	m, found := library.Mod(id)
	if g.files[id] != nil || !found { // verify says what is missing
		return nil
	}
	if m.BuiltIn {
		g.files[id], err = modfile.Read(scripts.Base)
	} else {
		g.files[id], err = modfile.ReadPath(m.Path)
	}
	if err != nil {
		return fmt.Errorf("cannot read mod %s: %w", id, err)
	}
	g.mods = append(g.mods, m)
	for _, needed := range slices.Sorted(maps.Keys(m.Depends)) {
		if err := g.add(library, needed); err != nil {
			return err
		}
	}
	return nil
}

func (g *game) pack() {
	all := modfile.Files{}
	for id, files := range g.files {
		all.Add(id, files)
	}
	g.packed = modfile.Zip(all)
}

// verify loads the game from the very bytes that are exported. This time it checks every picture and sound,
// which the exported game then need not.
func (g *game) verify(id, exported string) (info scene.GameInfo, _ error) {
	packed, err := engine.OpenExport(g.packed)
	if err != nil {
		return info, err
	}
	library, err := engine.OpenLibrary(struct{ fs.FS }{packed}, "", nil)
	if err != nil {
		return info, err
	}
	infos, faults := library.Games(engine.DefaultLimits())
	for _, m := range g.mods {
		if m.ID != campaignMod {
			faults = append(faults, library.Check(m.ID)...)
		}
	}
	if len(faults) > 0 {
		return info, fmt.Errorf("the game would not load: %w", faults[0])
	}
	var ids []string
	for _, info := range infos {
		ids = append(ids, info.ID)
	}
	i := slices.Index(ids, id)
	switch {
	case i < 0:
		return info, fmt.Errorf("there is no game %q, but there is: %s", id, cmp.Or(strings.Join(ids, ", "), "none"))
	case !slices.Contains(library.ListForGame(id).IDs(), exported):
		return info, fmt.Errorf("%s does not load mod %s: add that game to extends in its mod.toml", id, exported)
	}
	return infos[i], nil
}

var (
	// licenceName takes only text, since a game may well have a credits-theme.ogg.
	licenceName = regexp.MustCompile(
		`(?i)(^|[-_./])((un)?licen[cs]es?|copying|notices?|credits|ofl)(([-_./].*)?\.(txt|md|rst)|([-_][^./]*)?)$`)
	// variantName is of the likes of COPYING.LESSER and LICENSE-APACHE-2.0.
	variantName = regexp.MustCompile(`(^|/)(LICEN[CS]E|COPYING)[-_.][-_.A-Z0-9]+$`)
)

// licences returns the terms of the mods, followed by those of the programs.
func (g *game) licences(ours []byte) []byte {
	var text strings.Builder
	for _, m := range g.mods {
		if m.BuiltIn { // it is part of Perilune
			continue
		}
		fmt.Fprintf(&text, "======== %s %s (the mod %s)\n\n", m.Name, m.Version, m.ID)
		authors := strings.Join(m.Authors, ", ")
		for _, line := range [][2]string{{"By", authors}, {"Licence:", m.License}, {"See", m.Homepage}} {
			if line[1] != "" {
				fmt.Fprintln(&text, line[0], line[1])
			}
		}
		for _, name := range slices.Sorted(maps.Keys(g.files[m.ID])) {
			if licenceName.MatchString(name) || variantName.MatchString(name) {
				fmt.Fprintf(&text, "\n-------- %s\n\n%s\n", name, modfile.Text(g.files[m.ID][name]))
			}
		}
		text.WriteString("\n")
	}
	return append([]byte(program.Printable(text.String())), ours...)
}
