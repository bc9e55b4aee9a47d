// Command perilune-art draws the game's pictures. Run it from the repository's root.
package main

import (
	"errors"
	"fmt"
	"os"
	"regexp"
	"slices"

	"github.com/alecthomas/kong"

	"github.com/perilune-engine/perilune/tools/assetgen/internal/art"
	"github.com/perilune-engine/perilune/tools/assetgen/internal/art/pixel"
	"github.com/perilune-engine/perilune/tools/assetgen/internal/art/starter"
)

type options struct {
	Sheet string `help:"Write a contact sheet to this file instead of writing the game's files." placeholder:"FILE.png"`
	Only  string `help:"Draw only the files whose path matches this regular expression." placeholder:"PATTERN"`
}

func main() {
	var opts options
	ctx := kong.Parse(&opts, kong.Description("Draws Perilune's sprites, backgrounds and fonts."))
	ctx.FatalIfErrorf(run(opts))
}

func run(opts options) error {
	only, err := regexp.Compile(opts.Only)
	if err != nil {
		return fmt.Errorf("--only needs a regular expression: %w", err)
	}
	sheets := slices.DeleteFunc(art.Sheets(), func(s pixel.Sheet) bool { return !only.MatchString(s.Path) })
	if len(sheets) == 0 && (opts.Sheet != "" || !only.MatchString(starter.HeroPath)) {
		return fmt.Errorf("no file's path matches --only %q; try a folder such as sprites/enemies", opts.Only)
	}
	if opts.Sheet != "" {
		return art.Save(opts.Sheet, art.ContactSheet(sheets))
	}
	if _, err := os.Stat("go.mod"); err != nil {
		return errors.New("there is no go.mod here; run perilune-art from the repository's root")
	}
	for _, sheet := range sheets {
		if err := art.Save(sheet.Path, sheet.Render()); err != nil {
			return err
		}
	}
	if only.MatchString(starter.HeroPath) {
		return os.WriteFile(starter.HeroPath, starter.Hero(), 0o644)
	}
	return nil
}
