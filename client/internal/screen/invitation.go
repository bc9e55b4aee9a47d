package screen

import (
	"fmt"

	"github.com/perilune-engine/perilune/client/internal/ui"
	"github.com/perilune-engine/perilune/internal/net/protocol"
)

const invitationHeight = 84 * ui.Pixel

// codeOf bounds a room's code, which a server has written.
func codeOf(room *protocol.Room) string { return fmt.Sprintf("%.*s", maxCode, room.ID) }
