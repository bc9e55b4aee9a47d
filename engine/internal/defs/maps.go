package defs

// Terrain from the Tiled editor's files.

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"github.com/perilune-engine/perilune/engine/internal/level"
	"github.com/perilune-engine/perilune/engine/internal/mod"
	"github.com/perilune-engine/perilune/engine/internal/sandbox"
	"github.com/perilune-engine/perilune/engine/internal/schema"
	"github.com/perilune-engine/perilune/engine/internal/tiled"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

// The price of a map. It is far below the time that one takes, since that is spent once, however many matches play it.
const (
	// MapBytesPerInstruction is the price of reading its files.
	MapBytesPerInstruction  = 16
	cellsPerInstruction     = 8
	collisionPerInstruction = 32
	objectCost              = 10
)

// MapObject is an object of a terrain's map, and what a match makes of it.
type MapObject struct {
	*tiled.Object
	Entity scene.Ref // that its class names, or 0
	Path   string    // the id of the path that it is, or ""
}

func (r *Registry) openMap(mods []*mod.Mod, def *Def) (*level.Source, *mod.Mod, error) {
	m, name := findMod(mods, def, def.Values().String("file"))
	if err := level.CheckName(name); err != nil {
		return nil, nil, fmt.Errorf("file: %w", err)
	}
	source, err := level.Open(m, name)
	if source != nil {
		r.Charge(source.Bytes / MapBytesPerInstruction)
	}
	return source, m, err
}

// entityOfClass takes an id, or the name of one of the entities of a terrain's own mod.
func (s *Set) entityOfClass(terrain *Def, class string) scene.Ref {
	const longest = 200
	if class == "" || len(class) > longest {
		return 0
	}
	return cmp.Or(s.Ref("entity", class), s.Ref("entity", terrain.Sites[0].Mod.ID+":"+class))
}

func (s *Set) addMap(def *Def, v schema.Values) error {
	for _, field := range [...]string{"sprite", "cell", "tiles", "map"} {
		if v.Has(field) {
			return fmt.Errorf("%s: leave it out, since the map comes from a file", field)
		}
	}
	source, m, err := s.openMap(s.mods, def)
	if err != nil {
		return err
	}
	terrain := Terrain{Scale: v.Number("scale")}
	spawned, paths := map[string]bool{}, pathNames(def, source.Map)
	for o := range source.Objects {
		s.Charge(objectCost)
		object := MapObject{Object: o, Entity: s.entityOfClass(def, o.Class)}
		if id := def.ID + "/" + paths[o.ID]; s.Has("path", id) {
			object.Path = id
		}
		if object.Entity != 0 {
			spawned[o.Class] = true
		}
		terrain.Objects = append(terrain.Objects, object)
	}
	if terrain.Level, err = source.Level(m, spawned); err != nil {
		return err
	}
	tiles, err := s.addLevel(def, terrain.Level, terrain.Scale)
	setAt(&s.Catalog.Terrains, def.Ref, tiles)
	setAt(&s.Terrains, def.Ref, terrain)
	return err
}

// addLevel lists a level's assets in the catalog, and returns its record.
func (s *Set) addLevel(def *Def, l *level.Level, scale float64) (scene.TileMap, error) {
	tiles := l.Tiles
	tiles.ID, tiles.Size = def.ID, tiles.Size*scale
	if tiles.Size < 1 || tiles.Size > maxCellSize {
		return tiles, fmt.Errorf("scale: with it, the map's cells are %g pixels across, and must be from 1 to %d",
			tiles.Size, maxCellSize)
	}
	s.Charge((len(tiles.Cells)+l.LayerCells)/cellsPerInstruction + l.Work/collisionPerInstruction)
	s.Charge(len(tiles.Art.Layers) + 2*len(tiles.Art.Tilesets)) // how many assets those share depends on pixels
	if err := s.decodedBy(def).add(decodedSize{cells: len(tiles.Cells), layerCells: l.LayerCells}); err != nil {
		return tiles, err
	}
	refs := []scene.Ref{0}
	for _, asset := range l.Assets {
		ref, err := s.listAsset(def, asset, decodedSize{pixels: asset.Pixels})
		if err != nil {
			return tiles, err
		}
		refs = append(refs, ref)
	}
	art := new(*tiles.Art)
	art.Scale, art.Tilesets, art.Layers = scale, slices.Clone(art.Tilesets), slices.Clone(art.Layers)
	for i := range art.Tilesets {
		art.Tilesets[i].Asset = refs[art.Tilesets[i].Asset]
	}
	for i := range art.Layers {
		layer := &art.Layers[i]
		layer.Cells, layer.Picture = refs[layer.Cells], refs[layer.Picture]
	}
	tiles.Art = art
	return tiles, nil
}

