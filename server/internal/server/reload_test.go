package server_test

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/perilune-engine/perilune/internal/aseprite/asewrite"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/remote"
	"github.com/perilune-engine/perilune/net/scene"
	"github.com/perilune-engine/perilune/server/internal/config"
)

const fanMod = `define.sprite("fan:spark", { file = "spark.png" })
define.bullet("fan:spark", { sprite = "fan:spark" })
define.weapon("fan:fan", { fire = function(ship) ship:fire("fan:spark", { count = %s, spread = 40 }) end })
patch.entity("base:ship", function(ship) ship.components["base:weapon"].id = "fan:fan" end)`

func square(t *testing.T, size int) []byte {
	var out bytes.Buffer
	must(t, png.Encode(&out, image.NewGray(image.Rect(0, 0, size, size))))
	return out.Bytes()
}

// seesFan returns the sprite of a volley of the mod's with so many bullets, or nil if there is none.
func (p *player) seesFan(count int) []byte {
	for _, volley := range p.scene().Volleys.All() {
		bullet := p.Catalog().Bullets.At(volley.Bullet)
		if bullet != nil && bullet.ID == "fan:spark" && volley.Count == count {
			return p.Asset(p.Catalog().Sprites.At(bullet.Sprite).Asset)
		}
	}
	return nil
}

func (p *player) alarm() (text string) {
	for _, notice := range p.scene().Notices.All() {
		if notice.Alarm {
			text += notice.Text
		}
	}
	return text
}

func TestAWeaponIsEditedAndBrokenUnderALiveMatch(t *testing.T) {
	settings := config.Default()
	settings.Listen = "127.0.0.1:0"
	settings.Mods = t.TempDir()
	settings.Dev = true
	settings.Options["lives"] = "99"
	s := serve(t, settings)
	save := func(name string, data []byte) {
		must(t, os.MkdirAll(filepath.Join(settings.Mods, "fan"), 0o755))
		must(t, os.WriteFile(filepath.Join(settings.Mods, "fan", name), data, 0o644))
	}
	ann, bo := s.join("Ann"), s.join("Bo")
	both := func(what string, holds func(*player) bool) {
		s.until(what, func() bool { return holds(ann) && holds(bo) })
	}
	for i, action := range ann.Catalog().Actions {
		if action.ID == "base:autofire" {
			ann.controls = motion.Controls{Held: 1 << i}
		}
	}
	small, large := square(t, 4), square(t, 8)

	save("spark.png", small)
	save("init.lua", fmt.Appendf(nil, fanMod, "3"))
	save("mod.toml", []byte("id = 'fan'\n[depends]\nbase = '*'"))
	both("the new mod's weapon", func(p *player) bool { return bytes.Equal(p.seesFan(3), small) })

	save("init.lua", fmt.Appendf(nil, fanMod, "5"))
	save("spark.png", large)
	both("the edited weapon and sprite", func(p *player) bool { return bytes.Equal(p.seesFan(5), large) })

	save("init.lua", fmt.Appendf(nil, fanMod, "= 7"))
	both("the error", func(p *player) bool { return strings.Contains(p.alarm(), "mod fan: init.lua:3: syntax error") })
	broken := bo.scene().Tick()
	both("the old weapon to fire on", func(p *player) bool {
		return p.hasVolley(func(v *scene.Volley) bool { return v.Count == 5 && v.Start > broken+30 })
	})
	if s.logged(`error="mod fan: init.lua:3: syntax error`) != 1 || bo.alarm() == "" {
		t.Error("the error is not in the log once, and still shown")
	}

	save("init.lua", fmt.Appendf(nil, fanMod, "7"))
	both("the mended weapon", func(p *player) bool { return p.seesFan(7) != nil && p.alarm() == "" })

	must(t, os.RemoveAll(filepath.Join(settings.Mods, "fan")))
	both("the ship's own gun again", func(p *player) bool {
		return p.hasVolley(func(v *scene.Volley) bool {
			bullet := p.Catalog().Bullets.At(v.Bullet) // the new catalog may come before the end of the mod's volleys
			return bullet != nil && bullet.ID == "base:shot" && v.Start > broken
		})
	})
	bothPlay := ann.Phase() == remote.Playing && bo.Phase() == remote.Playing
	if !bothPlay || s.logged("match started") != 1 || s.logged("mod failed") != 0 {
		s.stop()
		t.Errorf("the match was disturbed:\n%s", &s.log)
	}
}

