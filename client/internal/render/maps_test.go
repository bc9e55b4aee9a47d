package render

import (
	"bytes"
	"compress/gzip"
	"compress/zlib"
	"encoding/base64"
	"encoding/binary"
	"errors"
	"fmt"
	"image"
	"image/color"
	"io"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/klauspost/compress/zstd"

	"github.com/perilune-engine/perilune/client/internal/canvas"
	"github.com/perilune-engine/perilune/internal/pngfile"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

// markers is the objects that are neither tiles nor templates, which the editor draws and a game does not.
var markers = regexp.MustCompile(`<object( id="\d+"( name="[^"]*")?( type="[^"]*")?) x=`)

// copyExamples copies those of Debian's package, which compresses the larger.
func copyExamples(t *testing.T) string {
	t.Helper()
	if runtime.GOOS != "linux" {
		t.Skip("Tiled's examples are taken from Debian's package")
	}
	examples, folder := os.DirFS("/usr/share/doc/tiled/examples"), t.TempDir()
	must(t, fs.WalkDir(examples, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return errors.Join(err, os.MkdirAll(filepath.Join(folder, name), 0o755))
		}
		data, err := fs.ReadFile(examples, name)
		name, isPacked := strings.CutSuffix(name, ".gz")
		if isPacked {
			unpacked, failure := gzip.NewReader(bytes.NewReader(data))
			must(t, failure)
			data, err = io.ReadAll(unpacked)
		}
		if strings.HasSuffix(name, ".tmx") {
			data = markers.ReplaceAll(data, []byte(`<object visible="0"$1 x=`))
		}
		return errors.Join(err, os.WriteFile(filepath.Join(folder, name), data, 0o644))
	}))
	return folder
}

func TestTiledsExamplesAreDrawnAsTiledDrawsThem(t *testing.T) {
	folder := copyExamples(t)
	for file, c := range map[string]comparison{
		"desert.tmx":                      {},
		"sewers.tmx":                      {levels: 2},
		"sewer_automap/sewers.tmx":        {levels: 2},
		"perspective_walls.tmx":           {levels: 1},
		"rpg/island.tmx":                  {milliseconds: 1600, levels: 1},
		"orthogonal-outside.tmx":          {levels: 1, astray: 0.002},
		"sticker-knight/map/sandbox.tmx":  {levels: 4, astray: 0.002, hasTemplates: true},
		"sticker-knight/map/sandbox2.tmx": {levels: 4, hasTemplates: true},
	} {
		c.check(t, folder, file, c.rasterize(t, filepath.Join(folder, file)))
	}
}

// noise is a picture in which no two tiles are alike, however they are flipped. Some of it is magenta, or clear.
func noise(seed uint64, width, height int) []byte {
	random, picture := rand.New(rand.NewPCG(seed, 0)), image.NewNRGBA(image.Rect(0, 0, width, height))
	for i := range width * height {
		c := color.NRGBA{uint8(random.Uint32()), uint8(random.Uint32()), uint8(random.Uint32()), 0xFF}
		picture.SetNRGBA(i%width, i/width, [...]color.NRGBA{c, c, c, c, {}, {0xFF, 0, 0xFF, 0xFF}}[random.IntN(6)])
	}
	return pngfile.Encode(picture)
}

// The numbers of these tilesets' tiles run from 1 to 12, from 13 to 16, from 17 to 18, and then on from 20.
const tilesets = `
 <tileset firstgid="1" name="spaced" tilewidth="8" tileheight="6" spacing="2" margin="3">
  <image source="art/spaced.png" trans="ff00ff" width="44" height="28"/>
  <tile id="1"><animation><frame tileid="5" duration="100"/><frame tileid="9" duration="350"/></animation></tile>
 </tileset>
 <tileset firstgid="13" source="sets/tall.tsx"/>
 <tileset firstgid="17" name="loose" tilewidth="14" tileheight="10" tilecount="2" columns="0" objectalignment="center">
  <tile id="0"><image source="art/a.png" width="14" height="4"/></tile>
  <tile id="1"><image source="art/b.png" width="6" height="10"/></tile>
 </tileset>
 <tileset firstgid="20" name="long" tilewidth="8" tileheight="6" spacing="1">
  <image source="art/long.png" width="17" height="4899"/>
 </tileset>`

