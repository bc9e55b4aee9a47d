package suggest

import (
	"strings"
	"testing"
)

var names = strings.Fields(`on hud hit spawn health floor remove tostring player_joined base:orb base:drone
	enemies/boss.lua sprites/a.png x old`)

func TestASlipIsMended(t *testing.T) {
	for word, want := range map[string]string{
		"spwan": "spawn", "helth": "health", "flor": "floor", "HUD": "hud", "hdu": "hud", "odl": "old", "X": "x",
		"ol":          "old",
		"player_join": "player_joined", "base:dorne": "base:drone", "bsae:orb": "base:orb",
		"enemies/bos.lua": "enemies/boss.lua", "enemy/boss.lua": "enemies/boss.lua",
	} {
		if got := Hint(word, names); got != `; did you mean "`+want+`"?` {
			t.Errorf("%s gives %q, want %s", word, got, want)
		}
	}
}

func TestAnotherWordIsNotOffered(t *testing.T) {
	const words = `os io y jit move loadstring round base:ufo enemies/wasp.lua sprites/b.png spawn`
	for _, word := range strings.Fields(words) {
		if got := Hint(word, names); got != "" {
			t.Errorf("%s gives %q", word, got)
		}
	}
}
