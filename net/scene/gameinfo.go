package scene

// GameInfo describes a game to those who are choosing one. It travels as JSON.
type GameInfo struct {
	ID          string   `json:"id"`
	Title       string   `json:"title"`
	Description string   `json:"description,omitempty"`
	MinPlayers  int      `json:"min_players"`
	MaxPlayers  int      `json:"max_players"`
	Menu        []Option `json:"menu,omitempty"`
	Actions     []Action `json:"actions"`
}

// Option is an option of a game that players may choose.
type Option struct {
	Name    string   `json:"name"`
	Label   string   `json:"label"`
	Default string   `json:"default"`
	Choices []Choice `json:"choices"`
}

// Choice is a value of an Option, as it would be typed.
type Choice struct {
	Value string `json:"value"`
	Label string `json:"label"`
	// Locked says that a client should offer it only once a match has unlocked it.
	Locked bool `json:"locked,omitempty"`
}
