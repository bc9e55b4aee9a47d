package bench

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/remote"
)

const (
	reloadMedianMS = 75
	reloadWithinMS = 250
	// A reload ends with a tick, so a fixed pause would put every save at the same point between two.
	reloadPause, reloadPauseStep = 137 * time.Millisecond, 7 * time.Millisecond
	reloadScript                 = `define.sprite("edited:edit%d", { file = "base:sprites/stage1/tiles.png" })
on("mod_started", function() hud.text("edit", { text = "edit %[1]d" }) end)`
)

// reload times a save until two players of the campaign have both its new catalog and its effect on the scene.
func reload(s Setup) (met bool, _ error) {
	took, err := s.timeSaves(saving{
		flags: []string{"--set", "lives=99"},
		write: func(mods string, edit int) error {
			if edit == 0 {
				return writeMod(mods, "edited", fmt.Sprintf(reloadScript, edit))
			}
			return os.WriteFile(filepath.Join(mods, "edited", "init.lua"), fmt.Appendf(nil, reloadScript, edit), 0o644)
		},
		isShown: showsEdit,
	})
	if err != nil {
		return false, err
	}
	met = median(took) <= reloadMedianMS && slices.Max(took) < reloadWithinMS
	fmt.Fprintf(s.Out, "reload: %d saves reached both players in %.0f ms at the median, the first in %.0f, "+
		"and %.0f at most (target: %d; under %d) %s\n",
		len(took), median(took), took[0], slices.Max(took), reloadMedianMS, reloadWithinMS, verdict(met))
	return met, nil
}

// saving is a mod that is edited again and again. Edit 0 is all of it, as it is before the server starts.
type saving struct {
	flags   []string
	write   func(mods string, edit int) error
	isShown func(p *remote.Session, edit int) bool
}

// timeSaves returns the milliseconds that each took to reach two players.
func (s Setup) timeSaves(mod saving) (took []float64, _ error) {
	folder, err := os.MkdirTemp("", "perilune-bench")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(folder)
	mods := filepath.Join(folder, "mods")
	if err := mod.write(mods, 0); err != nil {
		return nil, err
	}
	server, err := s.serve(folder, append([]string{"--dev"}, mod.flags...)...)
	if err != nil {
		return nil, err
	}
	defer server.stop()
	var players [2]*remote.Session
	for i := range players {
		players[i] = remote.Connect(context.Background(), remote.Options{Address: server.address})
		defer players[i].Close()
	}
	err = mod.await(players[:], 0)
	for edit := 1; edit <= 4*s.Rounds && err == nil; edit++ {
		time.Sleep(reloadPause + time.Duration(edit)*reloadPauseStep)
		began := time.Now()
		err = errors.Join(mod.write(mods, edit), mod.await(players[:], edit))
		took = append(took, time.Since(began).Seconds()*1000)
	}
	return took, err
}

func (mod saving) await(players []*remote.Session, edit int) error {
	for deadline := time.Now().Add(10 * time.Second); time.Now().Before(deadline); time.Sleep(time.Millisecond) {
		seen := 0
		for _, p := range players {
			p.Update(time.Now(), motion.Controls{})
			p.Ready()
			if p.Phase() == remote.Playing && mod.isShown(p, edit) {
				seen++
			}
		}
		if seen == len(players) {
			return nil
		}
	}
	return errors.Join(fmt.Errorf("edit %d did not reach the players", edit), players[0].Err())
}

func showsEdit(p *remote.Session, edit int) bool {
	defined := false
	for _, sprite := range p.Catalog().Sprites {
		defined = defined || sprite.ID == fmt.Sprint("edited:edit", edit)
	}
	for _, widget := range p.View().Scene.Widgets.All() {
		if widget.Text == fmt.Sprint("edit ", edit) {
			return defined
		}
	}
	return false
}
