package main

// The commands that change a mod folder, and the one that writes an index.

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"path/filepath"
	"strings"
	"syscall"
	"text/tabwriter"
	"time"

	"github.com/perilune-engine/perilune/internal/program"
	"github.com/perilune-engine/perilune/scripts"
	"github.com/perilune-engine/perilune/server/install"
)

type folderFlag struct {
	Mods string `placeholder:"DIR" help:"The mod folder. The default is the one that the game would use here."`
}

type indexFlag struct {
	Index []string `placeholder:"URL" sep:"none" help:"An index, besides those in indexes.txt. May be repeated."`
}

func (f folderFlag) installer(indexes []string) (*install.Installer, error) {
	folder := f.Mods
	if folder == "" {
		dataDir, err := program.DataDir("")
		if err != nil {
			return nil, err
		}
		folder = cmp.Or(program.ModFolder(dataDir), filepath.Join(dataDir, "mods"))
	}
	return &install.Installer{Folder: folder, BuiltIn: scripts.Base, Indexes: indexes, Report: showProgress()}, nil
}

// showProgress prints a line a second, so work that is quick prints none.
func showProgress() func(status string, progress float64) {
	last := time.Now()
	return func(status string, _ float64) {
		if time.Since(last) >= time.Second {
			last = time.Now()
			fmt.Fprintln(os.Stderr, program.Printable(status))
		}
	}
}

// change prints what it has done. On Ctrl+C it leaves the folder as it was.
func (f folderFlag) change(indexes []string, do func(context.Context, *install.Installer) ([]string, error)) error {
	installer, err := f.installer(indexes)
	if err != nil {
		return err
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	changes, err := do(ctx, installer)
	if errors.Is(err, install.ErrNoIndex) {
		err = fmt.Errorf("%w: name one with --index URL", err)
	}
	if err != nil {
		return fmt.Errorf("%w\nNothing was changed", err)
	}
	for _, line := range changes {
		say("%s", line)
	}
	if len(changes) == 0 {
		say("Nothing to do: all is up to date")
	}
	say("The mod folder is %s", installer.Folder)
	return nil
}

type installCommand struct {
	Source string `arg:"" help:"An id in an index, ID@VERSIONS, a zip's link, or a zip."`
	folderFlag
	indexFlag
}

func (c *installCommand) Run() error {
	return c.change(c.Index, func(ctx context.Context, i *install.Installer) ([]string, error) {
		return i.Install(ctx, c.Source)
	})
}

type updateCommand struct {
	IDs []string `arg:"" name:"id" optional:"" help:"The mods to update. The default is all that are zips."`
	folderFlag
	indexFlag
}

func (c *updateCommand) Run() error {
	return c.change(c.Index, func(ctx context.Context, i *install.Installer) ([]string, error) {
		return i.Update(ctx, c.IDs...)
	})
}

type removeCommand struct {
	IDs []string `arg:"" name:"id" help:"The mods to remove."`
	folderFlag
}

func (c *removeCommand) Run() error {
	return c.change(nil, func(_ context.Context, i *install.Installer) ([]string, error) { return i.Remove(c.IDs...) })
}

type listCommand struct {
	folderFlag
	indexFlag
}

func (c *listCommand) Run() error {
	installer, err := c.installer(c.Index)
	if err != nil {
		return err
	}
	listing, err := installer.List(context.Background())
	if err != nil {
		return err
	}
	table := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "ID\tINSTALLED\tOFFERED\tNAME")
	for _, m := range listing.Mods {
		about := strings.Join(strings.Fields(program.Printable(m.Name+": "+m.Description)), " ")
		about = strings.TrimSuffix(about, ":")
		fmt.Fprintf(table, "%s\t%s\t%s\t%.100s\n", m.ID, cmp.Or(m.Installed, "-"), cmp.Or(m.Offered, "-"), about)
	}
	if err := table.Flush(); err != nil || len(listing.Problems) == 0 {
		return err
	}
	return errors.New(strings.Join(listing.Problems, "\n"))
}

type indexCommand struct {
	Dir string `arg:"" help:"A folder of mods' zips."`
}

func (c *indexCommand) Run() error {
	releases, err := install.WriteIndex(c.Dir)
	if err == nil {
		say("Wrote %s and its page: %s", filepath.Join(c.Dir, install.IndexName), counted(len(releases), "zip"))
	}
	return err
}
