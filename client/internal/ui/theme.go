// Package ui is the parts that screens are made of: the theme, panels, bars, menus,
// lists and text fields, and the Frame that gives them the input and the clock.
package ui

import (
	"errors"
	"math"

	"github.com/perilune-engine/perilune/client/internal/assets"
	"github.com/perilune-engine/perilune/client/internal/audio"
	"github.com/perilune-engine/perilune/client/internal/canvas"
	"github.com/perilune-engine/perilune/net/scene"
)

// Pixel is the size on the screen of a pixel of the art.
const Pixel = 3

// Snap rounds a coordinate to whole pixels of the art.
func Snap(coordinate float64) float64 { return math.Round(coordinate/Pixel) * Pixel }

// The colours, from the art's palette.
const (
	Void   scene.Color = 0x05050DFF
	Glass  scene.Color = 0x0C0C1CEB
	Slate  scene.Color = 0x202C46FF
	Steel  scene.Color = 0x4C688AFF
	Dim    scene.Color = 0x7294B0FF
	Silver scene.Color = 0xD8E8E8FF
	Navy   scene.Color = 0x1A2E80FF
	Sky    scene.Color = 0x56B4E9FF
	Amber  scene.Color = 0xFFD648FF
	Alarm  scene.Color = 0xFF8840FF
)

// Sound is one of the menus' sounds.
type Sound uint8

// The sounds.
const (
	MoveSound Sound = iota
	AcceptSound
	BackSound
	ErrorSound
)

const soundVolume = 0.4

// Theme is the fonts and sounds that every screen shares.
type Theme struct {
	Body, Heading canvas.Style

	mixer  *audio.Mixer
	sounds []audio.Sound
}

// LoadTheme puts the fonts in an atlas and the sounds in a mixer.
func LoadTheme(atlas *canvas.Atlas, mixer *audio.Mixer) (*Theme, error) {
	small, smallErr := atlas.LoadFont(assets.Font)
	large, largeErr := atlas.LoadFont(assets.FontLarge)
	t := &Theme{
		Body:    canvas.Style{Font: small, Scale: Pixel}.Colored(Silver),
		Heading: canvas.Style{Font: large, Scale: Pixel}.Colored(scene.White),
		mixer:   mixer,
	}
	err := errors.Join(smallErr, largeErr)
	for _, file := range [...][]byte{
		MoveSound:   assets.MenuMove,
		AcceptSound: assets.MenuAccept,
		BackSound:   assets.MenuBack,
		ErrorSound:  assets.MenuError,
	} {
		sound, soundErr := mixer.Load(file)
		t.sounds = append(t.sounds, sound)
		err = errors.Join(err, soundErr)
	}
	return t, err
}

// Play plays one of the sounds.
func (t *Theme) Play(sound Sound) { t.mixer.Play(t.sounds[sound], audio.Voice{Volume: soundVolume}) }

// Sounds returns the theme's effects, which outlast any match.
func (t *Theme) Sounds() []audio.Sound { return t.sounds }
