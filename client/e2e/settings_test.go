//go:build linux

package e2e

import (
	"fmt"
	"testing"
)

func (t *tab) awaitSaved(line string) {
	t.t.Helper()
	t.awaitTrue(fmt.Sprintf(`localStorage.getItem("perilune/settings.toml").includes(%q)`, line))
}

func TestTabsKeepEachOthersSettingsAndALinkKeepsTheSavedName(t *testing.T) {
	server := startSite(t, "--game=beacon:calm")
	browser := startChromium(t)
	first := browser.newTab().open(server.playLink())
	first.awaitFocus("the name", 1300, 345)
	first.read(`localStorage.setItem("perilune/settings.toml", "music_volume = 40")`) // as another tab would
	first.do("type Ada")
	first.do("key Return")
	first.awaitSaved(`name = "Ada"`)
	first.awaitSaved("music_volume = 40")
	first.close()

	linked := browser.newTab().open(server.playLink() + "?name=Guest")
	server.await(`msg="player joined" room=\w+ name=Guest`)
	linked.awaitTrue(`location.search.startsWith("?room=")`)
	linked.awaitSaved(`name = "Ada"`)
}
