// Package event names the events that the engine emits to scripts.
package event

// The events that the engine emits. The reference describes their values, under `on`.
const (
	ModStarted     = "mod_started"
	ModStopped     = "mod_stopped"
	PlayerJoined   = "player_joined"
	PlayerLeft     = "player_left"
	ActionPressed  = "action_pressed"
	ActionReleased = "action_released"
	Order          = "order"
)

// MaxNameBytes bounds the name of any event, the mods' own too.
const MaxNameBytes = 256

// All returns the events that the engine emits.
func All() []string {
	return []string{ModStarted, ModStopped, PlayerJoined, PlayerLeft, ActionPressed, ActionReleased, Order}
}
