//go:build linux

package e2e

import (
	"os"
	"testing"
	"testing/fstest"
)

// jukeboxMod is silent but for what each press of N plays next.
const jukeboxMod = `local plays = {}
for _, format in ipairs({ "mp3", "flac" }) do
  local sound = define.sound("jukebox:" .. format, { file = "chirp." .. format })
  local music = define.music("jukebox:" .. format, { file = "chirp." .. format, loop = false })
  plays[#plays + 1] = function() audio.play(sound) end
  plays[#plays + 1] = function() audio.music(music, { fade = 0 }) end
end
define.action("jukebox:next", { keys = { "N" } })
define.entity("jukebox:beacon", { shape = { circle = 60, color = "#ff00ff" } })
define.game("jukebox:game", { run = function()
  spawn("jukebox:beacon", { x = 960, y = 780 })
  for _, play in ipairs(plays) do
    wait_for("action_pressed")
    play()
  end
  wait(3600)
end })`

// listenScript watches the samples that the page hands to the speaker, which at an insecure origin go this way.
const listenScript = `const copy = AudioBuffer.prototype.copyToChannel
window.quiet = 0
AudioBuffer.prototype.copyToChannel = function (samples, ...rest) {
  const loud = samples.some(sample => Math.abs(sample) > 0.02)
  window.heard ||= loud
  window.quiet = loud ? 0 : window.quiet + samples.length
  copy.call(this, samples, ...rest)
}
window.AudioContext = class extends AudioContext {
  constructor(...options) { window.speaker = super(...options) }
}`

func TestABrowserPlaysMP3AndFLACAsSoundsAndAsMusic(t *testing.T) {
	mod := fstest.MapFS{
		"jukebox/mod.toml": {Data: []byte("id = 'jukebox'")},
		"jukebox/init.lua": {Data: []byte(jukeboxMod)},
	}
	for _, format := range []string{"mp3", "flac"} {
		data, err := os.ReadFile("../../internal/pcm/testdata/stereo." + format)
		if err != nil {
			t.Fatal(err)
		}
		mod["jukebox/chirp."+format] = &fstest.MapFile{Data: data}
	}
	mods := newFolder(t)
	if err := os.CopyFS(mods, mod); err != nil {
		t.Fatal(err)
	}
	server := startSite(t, "--game=jukebox:game", "--mods="+mods)
	page := startChromium(t, "--autoplay-policy=no-user-gesture-required").newTab()
	page.prepare(listenScript)
	page.open(server.playLink()).awaitFocus("the name", 1300, 345)
	page.do("type Web")
	page.do("key Return")
	page.awaitFocus("Quick play", 1400, 528)
	page.do("key Return")
	page.awaitBeacon()
	for range 4 {
		page.awaitTrue("window.quiet > 88200")
		page.read("window.heard = false")
		page.do("key n")
		page.awaitTrue("window.heard")
	}

	// iOS stops the sound by itself.
	for _, comeBack := range []func(){func() { page.do("key x") }, func() { page.hide(); page.show() }} {
		page.read("speaker.suspend()")
		page.awaitTrue(`speaker.state === "suspended"`)
		comeBack()
		page.awaitTrue(`speaker.state === "running"`)
	}
}
