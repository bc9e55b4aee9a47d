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
	folder, err := os.MkdirTemp("", "perilune-bench")
	if err != nil {
		return false, err
	}
	defer os.RemoveAll(folder)
	mods := filepath.Join(folder, "mods")
	if err := writeMod(mods, "edited", fmt.Sprintf(reloadScript, 0)); err != nil {
		return false, err
	}
	server, err := s.serve(folder, "--dev", "--set", "lives=99")
	if err != nil {
		return false, err
	}
	defer server.stop()
	var players [2]*remote.Session
	for i := range players {
		players[i] = remote.Connect(context.Background(), remote.Options{Address: server.address})
		defer players[i].Close()
	}
	var took []float64
	for edit := range 1 + 4*s.Rounds {
		began := time.Now()
		err := os.WriteFile(filepath.Join(mods, "edited", "init.lua"), fmt.Appendf(nil, reloadScript, edit), 0o644)
		if err = errors.Join(err, awaitEdit(players[:], edit)); err != nil {
			return false, err
		}
		took = append(took, time.Since(began).Seconds()*1000)
		time.Sleep(reloadPause + time.Duration(edit)*reloadPauseStep)
	}
	took = took[1:] // the first is joining
	met = median(took) <= reloadMedianMS && slices.Max(took) < reloadWithinMS
	fmt.Fprintf(s.Out, "reload: %d saves reached both players in %.0f ms at the median, the first in %.0f, "+
		"and %.0f at most (target: %d; under %d) %s\n",
		len(took), median(took), took[0], slices.Max(took), reloadMedianMS, reloadWithinMS, verdict(met))
	return met, nil
}

func awaitEdit(players []*remote.Session, edit int) error {
	for deadline := time.Now().Add(10 * time.Second); time.Now().Before(deadline); time.Sleep(time.Millisecond) {
		seen := 0
		for _, p := range players {
			p.Update(time.Now(), motion.Controls{})
			p.Ready()
			if p.Phase() == remote.Playing && showsEdit(p, edit) {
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
