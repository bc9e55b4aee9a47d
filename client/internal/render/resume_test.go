package render

import (
	"testing"
	"time"

	"github.com/perilune-engine/perilune/net/scene"
)

func TestAViewerWhoComesInLateHearsNothingOldAndTheMusicAtItsPlace(t *testing.T) {
	r := newRig(t, testCatalog())
	r.SetStage(scene.Stage{Music: 1, MusicSince: 60})
	r.Events.Set(1, scene.Event{Kind: scene.EffectEvent, Tick: 590, Ref: 1, Amount: 1})
	r.Events.Set(2, scene.Event{Kind: scene.EffectEvent, Tick: 601, Ref: 1, Amount: 1})
	r.fire(1, vec(9, 9), 2, otherTeam, 595)
	r.SkipEventsBefore(600)
	r.show(600)
	r.show(660)
	r.RestartMusic()
	if len(r.heard.voices) != 1 || len(r.heard.music) != 2 || r.heard.music[1].Offset != 10*time.Second {
		t.Errorf("heard %+v", r.heard)
	}
}
