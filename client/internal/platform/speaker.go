package platform

import (
	"context"
	"log/slog"
	"runtime"
	"time"

	"github.com/ebitengine/oto/v3"

	"github.com/perilune-engine/perilune/client/internal/audio"
)

// bufferFrames is how much sound the device and the player each hold, which is how late a shot is heard.
func bufferFrames(system string) int {
	if system == "js" {
		// At an insecure origin oto calls createScriptProcessor, which takes only a power of two.
		return 2048
	}
	return audio.SampleRate * 30 / 1000
}

// playingTime rounds up, because oto rounds down when it turns the time back into frames.
func playingTime(frames int) time.Duration {
	return (time.Duration(frames)*time.Second + audio.SampleRate - 1) / audio.SampleRate
}

// PlaySound plays a mixer until ctx is done, or returns at once if there is no sound device.
// It uses oto itself, because Ebitengine's audio package ends the game in that case.
func PlaySound(ctx context.Context, mixer *audio.Mixer, title string) {
	const channels, bytesPerFrame = 2, 2 * 4
	frames := bufferFrames(runtime.GOOS)
	silenceDriverLog()
	device, ready, err := oto.NewContext(&oto.NewContextOptions{
		SampleRate:      audio.SampleRate,
		ChannelCount:    channels,
		Format:          oto.FormatFloat32LE,
		BufferSize:      playingTime(frames),
		ApplicationName: title,
	})
	if err == nil {
		<-ready
		err = device.Err()
	}
	if err != nil {
		slog.Info("playing without sound, as no sound device could be opened")
		return
	}
	afterInterruption(func() { _ = device.Resume() }) // in a browser it has no error
	player := device.NewPlayer(mixer)
	player.SetBufferSize(frames * bytesPerFrame)
	player.Play()
	<-ctx.Done()
	player.Pause() // this also keeps the player from the collector, which would end its sound
}