var mapParts = map[string][]byte{
	"art/spaced.png": noise(1, 44, 28), "art/tall.png": noise(2, 20, 28), "art/a.png": noise(3, 14, 4),
	"art/b.png": noise(4, 6, 10), "art/long.png": noise(5, 17, 4899),
	"sets/tall.tsx": []byte(`<tileset name="tall" tilewidth="10" tileheight="14">
		<tileoffset x="-3" y="2"/><image source="../art/tall.png" width="20" height="28"/></tileset>`),
	"sets/post.tx": []byte(`<template><tileset firstgid="5" source="tall.tsx"/>
		<object gid="2147483654" width="20" height="28"/></template>`),
}

func writeMap(t testing.TB, attributes, layers string) (folder string) {
	t.Helper()
	folder = t.TempDir()
	write := func(name string, data []byte) {
		path := filepath.Join(folder, name)
		must(t, errors.Join(os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path, data, 0o644)))
	}
	for name, data := range mapParts {
		write(name, data)
	}
	write("map.tmx", fmt.Appendf(nil, `<map orientation="orthogonal" tilewidth="8" tileheight="6" %s>%s%s</map>`,
		attributes, tilesets, layers))
	return folder
}

// randomTiles returns cells with tiles of every tileset, in every flip.
func randomTiles(seed uint64, count int) (gids []uint32) {
	random := rand.New(rand.NewPCG(seed, 1))
	for range count {
		gid := [...]uint32{0, 1 + random.Uint32N(18), 1 + random.Uint32N(18), 20 + random.Uint32N(1400)}[random.IntN(4)]
		gids = append(gids, gid|min(gid, 1)*random.Uint32N(8)<<29)
	}
	return gids
}

// encode takes "xml", "csv", "base64" or a compression, and returns the attributes and the contents of a data element.
func encode(t testing.TB, format string, gids []uint32) (attributes, contents string) {
	t.Helper()
	list := strings.Fields(strings.Trim(fmt.Sprint(gids), "[]"))
	var packed bytes.Buffer
	var stream io.WriteCloser
	switch format {
	case "xml":
		return "", `<tile gid="` + strings.Join(list, `"/><tile gid="`) + `"/>`
	case "csv":
		return `encoding="csv"`, strings.Join(list, ",\n")
	case "base64":
		must(t, binary.Write(&packed, binary.LittleEndian, gids))
		return `encoding="base64"`, base64.StdEncoding.EncodeToString(packed.Bytes())
	case "gzip":
		stream = gzip.NewWriter(&packed)
	case "zlib":
		stream = zlib.NewWriter(&packed)
	default:
		stream, _ = zstd.NewWriter(&packed) // it has no option to be wrong
	}
	must(t, errors.Join(binary.Write(stream, binary.LittleEndian, gids), stream.Close()))
	return fmt.Sprintf(`encoding="base64" compression=%q`, format), base64.StdEncoding.EncodeToString(packed.Bytes())
}

func tileLayer(t testing.TB, format string, seed uint64, attributes string) string {
	t.Helper()
	how, contents := encode(t, format, randomTiles(seed, 20*15))
	return fmt.Sprintf(`<layer width="20" height="15" %s><data %s>%s</data></layer>`, attributes, how, contents)
}

// checkBothFormats also has Tiled save the map, and its tileset and template, as JSON.
func (c comparison) checkBothFormats(t *testing.T, folder string) {
	t.Helper()
	in := func(name string) string { return filepath.Join(folder, name) }
	theirs := c.rasterize(t, in("map.tmx"))
	c.check(t, folder, "map.tmx", theirs)
	runTiled(t, "tiled", "--export-map", "json", in("map.tmx"), in("map.tmj"))
	runTiled(t, "tiled", "--export-tileset", "json", in("sets/tall.tsx"), in("sets/tall.tsj"))
	saved, err := os.ReadFile(in("map.tmj"))
	must(t, err)
	saved = []byte(strings.NewReplacer("tall.tsx", "tall.tsj", "post.tx", "post.tj").Replace(string(saved)))
	must(t, os.WriteFile(in("map.tmj"), saved, 0o644))
	must(t, os.WriteFile(in("sets/post.tj"), []byte(`{"type": "template", "tileset": {"firstgid": 5, "source": "tall.tsj"},
		"object": {"gid": 2147483654, "width": 20, "height": 28}}`), 0o644))
	c.check(t, folder, "map.tmj", theirs)
}

