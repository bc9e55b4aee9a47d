package menus

import (
	"strings"

	"github.com/perilune-engine/perilune/client/internal/canvas"
	"github.com/perilune-engine/perilune/client/internal/session"
	"github.com/perilune-engine/perilune/client/internal/ui"
	"github.com/perilune-engine/perilune/net/address"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

const (
	invitationHeight  = 86 * ui.Pixel
	invitationPadding = 6 * ui.Pixel
)

// drawInvitation draws a room's code in large tiles, and its link below.
func drawInvitation(c *canvas.Canvas, theme *ui.Theme, invitation *session.Invitation, area motion.Rect) {
	const tileSize, tileGap = 22 * ui.Pixel, 2 * ui.Pixel
	left, top := area.Min.X+invitationPadding, area.Min.Y
	width := area.Max.X - invitationPadding - left
	ui.Panel(c, area, ui.Glass, 1)
	c.Text("Room code", left, top+4*ui.Pixel, theme.Body.Colored(ui.Dim))
	letter := theme.Heading.Colored(ui.Amber).Aligned(scene.AlignCenter)
	for i, char := range []rune(invitation.Code) {
		tile := canvas.Box(left+float64(i)*(tileSize+tileGap), top+18*ui.Pixel, tileSize, tileSize)
		centre := canvas.Centre(tile)
		c.Fill(tile, canvas.TintOf(ui.Slate))
		c.Text(string(char), centre.X+ui.Pixel, centre.Y-letter.Middle(), letter)
	}
	c.Text(howToUse(invitation.Link), left, top+44*ui.Pixel, theme.Body.Colored(ui.Dim))
	c.Text(breakLink(theme.Body, invitation.Link.String(), width), left, top+57*ui.Pixel, theme.Body.Colored(ui.Sky))
}

func howToUse(link address.Address) string {
	switch {
	case link.IsLoopback():
		return "This link works only on this computer:"
	case link.IsPages():
		return "Friends open this, or paste it into Join:"
	}
	return "Friends paste this into Join:"
}

// breakLink breaks a link that is too long for one line after its last slash, and so never within the code.
func breakLink(style canvas.Style, link string, width float64) string {
	if style.Truncate(link, width) == link {
		return link
	}
	end := strings.LastIndexByte(link, '/') + 1
	return style.Truncate(link[:end], width) + "\n" + style.Truncate(link[end:], width)
}
