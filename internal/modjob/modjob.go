// Package modjob is what the client and its local server's program say to each other to install mods. Checking a mod
// runs Lua, which the client does not link.
//
// The client writes one Job as JSON. The program answers with Reports, and gives up if its input closes.
package modjob

// Action is what a job does with its argument.
type Action string

// The actions. After each, the last report lists what there now is.
const (
	List        Action = "list"
	Install     Action = "install" // an id, or a zip's path
	Update      Action = "update"
	Remove      Action = "remove"
	AddIndex    Action = "add-index"
	RemoveIndex Action = "remove-index"
)

// Job is one request.
type Job struct {
	Action   Action
	Argument string
}

// Report is how far a job has come.
type Report struct {
	Status   string
	Progress float64 // from 0 to 1, or 0 if it is not known

	IsDone  bool
	Error   string   // why it has changed nothing
	Changes []string // in words
	Listing Listing  // with no mods if the job was cut short
}

// Listing is the mods that are installed or can be.
type Listing struct {
	Mods     []Mod
	Indexes  []string
	Problems []string // with indexes that cannot be read
}

// Mod is one line of a Listing.
type Mod struct {
	ID, Name, Description string
	Installed             string // its version, or ""
	IsRemovable           bool   // it is a zip of its own, and no folder
	Offered               string // the newest version in an index, if that is newer, or ""
	Bytes                 int64  // of that
}
