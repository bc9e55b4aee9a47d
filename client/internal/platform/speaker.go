package platform

import (
	"context"
	"log/slog"
	"time"

	"github.com/ebitengine/oto/v3"

	"github.com/perilune-engine/perilune/client/internal/audio"
)

// The device and the player each hold this much sound, which is how late a shot is heard.
const soundBuffer = 30 * time.Millisecond

// PlaySound plays a mixer until ctx is done, or returns at once if there is no sound device.
// It uses oto itself, because Ebitengine's audio package ends the game in that case.
func PlaySound(ctx context.Context, mixer *audio.Mixer) {
	const channels, bytesPerFrame = 2, 2 * 4
	silenceDriverLog()
	device, ready, err := oto.NewContext(&oto.NewContextOptions{
		SampleRate: audio.SampleRate, ChannelCount: channels, Format: oto.FormatFloat32LE, BufferSize: soundBuffer,
	})
	if err == nil {
		<-ready
		err = device.Err()
	}
	if err != nil {
		slog.Info("playing without sound, as no sound device could be opened")
		return
	}
	player := device.NewPlayer(mixer)
	defer player.Close()
	player.SetBufferSize(int(soundBuffer*audio.SampleRate/time.Second) * bytesPerFrame)
	player.Play()
	<-ctx.Done()
}
