package engine_test

import (
	"fmt"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/perilune-engine/perilune/engine"
)

func TestTextThatIsCutWithinALetterIsShownWithAMark(t *testing.T) {
	const repaired = "Gr\uFFFD"
	r := start(t, oneMod(onStart(`local cut = ("Grüße"):sub(1, 3)
hud.text(cut, { text = cut })
panel.show(cut, { title = cut, width = 1, height = 1,
  rows = { { text = cut, detail = cut, note = cut, value = cut } } })
fx.text(cut)
world.mark(cut) world.unrank(cut) world.unlock(cut, cut) world.finish(cut)
print(cut)
print(spawn("base:ship", { team = cut }) == world.find{ team = cut }[1])
task(function() print(wait_for(cut)) end)
emit(cut)
task(function() error(cut) end)
hud.text("gone" .. cut, { text = "" }) hud.remove("gone" .. cut)`, "")), engine.Setup{}).run(1)
	r.wantPrinted(repaired + " true true")
	section, _ := r.Section()
	shown := []string{r.faults[0].Message, section, r.Standing().Unranked, r.Outcome()}
	for _, widget := range r.Scene().Widgets.All() {
		shown = append(shown, widget.Text)
	}
	for _, panel := range r.Scene().Panels.All() {
		shown = append(shown, panel.Title)
	}
	for _, row := range r.Scene().Rows.All() {
		shown = append(shown, row.Text, row.Detail, row.Note, row.Value)
	}
	for _, event := range r.Scene().Events.All() {
		shown = append(shown, event.Text)
	}
	for _, unlock := range r.Scene().Unlocks.All() {
		shown = append(shown, unlock.Option, unlock.Value)
	}
	if got, want := strings.Join(shown, ""), strings.Repeat(repaired, 13); got != want || len(r.faults) != 1 {
		t.Errorf("the players are shown %q, and the faults are %v", shown, r.faults)
	}
}

func TestRepairedTextStaysWithinItsLimit(t *testing.T) {
	for extra := range 4 {
		r := start(t, oneMod(onStart(fmt.Sprintf(`local padding = ("x"):rep(%d)
world.finish(padding .. ("a\195"):rep(30))
print(padding .. ("€"):rep(1000))`, extra), "")), engine.Setup{}).run(1)
		r.wantFaults()
		for text, limit := range map[string]int{r.Outcome(): 64, r.printed[0]: 2000} {
			if !utf8.ValidString(text) || len(text) > limit || len(text) < limit-2 {
				t.Errorf("%d bytes are left of %d: %q", len(text), limit, text)
			}
		}
	}
}
