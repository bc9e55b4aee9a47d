package scene

import "github.com/perilune-engine/perilune/net/motion"

// Ref picks an entry of a List, counting from 1. Zero is none.
type Ref int

// List is the definitions of one kind.
type List[T any] []T

// At returns an entry, or nil if ref picks none.
func (l List[T]) At(ref Ref) *T {
	if ref < 1 || int(ref) > len(l) {
		return nil
	}
	return &l[ref-1]
}

// Catalog is what a match can show, play and be told. It is data alone, and travels as JSON.
// A reload makes a new one, in which each definition keeps its place, and those that are gone leave zeros.
type Catalog struct {
	Game        string           `json:"game"`
	Title       string           `json:"title"`
	Field       motion.Vec       `json:"field"`
	Actions     []Action         `json:"actions"` // in the order of motion.Controls.Held
	Assets      List[Asset]      `json:"assets"`
	Sprites     List[Sprite]     `json:"sprites"`
	Fonts       List[Font]       `json:"fonts,omitempty"`
	Sounds      List[Sound]      `json:"sounds"`
	Music       List[Music]      `json:"music"`
	Backgrounds List[Background] `json:"backgrounds"`
	Terrains    List[TileMap]    `json:"terrains"`
	Effects     List[Effect]     `json:"effects"`
	Bullets     List[Bullet]     `json:"bullets"`
	Tracks      []motion.Track   `json:"tracks"`
	Orders      List[Order]      `json:"orders,omitempty"`
	Camera      *Camera          `json:"camera,omitempty"` // without one, all of the field is shown
	Fog         *Fog             `json:"fog,omitempty"`
	// Turns says that things jump, and that events show how.
	Turns bool `json:"turns,omitempty"`
	// Secrets says that players must not see each other's screens.
	Secrets bool `json:"secrets,omitempty"`
}

// Action is something that a player can hold down, with its default bindings.
type Action struct {
	ID      string   `json:"id"`
	Title   string   `json:"title"`
	Label   string   `json:"label,omitempty"`   // for a touch screen's button, in place of the title
	Keys    []string `json:"keys,omitempty"`    // from KeyNames
	Buttons []string `json:"buttons,omitempty"` // from ButtonNames
	Mouse   []string `json:"mouse,omitempty"`   // from MouseNames
	Bot     string   `json:"bot,omitempty"`     // how a bot uses it: "tap", "hold", "charge", "throw" or not at all
	// Auto is held by a player's auto-fire setting. While the action that it YieldsTo is held, it is not.
	Auto     bool   `json:"auto,omitempty"`
	YieldsTo string `json:"yields_to,omitempty"`
}

// Asset is a file, known by its contents.
type Asset struct {
	Hash string `json:"hash"` // SHA-256, in lower-case hex
	Size int    `json:"size"`
}

// Sprite is a PNG sheet of Frames columns and Rows rows.
type Sprite struct {
	ID     string     `json:"id"`
	Asset  Ref        `json:"asset"`
	Frames int        `json:"frames"`
	Rows   int        `json:"rows"`
	FPS    float64    `json:"fps"`
	Loop   bool       `json:"loop"`  // or else it stays on its last frame
	Scale  float64    `json:"scale"` // field pixels to a pixel of the image
	Pivot  motion.Vec `json:"pivot"` // in a frame's own pixels
	// If Lean is set, vertical speed picks the row: the first at -Lean, the last at Lean.
	Lean     float64 `json:"lean,omitempty"`
	Additive bool    `json:"additive,omitempty"`

	// Size is that of a frame, in a sheet that has a Margin or Spacing.
	Size    [2]int `json:"size,omitzero"`
	Margin  int    `json:"margin,omitempty"`
	Spacing int    `json:"spacing,omitempty"`
	// Ends, if set, is the millisecond at which each frame ends. There are then only so many, and without
	// an FPS they keep those times.
	Ends       []int       `json:"ends,omitempty"`
	Animations []Animation `json:"animations,omitempty"`
}

// Font is a TrueType or OpenType file.
type Font struct {
	ID    string  `json:"id"`
	Asset Ref     `json:"asset"`
	Size  float64 `json:"size"` // of its em, on a screen of 1920 × 1080
}

// Sound is a short WAV or Ogg Vorbis file.
type Sound struct {
	ID     string  `json:"id"`
	Asset  Ref     `json:"asset"`
	Volume float64 `json:"volume"`
	Vary   float64 `json:"vary"`   // random spread of pitch, as a fraction
	Voices int     `json:"voices"` // how many play at once
}

