package sound

import (
	"io/fs"
	"math"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/perilune-engine/perilune/internal/pcm"
	"github.com/perilune-engine/perilune/tools/assetgen/internal/sound/synth"
)

const regenerate = "run go run ./tools/assetgen/cmd/perilune-sound"

func readCommitted(t *testing.T, file string) []byte {
	t.Helper()
	data, err := os.ReadFile(path.Join("../../../..", file))
	if err != nil {
		t.Fatal(err)
	}
	return data
}

// decodeCommitted also checks the format and the length.
func decodeCommitted(t *testing.T, file string, channels, frames int) []float32 {
	t.Helper()
	stream, err := pcm.Open(readCommitted(t, file))
	if err != nil {
		t.Fatal(err)
	}
	if want := (pcm.Format{Rate: synth.Rate, Channels: channels, Frames: int64(frames)}); stream.Format != want {
		t.Fatalf("it is %+v, want %+v; %s", stream.Format, want, regenerate)
	}
	samples := make([]float32, channels*frames)
	if _, err := stream.Read(samples); err != nil {
		t.Fatal(err)
	}
	return samples
}

func TestCommittedEffectsMatchTheirRecipes(t *testing.T) {
	const tolerance = 0.001 // processors round differently
	for file, recipe := range recipes() {
		t.Run(path.Base(file), func(t *testing.T) {
			want := recipe.Render()
			for i, got := range decodeCommitted(t, file, 1, len(want)) {
				if !(math.Abs(float64(got)-want[i]) <= tolerance) {
					t.Fatalf("sample %d is %v, want %v; %s", i, got, want[i], regenerate)
				}
			}
		})
	}
}

func TestCommittedMusicFitsItsScore(t *testing.T) {
	const shortestLoop, highestPeak, largestSeamStep = 45 * synth.Rate, 0.95, 0.06
	for file, piece := range pieces() {
		t.Run(path.Base(file), func(t *testing.T) {
			if err := piece.Check(); err != nil {
				t.Fatal(err)
			}
			if piece.Loops && piece.Samples() < shortestLoop {
				t.Errorf("the loop lasts only %d s", piece.Samples()/synth.Rate)
			}
			samples := decodeCommitted(t, file, 2, piece.Samples())
			if peak := max(slices.Max(samples), -slices.Min(samples)); peak > highestPeak || peak < highestPeak/2 {
				t.Errorf("it peaks at %v", peak)
			}
			for side, last := range samples[len(samples)-2:] {
				if step := math.Abs(float64(samples[side] - last)); step > largestSeamStep {
					t.Errorf("a step of %v from its end to its start", step)
				}
			}
		})
	}
}

func TestDefinitionsNameExactlyTheGeneratedFiles(t *testing.T) {
	var generated, defined []string
	for _, asset := range Assets() {
		if file, inMod := strings.CutPrefix(asset.Path, "scripts/"); inMod {
			generated = append(generated, "base:"+asset.Name()+" "+file)
		}
	}
	definition := regexp.MustCompile(`define\.\w+\("(.+?)", \{ file = "(.+?)"`)
	stages, err := fs.Glob(os.DirFS("../../../.."), "scripts/stages/*/audio.lua")
	if err != nil {
		t.Fatal(err)
	}
	for _, file := range append(stages, "scripts/audio.lua") {
		for _, match := range definition.FindAllStringSubmatch(string(readCommitted(t, file)), -1) {
			defined = append(defined, match[1]+" "+match[2])
		}
	}
	slices.Sort(generated)
	slices.Sort(defined)
	if diff := cmp.Diff(generated, defined); diff != "" {
		t.Errorf("-generated +defined:\n%s", diff)
	}
}