func TestEveryEncodingAndOrderIsDrawnAsTiledDrawsIt(t *testing.T) {
	orders := []string{"right-down", "right-up", "left-down", "left-up"}
	for i, format := range []string{"xml", "csv", "base64", "gzip", "zlib", "zstd"} {
		t.Run(format, func(t *testing.T) {
			t.Parallel()
			attributes := fmt.Sprintf(`width="20" height="15" renderorder=%q`, orders[i%len(orders)])
			folder := writeMap(t, attributes, tileLayer(t, format, 1, "")+tileLayer(t, format, 2, ""))
			comparison{milliseconds: 130 * i}.checkBothFormats(t, folder)
		})
	}
}

func TestAnInfiniteMapIsDrawnAsTiledDrawsIt(t *testing.T) {
	for _, format := range []string{"xml", "csv", "zlib"} {
		var how, chunks string
		for i, corner := range []image.Point{{-32, -16}, {0, 0}, {16, -16}} {
			attributes, contents := encode(t, format, randomTiles(uint64(i), 16*16))
			how = attributes
			chunks += fmt.Sprintf(`<chunk x="%d" y="%d" width="16" height="16">%s</chunk>`, corner.X, corner.Y, contents)
		}
		folder := writeMap(t, `width="5" height="5" infinite="1"`, fmt.Sprintf(`
			<layer name="l" width="5" height="5"><data %s>%s</data></layer>
			<objectgroup>
				<object id="1" gid="3" x="-100" y="40" width="8" height="6"/>
				<object id="2" template="sets/post.tx" x="-60" y="70"/>
				<object id="3" template="sets/post.tx" x="9" y="9" width="10" height="14"/>
			</objectgroup>
			<imagelayer><image source="art/tall.png"/></imagelayer>`, how, chunks))
		comparison{hasTemplates: true}.checkBothFormats(t, folder)
	}
}

func TestLayersGroupsAndObjectsAreDrawnAsTiledDrawsThem(t *testing.T) {
	folder := writeMap(t, `width="20" height="15"`, `
		<imagelayer repeatx="1" repeaty="1" offsetx="5" offsety="2"><image source="art/b.png" trans="ff00ff"/></imagelayer>
		<imagelayer repeatx="1" offsetx="0" offsety="9"><image source="art/a.png"/></imagelayer>
		<group offsetx="-4" offsety="3" opacity="0.8" tintcolor="#ff80c0">`+
		tileLayer(t, "csv", 1, `opacity="0.5" offsetx="-2"`)+`
			<group tintcolor="#c040ff80">`+tileLayer(t, "csv", 2, `offsety="-7"`)+`</group>
			<group visible="0">`+tileLayer(t, "csv", 3, "")+`</group>
		</group>
		<objectgroup offsetx="3">
			<object id="1" gid="14" x="30" y="60" width="30" height="28"/>
			<object id="2" gid="1073741826" x="40" y="50" width="24" height="18"/>
			<object id="3" gid="17" x="90" y="40" width="28" height="8" rotation="90"/>
			<object id="5" gid="4" x="10" y="20" visible="0"/>
		</objectgroup>
		<objectgroup draworder="index" opacity="0.7">
			<object id="6" gid="15" x="100" y="85"/><object id="7" gid="16" x="104" y="80"/>
		</objectgroup>`)
	comparison{corner: image.Pt(6, 4), levels: 3}.checkBothFormats(t, folder)
}

const oneTile = `<layer name=%q width="1" height="1" %s>%s<data encoding="csv">%d</data></layer>`