// Music is a long file, which is streamed.
type Music struct {
	ID     string  `json:"id"`
	Asset  Ref     `json:"asset"`
	Volume float64 `json:"volume"`
	Loop   bool    `json:"loop"`
}

// Background is a colour under layers, the farthest first.
type Background struct {
	ID     string  `json:"id"`
	Color  Color   `json:"color"`
	Layers []Layer `json:"layers"`
}

// Layer is a picture or a field of stars that moves with a share of the scroll.
type Layer struct {
	Parallax float64 `json:"parallax"`
	// ExtraParallaxY is added to Parallax for movement up and down.
	ExtraParallaxY float64    `json:"extra_parallax_y,omitempty"`
	Tint           Color      `json:"tint"`
	Sprite         Ref        `json:"sprite,omitempty"`
	Position       motion.Vec `json:"position"`         // of the picture's top left corner, before any scrolling
	Tile           bool       `json:"tile,omitempty"`   // the picture repeats from side to side
	TileY          bool       `json:"tile_y,omitempty"` // and from top to bottom
	Stars          int        `json:"stars,omitempty"`
	StarSize       float64    `json:"star_size,omitempty"`
}

// Effect is particles, with a sound and a shake, that the client plays out alone.
type Effect struct {
	ID        string      `json:"id"`
	Particles []Particles `json:"particles"`
	Sound     Ref         `json:"sound,omitempty"`
	Pitch     float64     `json:"pitch,omitempty"` // a factor on the sound's
	Shake     float64     `json:"shake,omitempty"` // pixels
}

// Range is the bounds of a random number.
type Range [2]float64

// Particles is Count sprites that fly apart.
type Particles struct {
	Sprite  Ref        `json:"sprite"`
	Count   int        `json:"count"`
	Delay   Range      `json:"delay"`
	Life    Range      `json:"life"` // zero is one run of the sprite's frames
	Speed   Range      `json:"speed"`
	Spread  float64    `json:"spread"`  // an arc, centred on the effect's angle
	Scatter float64    `json:"scatter"` // the radius within which they start
	Damping float64    `json:"damping"` // speed decays by e every 1/Damping seconds
	Drift   motion.Vec `json:"drift"`   // a velocity that they share
	Scale   float64    `json:"scale"`
	Tint    Color      `json:"tint"`
	Fade    bool       `json:"fade,omitempty"`
	Rotate  bool       `json:"rotate,omitempty"` // each points the way that it flies
}

// Bullet is how the bullets of a volley look, and what they can strike.
type Bullet struct {
	ID     string  `json:"id"`
	Sprite Ref     `json:"sprite"`
	Radius float64 `json:"radius"`
	Rotate bool    `json:"rotate,omitempty"` // it points the way that it flies
	Hits   uint32  `json:"hits,omitempty"`   // bit n is team n; zero is every team but its own
	Pierce bool    `json:"pierce,omitempty"`
	Ghost  bool    `json:"ghost,omitempty"`  // it passes through terrain
	Muzzle Ref     `json:"muzzle,omitempty"` // an effect, played where and when a volley starts
}

// Targets returns the teams that the bullet strikes when a team fires it.
func (b *Bullet) Targets(team int) uint32 {
	if b.Hits != 0 {
		return b.Hits
	}
	return ^(uint32(1) << team)
}

// Camera is how a field that is larger than the screen is shown. A zoom is screen pixels to one of the field.
type Camera struct {
	Zoom    float64 `json:"zoom"`
	MinZoom float64 `json:"min_zoom"`
	MaxZoom float64 `json:"max_zoom"`
	Pan     bool    `json:"pan,omitempty"`
	// Bounds keeps all that is shown within the field.
	Bounds bool `json:"bounds,omitempty"`
	// DeadZone is the size of the area in which what it follows can move without moving it.
	DeadZone motion.Vec `json:"dead_zone,omitzero"`
}

// Audio returns the hashes of the sounds and the music. Play can start without those, and without nothing else.
func (c *Catalog) Audio() map[string]bool {
	hashes := map[string]bool{}
	add := func(ref Ref) {
		if asset := c.Assets.At(ref); asset != nil {
			hashes[asset.Hash] = true
		}
	}
	for i := range c.Sounds {
		add(c.Sounds[i].Asset)
	}
	for i := range c.Music {
		add(c.Music[i].Asset)
	}
	return hashes
}
