package bench

import (
	"errors"
	"fmt"
	"image"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"time"

	"github.com/perilune-engine/perilune/internal/pngfile"
	"github.com/perilune-engine/perilune/net/remote"
	"github.com/perilune-engine/perilune/net/scene"
)

const mapScript = `define.terrain("tiled:map", { file = "map.tmx", scale = 3 })
define.entity("tiled:map", { terrain = "tiled:map" })
define.game("tiled:game", { run = function() spawn("tiled:map") end })`

// tiledMaps times Tiled's maps: the loading of a large one, a frame of that, and a save of an ordinary one.
func tiledMaps(s Setup) (met bool, _ error) {
	loads, loadErr := mapLoads(s)
	draws, drawErr := mapFrames(s)
	saves, saveErr := mapSaves(s)
	return loads && draws && saves, errors.Join(loadErr, drawErr, saveErr)
}

// mapFile returns a map of four layers as CSV, whose tiles are chosen at random among 1,024. Its last layer is solid.
// The number of an edit is its parallax origin.
func mapFile(columns, rows, edit int) []byte {
	random := rand.New(rand.NewPCG(uint64(edit), 0))
	file := fmt.Appendf(nil, `<map orientation="orthogonal" width="%d" height="%d" tilewidth="16" tileheight="16"
parallaxoriginx="%d"><tileset firstgid="1" name="t" tilewidth="16" tileheight="16"><image source="t.png"/></tileset>`,
		columns, rows, edit)
	for layer := range 4 {
		file = fmt.Appendf(file, `<layer width="%d" height="%d"><properties><property name="solid" value="%v"/></properties>
<data encoding="csv">`, columns, rows, layer == 3)
		for range columns * rows {
			file = append(strconv.AppendInt(file, random.Int64N(1025), 10), ',')
		}
		file = append(file[:len(file)-1], "</data></layer>"...)
	}
	return append(file, "</map>"...)
}

func writeMapMod(mods string, file []byte) error {
	return errors.Join(
		writeMod(mods, "tiled", mapScript),
		os.WriteFile(filepath.Join(mods, "tiled", "t.png"), pngfile.Encode(image.NewGray(image.Rect(0, 0, 512, 512))), 0o644),
		os.WriteFile(filepath.Join(mods, "tiled", "map.tmx"), file, 0o644))
}

// mapLoads times a whole run of sim for one tick.
func mapLoads(s Setup) (met bool, _ error) {
	const side, mostSeconds = 1000, 1
	mods, err := os.MkdirTemp("", "perilune-bench")
	if err != nil {
		return false, err
	}
	defer os.RemoveAll(mods)
	file := mapFile(side, side, 0)
	if err := writeMapMod(mods, file); err != nil {
		return false, err
	}
	var took []float64
	for range s.Rounds {
		began := time.Now()
		output, err := exec.Command(s.Dev, "sim", "--mods", mods, "--game", "tiled:game", "--ticks", "1").CombinedOutput()
		if err != nil {
			return false, fmt.Errorf("%w: %s", err, output)
		}
		took = append(took, time.Since(began).Seconds())
	}
	met = median(took) <= mostSeconds
	fmt.Fprintf(s.Out, "maps: %d × %[1]d tiles in four layers, %d MB, load in %.2f s, and %.2f at most (target: %d) %s\n",
		side, len(file)>>20, median(took), slices.Max(took), mostSeconds, verdict(met))
	return met, nil
}

var frameTimes = regexp.MustCompile(`(?s)/50\S*\s+\d+\s+(\d+) ns/op.*/1000\S*\s+\d+\s+(\d+) ns/op`)

// mapFrames runs a benchmark of the client's, which tools may not link.
func mapFrames(s Setup) (met bool, _ error) {
	const noise = 1.05
	var ratios, times []float64
	for range s.Rounds {
		output, err := exec.Command("go", "test", "-run=^$", "-bench=MapFrame", "./client/internal/render").CombinedOutput()
		found := frameTimes.FindSubmatch(output)
		if err != nil || found == nil {
			return false, fmt.Errorf("the frames were not timed: %s", output)
		}
		small, _ := strconv.ParseFloat(string(found[1]), 64) // the pattern has checked both
		large, _ := strconv.ParseFloat(string(found[2]), 64)
		ratios, times = append(ratios, large/small), append(times, large/1e6)
	}
	met = median(ratios) <= noise
	fmt.Fprintf(s.Out, "a frame of it takes %.2f ms: %.2f times one of 50 × 50 (target: at most %.2f) %s\n",
		median(times), median(ratios), noise, verdict(met))
	return met, nil
}

func mapSaves(s Setup) (met bool, _ error) {
	const columns, rows = 200, 100
	took, err := s.timeSaves(saving{
		flags: []string{"--game", "tiled:game"},
		write: func(mods string, edit int) error {
			if edit == 0 {
				return writeMapMod(mods, mapFile(columns, rows, edit))
			}
			return os.WriteFile(filepath.Join(mods, "tiled", "map.tmx"), mapFile(columns, rows, edit), 0o644)
		},
		// A player takes a catalog only once all of its assets have come.
		isShown: func(p *remote.Session, edit int) bool {
			return slices.ContainsFunc(p.Catalog().Terrains, func(tiles scene.TileMap) bool {
				return tiles.Art != nil && tiles.Art.ParallaxOrigin.X == float64(edit)
			})
		},
	})
	if err != nil {
		return false, err
	}
	met = slices.Max(took) < reloadWithinMS
	fmt.Fprintf(s.Out, "a save of %d × %d reached both players in %.0f ms, and %.0f at most (target: %d) %s\n",
		columns, rows, median(took), slices.Max(took), reloadWithinMS, verdict(met))
	return met, nil
}
