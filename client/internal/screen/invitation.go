package screen

import (
	"fmt"
	"strings"

	"github.com/perilune-engine/perilune/client/internal/canvas"
	"github.com/perilune-engine/perilune/client/internal/ui"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

const (
	invitationHeight  = 86 * ui.Pixel
	invitationPadding = 6 * ui.Pixel
)

// invitation is what a player passes on, so that a friend can join their room.
type invitation struct{ code, link, use string }

// invitation returns nil if the player is in no room that others can reach.
func (v *visit) invitation() *invitation {
	room, server := v.news.Room, v.news.Invitation
	if room == nil || v.solo() {
		return nil
	}
	code := fmt.Sprintf("%.*s", maxCode, room.ID) // a server has written it
	i := &invitation{code: code, link: server.WithRoom(code).String()}
	switch {
	case server.IsLoopback():
		i.use = "This link works only on this computer:"
	case server.IsPages():
		i.use = "Friends open this, or paste it into Join:"
	default:
		i.use = "Friends paste this into Join:"
	}
	return i
}

func (a *App) copyLink() {
	if i := a.visit.invitation(); i != nil {
		a.copyText("the link", i.link)
	}
}

func (i *invitation) draw(c *canvas.Canvas, theme *ui.Theme, area motion.Rect) {
	const tileWidth, tileHeight, tileGap = 22 * ui.Pixel, 22 * ui.Pixel, 2 * ui.Pixel
	left, top := area.Min.X+invitationPadding, area.Min.Y
	width := area.Max.X - invitationPadding - left
	ui.Panel(c, area, ui.Glass, 1)
	c.Text("Room code", left, top+4*ui.Pixel, theme.Body.Colored(ui.Dim))
	letter := theme.Heading.Colored(ui.Amber).Aligned(scene.AlignCenter)
	for place, char := range []rune(i.code) {
		tile := canvas.Box(left+float64(place)*(tileWidth+tileGap), top+18*ui.Pixel, tileWidth, tileHeight)
		c.Fill(tile, canvas.TintOf(ui.Slate))
		c.Text(string(char), tile.Min.X+tileWidth/2+ui.Pixel, tile.Min.Y+tileHeight/2-letter.Middle(), letter)
	}
	c.Text(i.use, left, top+44*ui.Pixel, theme.Body.Colored(ui.Dim))
	c.Text(i.linkLines(theme.Body, width), left, top+57*ui.Pixel, theme.Body.Colored(ui.Sky))
}

// linkLines breaks a link that is too long for one line after its last slash, and so never within the code.
func (i *invitation) linkLines(style canvas.Style, width float64) string {
	if style.Truncate(i.link, width) == i.link {
		return i.link
	}
	end := strings.LastIndexByte(i.link, '/') + 1
	return style.Truncate(i.link[:end], width) + "\n" + style.Truncate(i.link[end:], width)
}