func (p *player) hasVolley(matches func(*scene.Volley) bool) bool {
	for _, volley := range p.scene().Volleys.All() {
		if matches(volley) {
			return true
		}
	}
	return false
}

func TestARoomTakesItsTitleAndSeatsFromTheGameAsReloaded(t *testing.T) {
	s := serve(t, lab(t))
	appendToLab(t, s.settings.Mods, `patch.game("lab:run", function(game) game.title, game.players.max = "Trio", 3 end)`)
	s.atTerminal("reload")
	first := s.join("Ann").room()
	s.join("Bo")
	if room := s.join("Cy").LobbyState().Room; room.ID != first.Room || room.Seats != 3 || room.Title != "Trio" {
		t.Errorf("the third player is in %+v", room)
	}
}

func TestAModThatCannotBeReadAgainIsLoggedThoughNobodyPlays(t *testing.T) {
	s := serve(t, lab(t))
	must(t, os.WriteFile(filepath.Join(s.settings.Mods, "arena", "mod.toml"), []byte("id = "), 0o644))
	s.atTerminal("reload")
	if s.logged(`msg="mod failed" mod=arena file=mod.toml`) != 1 {
		s.stop()
		t.Errorf("the log is\n%s", &s.log)
	}
}

func TestAMapAndAnAsepriteFileAreSavedUnderALiveMatch(t *testing.T) {
	settings := lab(t)
	settings.Dev, settings.Game = true, "mymod:game"
	folder := filepath.Join(settings.Mods, "moonhop")
	must(t, os.CopyFS(folder, os.DirFS("../../../tools/internal/scaffold/templates/platformer")))
	s := serve(t, settings)
	ann, bo := s.join("Ann"), s.join("Bo")
	both := func(what string, holds func(*player) bool) {
		s.until(what, func() bool { return holds(ann) && holds(bo) })
	}
	own := func(p *player) scene.ID { return p.scene().Seats.Get(scene.ID(p.Seat())).Entity }
	both("the heroes to land", func(p *player) bool { return p.View().Gait(own(p), p.Tick()) == scene.Standing })
	s.until("the server to say so", func() bool {
		shown, _ := ann.View().Pose(own(ann), ann.Tick())
		return shown.Position == ann.scene().Bodies.Get(own(ann)).Path.Origin
	})
	stood := *ann.scene().Bodies.Get(own(ann))

	level, err := os.ReadFile(filepath.Join(folder, "maps", "moon.tmx"))
	must(t, err)
	level = bytes.Replace(level, []byte("\n0,"), []byte("\n7,"), 1)
	must(t, os.WriteFile(filepath.Join(folder, "maps", "moon.tmx"), level, 0o644))
	both("the new tile", func(p *player) bool {
		moon := p.Catalog().Terrains.At(1)
		cells, err := png.Decode(bytes.NewReader(p.Asset(moon.Art.Layers[0].Cells)))
		return err == nil && moon.Solid(0, 0) && cells.At(0, 0) == color.Gray16{Y: 7}
	})

	tags := asewrite.Tags([]asewrite.Tag{{Name: "idle"}, {Name: "run"}, {Name: "jump"}, {Name: "fall"}}...)
	hero := asewrite.File(asewrite.Header{Width: 5, Height: 9, Depth: 32}, asewrite.Frame{Chunks: [][]byte{tags}})
	must(t, os.WriteFile(filepath.Join(folder, "sprites", "hero.aseprite"), hero, 0o644))
	both("the new hero", func(p *player) bool {
		sprite := p.Catalog().Sprites.At(p.scene().Looks.Get(own(p)).Sprite)
		sheet, _ := png.DecodeConfig(bytes.NewReader(p.Asset(sprite.Asset)))
		return sheet.Width == 5 && sheet.Height == 9
	})
	if stands := ann.scene().Bodies.Get(own(ann)); stands.Path.Origin != stood.Path.Origin {
		t.Errorf("Ann stood at %v, and is at %v", stood.Path.Origin, stands.Path.Origin)
	}
}