// pathNames returns what follows a terrain's id in that of each of its paths, by object: a name, or else a number.
func pathNames(terrain *Def, m *tiled.Map) map[int]string {
	_, stem, _ := strings.Cut(terrain.ID+"/", ":")
	names, isTaken := map[int]string{}, map[string]bool{}
	for o := range m.Objects {
		if len(o.Points) < 2 || len(o.Points) > motion.MaxKeys/2 || level.Blocks(o) {
			continue
		}
		name := strings.ReplaceAll(o.Name, " ", "_")
		_, err := strconv.Atoi(name)
		if isNumber := err == nil; isNumber || name == "" || isTaken[name] || !validName.MatchString(stem+name) {
			name = strconv.Itoa(o.ID)
		}
		names[o.ID], isTaken[name] = name, true
	}
	return names
}

// DefineMapPaths defines a path for each line of the terrains' maps, as if their kind had built it. It comes before
// Compile, which reports what is wrong with a terrain.
func (r *Registry) DefineMapPaths(mods []*mod.Mod) *mod.Fault {
	for _, def := range r.Kind("terrain").Defs {
		if def.Built || !def.Values().Has("file") || r.CheckShape(def) != nil {
			continue
		}
		def.Built = true
		source, _, err := r.openMap(mods, def)
		if err != nil {
			continue
		}
		site, names := def.Sites[0], pathNames(def, source.Map)
		site.Source = def
		for o := range source.Objects {
			if names[o.ID] == "" {
				continue
			}
			if err := r.defineMapPath(def.ID+"/"+names[o.ID], o, site); err != nil {
				return def.Fault("the path of object %d: %v", o.ID, err)
			}
		}
	}
	return nil
}

// defineMapPath passes over a line that has no length.
func (r *Registry) defineMapPath(id string, o *tiled.Object, site Site) error {
	const usualSpeed, leastSpeed = 100, 0.01
	speed, isGiven := o.Properties.Number("speed")
	if !isGiven {
		speed = usualSpeed
	}
	points := slices.Clone(o.Points)
	loops, isGiven := o.Properties.Flag("loop")
	switch {
	case o.Shape == tiled.Polygon:
		points = append(points, points[0])
		loops = loops || !isGiven
	case loops:
		slices.Reverse(points)
		points = append(slices.Clone(o.Points), points[1:]...)
	}
	for i, point := range points {
		points[i] = o.Place(point).Scale(site.Source.Values().Number("scale"))
	}
	keys := r.keysThrough(slices.Compact(points), max(speed, leastSpeed))
	if keys.Len() < 2 {
		return nil
	}
	isSmooth, _ := o.Properties.Flag("smooth")
	path := r.vm.NewTable()
	path.RawSetString("keys", keys)
	path.RawSetString("loop", lua.LBool(loops))
	path.RawSetString("smooth", lua.LBool(isSmooth))
	return r.Define(r.Kind("path"), id, path, site)
}

func (r *Registry) keysThrough(points []motion.Vec, speed float64) *sandbox.Table {
	keys, time := r.vm.NewTable(), 0.0
	for i, point := range points {
		if i > 0 {
			time += max(point.Sub(points[i-1]).Len()/speed, 2*motion.KeyGap)
		}
		key := r.vm.NewTable()
		key.RawSetNumber("time", time)
		key.RawSetNumber("x", point.X)
		key.RawSetNumber("y", point.Y)
		keys.Append(key)
	}
	return keys
}
