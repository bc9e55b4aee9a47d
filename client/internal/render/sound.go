package render

import (
	"github.com/perilune-engine/perilune/client/internal/audio"
	"github.com/perilune-engine/perilune/client/internal/canvas"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

// widestPan keeps a sound at the field's edge in both ears.
const widestPan = 0.6

// playSound plays a sound of the catalog, panned and attenuated by its place in the field.
func playSound(f *frame, ref scene.Ref, at motion.Vec, volume, pitch float64) {
	definition := f.view.Catalog.Sounds.At(ref)
	sound, isHere := f.library.sound(ref)
	through, nearness := f.nearestCamera(at)
	if definition == nil || !isHere || nearness == 0 {
		return
	}
	screenX := through.Transform().ToScreen(at).X
	f.library.speaker.Play(sound, audio.Voice{
		Volume: definition.Volume * volume * nearness,
		Pitch:  pitch,
		Vary:   definition.Vary,
		Limit:  definition.Voices,
		Pan:    widestPan * canvas.Clamp(2*screenX/canvas.Width-1, -1, 1),
	})
}