func TestALayerMovesByItsParallaxFromItsOrigin(t *testing.T) {
	folder := writeMap(t, `width="1" height="1" parallaxoriginx="60" parallaxoriginy="40"`,
		`<group parallaxx="0.5">`+fmt.Sprintf(oneTile, "far", `parallaxx="0.5" parallaxy="0.5"`, "", 1)+`</group>`)
	r, _ := playMod(t, folder, mapScript("map.tmx"))
	// The middle of the screen is 900 and 500 from the origin.
	if got, want := centreOf(r.show(1)[0]), vec(0.75*900+4, 0.5*500+3); got != want {
		t.Errorf("it is at %v, want %v", got, want)
	}
}

func TestLayersLieBehindEntitiesOrInFrontAndShowEdits(t *testing.T) {
	folder := writeMap(t, `width="1" height="1"`,
		fmt.Sprintf(oneTile, "roof", `offsetx="100"`, `<properties><property name="Front" value=""/></properties>`, 1)+
			fmt.Sprintf(oneTile, "floor", `offsetx="200"`, "", 1))
	r, match := playMod(t, folder, `define.terrain("m:map", { file = "map.tmx" })
		define.entity("m:map", { terrain = "m:map" })
		define.entity("m:hero", { shape = { box = { 8, 6 } } })
		define.game("m:game", { run = function()
			spawn("m:hero", { x = 304, y = 3 })
			local map = spawn("m:map")
			wait()
			map:set_tile(101, 1, ".")
			map:set_tile(201, 1, "long:1300")
		end })`)
	places := func() (xs []float64) {
		for _, quad := range r.show(1) {
			xs = append(xs, centreOf(quad).X)
		}
		return xs
	}
	if got := places(); !slices.Equal(got, []float64{204, 304, 104}) {
		t.Errorf("they are drawn in the order %v", got)
	}
	before := r.canvas.Quads[0]
	match.Step()
	if got := places(); !slices.Equal(got, []float64{204, 304}) || r.canvas.Quads[0].Min == before.Min {
		t.Errorf("after the edits they are at %v, with the tile at %v", got, r.canvas.Quads[0].Min)
	}
}

func TestTheBackgroundColourIsBehindEveryLayer(t *testing.T) {
	folder := writeMap(t, `width="1" height="1" backgroundcolor="#336699"`,
		fmt.Sprintf(oneTile, "roof", `offsetx="100"`, `<properties><property name="front"/></properties>`, 1)+
			fmt.Sprintf(oneTile, "pit", `offsetx="200"`, `<properties><property name="layer" value="-5"/></properties>`, 1))
	r, _ := playMod(t, folder, mapScript("map.tmx"))
	var xs []float64
	for _, quad := range r.show(1) {
		xs = append(xs, centreOf(quad).X)
	}
	if !slices.Equal(xs, []float64{4, 204, 104}) {
		t.Errorf("they are drawn in the order %v", xs)
	}
}

// playLargeMap takes the side of a map of four layers, which is shown with cells of 48 × 36 pixels.
func playLargeMap(t testing.TB, side int) *rig {
	t.Helper()
	var layers strings.Builder
	for range 4 {
		how, contents := encode(t, "zlib", slices.Repeat([]uint32{1}, side*side))
		fmt.Fprintf(&layers, `<layer width="%d" height="%[1]d"><data %s>%s</data></layer>`, side, how, contents)
	}
	folder := writeMap(t, fmt.Sprintf(`width="%d" height="%[1]d"`, side), layers.String())
	r, _ := playMod(t, folder, strings.Replace(mapScript("map.tmx"), "{ file", "{ scale = 6, file", 1))
	return r
}

func TestOnlyTheCellsOnTheScreenAreVisited(t *testing.T) {
	r := playLargeMap(t, 1000)
	r.Bodies.Set(1, scene.Body{Path: motion.Path{Origin: vec(-24_000, -18_000)}})
	// A canvas is full once it has been given a quarter of those of one layer, even off the screen.
	if drawn, want := len(r.show(1)), 4*canvas.Width/48*canvas.Height/36; drawn != want {
		t.Errorf("%d tiles are drawn, want %d", drawn, want)
	}
}

// BenchmarkMapFrame is run by the benchmark maps of make bench.
func BenchmarkMapFrame(b *testing.B) {
	for _, side := range []int{50, 1000} {
		r := playLargeMap(b, side)
		b.Run(fmt.Sprint(side), func(b *testing.B) {
			for b.Loop() {
				r.show(1)
			}
		})
	}
}
