package protocol

import (
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

// The messages of the workshop, which only an admin of a server in --dev may send. Each is JSON.

// Work asks the workshop to do something to a match. A Workshop answers it.
type Work struct {
	Number int      `json:"number"`
	Do     WorkVerb `json:"do"`
	Value  int      `json:"value,omitempty"`
	Mod    string   `json:"mod,omitempty"`
	Text   string   `json:"text,omitempty"`
}

// WorkVerb is what a Work does.
type WorkVerb string

// The verbs of a Work.
const (
	Watch   WorkVerb = "watch"   // with a Value of 1, asks for a Workshop five times a second; with 0, for no more
	Eval    WorkVerb = "eval"    // runs Text as Lua of Mod
	Command WorkVerb = "command" // runs Text as a mod's command: its id, and its words
	Pause   WorkVerb = "pause"   // with 1; 0 plays on, and discards the timeline after the present tick
	SetPace WorkVerb = "speed"   // to Value percent
	Seek    WorkVerb = "seek"    // pauses at the tick Value
	Step    WorkVerb = "step"    // pauses Value ticks from here
	Restart WorkVerb = "restart"
	Rewind  WorkVerb = "rewind" // with 1, a reload plays the match again to the same moment
	Select  WorkVerb = "select" // the entity Value, or with 0, none
)

// Workshop is the state of a match, as the workshop shows it.
type Workshop struct {
	Done     int      `json:"done"`            // the Number of the last Work
	Lines    []string `json:"lines,omitempty"` // printed since the last Workshop, with why any Work was refused
	Timeline Timeline `json:"timeline"`
	Costs    []Cost   `json:"costs,omitempty"`
	Selected *Entity  `json:"selected,omitempty"`
	// Completions is sent first, and then after each reload.
	Completions *Completions `json:"words,omitempty"`
}

// Timeline is the present section of a match, in ticks.
type Timeline struct {
	Section string `json:"section"`
	From    int    `json:"from"`
	Now     int    `json:"now"`
	To      int    `json:"to"`
	Percent int    `json:"percent"`
	Paused  bool   `json:"paused,omitempty"`
	Rewind  bool   `json:"rewind,omitempty"`
	Seeking int    `json:"seeking,omitempty"` // the tick that it is on its way to
}

// Cost is what a mod, or with a Name one of its definitions, has cost lately.
type Cost struct {
	Mod          string  `json:"mod"`
	Name         string  `json:"name,omitempty"`
	Microseconds float64 `json:"us"`    // a tick
	Bytes        float64 `json:"bytes"` // a second
	Memory       int     `json:"memory,omitempty"`
	Errors       int     `json:"errors,omitempty"`
}

// Entity describes the one that is selected.
type Entity struct {
	ID     scene.ID `json:"id"`
	Kind   string   `json:"kind"` // empty if it is not alive
	Values []string `json:"values,omitempty"`
	Waits  []string `json:"waits,omitempty"`
	Ghosts []Ghost  `json:"ghosts,omitempty"` // while the match is paused
}

// Ghost is an entity and its bullets, so many ticks from now.
type Ghost struct {
	Ticks int                  `json:"ticks"`
	Pose  motion.Pose          `json:"pose"`
	Look  scene.Look           `json:"look"`
	Shots []scene.PlacedBullet `json:"shots,omitempty"`
}

// Completions is what a console can complete.
type Completions struct {
	Mods     []string          `json:"mods"`
	Commands map[string]string `json:"commands"` // with their help
	Names    []string          `json:"names"`
}

// Edit is a change to the path that is being edited. A Draft answers it.
type Edit struct {
	Number int        `json:"number"`
	Do     EditVerb   `json:"do"`
	Path   string     `json:"path,omitempty"`
	Key    motion.Key `json:"key,omitzero"`
	// Joins merges it with the edit before, so that one Undo reverts both.
	Joins bool `json:"joins,omitempty"`
}

// EditVerb is what an Edit does.
type EditVerb string

// The verbs of an Edit.
const (
	OpenPath     EditVerb = "open"   // Path, which may be new
	PutKey       EditVerb = "put"    // replaces the key with Key's id, or with none, adds one
	DeleteKey    EditVerb = "delete" // with Key's id
	ToggleSmooth EditVerb = "smooth"
	ToggleLoop   EditVerb = "loop"
	Undo         EditVerb = "undo"
	Redo         EditVerb = "redo"
	SavePath     EditVerb = "save" // under the id Path, if that is given
)

// Draft is the path that is being edited, as the server has it.
type Draft struct {
	Done    int          `json:"done"`              // the Number of the last Edit
	Refusal string       `json:"refusal,omitempty"` // why that changed nothing
	Track   motion.Track `json:"track"`
	Touched int          `json:"touched,omitempty"` // the id of the key that it put
	File    string       `json:"file,omitempty"`    // that it saved
	Unsaved bool         `json:"unsaved,omitempty"`
}
