// Command perilune-sound regenerates the game's effects and music.
package main

import (
	"fmt"
	"os"
	"slices"

	"github.com/alecthomas/kong"

	"github.com/perilune-engine/perilune/tools/assetgen/internal/sound"
)

type options struct {
	Root  string   `default:"." type:"existingdir" help:"The root of the repository."`
	Names []string `arg:"" optional:"" help:"Write only these, such as stage1 or shot."`
}

// Validate is called by kong.
func (o *options) Validate() error {
	for _, name := range o.Names {
		if !slices.ContainsFunc(sound.Assets(), func(a sound.Asset) bool { return a.Name() == name }) {
			return fmt.Errorf("no effect or piece is called %q", name)
		}
	}
	return nil
}

func (o *options) write() error {
	for _, asset := range sound.Assets() {
		if len(o.Names) > 0 && !slices.Contains(o.Names, asset.Name()) {
			continue
		}
		if err := asset.Write(o.Root); err != nil {
			return err
		}
		fmt.Println(asset.Path)
	}
	return nil
}

func main() {
	var o options
	parser := kong.Must(&o, kong.Name("perilune-sound"), kong.Description("Regenerate the game's effects and music."))
	if _, err := parser.Parse(os.Args[1:]); err != nil {
		parser.Errorf("%v", err)
		os.Exit(2)
	}
	parser.FatalIfErrorf(o.write())
}
